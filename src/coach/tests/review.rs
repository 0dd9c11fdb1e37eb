//! Hints, and the review with its key moments.

use crate::coach::puzzle::Ruling;
use crate::coach::{Hint, Moment, Review, Sign, Story, hint, lookahead};
use crate::computer::{Engine, Level, choose};
use crate::game::{Game, Mark, Outcome, Square};
use crate::testing::{after, assert_has, game};

fn advice(moves: &str) -> Vec<String> {
    let Some(Hint::Moves(outlook)) = hint(&mut Engine::default(), &game(15, 5, moves), &|| false)
    else {
        panic!("a large board got every square's verdict");
    };
    outlook.moves().iter().map(|advice| format!("{} {}", advice.square, advice.reason())).collect()
}

#[test]
fn a_hint_has_the_best_move_first_and_true_reasons() {
    for (moves, best) in [
        ("h8 h9 i8 i9 j8 j9 k8 k9", "g8 makes five in a row from g8 to k8"),
        ("h8 g8 i8 h9 j8 i9 k8", "l8 blocks the four from h8 to k8"),
        ("h8 a1 i8 a3 j8 a5", "g8 wins in 2: it makes an open four from g8 to j8"),
        ("h8 h9 i8 i9 j8", "stops the open three from h8 to j8"),
    ] {
        assert_has(advice(moves).first().unwrap(), best);
    }
}

pub(super) fn passes(moment: &Moment, square: Square) -> bool {
    matches!(
        moment.puzzle().judge(square, &|| false).unwrap().ruling,
        Ruling::Solved | Ruling::GoesOn(_)
    )
}

#[test]
fn on_3x3_the_mistakes_are_exactly_the_moves_that_change_the_value() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..60 {
        let (mut played, mut wrong) = (game(3, 3, ""), Vec::new());
        while let Some(analysis) = Engine::default().analyze(&played, &|_| 0.0) {
            let finding = rng.choice(&analysis.findings).unwrap();
            wrong.push((finding.verdict != analysis.value).then_some(Sign::Blunder));
            played = after(&played, finding.square);
        }
        let review = Review::of(played.clone());
        assert_eq!(
            Vec::from_iter(
                (0..wrong.len()).map(|ply| review.sign(ply).filter(|&sign| sign != Sign::Good))
            ),
            wrong,
            "{played:?}"
        );
    }
}

fn between_weak_levels(size: u8, win: u8, seed: u64) -> Game {
    let mut game = game(size, win, "");
    while let Some(square) = choose(&game, Level::Beginner, seed, &|| false) {
        game = after(&game, square);
    }
    game
}

#[test]
fn a_key_moment_shows_the_length_that_it_states_and_its_better_move_passes() {
    let mut losses = 0;
    for (size, win, seed) in [(15, 5, 1), (15, 5, 2), (6, 4, 3), (3, 3, 4), (4, 3, 5)] {
        let review = Review::of(between_weak_levels(size, win, seed));
        for mark in [Mark::X, Mark::O] {
            let moments =
                review.key_moments(None).into_iter().map(|ply| review.moments().get(&ply).unwrap());
            assert!(moments.filter(|moment| moment.before.turn() == mark).count() <= 3);
        }
        for moment in review.moments().values() {
            assert_eq!(
                [moment.better, moment.played].map(|square| passes(moment, square)),
                [true, false]
            );
            if let Some((winner, moves @ 2..)) = moment.why.winner() {
                let end = moment
                    .why
                    .squares()
                    .iter()
                    .fold(after(&moment.before, moment.played), |game, &at| after(&game, at));
                assert_eq!(
                    (end.outcome(), moment.why.steps().len()),
                    (Some(Outcome::Win(winner)), 2 * moves - 1)
                );
                let length = moment.why.length().unwrap();
                assert_has(&moment.sentence(), &format!("wins {length}"));
                losses += 1;
            }
        }
    }
    assert!(losses >= 3, "{losses}");
}

#[test]
fn a_missed_win_is_called_that() {
    let review = Review::of(game(3, 3, "a1 b1 b2 c3 c1"));
    let moment = review.moments().get(&4).unwrap();
    assert_has(&moment.sentence(), "misses a forced win in 2");
    assert_has(&moment.advice(), "which wins in 2, with a fork");
}

#[test]
fn a_quick_loss_is_explained_even_when_nothing_held_any_more() {
    let review = Review::of(game(15, 5, "h8 i7 g8 i8 i9 h9 g7 j7 f6 e5 j10"));
    let moment = review.moments().get(&7).unwrap();
    assert_has(&moment.sentence(), "X then wins in 2");
    assert_has(&moment.advice(), "which stops it");
    assert_has(&review.summary(None, |mark| mark.to_string()).unwrap().concat(), "4. j7");
    assert!(passes(moment, moment.better));
}

#[test]
fn a_reason_leaves_out_the_threat_that_both_moves_stop() {
    let moves = "d6 e5 c7 b8 d4 d5 f5 c5 b5 b7 b9 g5 c6 a4 d7 e8 b6 a6 e6";
    assert_has(
        &Review::of(game(9, 5, moves)).moments().get(&17).unwrap().advice(),
        "which stops both",
    );
}

#[test]
fn a_try_that_only_draws_is_wrong() {
    let review = Review::of(game(3, 3, "a1 b1 b2 c3 c1"));
    let moment = review.moments().get(&4).unwrap();
    let attempt = moment.puzzle().judge("c2".parse().unwrap(), &|| false);
    assert!(matches!(attempt.unwrap().ruling, Ruling::Wrong(_)));
}

fn review_of(starter: Mark, moves: &str) -> Review {
    let squares = Square::parse_all(moves).map(Result::unwrap);
    Review::of(
        squares.fold(Game::new(crate::game::Rules::GOMOKU, starter), |game, square| {
            after(&game, square)
        }),
    )
}

