//! The ranking, and what a game adds to it.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Name, Players};
use crate::game::{Mark, Outcome};

/// How many rows the score file keeps.
pub(crate) const TOP: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub name: Name,
    pub wins: u64,
}

/// A finished game, as far as the ranking cares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    /// Set where another window or a later run might finish the same game.
    pub id: Option<u64>,
    pub players: Players,
    pub outcome: Outcome,
}

impl Played {
    pub(crate) fn winner(&self) -> Option<&Name> {
        match self.outcome {
            Outcome::Win(mark) => Some(self.players.get(mark)),
            Outcome::Draw => None,
        }
    }
}

/// Every player, most wins first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Table(Vec<Row>);

impl Table {
    /// Ranks `rows`, one for each player. Equal scores keep their order.
    pub(super) fn ranked(mut rows: Vec<Row>) -> Self {
        rows.sort_by_key(|row| Reverse(row.wins));
        Self(rows)
    }

    pub(crate) fn rows(&self) -> &[Row] {
        &self.0
    }

    pub(crate) fn top(&self) -> &[Row] {
        self.0.get(..TOP).unwrap_or(&self.0)
    }

    /// The rank of someone with `wins`, from 1. Equal scores share one.
    pub(crate) fn rank(&self, wins: u64) -> usize {
        self.0.partition_point(|row| row.wins > wins) + 1
    }

    pub(crate) fn has_wins(&self) -> bool {
        self.0.first().is_some_and(|row| row.wins > 0)
    }

    pub(crate) fn position(&self, name: &Name) -> Option<usize> {
        self.0.iter().position(|row| row.name == *name)
    }

    pub(crate) fn get(&self, name: &Name) -> Option<&Row> {
        self.0.get(self.position(name)?)
    }

    /// Changes the row of `name`, which keeps its place among any equals.
    pub(super) fn change(&mut self, name: &Name, change: impl FnOnce(&mut Row)) {
        if let Some(row) = self.0.iter_mut().find(|row| row.name == *name) {
            change(row);
        }
        self.0.sort_by_key(|row| Reverse(row.wins));
    }

    /// The new row goes below its equals.
    pub(super) fn add(&mut self, row: Row) {
        self.0.insert(self.0.partition_point(|other| other.wins >= row.wins), row);
    }

    pub(super) fn remove(&mut self, name: &Name) {
        self.0.retain(|row| row.name != *name);
    }

    pub(super) fn rest(&self) -> &[Row] {
        self.0.get(TOP..).unwrap_or_default()
    }

    /// Gives both players a row and the winner a win. They go below others with the same score.
    pub(crate) fn record(&mut self, played: &Played) {
        let mut rows = std::mem::take(&mut self.0);
        for mark in Mark::ALL {
            let name = played.players.get(mark);
            let mut row = match rows.iter().position(|row| row.name == *name) {
                Some(place) => rows.remove(place),
                None => Row { name: name.clone(), wins: 0 },
            };
            row.wins = row.wins.saturating_add(u64::from(played.outcome == Outcome::Win(mark)));
            rows.push(row);
        }
        *self = Self::ranked(rows);
    }
}

pub(crate) fn names(rows: &[Row]) -> HashSet<&Name> {
    rows.iter().map(|row| &row.name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scores::format::{sheet, write};
    use crate::testing::players;

    fn after(file: &str, x: &str, o: &str, outcome: Outcome) -> String {
        let mut table = Table::ranked(sheet::read(file).rows);
        table.record(&Played { id: None, players: players(x, o), outcome });
        write::rows(table.rows())
    }

    #[test]
    fn the_two_who_played_go_below_their_equals_player_1_first() {
        let table = after("Bob 2\nAnn 2\nDan 2\nCat 2\n", "Ann", "Bob", Outcome::Draw);
        assert_eq!(table, "Dan 2\nCat 2\nAnn 2\nBob 2\n");
    }

    #[test]
    fn a_returning_name_adds_to_its_row_and_keeps_its_first_spelling() {
        let table = after("Cat 2\nAnn 2\n", "Bob", "ANN", Outcome::Win(Mark::O));
        assert_eq!(table, "Ann 3\nCat 2\nBob 0\n");
    }

    #[test]
    fn equal_scores_share_a_rank_and_the_next_rank_is_skipped() {
        let table = Table::ranked(sheet::read("Ann 5\nBob 3\nCat 3\nDan 0\n").rows);
        assert_eq!([5, 3, 0].map(|wins| table.rank(wins)), [1, 2, 4]);
    }
}
