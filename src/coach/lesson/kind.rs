//! The closed set of lessons, each with its name and its rule of thumb.

use strum::{Display, VariantArray};

/// In order from the easiest to see on the board to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray)]
pub(crate) enum Lesson {
    #[strum(to_string = "Ignored a threat")]
    IgnoredThreat,
    #[strum(to_string = "Missed a win")]
    MissedWin,
    #[strum(to_string = "Took a weak square")]
    WeakSquare,
    #[strum(to_string = "Wasted a forcing move")]
    WastedForcingMove,
    #[strum(to_string = "Left a line open")]
    OpenLine,
    #[strum(to_string = "Allowed a double threat")]
    DoubleThreat,
}

impl Lesson {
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
            Self::DoubleThreat => {
                "Follow your opponent's threats, and look for two that come at once."
            }
        }
    }
}
