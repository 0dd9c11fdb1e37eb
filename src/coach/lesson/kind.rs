//! The closed set of lessons, each with its name and its rule of thumb.

use std::fmt;

/// In order from the easiest to see on the board to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Lesson {
    IgnoredThreat,
    MissedWin,
    WeakSquare,
    WastedForcingMove,
    OpenLine,
    WrongEnd,
    DoubleThreat,
}

impl Lesson {
    pub(crate) const ALL: [Self; 7] = [
        Self::IgnoredThreat,
        Self::MissedWin,
        Self::WeakSquare,
        Self::WastedForcingMove,
        Self::OpenLine,
        Self::WrongEnd,
        Self::DoubleThreat,
    ];

    /// What to do in the next game.
    pub(crate) fn rule_of_thumb(self) -> &'static str {
        match self {
            Self::IgnoredThreat => {
                "Before each move, ask what your opponent can make next, and stop that first."
            }
            Self::MissedWin => "Before you block or build, try your own threats in your head.",
            Self::WeakSquare => {
                "Play where many open lines cross. On a large board, stay next to the marks."
            }
            Self::WastedForcingMove => {
                "Picture the reply before you force it. If it does you no good, attack another way or defend."
            }
            Self::OpenLine => {
                "Unless you can force a reply, block an open line, above all where it meets other marks."
            }
            Self::WrongEnd => {
                "Compare the blocks, and take one that also spoils another line or builds your own."
            }
            Self::DoubleThreat => {
                "Follow your opponent's threats, and look for two that come at once."
            }
        }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::IgnoredThreat => "Ignored a threat",
            Self::MissedWin => "Missed a win",
            Self::WeakSquare => "Took a weak square",
            Self::WastedForcingMove => "Wasted a forcing move",
            Self::OpenLine => "Left a line open",
            Self::WrongEnd => "Blocked at the wrong end",
            Self::DoubleThreat => "Allowed a double threat",
        })
    }
}
