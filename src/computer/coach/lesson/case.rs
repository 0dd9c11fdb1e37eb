//! What the tests of the lessons look at: a doubtful move, what followed it, and a move that is better.

use crate::computer::coach::caption::Caption;
use crate::computer::coach::check::holds;
use crate::computer::coach::puzzle::Goal;
use crate::computer::coach::shape::Shape;
use crate::computer::coach::story::Story;
use crate::computer::coach::threat::{LiveLine, Sketch, Threat};
use crate::computer::score::Score;
use crate::game::{Game, Mark, Square};

/// A move that was played, and may be a mistake.
pub(in crate::computer::coach) struct Suspect {
    pub before: Game,
    pub square: Square,
    pub caption: Caption,
    /// From the reply on: the opponent's win if that is within sight, or else how the search goes on.
    pub sequel: Story,
    /// Before the move.
    pub(super) board: Sketch,
}

impl Suspect {
    pub(in crate::computer::coach) fn new(before: Game, square: Square, sequel: Story) -> Self {
        Self {
            caption: Caption::of(&before, square),
            board: Sketch::of(&before),
            before,
            square,
            sequel,
        }
    }

    /// The moves that a lesson would advise in its place, of which a search must pick one.
    pub(in crate::computer::coach) fn plain_moves(&self) -> Vec<Square> {
        let others = self.before.empty_squares().filter(|&square| square != self.square);
        let (dangers, lines) = (self.board.dangers(self.opponent()), self.lines_left_open());
        if let Some(danger) = dangers.first() {
            let hinders = |&square: &Square| {
                let after = self.board.clone().with(square, self.mover());
                after.threat(danger.square, self.opponent()).as_ref() != Some(danger)
            };
            let stops = |&square: &Square| Caption::of(&self.before, square).stopped().is_some();
            others.filter(hinders).filter(stops).collect()
        } else if !lines.is_empty() {
            others
                .filter(|&square| lines.iter().any(|(line, _)| self.blocks(square, line)))
                .collect()
        } else {
            others.filter(|&square| self.is_far() && self.board.is_close(square)).collect()
        }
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

    pub(super) fn after(&self) -> Sketch {
        self.board.clone().with(self.square, self.mover())
    }

    pub(super) fn blocks(&self, square: Square, line: &LiveLine) -> bool {
        self.board.blocks(square, line, self.opponent())
    }

    /// Whether it touches no mark, and has no part in anyone's line.
    pub(super) fn is_far(&self) -> bool {
        let is_on_a_line =
            Mark::ALL.iter().any(|&mark| !self.board.live_lines(self.square, mark).is_empty());
        !self.before.moves().is_empty() && !self.board.is_close(self.square) && !is_on_a_line
    }

    /// The opponent's lines that are open after it, each with a threat to come of it. If the sequel uses
    /// any, or is a win that will be shown, only those that it uses.
    pub(super) fn lines_left_open(&self) -> Vec<(LiveLine, Threat)> {
        let after = self.after();
        let open = after.open_lines(self.opponent());
        let used = |(line, strongest): &(LiveLine, Threat)| {
            let (_, later) =
                self.sequel.threats_of(self.opponent()).find(|(_, later)| line.is_in(later))?;
            let now = after.threat(later.square, self.opponent());
            let now = now.filter(|now| now.shape >= Shape::OpenThree && line.is_in(now));
            Some((line.clone(), now.unwrap_or(strongest.clone())))
        };
        let used = Vec::from_iter(open.iter().filter_map(used));
        if used.is_empty() && self.sequel.length().is_none() { open } else { used }
    }

    /// What it does, and then its `fault`.
    pub(super) fn despite(&self, fault: &str) -> String {
        match self.line_blocked_by(self.square).filter(|_| self.caption.plain_full().is_none()) {
            Some(blocks) => format!("{blocks}, but {fault}"),
            None => self.caption.despite(fault),
        }
    }

    /// Such as `blocks X's line from h8 to i8`.
    pub(super) fn line_blocked_by(&self, square: Square) -> Option<String> {
        let mut lines = self.board.open_lines(self.opponent()).into_iter();
        let (line, _) = lines.find(|(line, _)| self.blocks(square, line))?;
        Some(format!("blocks {}'s line {line}", self.opponent()))
    }
}

pub(in crate::computer::coach) struct Case<'a> {
    pub(super) played: &'a Suspect,
    pub(super) better: Square,
    pub(super) better_caption: Caption,
    pub(super) better_score: Score,
}

impl<'a> Case<'a> {
    pub(in crate::computer::coach) fn new(
        played: &'a Suspect,
        better: Square,
        better_score: Score,
    ) -> Self {
        Self { played, better, better_caption: Caption::of(&played.before, better), better_score }
    }

    /// For a lesson that asks for a safer move, and not for one of a certain kind.
    pub(super) fn safety(&self) -> Goal {
        if holds(self.better_score) { Goal::Hold } else { Goal::Last }
    }

    /// The line of the opponent's that the played move leaves open and the better one blocks.
    pub(super) fn line_to_block(&self) -> Option<(LiveLine, Threat)> {
        let mut lines = self.played.lines_left_open().into_iter();
        lines.find(|(line, _)| self.played.blocks(self.better, line))
    }

    /// What the better move does, if that has a name.
    pub(super) fn merit(&self) -> Option<String> {
        let draws = || (self.better_score == Score::Draw).then(|| "holds the draw".to_owned());
        self.better_caption
            .merit()
            .or_else(|| self.played.line_blocked_by(self.better))
            .or_else(draws)
    }
}

/// Such as `lines from h6 to i7 and from j6 to j7`.
pub(in crate::computer::coach) fn lines_in_words(lines: &[LiveLine]) -> String {
    let places = Vec::from_iter(lines.iter().map(LiveLine::to_string)).join(" and ");
    format!("{} {places}", if lines.len() == 1 { "line" } else { "lines" })
}
