//! Every sign in a review has a lesson, and what the lesson claims is played out on the board.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::review::passes;
use crate::coach::puzzle::{Motif, course};
use crate::coach::{Caption, Lesson, Moment, Review, Shape};
use crate::game::{Game, Outcome, Square};
use crate::testing::{Sweep, after, assert_has, game, sweep_test, weak_game};

/// The game after `squares`, or `None` if one of them cannot be played.
fn played_out(start: &Game, squares: &[Square]) -> Option<Game> {
    let mut game = start.clone();
    squares.iter().all(|&square| game.play(square).is_ok()).then_some(game)
}

/// On how many squares whoever has just moved would win, by the rules alone.
fn winning_squares(game: &Game) -> usize {
    let wins = |&square: &Square| {
        let mut elsewhere = game.empty_squares().filter(|&other| other != square);
        let mut ends = elsewhere.by_ref().filter_map(|other| played_out(game, &[other, square]));
        ends.next().is_some_and(|end| end.outcome() == Some(Outcome::Win(game.turn().opponent())))
    };
    game.empty_squares().filter(wins).count()
}

/// What the last move of the lesson's line makes, if the line can be played after `first`.
fn threat_after(moment: &Moment, first: Square) -> Option<Shape> {
    let (&last, line) = moment.diagnosis.line.split_last()?;
    let before = played_out(&after(&moment.before, first), line)?;
    let (made, shape) = (played_out(&before, &[last])?, Caption::of(&before, last).made()?);
    match shape {
        Shape::Win => assert_eq!(made.outcome(), Some(Outcome::Win(before.turn()))),
        Shape::OpenFour | Shape::TwoFours => assert!(winning_squares(&made) >= 2),
        _ => {}
    }
    Some(shape)
}

#[track_caller]
fn assert_true(moment: &Moment) {
    let (lesson, context) = (moment.diagnosis.lesson, (moment.before.moves(), moment.sentence()));
    let (mover, board) = (moment.before.turn(), after(&moment.before, moment.played));
    let (allowed, instead) =
        (threat_after(moment, moment.played), threat_after(moment, moment.better));
    let owners = BTreeSet::from_iter(
        moment.diagnosis.marks.iter().map(|&mark| board.mark_at(mark).map(|mark| mark == mover)),
    );
    let are_all = |is_own| owners == BTreeSet::from([Some(is_own)]);
    let better = Caption::of(&moment.before, moment.better);
    let is_as_said = match lesson {
        Lesson::IgnoredThreat => are_all(false) && (instead < allowed || better.is_forcing()),
        Lesson::OpenLine => {
            are_all(false) && allowed >= Some(Shape::OpenThree) && instead < allowed
        }
        Lesson::WastedForcingMove | Lesson::WeakSquare => are_all(true),
        Lesson::MissedWin => are_all(true) && moment.better_line.winner().unwrap().0 == mover,
        Lesson::DoubleThreat => {
            let is_spoilt = !instead.is_some_and(Shape::is_double);
            are_all(false)
                && allowed.is_some_and(Shape::is_double)
                && (is_spoilt || moment.diagnosis.remedy == "holds the draw")
        }
    };
    assert!(is_as_said, "{context:?}");
    assert!(moment.diagnosis.squares.iter().all(|&square| board.mark_at(square).is_none()));
}

