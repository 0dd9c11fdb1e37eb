//! What a puzzle asks for, and the tries that the board alone can judge.

use std::fmt;

use crate::coach::caption::Caption;
use crate::coach::shape::Shape;
use crate::coach::threat::{LiveLine, Sketch};
use crate::game::{Game, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Goal {
    /// With at most so many moves, the last one included.
    Win(u8),
    /// Find a move that does not lose.
    Hold,
    /// Leave the opponent no win within sight.
    Safe,
    /// Stop the threat that is on the board.
    Block,
    /// Block the opponent's line from one of these marks to the other.
    Line(Square, Square),
    /// Play next to a mark, or on a line that someone has begun.
    Close,
    /// Make an open three whose block gives the opponent no threat.
    Threat,
}

impl Goal {
    pub(in crate::coach) fn blocking(line: &LiveLine) -> Option<Self> {
        line.ends().map(|(first, last)| Self::Line(first, last))
    }

    /// What a move on `square` does for this goal, or how it falls short. `None` if that takes a search.
    pub(in crate::coach) fn judge(
        self,
        game: &Game,
        square: Square,
    ) -> Option<Result<String, String>> {
        let (board, caption, opponent) =
            (Sketch::of(game), Caption::of(game, square), game.turn().opponent());
        Some(match self {
            Self::Win(_) | Self::Hold | Self::Safe => return None,
            _ if caption.neglected().is_some() => Err(caption.full()?),
            Self::Block if caption.stopped().is_some() => Ok(caption.full()?),
            Self::Block => Err(caption.despite("the threat is still there")),
            Self::Line(..) => match self.line(game)? {
                line if board.blocks(square, &line, opponent) => Ok(line.blocked(opponent)),
                line => Err(caption.despite(&format!("leaves {opponent}'s line {line} open"))),
            },
            Self::Close if board.is_far(square) => {
                Err(caption.despite("touches no mark and no line"))
            }
            Self::Close => Ok("stays close".to_owned()),
            Self::Threat => {
                judge_threat(game, square, &caption)?.map_err(|fault| caption.despite(&fault))
            }
        })
    }

    /// The line that is to be blocked in `game`, if that is the goal.
    pub(super) fn line(self, game: &Game) -> Option<LiveLine> {
        let Self::Line(first, last) = self else { return None };
        let (board, opponent) = (Sketch::of(game), game.turn().opponent());
        board.lines_to_block(opponent).find(|line| line.ends() == Some((first, last)))
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(word: &str) -> Option<Self> {
        match word {
            "hold" => Some(Self::Hold),
            "block" => Some(Self::Block),
            "safe" => Some(Self::Safe),
            "close" => Some(Self::Close),
            "threat" => Some(Self::Threat),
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
            Self::Safe => f.write_str("safe"),
            Self::Line(first, last) => write!(f, "line-{first}-{last}"),
            Self::Close => f.write_str("close"),
            Self::Threat => f.write_str("threat"),
        }
    }
}

/// What `square` does as a threat, or why it is none that is worth making.
fn judge_threat(game: &Game, square: Square, caption: &Caption) -> Option<Result<String, String>> {
    let (after, opponent) = (game.after(square)?, game.turn().opponent());
    let board = Sketch::of(&after);
    let backfire = after.empty_squares().find_map(|reply| {
        let threat =
            board.threat(reply, opponent).filter(|threat| threat.shape >= Shape::OpenThree)?;
        Caption::of(&after, reply).stopped().and(Some(threat))
    });
    Some(match (caption.made(), backfire) {
        (None | Some(Shape::OpenTwo), _) => Err("makes no open three".to_owned()),
        (_, Some(threat)) => Err(format!(
            "{opponent}'s block at {} makes {}",
            threat.square,
            threat.shape.name(game.rules().win())
        )),
        (Some(Shape::Four), _) => Err(format!("{opponent} simply blocks it")),
        _ => Ok(format!("{}, and no block gives {opponent} a threat", caption.makes_words()?)),
    })
}
