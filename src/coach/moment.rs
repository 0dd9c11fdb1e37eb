//! A mistake as a review explains it: its lesson, what it allowed, and what was better.

use super::caption::Caption;
use super::judgement::{Judgement, Sign};
use super::length::{EASY, Length};
use super::lesson::{Case, Diagnosis, Lesson, Suspect, diagnose, missed_win};
use super::lookahead::{SAFELY_HOLDS, holds};
use super::puzzle::{Motif, Puzzle};
use super::shape::Shape;
use super::story::Story;
use crate::computer::{Score, SearchInfo};
use crate::game::{Game, Square, move_number};

/// A missed win of up to this many moves is the lesson, even if the move also ignores a threat.
const QUICK_WIN: u16 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub before: Game,
    pub played: Square,
    pub sign: Sign,
    pub diagnosis: Diagnosis,
    /// What the move allowed, from the reply on. It may be empty.
    pub why: Story,
    pub better: Square,
    /// From the better move on.
    pub better_line: Story,
    /// The position was as good as lost, so the better move may only put off the end.
    pub was_lost: bool,
    /// Even the better move may well lose.
    stays_behind: bool,
}

impl Moment {
    /// `None` if the move has no lesson. The searches have found the `win` that it missed, if that is
    /// within sight, and the best of the `plain` moves.
    pub(super) fn explain(
        played: &Suspect,
        judgement: &Judgement,
        win: Option<Story>,
        plain: Option<&SearchInfo>,
    ) -> Option<Self> {
        let compared = compare(played, judgement, plain);
        let win = win.filter(|win| {
            judgement.sign().is_some() && (compared.is_none() || comes_first(played, win))
        });
        let missed = win.and_then(|win| Some((missed_win(played, &win)?, win, Score::Win(1))));
        let (diagnosis, better_line, better_score) = missed.or(compared)?;
        let does_hold = holds(better_score);
        Some(Self {
            before: played.before.clone(),
            played: played.square,
            sign: judgement.sign().unwrap_or(if does_hold && judgement.played.is_loss() {
                Sign::Blunder
            } else {
                Sign::Slip
            }),
            why: match played.sequel.length() {
                Some(_) => played.sequel.clone(),
                None => Story::likely(&played.sequel.position(0), &diagnosis.line),
            },
            diagnosis,
            better: *better_line.squares().first()?,
            better_line,
            stays_behind: better_score.expectation() < SAFELY_HOLDS,
            was_lost: !does_hold && judgement.sign().is_none(),
        })
    }

    pub(crate) fn ply(&self) -> usize {
        self.before.moves().len()
    }

    /// Such as `6. j8`.
    pub(crate) fn move_name(&self) -> String {
        move_name(self.ply(), self.played)
    }

    /// Its position, with what its lesson asks for.
    pub(crate) fn puzzle(&self) -> Puzzle {
        let (goal, game) = (self.diagnosis.goal, self.before.clone());
        Puzzle { motif: Motif::OwnGame, goal, game, answer: self.better }
    }

    /// The theme that is nearest to what went wrong.
    pub(crate) fn motif(&self) -> Motif {
        let (lesson, is_small) = (self.diagnosis.lesson, self.before.rules().win() == 3);
        let win = self.better_line.key_threat().map(|threat| threat.shape);
        let opening = self.better_line.steps().first().and_then(|step| step.caption.made());
        let played = Caption::of(&self.before, self.played);
        let danger = played.neglected().map(|danger| danger.shape);
        match (lesson, opening, danger) {
            (Lesson::MissedWin, Some(Shape::Win), _) if is_small => Motif::Win,
            (Lesson::IgnoredThreat, _, Some(Shape::Win)) if is_small => Motif::Block,
            _ if is_small => Motif::Fork,
            (Lesson::MissedWin, Some(Shape::Win | Shape::OpenFour), _) => Motif::OpenFour,
            (Lesson::MissedWin, Some(Shape::Four), _) => Motif::Chain,
            (Lesson::MissedWin, ..) if win == Some(Shape::TwoThrees) => Motif::TwoThrees,
            (Lesson::IgnoredThreat, _, Some(Shape::Win)) => Motif::StopFour,
            (Lesson::IgnoredThreat, _, Some(Shape::FourThree | Shape::TwoThrees)) => {
                Motif::SpoilFourThree
            }
            (Lesson::OpenLine, ..) if self.ply() <= Motif::FIRST_MARKS => Motif::FirstMoves,
            (Lesson::DoubleThreat, ..) if played.stopped().is_some() => Motif::WhichEnd,
            _ => Motif::for_lesson(lesson),
        }
    }

