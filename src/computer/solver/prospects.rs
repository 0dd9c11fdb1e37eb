//! What a set of open lines promises one player. A line is open until the opponent marks it.

use std::ops::{AddAssign, Sub};

/// Four sums in one word, so that a move updates them all with one addition.
///
/// The low 28 bits hold the potential. Above them are three 12-bit counts of the lines that lack
/// one, two and three marks. No board has over 1,368 lines or a potential of 2^27.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Prospects(u64);

const POTENTIAL_BITS: u8 = 28;
const COUNT_BITS: u8 = 12;

impl Prospects {
    /// One open line with `marks` of the `win` marks that it needs.
    pub(super) fn of_line(marks: u8, win: u8) -> Self {
        let count = match win - marks {
            missing @ 1..=3 => 1 << Self::shift(missing),
            _ => 0,
        };
        Self(count | 1 << marks)
    }

    /// The sum over the lines of 2 to the power of the marks in each.
    pub(super) fn potential(self) -> u64 {
        self.0 & ((1 << POTENTIAL_BITS) - 1)
    }

    /// How many lines lack exactly `marks`, which is from 1 to 3.
    pub(super) fn lacking(self, marks: u8) -> u64 {
        self.0 >> Self::shift(marks) & ((1 << COUNT_BITS) - 1)
    }

    /// Whether some line lacks `marks` or fewer, for `marks` from 1 to 3.
    pub(super) fn within(self, marks: u8) -> bool {
        (1..=marks).any(|missing| self.lacking(missing) > 0)
    }

    /// The potential with more weight on lines that are nearly complete: a guess at their worth.
    pub(super) fn evaluate(self, win: u8) -> u64 {
        self.potential() + ((3 * self.lacking(3) + 10 * self.lacking(2)) << (win - 3))
    }

    fn shift(missing: u8) -> u8 {
        POTENTIAL_BITS + COUNT_BITS * (missing - 1)
    }
}

// A difference may be negative in some fields, so the arithmetic wraps; every sum is in range again.
impl Sub for Prospects {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl AddAssign for Prospects {
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }
}
