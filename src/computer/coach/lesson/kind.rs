//! The closed set of lessons, each with its name and its rule of thumb.

use std::fmt;

/// In order from the easiest to see on the board to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Lesson {
    IgnoredThreat,
    MissedWin,
    WrongEnd,
    WastedForcingMove,
    CrossingSquare,
    AwayFromTheFight,
    OpenLine,
    MissedAttack,
    WeakSquare,
    DoubleThreat,
}

impl Lesson {
    pub(crate) const ALL: [Self; 10] = [
        Self::IgnoredThreat,
        Self::MissedWin,
        Self::WrongEnd,
        Self::WastedForcingMove,
        Self::CrossingSquare,
        Self::AwayFromTheFight,
        Self::OpenLine,
        Self::MissedAttack,
        Self::WeakSquare,
        Self::DoubleThreat,
    ];

    /// What to do in the next game.
    pub(crate) fn rule_of_thumb(self) -> &'static str {
        match self {
            Self::IgnoredThreat => {
                "Before each move, ask what your opponent can make next, and stop that first."
            }
            Self::MissedWin => {
                "Before you block or build, try your own threats in your head, the strongest first."
            }
            Self::WrongEnd => {
                "Compare the blocks, and take one that also spoils another line or builds your own."
            }
            Self::WastedForcingMove => {
                "Picture the reply before you force it. If it helps your opponent, keep your threat for later."
            }
            Self::CrossingSquare => {
                "Where two of your opponent's lines cross, take that square or block one of the lines."
            }
            Self::AwayFromTheFight => {
                "Play on a line that can still grow: lengthen one of yours, or block one of theirs."
            }
            Self::OpenLine => {
                "Block an open line before it becomes a threat, above all if more of that player's marks are near."
            }
            Self::MissedAttack => {
                "When you have a move to spare, play where two of your own lines cross."
            }
            Self::WeakSquare => {
                "When there is no threat, take the square that is on the most open lines."
            }
            Self::DoubleThreat => {
                "Follow your opponent's threats a few moves ahead, and look for two that come at once."
            }
        }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::IgnoredThreat => "Ignored a threat",
            Self::MissedWin => "Missed a win",
            Self::WrongEnd => "Blocked at the wrong end",
            Self::WastedForcingMove => "Wasted a forcing move",
            Self::CrossingSquare => "Left the crossing square",
            Self::AwayFromTheFight => "Played away from the fight",
            Self::OpenLine => "Left a line open",
            Self::MissedAttack => "Missed a chance to attack",
            Self::WeakSquare => "Took a weak square",
            Self::DoubleThreat => "Allowed a double threat",
        })
    }
}
