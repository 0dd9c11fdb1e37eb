//! Shorthand that the unit tests share.

use std::cell::Cell;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::computer::{Level, choose};
use crate::game::{Game, Mark, Rules, Square};
use crate::scores::{Name, Players};

pub(crate) const STARTER_WINS: &str = "a1 a2 b1 b2 c1";
pub(crate) const SECOND_WINS: &str = "a1 a2 b1 b2 c3 c2";
pub(crate) const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

pub(crate) fn play(game: &mut Game, moves: &str) {
    for square in moves.split_whitespace() {
        game.play(square.parse().unwrap()).unwrap();
    }
}

/// The game after `moves`, X first.
pub(crate) fn game(size: u8, win: u8, moves: &str) -> Game {
    let mut game = Game::new(Rules::new(size, win).unwrap(), Mark::X);
    play(&mut game, moves);
    game
}

pub(crate) fn after(game: &Game, square: Square) -> Game {
    game.after(square).unwrap()
}

/// A whole game between the two lowest levels.
pub(crate) fn weak_game(size: u8, win: u8, seed: u64) -> Game {
    let mut game = game(size, win, "");
    for level in [Level::Beginner, Level::Easy].into_iter().cycle() {
        let Some(square) = choose(&game, level, seed, &|| false) else { break };
        game = after(&game, square);
    }
    game
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

pub(crate) fn name(text: &str) -> Name {
    text.parse().unwrap()
}

pub(crate) fn players(x: &str, o: &str) -> Players {
    Players::new(name(x), name(o)).unwrap()
}

/// A millisecond later at each call, so that what happens has an order.
pub(crate) fn evening() -> ZonedDateTime {
    thread_local!(static CALLS: Cell<i64> = const { Cell::new(0) });
    CALLS.set(CALLS.get() + 1);
    let start: Timestamp = "2026-03-01T19:30:00Z".parse().unwrap();
    ZonedDateTime::new(
        Timestamp::from_millisecond(start.as_millisecond() + CALLS.get()).unwrap(),
        TimeZone::UTC,
    )
}

/// How much of a long test is run.
#[derive(Clone, Copy)]
pub(crate) enum Sweep {
    Short,
    Full,
}

impl Sweep {
    pub(crate) fn of<T>(self, short: T, full: T) -> T {
        match self {
            Self::Short => short,
            Self::Full => full,
        }
    }
}

/// Makes two tests of a function that takes a [`Sweep`]. The full one runs under `--ignored`.
macro_rules! sweep_test {
    ($name:ident) => {
        mod $name {
            #[test]
            fn short() {
                super::$name(crate::testing::Sweep::Short);
            }

            #[test]
            #[ignore = "a long sweep"]
            fn full() {
                super::$name(crate::testing::Sweep::Full);
            }
        }
    };
}
pub(crate) use sweep_test;
