//! The front end for pipes: two course formats, exact to the byte. `docs/line-mode.md` has both.

mod classic;
mod console;
mod menu;
mod opponent;

use std::path::Path;
use std::time::Duration;

use crate::game::{First, Game, Mark, Rules, Square};
use crate::report::report;
use crate::session::Ledger;
use console::Console;
pub(crate) use opponent::Opponent;

/// Nobody watches a pipe, so a save may wait out a crowd of other graders.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Plays the menu dialect on standard input and output.
pub(crate) fn menu(
    rules: Rules,
    first: Option<First>,
    opponent: Option<Opponent>,
    scores: &Path,
) -> anyhow::Result<()> {
    let mut ledger = Ledger::new(None, LOCK_PATIENCE);
    let played = menu::Menu {
        console: Console::new(),
        rules,
        first: first.unwrap_or(First::Always(Mark::X)),
        opponent,
        scores,
        ledger: &mut ledger,
    }
    .run();
    // Lost wins matter more than whatever ended the run.
    ledger.close(report)?;
    Ok(played?)
}

/// Plays the classic dialect on standard input and output.
pub(crate) fn classic(
    rules: Rules,
    first: Option<First>,
    opponent: Option<Opponent>,
) -> anyhow::Result<()> {
    let mut console = Console::new();
    Ok(classic::run(&mut console, rules, first.unwrap_or(First::Loser), opponent)?)
}

/// A square as both dialects draw it.
fn cell(game: &Game, square: Square) -> String {
    game.mark_at(square).map_or_else(|| "   ".to_owned(), |mark| format!(" {mark} "))
}
