//! The computer as an opponent: how each level chooses its move.

use std::fmt;

use fastrand::Rng;

use super::budget::Effort;
use super::engine::{Engine, Vcf};
use super::manner::{Manner, Skill};
use super::score::Score;
use crate::game::{Game, Square};

/// For this many plies a level that would always start alike adds some noise, so that its games differ.
const NOISY_PLIES: usize = 2;
/// For this many the levels below expert read nothing out, since that would lead to the same few openings.
const UNREAD_PLIES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The level above it.
    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&level| level > self)
    }

    /// Its move, or `None` if the game is over. Only expert draws on what `engine` remembers.
    pub fn choose(
        self,
        engine: &mut Engine,
        game: &Game,
        seed: u64,
        stop: &dyn Fn() -> bool,
    ) -> Option<Square> {
        if game.outcome().is_some() {
            return None;
        }
        // Each move of a game gets dice of its own.
        let rng = &mut Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64);
        let is_solved = Engine::may_solve(game) || game.rules().win() < 5;
        match self {
            Self::Expert if is_solved || game.moves().len() >= NOISY_PLIES => {
                best(engine, game, Effort::Full, rng, stop)
            }
            Self::Hard if is_solved => best(&mut Engine::default(), game, Effort::Half, rng, stop),
            // It never passes up a VCF, and allows one only if every move does.
            Self::Hard => match Engine::vcf(game, &Effort::Half.budget(game.rules(), stop))? {
                Vcf::Wins(square) => Some(square),
                Vcf::AvoidedBy(safe) => self.manner(game).choose(game, &safe, rng, stop),
            },
            _ => self.manner(game).choose(game, &[], rng, stop),
        }
    }

    /// `cargo bench --bench ladder` shows what these come to. Expert's is only for its first move.
    fn manner(self, game: &Game) -> Manner {
        let (oversight, noise, candidates, depth) = match (self, game.rules().size()) {
            // Any search at all would solve 3×3, so these levels only differ in what they overlook.
            (Self::Beginner, 3) => (100, 3000, 1, 0),
            (Self::Easy, 3) => (100, 10_000, 1, 0),
            (Self::Medium, 3) if game.moves().len() < NOISY_PLIES => (0, 600, 1, 0),
            (Self::Medium, 3) => (0, 30, 1, 0),
            (Self::Beginner, _) => (25, 200, 1, 0),
            (Self::Easy, _) => (8, 100, 1, 0),
            (Self::Medium, _) => (1, 80, 3, 1),
            (Self::Hard, _) => (0, 100, 5, 3),
            (Self::Expert, _) => (0, 100, 3, 10),
        };
        let depth =
            if self < Self::Expert && game.moves().len() < UNREAD_PLIES { 0 } else { depth };
        let skill = match (self, game.rules().size()) {
            (Self::Beginner, 3) => Skill::Toddler,
            (Self::Beginner, _) => Skill::Novice,
            _ => Skill::Player,
        };
        Manner { skill, oversight, noise, candidates, depth }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}

/// The move that `level` makes with nothing remembered: always the same for one seed and game.
pub fn choose(game: &Game, level: Level, seed: u64, stop: &dyn Fn() -> bool) -> Option<Square> {
    level.choose(&mut Engine::default(), game, seed, stop)
}

/// The best move. Of several that are proved equal, one that leaves most room to go wrong.
fn best(
    engine: &mut Engine,
    game: &Game,
    effort: Effort,
    rng: &mut Rng,
    stop: &dyn Fn() -> bool,
) -> Option<Square> {
    let glance = Engine::glance(game);
    if let Some(square) = glance.forced_move() {
        return Some(square);
    }
    let info = engine.trickiest_move(game, &effort.budget(game.rules(), stop), rng)?;
    // Against two threats every move loses alike, but a person would still block one.
    let block = glance.blocks.first().filter(|_| info.score == Score::Loss(2));
    Some(block.copied().unwrap_or(info.best))
}
