//! The computer's move, as both front ends ask for it.

use std::time::{Duration, Instant};

use crate::computer::{Engine, Level};
use crate::game::{Game, Square};

/// The move ends here, in case the machine is slower than its budget in nodes assumes.
const MOVE_TIME: Duration = Duration::from_millis(900);

pub(crate) fn computers_move(
    engine: &mut Engine,
    game: &Game,
    level: Level,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<Square> {
    let started = Instant::now();
    level.choose(engine, game, seed, &|| cancelled() || started.elapsed() > MOVE_TIME)
}
