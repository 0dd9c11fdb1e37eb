//! What the tests of the lessons look at: a mistake, the move that was better, and what followed.

use std::cmp::Reverse;

use super::diagnosis::Claim;
use crate::computer::coach::caption::Caption;
use crate::computer::coach::shape::Shape;
use crate::computer::coach::story::Story;
use crate::computer::coach::threat::{LiveLine, Sketch, Threat};
use crate::computer::score::Score;
use crate::game::{Game, Mark, Square};

/// One of the two moves that are compared.
pub(in crate::computer::coach) struct Choice {
    pub square: Square,
    pub score: Score,
    pub(super) caption: Caption,
    /// The board after it.
    pub(super) board: Sketch,
}

pub(in crate::computer::coach) struct Case<'a> {
    pub(super) before: &'a Game,
    pub(super) board: Sketch,
    pub(super) played: Choice,
    pub(super) better: Choice,
    /// From the reply to the played move on.
    pub(super) why: &'a Story,
    /// From the better move on, if that wins.
    pub(super) win: Option<&'a Story>,
}

impl<'a> Case<'a> {
    /// The `played` and the `better` move each come with their score.
    pub(in crate::computer::coach) fn new(
        before: &'a Game,
        played: (Square, Score),
        better: (Square, Score),
        why: &'a Story,
        win: Option<&'a Story>,
    ) -> Self {
        let board = Sketch::of(before);
        let [played, better] = [played, better].map(|(square, score)| Choice {
            square,
            score,
            caption: Caption::of(before, square),
            board: board.clone().with(square, before.turn()),
        });
        Self { before, board, played, better, why, win }
    }

    pub(super) fn mover(&self) -> Mark {
        self.before.turn()
    }

    pub(super) fn opponent(&self) -> Mark {
        self.before.turn().opponent()
    }

    pub(super) fn name(&self, shape: Shape) -> String {
        shape.name(self.before.rules().win())
    }

    /// The threats that the opponent goes on to make, each with the number of steps before it.
    pub(super) fn threats_to_come(&self) -> impl Iterator<Item = (usize, &Threat)> {
        let steps = self.why.steps().iter().enumerate().step_by(2);
        let threats = steps.filter_map(|(place, step)| Some((place, step.caption.makes.as_ref()?)));
        threats.filter(|(_, threat)| threat.shape >= Shape::OpenThree)
    }

    /// Of those, the most telling that the better move would have prevented: a double threat before
    /// a single one, and otherwise the first.
    pub(super) fn spoilt_threat(&self) -> Option<(&Threat, Claim)> {
        let is_spoilt = |&(place, threat): &(usize, &Threat)| {
            let earlier = || self.why.steps().iter().take(place);
            let board = earlier()
                .fold(self.better.board.clone(), |board, step| board.with(step.square, step.mark));
            let instead = board.threat(threat.square, self.opponent()).map(|threat| threat.shape);
            earlier().all(|step| step.square != self.better.square) && instead < Some(threat.shape)
        };
        let (place, threat) = self
            .threats_to_come()
            .filter(is_spoilt)
            .max_by_key(|&(place, threat)| (threat.shape.is_double(), Reverse(place)))?;
        let line = self.why.squares().iter().take(place).copied().collect();
        Some((threat, Claim { line, square: threat.square, shape: threat.shape }))
    }

    /// Such as `keeps O from making a four-three at j4`.
    pub(super) fn prevents(&self, threat: &Threat) -> String {
        let (opponent, name) = (self.opponent(), self.name(threat.shape));
        if threat.square == self.better.square {
            format!("takes the square where {opponent} would make {name}")
        } else {
            format!("keeps {opponent} from making {name} at {}", threat.square)
        }
    }

    /// The live lines that a move on `square` is on, the opponent's first.
    pub(super) fn lines_touched(&self, square: Square) -> Vec<Touched> {
        let of = |(owner, verb)| {
            self.board.live_lines(square, owner).into_iter().map(move |line| Touched {
                owner,
                verb,
                line,
            })
        };
        [(self.opponent(), "block"), (self.mover(), "lengthen")].into_iter().flat_map(of).collect()
    }

    /// What the better move does on the board, if anything that can be named.
    pub(super) fn merit(&self) -> Option<String> {
        self.better.caption.merit().or_else(|| {
            let Touched { owner, verb, line } =
                self.lines_touched(self.better.square).into_iter().next()?;
            Some(format!("{verb}s {owner}'s line {line}"))
        })
    }
}

/// A line that a move is on, and what the move does to it.
#[derive(PartialEq, Eq)]
pub(super) struct Touched {
    pub owner: Mark,
    pub verb: &'static str,
    pub line: LiveLine,
}

/// Such as `lines from h6 to i7 and from j6 to j7`.
pub(super) fn lines_in_words(lines: &[LiveLine]) -> String {
    let places = Vec::from_iter(lines.iter().map(LiveLine::to_string)).join(" and ");
    format!("{} {places}", if lines.len() == 1 { "line" } else { "lines" })
}

pub(super) fn marks_of(lines: &[LiveLine]) -> Vec<Square> {
    lines.iter().flat_map(|line| &line.marks).copied().collect()
}
