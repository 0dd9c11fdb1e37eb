//! The time: what it is now, and a search's budget for the commands that are given one.

use std::time::{Duration, Instant};

use jiff::ZonedDateTime;

/// Tells the date and time where the player is. Tests hand in one of their own.
pub(crate) type Clock = fn() -> ZonedDateTime;

pub(crate) const SYSTEM: Clock = ZonedDateTime::now;

/// The time bounds the whole answer, so some is kept back for starting up and printing.
const SHARE: f64 = 0.95;
const OVERHEAD: Duration = Duration::from_millis(4);
const LEAST: Duration = Duration::from_millis(1);

pub(crate) fn budget(started: Instant, time: Duration) -> impl Fn(u64) -> f64 {
    let time = time.mul_f64(SHARE).saturating_sub(OVERHEAD).max(LEAST);
    move |_nodes| started.elapsed().div_duration_f64(time)
}
