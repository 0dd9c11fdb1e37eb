//! What a person takes away from a game: the lesson of each key moment, and a puzzle of it.

use super::feedback::Ruling;
use super::motif::Motif;
use super::position::{Goal, Puzzle};
use crate::computer::coach::Stop;
use crate::computer::coach::lesson::{LONGEST_WIN_MOVES, Lesson};
use crate::computer::coach::moment::Moment;
use crate::computer::coach::review::Review;
use crate::game::{Game, Mark, Square};

/// A last chance that comes before this many marks is no puzzle, since there is nothing yet to defend against.
const OPENING_PLIES: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Takeaway {
    /// That of the mistake.
    pub ply: usize,
    pub mark: Mark,
    pub lesson: Option<Lesson>,
    pub puzzle: Option<Puzzle>,
}

/// One for each key moment of these `players`, in a `review` that is done.
pub(crate) fn takeaways(review: &Review, players: &[Mark], stop: Stop) -> Vec<Takeaway> {
    let moments = review.key_moments().into_iter().filter_map(|ply| review.moments().get(&ply));
    let takeaway = |moment: &Moment| Takeaway {
        ply: moment.ply(),
        mark: moment.before.turn(),
        lesson: Some(moment.diagnosis.lesson),
        puzzle: puzzle(moment, stop),
    };
    let mut found = Vec::from_iter(
        moments.filter(|moment| players.contains(&moment.before.turn())).map(takeaway),
    );
    // A game may be lost by degrees, with no key moment that had a defence.
    if let Some((ply, answer)) = review.last_chance()
        && ply >= OPENING_PLIES
        && let Some((game, played)) = review.move_at(ply)
        && players.contains(&game.turn())
        && found
            .iter()
            .filter(|other| other.mark == game.turn())
            .all(|other| other.ply != ply && other.puzzle.is_none())
        && let Some(puzzle) = checked(game, Goal::Hold, answer, played, stop)
    {
        found.push(Takeaway { ply, mark: puzzle.game.turn(), lesson: None, puzzle: Some(puzzle) });
    }
    found
}

fn puzzle(moment: &Moment, stop: Stop) -> Option<Puzzle> {
    let goal = match moment.better_line.length().map(|length| length.moves()) {
        Some(moves @ ..=LONGEST_WIN_MOVES) => Goal::Win(moves as u8),
        _ if !moment.was_lost() => Goal::Hold,
        _ if moment.diagnosis.lesson == Lesson::IgnoredThreat => Goal::Block,
        _ => return None,
    };
    checked(moment.before.clone(), goal, moment.better, moment.played, stop)
}

/// `None` unless the puzzle's verdicts agree with the review's, on the `answer` and the `played` move.
fn checked(game: Game, goal: Goal, answer: Square, played: Square, stop: Stop) -> Option<Puzzle> {
    let puzzle = Puzzle { motif: Motif::OwnGame, goal, game, answer };
    let is_mistake = matches!(
        puzzle.judge(played, stop)?.ruling,
        Ruling::Wrong(_) | Ruling::Slower | Ruling::Unclear(_)
    );
    (is_mistake && is_solved_by_its_answers(&puzzle, stop)).then_some(puzzle)
}

fn is_solved_by_its_answers(puzzle: &Puzzle, stop: Stop) -> bool {
    match puzzle.judge(puzzle.answer, stop).map(|feedback| feedback.ruling) {
        Some(Ruling::GoesOn(rest)) => is_solved_by_its_answers(&rest, stop),
        ruling => ruling == Some(Ruling::Solved),
    }
}
