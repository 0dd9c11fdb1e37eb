//! A run of games between the same two players: the tally, and who starts next.

use std::fmt;

use super::{ByMark, Game, Mark, Outcome, Rules};

/// Who starts each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum First {
    /// X, and then the loser; after a draw, whoever moved second.
    #[default]
    Loser,
    Always(Mark),
    /// X, and then each in turn.
    Alternate,
}

impl First {
    pub(crate) const ALL: [Self; 4] =
        [Self::Loser, Self::Always(Mark::X), Self::Always(Mark::O), Self::Alternate];

    /// Who starts the first game.
    pub(crate) fn opener(self) -> Mark {
        self.starter(Mark::X)
    }

    /// Who starts a game in which it would be the `turn` of that player.
    fn starter(self, turn: Mark) -> Mark {
        match self {
            Self::Always(mark) => mark,
            Self::Loser | Self::Alternate => turn,
        }
    }
}

impl fmt::Display for First {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loser => "loser",
            Self::Always(Mark::X) => "x",
            Self::Always(Mark::O) => "o",
            Self::Alternate => "alternate",
        })
    }
}

/// The results of finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: ByMark<u32>,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    pub first: First,
    /// The games before the current one.
    pub earlier: Tally,
    pub game: Game,
}

impl Series {
    pub(crate) fn new(rules: Rules, first: First) -> Self {
        Self { first, earlier: Tally::default(), game: Game::new(rules, first.opener()) }
    }

    /// The tally, with the current game once that has ended.
    pub(crate) fn tally(&self) -> Tally {
        let mut tally = self.earlier;
        let count = match self.game.outcome() {
            Some(Outcome::Win(winner)) => tally.wins.get_mut(winner),
            Some(Outcome::Draw) => &mut tally.draws,
            None => return tally,
        };
        *count = count.saturating_add(1);
        tally
    }

    /// Which game of the series this is, from 1.
    pub(crate) fn game_number(&self) -> u64 {
        let Tally { wins, draws } = self.earlier;
        [wins.x, wins.o, draws, 1].into_iter().map(u64::from).sum()
    }

    /// Makes the seed of a whole run into one for the current game.
    pub(crate) fn seed(&self, seed: u64) -> u64 {
        seed ^ self.game_number() << 32
    }

    /// A new game that carries on the tally and the turn to start, perhaps under other rules.
    pub(crate) fn carried_on(&self, rules: Rules, first: First) -> Self {
        let mut series = Self { first, ..self.clone() };
        series.next_game();
        let starter = first.starter(series.game.starter());
        Self { game: Game::new(rules, starter), ..series }
    }

    /// The series of a newcomer, who takes over a player's turn to start, but not their tally.
    pub(crate) fn for_newcomer(&self) -> Self {
        Self { earlier: Tally::default(), ..self.carried_on(self.game.rules(), self.first) }
    }

    /// The same after the two players have changed marks. It is for a game with no moves yet.
    pub(crate) fn with_marks_swapped(self) -> Self {
        let Self { first, earlier: Tally { wins, draws }, game } = self;
        let starter = first.starter(game.starter().opponent());
        let earlier = Tally { wins: ByMark { x: wins.o, o: wins.x }, draws };
        Self { first, earlier, game: Game::new(game.rules(), starter) }
    }

    /// Moves on to the next game, if the current one has ended.
    pub(crate) fn next_game(&mut self) {
        let turn = match (self.first, self.game.outcome()) {
            (_, None) => return,
            (First::Loser, Some(Outcome::Win(winner))) => winner.opponent(),
            _ => self.game.starter().opponent(),
        };
        self.earlier = self.tally();
        self.game = Game::new(self.game.rules(), self.first.starter(turn));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{DRAW, SECOND_WINS, STARTER_WINS, play};

    fn starters(first: First, games: &[&str]) -> (String, Tally) {
        let mut series = Series::new(Rules::default(), first);
        let mut starters = series.game.turn().to_string();
        for moves in games {
            play(&mut series.game, moves);
            series.next_game();
            starters += &series.game.turn().to_string();
        }
        (starters, series.tally())
    }

    #[test]
    fn the_loser_starts_and_after_a_draw_the_second_mover() {
        let (starters, tally) = starters(First::Loser, &[STARTER_WINS, SECOND_WINS, DRAW, DRAW]);
        assert_eq!(starters, "XOOXO");
        assert_eq!(tally, Tally { wins: ByMark { x: 2, o: 0 }, draws: 2 });
    }

    #[test]
    fn the_other_rules_ignore_the_results() {
        let order = |first| starters(first, &[STARTER_WINS, SECOND_WINS, DRAW]).0;
        assert_eq!(order(First::Always(Mark::X)), "XXXX");
        assert_eq!(order(First::Always(Mark::O)), "OOOO");
        assert_eq!(order(First::Alternate), "XOXO");
    }

    #[test]
    fn each_game_of_each_run_has_a_seed_of_its_own() {
        let (mut series, mut seeds) = (Series::new(Rules::default(), First::Loser), Vec::new());
        for number in 1..=3 {
            assert_eq!(series.game_number(), number);
            seeds.extend([0, 1, u64::MAX].map(|seed| series.seed(seed)));
            play(&mut series.game, DRAW);
            series.next_game();
        }
        assert_eq!(std::collections::BTreeSet::from_iter(seeds).len(), 9);
    }
}
