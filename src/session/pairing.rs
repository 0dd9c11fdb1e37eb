//! A series with all that belongs to it: who plays, and where their wins go.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::computer::Level;
use crate::game::{ByMark, Game, Mark, Series};
use crate::scores::{Name, Played, Players, Table};

/// The computer, if there is one, is always Player 2.
pub(crate) const COMPUTER: Mark = Mark::O;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Session {
    /// Tells the current game from all others, so that two windows cannot both count it.
    pub game_id: u64,
    pub players: Players,
    pub computer: Option<Level>,
    pub seed: u64,
    pub series: Series,
    pub scores: PathBuf,
    pub seats: Seats,
}

/// What tells a player who has gone from the score table from one who has yet to enter it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats {
    /// They had no row when they sat down, and have finished no game since.
    pub is_new: ByMark<bool>,
    /// The names that renames have replaced, the latest last.
    pub former_names: Vec<(Mark, Name)>,
}

impl Session {
    pub(crate) fn new_id() -> u64 {
        // Unlike the computer's random choices, this must differ between two runs with one `--seed`.
        RandomState::new().hash_one(())
    }

    /// Moves on to the next game, if the current one has ended.
    pub(crate) fn next_game(&mut self) {
        if self.game().outcome().is_some() {
            self.series.next_game();
            self.game_id = Self::new_id();
            self.seats.is_new = ByMark::default();
        }
    }

    /// Gives a person another name, which may be the other player's.
    pub(crate) fn rename(&mut self, old: &Name, new: &Name) {
        for mark in Mark::ALL {
            if self.players.get(mark) == old && !self.is_computer(mark) {
                self.seats.former_names.push((mark, old.clone()));
                self.set_name(mark, new);
            }
        }
    }

    /// Takes back the merge of `name` into the player `merged`, if they sat here before it.
    pub(crate) fn split_off(&mut self, merged: &Name, name: &Name) {
        let former = &mut self.seats.former_names;
        let was_merged =
            |(mark, former): &(Mark, Name)| former == name && self.players.get(*mark) == merged;
        if let Some(place) = former.iter().rposition(was_merged) {
            let (mark, _) = former.remove(place);
            self.set_name(mark, name);
        }
    }

    /// Has `name` play `mark` from here on.
    pub(crate) fn reseat(&mut self, mark: Mark, name: &Name, table: &Table) {
        self.set_name(mark, name);
        self.seats.former_names.retain(|&(seat, _)| seat != mark);
        *self.seats.is_new.get_mut(mark) = table.get(name).is_none();
    }

    fn set_name(&mut self, mark: Mark, name: &Name) {
        let mut names = self.players.names();
        *names.get_mut(mark) = name.clone();
        self.players = Players::perhaps_merged(names);
    }

    /// The seat whose player must be named before play goes on, because they were merged into the
    /// other player, or have gone from the `table`. An empty table has nobody else whom they might be.
    pub(crate) fn seat_in_doubt(&self, table: &Table) -> Option<Mark> {
        let players = self.ranked_players().filter(|_| self.game().outcome().is_none())?;
        if players.are_merged() {
            return Some(self.seats.former_names.last().map_or(Mark::O, |&(mark, _)| mark));
        }
        let has_gone =
            |&mark: &Mark| !self.seats.is_new.get(mark) && table.get(players.get(mark)).is_none();
        Mark::ALL.into_iter().find(has_gone).filter(|_| !table.rows().is_empty())
    }

    /// Whether these are its two people, with either marks, or its person and the same `computer`.
    pub(crate) fn is_between(&self, players: &Players, computer: Option<Level>) -> bool {
        let are_here =
            Mark::ALL.iter().all(|&mark| self.players.mark_of(players.get(mark)).is_some());
        self.computer == computer && (self.players == *players || computer.is_none() && are_here)
    }

    /// Whether it holds a person's move or a result, which would be missed.
    pub(crate) fn has_begun(&self) -> bool {
        self.has_persons_move() || self.series.game_number() > 1
    }

    /// The number of the game that would be played on.
    pub(crate) fn upcoming_number(&self) -> u64 {
        self.series.game_number() + u64::from(self.game().outcome().is_some())
    }

    pub(crate) fn game(&self) -> &Game {
        &self.series.game
    }

    pub(crate) fn is_computer(&self, mark: Mark) -> bool {
        is_computer(self.computer, mark)
    }

    /// Whether a person has made a move in the current game.
    pub(crate) fn has_persons_move(&self) -> bool {
        (0..self.game().moves().len()).any(|ply| !self.is_computer(self.game().mover(ply)))
    }

    /// The person at the keyboard: whoever is to move, or the one who waits for the computer.
    pub(crate) fn person(&self) -> Mark {
        if self.computer.is_some() { COMPUTER.opponent() } else { self.game().turn() }
    }

    /// The players, unless one is the computer: games against it stay out of the scores.
    pub(crate) fn ranked_players(&self) -> Option<&Players> {
        self.computer.is_none().then_some(&self.players)
    }

    /// What the current game adds to the scores.
    pub(crate) fn played(&self) -> Option<Played> {
        Some(Played {
            id: Some(self.game_id),
            players: self.ranked_players()?.clone(),
            outcome: self.game().outcome()?,
        })
    }
}

/// Whether `mark` is played by the `computer`, if there is one.
pub(crate) fn is_computer(computer: Option<Level>, mark: Mark) -> bool {
    computer.is_some() && mark == COMPUTER
}

/// A player's name, and for the computer its level.
pub(crate) fn title(name: &Name, mark: Mark, computer: Option<Level>) -> String {
    computer
        .filter(|_| mark == COMPUTER)
        .map_or(name.to_string(), |level| format!("{name} ({level})"))
}
