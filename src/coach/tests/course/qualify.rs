//! Which positions are fit for the course.

use crate::coach::Stop;
use crate::coach::caption::Caption;
use crate::coach::length::SIGHT;
use crate::coach::lookahead::{self, quickest_win};
use crate::coach::puzzle::{Goal, Motif, Puzzle};
use crate::coach::shape::Shape;
use crate::coach::story::Story;
use crate::coach::threat::Sketch;
use crate::computer::{Effort, Engine, Score};
use crate::game::{Game, Square};

/// In a puzzle that asks which end to block, the other end loses within so many plies.
const WRONG_END_LOSES_IN: u16 = 12;
const NEVER: Stop = &|| false;

/// The puzzle in `game` if it shows one motif purely, and how hard it is among those with its goal.
pub(super) fn qualify(game: &Game) -> Option<(Puzzle, usize)> {
    let score = lookahead::look(&mut Engine::default(), game, Effort::Look, NEVER)?.score;
    let found = if score.is_win() { attack(game) } else { defence(game).or_else(|| quiet(game)) };
    // A move that anyone would make is the answer only in the motifs that teach it.
    let is_forced = Engine::glance(game).forced_move().is_some();
    found.filter(|(puzzle, _)| {
        is_forced == matches!(puzzle.motif, Motif::Win | Motif::Block | Motif::StopFour)
    })
}

/// Its hardness is the number of tempting moves that fail.
fn attack(game: &Game) -> Option<(Puzzle, usize)> {
    let (moves, answer) = quickest_win(game, SIGHT as u8, NEVER)?;
    // No defence may be left out of the story, or the computer's would fall short of the stated length.
    let after = game.after(answer)?;
    let proof = lookahead::prove(&mut Engine::default(), &after, game.turn(), None, NEVER);
    let story = proof
        .and_then(|proof| Story::proved(&after, &proof))
        .unwrap_or(Story::likely(&after, &[]))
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

    let budget = Effort::Look.budget(game.rules(), NEVER);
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

/// A puzzle if only one move holds. It is harder the longer the best other move takes to lose.
/// Otherwise it is as hard as the board is full.
fn defence(game: &Game) -> Option<(Puzzle, usize)> {
    let (sketch, mover) = (Sketch::of(game), game.turn());
    let danger = sketch.dangers(mover.opponent()).into_iter().next()?;
    let hinders = |&square: &Square| {
        let left = sketch.clone().with(square, mover).threat(danger.square, mover.opponent());
        left.as_ref() != Some(&danger)
    };
    let (likely, unlikely): (Vec<_>, Vec<_>) = game.empty_squares().partition(hinders);
    let tries: Option<Vec<_>> = likely
        .into_iter()
        .map(|square| Some((score(game, square, Effort::Look)?, square)))
        .collect();
    let (losing, holding): (Vec<_>, Vec<_>) =
        tries?.into_iter().partition(|(score, _)| score.is_loss());
    let (_, answer) = *holding.iter().max()?;
    let is_block = |&(_, square): &(Score, Square)| Caption::of(game, square).stopped().is_some();
    let longest = if let Some(&(Score::Loss(plies), _)) = losing.iter().max() { plies } else { 0 };
    let has_a_wrong_end = losing.iter().any(is_block);
    let all_hold = !has_a_wrong_end && holding.iter().all(|&(score, _)| lookahead::holds(score));

    let (is_only, marks) = (holding.len() == 1, game.moves().len());
    let (motif, hardness) = match (danger.shape, is_only) {
        _ if game.rules().win() == 3 => is_only.then_some((Motif::Block, longest.into()))?,
        (Shape::Win, _) => (Motif::StopFour, marks),
        (Shape::OpenFour, true) if has_a_wrong_end && longest <= WRONG_END_LOSES_IN => {
            (Motif::WhichEnd, longest.into())
        }
        (_, true) => (Motif::Defence, longest.into()),
        (Shape::OpenFour, false) if all_hold => (Motif::StopThree, marks),
        (Shape::FourThree, false) => (Motif::SpoilFourThree, marks),
        (_, false) => return None,
    };
    let expectation = score(game, answer, Effort::Full)?.expectation();
    let is_sound = (lookahead::SAFELY_HOLDS..1.0).contains(&expectation);
    let needs_the_defence =
        || !unlikely.is_empty() && unlikely.iter().all(|&square| loses(game, square));
    let puzzle = Puzzle { motif, goal: Goal::Hold, game: game.clone(), answer };
    (is_sound && needs_the_defence()).then_some((puzzle, hardness))
}

/// A puzzle with no threat on the board, whose answer is the engine's choice next to a mark. It is as hard as the board is full.
fn quiet(game: &Game) -> Option<(Puzzle, usize)> {
    let (sketch, mover, marks) = (Sketch::of(game), game.turn(), game.moves().len());
    if game.rules().win() == 3 || !sketch.dangers(mover.opponent()).is_empty() {
        return None;
    }
    let close = Vec::from_iter(game.empty_squares().filter(|&square| sketch.is_close(square)));
    let best = lookahead::best_of(&mut Engine::default(), game, &close, NEVER)?;
    let (answer, is_sound) =
        (best.best, (lookahead::SAFELY_HOLDS..1.0).contains(&best.score.expectation()));
    let threes = Vec::from_iter(game.empty_squares().filter(|&square| {
        sketch.threat(square, mover).is_some_and(|threat| threat.shape == Shape::OpenThree)
    }));
    let good = threes
        .iter()
        .filter(|&&square| Goal::Threat.judge(game, square).is_some_and(|found| found.is_ok()));
    let good = Vec::from_iter(good.copied());
    let (motif, goal) = match sketch.open_lines(mover.opponent()).as_slice() {
        [] if marks < 3 => (Motif::FirstMoves, Goal::Close),
        // At least half of the open threes backfire.
        _ if is_sound && good.contains(&answer) && 2 * good.len() <= threes.len() => {
            (Motif::Patience, Goal::Threat)
        }
        [(line, _)]
            if sketch.blocks(answer, line, mover.opponent())
                && (is_sound || marks <= Motif::FIRST_MARKS) =>
        {
            let motif =
                if marks <= Motif::FIRST_MARKS { Motif::FirstMoves } else { Motif::OpenLine };
            (motif, Goal::blocking(line)?)
        }
        _ => return None,
    };
    Some((Puzzle { motif, goal, game: game.clone(), answer }, marks))
}

fn score(game: &Game, square: Square, effort: Effort) -> Option<Score> {
    Some(lookahead::verify(&mut Engine::default(), game, square, effort, NEVER)?.score)
}

fn loses(game: &Game, square: Square) -> bool {
    game.after(square).is_some_and(|after| quickest_win(&after, 3, NEVER).is_some())
        || score(game, square, Effort::Look).is_some_and(Score::is_loss)
}