    /// Whether it is shown to lose a game that was not lost.
    pub(crate) fn loses(&self) -> bool {
        self.why.length().is_some() && !self.was_lost
    }

    /// Whether a learner could have seen what is wrong with it.
    pub(super) fn is_plain(&self) -> bool {
        self.diagnosis.lesson == Lesson::IgnoredThreat
            || self.depth().is_some_and(|moves| moves <= EASY)
    }

    /// How many moves the win takes that it missed or allowed, if one is shown.
    pub(super) fn depth(&self) -> Option<u16> {
        self.better_line.length().or(self.why.length()).map(Length::moves)
    }

    /// What the move did and what is wrong with it, to follow its name or its player's.
    pub(crate) fn sentence(&self) -> String {
        let Diagnosis { finding, squares, .. } = &self.diagnosis;
        let opponent = self.before.turn().opponent();
        match self.why.win_words(squares) {
            Some(wins) if self.was_lost => format!("{finding}. {opponent} then {wins}."),
            Some(wins) => format!("{finding}. That loses: {opponent} {wins}."),
            None => format!("{finding}."),
        }
    }

    /// The better move, and what it does that the played one does not.
    pub(crate) fn advice(&self) -> String {
        let mover = self.before.turn();
        let but = if self.was_lost && self.why.length().is_some() {
            format!(", though {mover} is in trouble anyway")
        } else if self.stays_behind && self.diagnosis.lesson != Lesson::WeakSquare {
            format!(", though {mover} is still behind")
        } else {
            String::new()
        };
        format!("Better: {}, which {}{but}.", self.better, self.diagnosis.remedy)
    }
}

/// The lesson that a better move shows, with that move as a story and its score.
fn compare(
    played: &Suspect,
    judgement: &Judgement,
    plain: Option<&SearchInfo>,
) -> Option<(Diagnosis, Story, Score)> {
    let plain = plain.filter(|plain| judgement.is_improved_by(plain.score, played));
    let best = judgement.sign().and(judgement.better()).filter(|best| {
        best.score == Score::Draw || !Caption::of(&played.before, best.best).only_delays()
    });
    // A plain move is the easier to learn from, unless it loses too.
    let candidates = [plain.filter(|plain| holds(plain.score)), best, plain];
    let lessons = candidates.into_iter().flatten().filter_map(|better| {
        let diagnosis = diagnose(&Case::new(played, better.best, better.score))?;
        // Where there was a win, to advise a defence would hide it, unless the fault is this basic.
        let had_a_win = judgement.best().is_win() || better.score.is_win();
        let is_basic = matches!(diagnosis.lesson, Lesson::IgnoredThreat | Lesson::WeakSquare);
        (is_basic || !had_a_win).then_some((diagnosis, better))
    });
    let (diagnosis, better) =
        lessons.min_by_key(|(found, _)| found.lesson == Lesson::DoubleThreat)?;
    Some((diagnosis, Story::likely(&played.before, &[better.best]), better.score))
}

/// Whether a missed `win` is easier to see than the other fault of the `played` move.
fn comes_first(played: &Suspect, win: &Story) -> bool {
    let starts_with_a_block = win.steps().first().is_some_and(|step| step.caption.is_forced());
    win.length().is_some_and(|length| match played.caption.neglected() {
        None => length.moves() <= EASY,
        Some(_) => length.moves() <= QUICK_WIN && !starts_with_a_block,
    })
}

pub(super) fn move_name(ply: usize, square: Square) -> String {
    format!("{}. {square}", move_number(ply))
}
