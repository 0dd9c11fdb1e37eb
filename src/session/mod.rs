//! A series with its players, a game as it is kept, a player's results, and the course of puzzles.
//! Nothing here does I/O.

mod course;
pub(crate) mod ending;
mod evening;
mod opponent;
mod pairing;
mod past_game;
mod player_stats;
mod progress;
mod season;
mod study;
mod trend;

pub(crate) use course::{Course, NextUp};
pub(crate) use evening::Evening;
pub(crate) use opponent::computers_move;
pub(crate) use pairing::{COMPUTER, Seats, Session, is_computer, title};
pub(crate) use past_game::{CSV_COLUMNS, PastGame, local_time};
pub(crate) use player_stats::{PlayerStats, RecentGame, Results};
pub(crate) use progress::{Progress, PuzzleStatus, PuzzleTry};
pub(crate) use season::Season;
pub(crate) use study::Study;
pub(crate) use trend::Trend;
