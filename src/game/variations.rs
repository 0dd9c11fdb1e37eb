//! A game with other lines of play that branch from it, and from each other.

use std::cmp::Reverse;

use super::{Game, Square};

/// Each line is a whole game from the first move. They are numbered from 0, which is the main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Variations {
    main: Game,
    others: Vec<Game>,
    /// The main line was really played, so more moves at its end are a variation too.
    pub is_main_fixed: bool,
}

/// A line, and the ply at which it leaves its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub line: usize,
    pub parent: usize,
    pub ply: usize,
}

impl Variations {
    /// If `game` has no moves, the first line that is added becomes the main line.
    pub(crate) fn new(game: Game) -> Self {
        Self { is_main_fixed: !game.moves().is_empty(), main: game, others: Vec::new() }
    }

    pub(crate) fn main(&self) -> &Game {
        &self.main
    }

    pub(crate) fn line(&self, number: usize) -> Option<&Game> {
        self.lines().nth(number)
    }

    /// Returns the number of the first line that starts with the moves of `game`. If there is none,
    /// `game` lengthens a line or becomes a new one.
    pub(crate) fn add(&mut self, game: Game) -> usize {
        if let Some(number) = self.lines().position(|line| line.moves().starts_with(game.moves())) {
            return number;
        }
        let is_its_start = |line: &Game| game.moves().starts_with(line.moves());
        if !self.is_main_fixed && is_its_start(&self.main) {
            self.main = game;
            return 0;
        }
        if let Some((number, line)) =
            (1..).zip(&mut self.others).find(|(_, line)| is_its_start(line))
        {
            *line = game;
            return number;
        }
        self.others.push(game);
        self.others.len()
    }

    pub(crate) fn add_all(&mut self, lines: impl IntoIterator<Item = Game>) {
        for line in lines {
            self.add(line);
        }
    }

    /// Whether it has the same main line as `other`, and all the other's lines.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.main == other.main && other.lines().all(|line| self.has(line))
    }

    /// Whether a line starts with the moves of `game`.
    pub(crate) fn has(&self, game: &Game) -> bool {
        self.lines().any(|line| line.moves().starts_with(game.moves()))
    }

    /// The different moves that follow the moves of `position`, each with the first line that has it.
    pub(crate) fn choices(&self, position: &[Square]) -> Vec<(Square, usize)> {
        let mut choices: Vec<(Square, usize)> = Vec::new();
        for (number, line) in self.lines().enumerate() {
            if let Some(&[next, ..]) = line.moves().strip_prefix(position)
                && choices.iter().all(|&(known, _)| known != next)
            {
                choices.push((next, number));
            }
        }
        choices
    }

    /// How many moves `game` shares with the main line.
    pub(crate) fn shared_with_main(&self, game: &Game) -> usize {
        shared(&self.main, game)
    }

    /// Where each line but the main one branches off. One that goes on beyond the end of its parent
    /// branches at that one's last move, so that it cannot be taken for a part of it.
    pub(crate) fn branches(&self) -> Vec<Branch> {
        let branch = |(line, game)| {
            let (parent, from) = self.parent(line)?;
            let ply = shared(from, game).min(from.moves().len().saturating_sub(1));
            Some(Branch { line, parent, ply })
        };
        self.lines().enumerate().filter_map(branch).collect()
    }

    /// The moves of the line with this `number`, up to the first that no earlier line has. `None` for the main line.
    pub(crate) fn stem(&self, number: usize) -> Option<&[Square]> {
        let (line, (_, parent)) = (self.line(number)?, self.parent(number)?);
        line.moves().get(..=shared(parent, line))
    }

    /// Removes every variation that starts with the moves of `stem`.
    pub(crate) fn remove(&mut self, stem: &[Square]) {
        self.others.retain(|line| !line.moves().starts_with(stem));
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &Game> {
        [&self.main].into_iter().chain(&self.others)
    }

    /// The first of the earlier lines that share most moves with the line with this `number`.
    fn parent(&self, number: usize) -> Option<(usize, &Game)> {
        let line = self.line(number)?;
        self.lines().take(number).enumerate().min_by_key(|&(_, other)| Reverse(shared(other, line)))
    }
}

fn shared(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_line_is_found_lengthened_or_added_and_a_played_game_never_grows() {
        let mut variations = Variations::new(game(3, 3, "a1 b2 c3"));
        let lines = ["a1 b2", "a1 c1", "a1 c1 a3", "a1 c1 b2", "a1 b2 c3 b1", "a1 c1"];
        assert_eq!(lines.map(|moves| variations.add(game(3, 3, moves))), [0, 1, 1, 2, 3, 1]);
        assert_eq!(variations.main(), &game(3, 3, "a1 b2 c3"));
        let branches =
            Vec::from_iter(variations.branches().iter().map(|at| (at.line, at.parent, at.ply)));
        assert_eq!(branches, [(1, 0, 1), (2, 1, 2), (3, 0, 2)]);

        let stem = variations.stem(1).unwrap().to_vec();
        variations.remove(&stem);
        assert_eq!(Vec::from_iter(variations.lines().map(Game::move_text)), ["a1b2c3", "a1b2c3b1"]);
    }

    #[test]
    fn on_an_empty_board_the_first_line_is_the_main_line() {
        let mut variations = Variations::new(game(3, 3, ""));
        assert_eq!(["a1", "a1 b2", "b1"].map(|moves| variations.add(game(3, 3, moves))), [0, 0, 1]);
        assert_eq!(variations.choices(&[]).len(), 2);
    }
}
