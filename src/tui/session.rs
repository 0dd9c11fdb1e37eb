//! A series with all that belongs to it: who plays, and where their wins go.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::computer::Level;
use crate::game::{Game, Mark, Series};
use crate::scores::{Played, Players};

/// Whether `mark` is played by the computer, which if there is one is always Player 2.
pub(super) fn is_computer(computer: Option<Level>, mark: Mark) -> bool {
    computer.is_some() && mark == Mark::O
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Session {
    /// Tells the current game from all others, so that two windows cannot both count it.
    pub game_id: u64,
    pub players: Players,
    pub computer: Option<Level>,
    pub seed: u64,
    pub series: Series,
    pub scores: PathBuf,
}

impl Session {
    pub(super) fn new_id() -> u64 {
        // Unlike the computer's dice, this must differ between two runs with one `--seed`.
        RandomState::new().hash_one(())
    }

    pub(super) fn next_game(&mut self) {
        self.series.next_game();
        self.game_id = Self::new_id();
    }

    pub(super) fn game(&self) -> &Game {
        &self.series.game
    }

    pub(super) fn is_computer(&self, mark: Mark) -> bool {
        is_computer(self.computer, mark)
    }

    /// The players, unless one is the computer: games against it stay out of the scores.
    pub(super) fn ranked_players(&self) -> Option<&Players> {
        self.computer.is_none().then_some(&self.players)
    }

    /// What the current game adds to the scores.
    pub(super) fn played(&self) -> Option<Played> {
        Some(Played { players: self.ranked_players()?.clone(), outcome: self.game().outcome()? })
    }
}
