//! Every sign in a review has a lesson, and what the lesson claims is played out on the board.

use std::collections::BTreeSet;

use crate::computer::coach::lesson::diagnosis::Claim;
use crate::computer::coach::{Caption, Lesson, Moment, Review, Shape};
use crate::game::{Game, Outcome, Square};
use crate::testing::{after, assert_has, game, weak_game};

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

/// The position in which the claimed threat is made, if it can be made after `first`.
fn makes_the_threat(moment: &Moment, first: Square, claim: &Claim) -> Option<Game> {
    let before = played_out(&after(&moment.before, first), &claim.line)?;
    let made = played_out(&before, &[claim.square])?;
    let threatens = Caption::of(&before, claim.square).made() >= Some(claim.shape);
    threatens.then_some(made)
}

#[track_caller]
fn assert_true(moment: &Moment) {
    let (lesson, context) = (moment.diagnosis.lesson, (moment.before.moves(), moment.sentence()));
    let (mover, board) = (moment.before.turn(), after(&moment.before, moment.played));
    if let Some(claim) = &moment.diagnosis.claim {
        let made =
            makes_the_threat(moment, moment.played, claim).unwrap_or_else(|| panic!("{context:?}"));
        assert_eq!(makes_the_threat(moment, moment.better, claim), None, "{context:?}");
        if lesson == Lesson::OpenLine {
            let line = Caption::of(&board, claim.square).named_marks();
            let is_named =
                |mark: &Square| line.contains(mark) || context.1.contains(&format!(" {mark}"));
            assert!(moment.diagnosis.marks.iter().all(is_named), "{context:?}");
        }
        match claim.shape {
            Shape::Win => assert_eq!(made.outcome(), Some(Outcome::Win(mover.opponent()))),
            Shape::OpenFour | Shape::TwoFours => {
                assert!(winning_squares(&made) >= 2, "{context:?}")
            }
            Shape::Four | Shape::FourThree => assert_eq!(winning_squares(&made), 1, "{context:?}"),
            _ => assert_eq!(winning_squares(&made), 0, "{context:?}"),
        }
    }
    let owners = BTreeSet::from_iter(
        moment.diagnosis.marks.iter().map(|&mark| board.mark_at(mark).map(|mark| mark == mover)),
    );
    let are_all = |is_own| owners == BTreeSet::from([Some(is_own)]);
    let is_as_said = match lesson {
        Lesson::IgnoredThreat | Lesson::CrossingSquare | Lesson::OpenLine => are_all(false),
        Lesson::WastedForcingMove | Lesson::MissedAttack | Lesson::WeakSquare => are_all(true),
        Lesson::MissedWin => moment.is_missed_win() && !owners.contains(&Some(false)),
        Lesson::WrongEnd => [moment.played, moment.better]
            .iter()
            .all(|&square| Caption::of(&moment.before, square).full().unwrap().contains("stops")),
        Lesson::AwayFromTheFight | Lesson::DoubleThreat => !owners.contains(&None),
    };
    assert!(is_as_said, "{context:?}");
    assert!(moment.diagnosis.squares.iter().all(|&square| board.mark_at(square).is_none()));
}

#[test]
fn each_claim_holds_when_it_is_played_out_on_any_board() {
    let boards = [(3, 3, 30), (4, 3, 10), (7, 4, 15), (15, 5, 3), (12, 6, 1)];
    let weak = boards
        .into_iter()
        .flat_map(|(size, win, count)| (0..count).map(move |seed| weak_game(size, win, seed)));
    let chosen = [
        "h8 h7 i8 g8 i9 g7 i7 i6 j5",
        "h8 g8 g7 f6 h7 f7 h9 h6 i9",
        "h8 i9 g9 i7 i8 j8 h10 h6 k9 f8 g10 g7 i5 j7 h7",
        "h8 i9 i8 h9 a1",
    ];
    let (mut seen, mut claims) = (BTreeSet::new(), 0);
    for played in weak.chain(chosen.map(|moves| game(15, 5, moves))) {
        for moment in Review::of(played).moments().values() {
            assert_true(moment);
            seen.insert(moment.diagnosis.lesson);
            claims += usize::from(moment.diagnosis.claim.is_some());
        }
    }
    assert!(seen.len() >= 9 && claims >= 20, "{seen:?}, {claims}");
}

#[test]
fn the_mistakes_of_3x3_have_the_lessons_that_a_parent_would_give() {
    for (moves, lesson, words) in [
        ("a1 b2 b1 c3", Lesson::IgnoredThreat, "does not block the win at c1"),
        ("a1 a2 b1 b2 c3", Lesson::MissedWin, "a win on the spot, on the line from a1 to b1"),
        ("a1 b2 c3 c1", Lesson::WastedForcingMove, "X's answer at a3 makes a fork"),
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
    let review = Review::of(game(15, 5, "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5 j8 i5 g8 j4 j3 k3 g7 l2"));
    let main = review.main_mistake(None).unwrap();
    assert_eq!(
        (main.move_name().as_str(), main.diagnosis.lesson),
        ("7. g8", Lesson::IgnoredThreat)
    );
    assert!(
        review.turning_point().unwrap() < main.ply() && review.key_moments().contains(&main.ply())
    );
}