sweep_test!(each_claim_holds_when_it_is_played_out_on_any_board);
fn each_claim_holds_when_it_is_played_out_on_any_board(sweep: Sweep) {
    let boards = [(3, 3, 30), (4, 3, 10), (7, 4, 15), (9, 5, 8), (15, 5, 3), (12, 6, 1)];
    let boards =
        boards.into_iter().map(|(size, win, count)| (size, win, sweep.of(count / 4, count)));
    let weak = boards
        .flat_map(|(size, win, count)| (0..count).map(move |seed| weak_game(size, win, seed)));
    let chosen = [
        "h8 h7 i8 g8 i9 g7 i7 i6 j5",
        "h8 g8 g7 f6 h7 f7 h9 h6 i9",
        "h8 i9 g9 i7 i8 j8 h10 h6 k9 f8 g10 g7 i5 j7 h7",
        "h8 i9 i8 h9 a1",
        "h8 g9 h9 h10 f8 g8 g10 f11 g7 h6 f6 i9 f7 f9 e7 h7 e5 d4 e10 f4 e9 e8 g5 h4",
        "h8 g9 j8 i8 i9 h10 j10 g7 j9 j7 k9 h9 k6",
        "h8 g7 g9 i7 h7 h6 f8 h10 i8 j8 g5 l10 k9 j9 g8 e8 f9 i6 f10 f7 j6 d9",
    ];
    let (mut seen, mut claims) = (BTreeSet::new(), 0);
    for played in weak.chain(chosen.map(|moves| game(15, 5, moves))) {
        for moment in Review::of(played).moments().values() {
            assert_true(moment);
            let tries = [moment.better, moment.played].map(|square| passes(moment, square));
            assert_eq!(tries, [true, false], "{:?}", moment.before.move_text());
            seen.insert(moment.diagnosis.lesson);
            claims += usize::from(!moment.diagnosis.line.is_empty());
        }
    }
    assert!(
        seen.len() == Lesson::VARIANTS.len() && claims >= sweep.of(10, 20),
        "{seen:?}, {claims}"
    );
}

#[test]
fn the_mistakes_of_3x3_have_the_lessons_that_a_parent_would_give() {
    for (moves, lesson, words) in [
        ("a1 b2 b1 c3", Lesson::IgnoredThreat, "does not block the win at c1"),
        ("a1 a2 b1 b2 c3", Lesson::MissedWin, "a win on the spot, on the line from a1 to b1"),
        ("a1 b2 c3 c1", Lesson::WastedForcingMove, "X's block at a3 makes a fork"),
        ("b2 b1", Lesson::WeakSquare, "on only 2 open lines"),
    ] {
        let review = Review::of(game(3, 3, moves));
        let moment = review.moments().values().next_back().unwrap();
        assert_eq!(
            (moment.diagnosis.lesson, moment.ply() + 1),
            (lesson, review.game().moves().len())
        );
        assert_has(&moment.sentence(), words);
    }
}

#[test]
fn the_lesson_of_a_game_is_a_mistake_that_could_be_seen_and_not_the_deepest() {
    let review = Review::of(game(15, 5, "h8 g10 g9 f10 h10 f11 h9 h11 f9 g11 e9 d9 i9"));
    let main = review.main_mistake(None).unwrap();
    assert_eq!(
        (main.move_name().as_str(), main.diagnosis.lesson),
        ("5. g11", Lesson::IgnoredThreat)
    );
    assert!(
        review.turning_point().unwrap() < main.ply()
            && review.key_moments(None).contains(&main.ply())
    );
}

#[test]
fn every_lesson_has_a_theme_of_its_own_with_puzzles_in_it() {
    let (themes, course) =
        (BTreeSet::from_iter(Lesson::VARIANTS.iter().copied().map(Motif::for_lesson)), course());
    assert_eq!(themes.len(), Lesson::VARIANTS.len());
    assert!(
        themes
            .iter()
            .all(|&theme| course.iter().filter(|puzzle| puzzle.motif == theme).count() >= 8)
    );
}

#[test]
fn a_lesson_names_the_lines_that_the_board_has() {
    for (size, win, moves, ply, words) in [
        (15, 5, "h8 i9 h9 h11 h7", 3, "is too far out to block X's line from h8 to h9"),
        (15, 5, "h8 h9 g7 i9 g9 i10 g8", 5, "at i7 and build a second line from g7 to i7"),
        (15, 5, "h8 g8 g7 i9 h6 h9 f7 g9 f9", 7, "builds a line of X's own from f7 to f9"),
        (9, 5, "e5 a1", 1, "plays away from every mark"),
    ] {
        assert_has(&Review::of(game(size, win, moves)).sentence(ply).unwrap(), words);
    }
}