fn summary(review: &Review) -> String {
    review.summary(None, |mark| mark.to_string()).unwrap().join(" ")
}

#[test]
fn a_missed_block_gets_one_point_and_any_block_answers_it() {
    let review = review_of(Mark::X, "h8h7i9g7j8i7i8f7j7e7");
    let moment = review.moments().get(&6).unwrap();
    assert!(
        moment
            .sentence()
            .ends_with("does not stop the open three from g7 to i7. That loses: O wins in 2.")
    );
    assert!(passes(moment, "f7".parse().unwrap()) && passes(moment, "j7".parse().unwrap()));
}

#[test]
fn a_lesson_says_first_what_the_move_did() {
    let review = review_of(Mark::O, "h8g7i7j6h6h7j8g5i8g8g6i6j5f9e10k8");
    assert_has(&review.comment(13).unwrap(), "7. f9? X makes a four from i6 to f9, but");
    assert_has(&review.comment(9).unwrap(), "5. g8! X stops the open three");
}

#[test]
fn a_block_in_a_lost_game_is_not_what_loses_it() {
    let review = review_of(Mark::O, "h8h9i9g7j8i8j7j9k7h10");
    assert!(!review.sentence(9).unwrap().contains("loses"));
    assert_eq!(summary(&review).matches("Moving second is the harder side.").count(), 1);
}

#[test]
fn a_shown_win_blames_none_of_its_moves_and_calls_a_forced_block_a_block() {
    let before = game(15, 5, "h8 i8 h7 h9 j7 i7 i6 g8 h5 k8 h6 h4 g6 f6 f7 i4 g4 f3 g5 g3 i5 j5");
    let proof =
        lookahead::prove(&mut Engine::default(), &before, Mark::X, "d7".parse().ok(), &|| false);
    let story = Story::proved(&before, &proof.unwrap()).unwrap();
    let steps = story.steps();
    assert_eq!(steps.first().unwrap().square.to_string(), "d7");
    for (step, next) in steps.iter().zip(steps.iter().skip(1)) {
        assert!(step.mark == Mark::O || step.caption.neglected().is_none(), "{step:?}");
        if step.caption.made() >= Some(crate::coach::Shape::Four) && step.mark == Mark::X {
            assert_has(&next.caption.deed(), "block");
        }
    }
}

#[test]
fn the_summary_counts_the_signs_and_says_who_resigned_a_won_game() {
    let mut resigned = game(15, 5, "h8 a1 i8 a3 j8 a5");
    assert_has(
        &summary(&Review::of(after(&resigned, "g8".parse().unwrap()))),
        "X: 1 good move, 0 mistakes.",
    );
    resigned.resign(Mark::X);
    assert_has(&summary(&Review::of(resigned)), "X resigned too early, in a winning position");
}

#[test]
fn the_square_that_a_lesson_flags_answers_it_and_so_does_a_threat_from_afar() {
    let review = review_of(Mark::X, "h8h9i8i7a15o1j8");
    let [far, open] = [4, 5].map(|ply| review.moments().get(&ply).unwrap());
    assert!(passes(far, "k8".parse().unwrap()) && !passes(open, "g9".parse().unwrap()));
    assert!(passes(open, *open.diagnosis.squares.first().unwrap()));
}

#[test]
fn a_four_that_is_not_blocked_is_the_lesson_even_if_the_block_would_have_won() {
    assert_has(
        &Review::of(game(3, 3, "c2 c1 b3 b1 b2")).comment(4).unwrap(),
        "does not block the win at a1",
    );
}

#[test]
#[ignore = "a long review"]
fn a_move_that_touches_a_mark_is_never_called_far_away() {
    let review = review_of(
        Mark::X,
        "h8g9g7i9h6f8h10h7j9f9h9f10f11h11g8g10e8i12j13j11f7e6g6d9g5g4h5i4f4i7f6",
    );
    assert!(!review.sentence(30).unwrap().contains("away from"));
}

#[test]
fn a_faster_threat_is_an_answer_to_two_threes() {
    let review = review_of(Mark::X, "h8g9j8g8g7i9h7h9j9f7i10f9e9f8f6e7d6g10");
    let lesson = review.moments().get(&17).map(|moment| moment.diagnosis.lesson);
    assert_ne!(lesson, Some(crate::coach::Lesson::IgnoredThreat));
}

#[test]
fn an_open_line_is_blocked_on_the_square_that_its_lesson_names() {
    let comment = review_of(Mark::X, "h8g8g7f9h7").comment(3).unwrap();
    assert_has(&comment, "to become an open three at f6. Better: f6");
}

#[test]
fn a_player_who_had_a_win_is_not_told_to_block_a_line() {
    let review = review_of(Mark::X, "h8h9i8g8i10i9j9k8k10h7f9j10l11m12k11k7l10l8");
    assert_has(&review.sentence(15).unwrap(), "X wins in at most 7");
    assert!(!review.comment(16).unwrap().contains("which blocks"));
}

#[test]
fn the_better_move_answers_the_double_threat_that_is_named() {
    let moves = "h8i8i9j10h10h9j7j8k8i6k7i7k9k6i4k10j9l9l7m6n7m7j6i10h4m10l10i5j4";
    assert_has(
        &review_of(Mark::X, moves).comment(28).unwrap(),
        "a four-three at j11. That loses: O wins in 4. Better: j11, which spoils the double threat at j11.",
    );
    // Here k6 only gains time: the win that is shown has X play it.
    let review = review_of(Mark::X, "h8g9g7i9h9h7h11h10f8j8k7f12g11f11h6e9j4i5i8g8i6");
    assert!(!review.comment(20).unwrap().contains("k6, which spoils"));
}
