//! What the tests of the lessons look at: a doubtful move, what followed it, and a move that is better.

use crate::coach::caption::Caption;
use crate::coach::length::FIRST_MOVES;
use crate::coach::puzzle::Goal;
use crate::coach::shape::Shape;
use crate::coach::story::Story;
use crate::coach::threat::{LiveLine, Sketch, Threat};
use crate::computer::Score;
use crate::game::{Game, Mark, Square};

/// A move that was played, and may be a mistake.
pub(in crate::coach) struct Suspect {
    pub before: Game,
    pub square: Square,
    pub caption: Caption,
    /// From the reply on: the opponent's win if that is within sight, or else how the search goes on.
    pub sequel: Story,
    /// Before the move.
    pub(super) board: Sketch,
}

impl Suspect {
    pub(in crate::coach) fn new(before: Game, square: Square, sequel: Story) -> Self {
        Self {
            caption: Caption::of(&before, square),
            board: Sketch::of(&before),
            before,
            square,
            sequel,
        }
    }

    /// The moves that a lesson would advise in its place, of which a search must pick one.
    pub(in crate::coach) fn plain_moves(&self) -> Vec<Square> {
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
            // A lesson is clearest if the better move takes the very square that the opponent wants.
            others.filter(|&square| lines.iter().any(|(_, next)| next.square == square)).collect()
        } else {
            others
                .filter(|&square| self.board.is_far(self.square) && self.board.is_close(square))
                .collect()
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

    /// The opponent's lines that are open after it, each with a threat to come of it. They are those that
    /// the sequel uses, or in the first moves any at all.
    pub(super) fn lines_left_open(&self) -> Vec<(LiveLine, Threat)> {
        let (after, is_shown) = (self.after(), self.sequel.length().is_some());
        let open = after.open_lines(self.opponent());
        let used = |(line, strongest): &(LiveLine, Threat)| {
            let (_, later) =
                self.sequel.threats_of(self.opponent()).find(|(_, later)| line.is_in(later))?;
            let now = after.threat(later.square, self.opponent()).filter(|now| {
                line.is_in(now) && now.shape >= Shape::OpenThree && self.blocks(now.square, line)
            });
            // Beside a win that is shown, no square is named that the win does not use.
            Some((line.clone(), now.or_else(|| (!is_shown).then(|| strongest.clone()))?))
        };
        let used = Vec::from_iter(open.iter().filter_map(used));
        let is_opening = self.before.moves().len() < FIRST_MOVES;
        let mut lines = if used.is_empty() && !is_shown && is_opening { open } else { used };
        // A line that can only make a four does no harm by itself, and what is left of a blocked threat is no other line.
        lines.retain(|(line, threat)| {
            threat.shape != Shape::Four
                && self.caption.stopped().is_none_or(|danger| !line.is_in(danger))
        });
        lines
    }

    pub(super) fn line_blocked_by(&self, square: Square) -> Option<LiveLine> {
        self.board.line_blocked_by(square, self.opponent())
    }
}

pub(in crate::coach) struct Case<'a> {
    pub(super) played: &'a Suspect,
    pub(super) better: Square,
    pub(super) better_caption: Caption,
    pub(super) better_score: Score,
}

impl<'a> Case<'a> {
    pub(in crate::coach) fn new(played: &'a Suspect, better: Square, better_score: Score) -> Self {
        Self { played, better, better_caption: Caption::of(&played.before, better), better_score }
    }

    /// Whether the better move meets `goal`, and the played one does not.
    pub(super) fn differs_in(&self, goal: Goal) -> bool {
        let meets = |square| goal.judge(&self.played.before, square).map(|found| found.is_ok());
        [self.better, self.played.square].map(meets) == [Some(true), Some(false)]
    }

    /// For a lesson that asks for a safer move, and not for one of a certain kind.
    /// `None` if the played move would pass for safe.
    pub(super) fn safety(&self) -> Option<Goal> {
        match self.better_score {
            Score::Draw => Some(Goal::Hold),
            _ => self.played.sequel.length().map(|_| Goal::Safe),
        }
    }

    /// The line of the opponent's that the played move leaves open and the better one blocks,
    /// with the threat to come of it and the goal of blocking it.
    pub(super) fn line_to_block(&self) -> Option<(LiveLine, Threat, Goal)> {
        self.played.lines_left_open().into_iter().find_map(|(line, threat)| {
            let goal = Goal::blocking(&line)?;
            self.differs_in(goal).then_some((line, threat, goal))
        })
    }

    /// What the better move does, if that has a name.
    pub(super) fn merit(&self) -> Option<String> {
        let draws = || (self.better_score == Score::Draw).then(|| "holds the draw".to_owned());
        self.better_caption.merit().or_else(draws)
    }
}

/// Such as `lines from h6 to i7 and from j6 to j7`.
pub(in crate::coach) fn lines_in_words(lines: &[LiveLine]) -> String {
    let places = Vec::from_iter(lines.iter().map(LiveLine::to_string)).join(" and ");
    format!("{} {places}", if lines.len() == 1 { "line" } else { "lines" })
}
