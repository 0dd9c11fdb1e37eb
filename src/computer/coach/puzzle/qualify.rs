//! Which positions are fit for the course. Its generator picks by this, and its test proves it again.

use super::position::{Goal, Motif, Puzzle};
use crate::computer::budget::Effort;
use crate::computer::coach::Stop;
use crate::computer::coach::check::{self, quickest_win};
use crate::computer::coach::shape::Shape;
use crate::computer::coach::story::Story;
use crate::computer::coach::threat::Sketch;
use crate::computer::engine::Engine;
use crate::computer::score::Score;
use crate::game::{Game, Square};

const LONGEST_WIN: u8 = 7;
const NEVER: Stop = &|| false;

/// The puzzle in `game` if it shows one motif purely, and how hard it is among those with its goal.
pub fn qualify(game: &Game) -> Option<(Puzzle, usize)> {
    let score = check::look(&mut Engine::default(), game, Effort::Step, NEVER)?.score;
    let found = if let Score::Win(_) = score { attack(game) } else { defence(game) };
    // Beyond the first two motifs, a block that anyone would make must not be the answer.
    let is_forced = Engine::glance(game).forced_move().is_some();
    found.filter(|(puzzle, _)| is_forced == (puzzle.motif <= Motif::Block))
}

/// It is as hard as it has tempting moves that fail.
fn attack(game: &Game) -> Option<(Puzzle, usize)> {
    let (moves, answer) = quickest_win(game, LONGEST_WIN, NEVER)?;
    // No defence may be left out of the story, or the computer's would fall short of the stated length.
    let after = game.after(answer)?;
    let proof = check::prove(&mut Engine::default(), &after, game.turn(), None, NEVER);
    let story = proof
        .map_or(Story::likely(&after, &[]), |proof| Story::proved(&after, &proof))
        .one_move_earlier();
    let own: Vec<_> = story.steps().iter().step_by(2).map(|step| step.caption.made()).collect();
    let (first, is_small) = (*own.first()?, game.rules().win() == 3);
    let motif = match own.as_slice() {
        _ if own.len() != usize::from(moves) => return None,
        [_] if is_small => Motif::Win,
        [_, _] if is_small => Motif::Fork,
        _ if is_small => return None,
        [Some(Shape::OpenFour), _] => Motif::OpenFour,
        [Some(Shape::FourThree), _, _] | [Some(Shape::OpenThree), Some(Shape::FourThree), _, _] => {
            Motif::FourThree
        }
        [Some(Shape::TwoThrees), _, _] | [Some(Shape::Four), Some(Shape::TwoThrees), _, _] => {
            Motif::TwoThrees
        }
        [Some(Shape::Four), _, _, _, ..] if own.iter().all(|&shape| shape >= Some(Shape::Four)) => {
            Motif::Chain
        }
        _ => return None,
    };

    let budget = Effort::Step.budget(game.rules(), NEVER);
    let wins = |square| {
        game.after(square).is_some_and(|after| Engine::loses_within(&after, moves - 1, &budget))
    };
    let (sketch, mut decoys) = (Sketch::of(game), 0);
    for square in game.empty_squares().filter(|&square| square != answer) {
        let shape = sketch.threat(square, game.turn()).map(|threat| threat.shape);
        if shape < Some(Shape::OpenThree) || shape == Some(Shape::Win) {
            continue;
        }
        if !wins(square) {
            decoys += 1;
        } else if shape != first {
            return None;
        }
    }
    Some((Puzzle { motif, goal: Goal::Win(moves), game: game.clone(), answer }, decoys))
}

/// It is as hard as the loss is long after the best of the wrong moves.
fn defence(game: &Game) -> Option<(Puzzle, usize)> {
    let score = |square, effort| {
        Some(check::verify(&mut Engine::default(), game, square, effort, NEVER)?.score)
    };
    let (sketch, mover) = (Sketch::of(game), game.turn());
    let danger = sketch.dangers(mover.opponent()).into_iter().next()?;
    let hinders = |&square: &Square| {
        let left = sketch.clone().with(square, mover).threat(danger.square, mover.opponent());
        left.as_ref() != Some(&danger)
    };
    // The likeliest to hold come first, so that most positions are soon dismissed.
    let (likely, unlikely): (Vec<_>, Vec<_>) = game.empty_squares().partition(hinders);
    let (mut answer, mut longest) = (None, 0);
    for &square in &likely {
        match score(square, Effort::Look)? {
            Score::Loss(plies) => longest = plies.max(longest),
            _ if answer.is_none() => answer = Some(square),
            _ => return None,
        }
    }
    let answer = answer?;
    let held = score(answer, Effort::Prove)?;
    let is_lost = |square| {
        let is_quick = |after| quickest_win(&after, 3, NEVER).is_some();
        game.after(square).is_some_and(is_quick)
            || matches!(score(square, Effort::Look), Some(Score::Loss(_)))
    };
    // A clear margin, so that a far longer search is unlikely to refute the answer.
    let is_sound = (2.0 * check::HOLDS..1.0).contains(&held.expectation());
    if !is_sound || unlikely.is_empty() || !unlikely.into_iter().all(is_lost) {
        return None;
    }
    let motif = if game.rules().win() == 3 { Motif::Block } else { Motif::Defence };
    Some((Puzzle { motif, goal: Goal::Hold, game: game.clone(), answer }, longest.into()))
}
