//! A puzzle: a position, what is asked in it, and one right move.

use std::fmt;

use super::motif::Motif;
use crate::computer::coach::threat::{LiveLine, Sketch};
use crate::game::{Game, Rules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// With at most so many moves, the last one included.
    Win(u8),
    /// Find a move that does not lose.
    Hold,
    /// In a game that is as good as lost, leave the opponent no win within sight.
    Last,
    /// Stop the threat that is on the board.
    Block,
    /// Block the opponent's line from one of these marks to the other.
    Line(Square, Square),
    /// Play next to a mark.
    Close,
}

impl Goal {
    /// Reads what `Display` writes.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        match word {
            "hold" => Some(Self::Hold),
            "block" => Some(Self::Block),
            "last" => Some(Self::Last),
            "close" => Some(Self::Close),
            _ => match word.strip_prefix("line-").and_then(|ends| ends.split_once('-')) {
                Some((first, last)) => Some(Self::Line(first.parse().ok()?, last.parse().ok()?)),
                None => Some(Self::Win(word.strip_prefix("win-in-")?.parse().ok()?)),
            },
        }
    }
}

/// As it is stored, such as `win-in-3`.
impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "win-in-{moves}"),
            Self::Hold => f.write_str("hold"),
            Self::Block => f.write_str("block"),
            Self::Last => f.write_str("last"),
            Self::Line(first, last) => write!(f, "line-{first}-{last}"),
            Self::Close => f.write_str("close"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub motif: Motif,
    pub goal: Goal,
    pub game: Game,
    /// There may be other right moves.
    pub answer: Square,
    /// The move that was made, if the position is from a game.
    pub mistake: Option<Square>,
}

impl Puzzle {
    /// The same puzzle turned or mirrored, so that its answer is on another square if it can be.
    /// Each `turn` picks another way to do that.
    pub(crate) fn turned(&self, turn: usize) -> Self {
        let images =
            Vec::from_iter((1..Rules::SYMMETRIES).filter_map(|symmetry| self.image(symmetry)));
        let moved = Vec::from_iter(images.iter().filter(|image| image.answer != self.answer));
        let choices = if moved.is_empty() { images.iter().collect() } else { moved };
        choices.into_iter().cycle().nth(turn).unwrap_or(self).clone()
    }

    fn image(&self, symmetry: u8) -> Option<Self> {
        let image = |square| self.game.rules().image(square, symmetry);
        let mut game = self.game.rewound_to(0);
        for &square in self.game.moves() {
            game.play(image(square)?).ok()?;
        }
        let goal = match self.goal {
            Goal::Line(one, other) => {
                let (one, other) = (image(one)?, image(other)?);
                Goal::Line(one.min(other), one.max(other))
            }
            goal => goal,
        };
        Some(Self {
            goal,
            game,
            answer: image(self.answer)?,
            mistake: self.mistake.and_then(image),
            ..*self
        })
    }

    /// The line that is to be blocked, if that is the goal.
    pub(super) fn line(&self) -> Option<LiveLine> {
        let Goal::Line(first, last) = self.goal else { return None };
        let lines = Sketch::of(&self.game).open_lines(self.game.turn().opponent());
        lines.into_iter().map(|(line, _)| line).find(|line| line.ends() == Some((first, last)))
    }
}
