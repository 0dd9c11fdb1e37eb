//! Hints, and the review with its key moments.

use crate::computer::coach::{Fault, Hint, Review, Sign, hint};
use crate::computer::{Engine, Level, choose};
use crate::game::{Game, Mark, Outcome};
use crate::testing::{after, assert_has, game};

fn advice(moves: &str) -> Vec<String> {
    let Some(Hint::Moves(moves)) = hint(&mut Engine::default(), &game(15, 5, moves), &|| false)
    else {
        panic!("a large board got every square's verdict");
    };
    moves.iter().map(|advice| format!("{} {}", advice.square, advice.brief())).collect()
}

#[test]
fn a_hint_names_few_moves_and_true_reasons() {
    assert_eq!(advice("h8 h9 i8 i9 j8 j9 k8 k9"), ["g8 wins now", "l8 wins now"]);
    assert_eq!(advice("h8 g8 i8 h9 j8 i9 k8"), ["l8 blocks the four"]);
    assert_eq!(advice("h8 a1 i8 a3 j8 a5").first().unwrap(), "g8 wins in 2");
    let defences = advice("h8 h9 i8 i9 j8");
    let stops = ["g8 stops the open three", "k8 stops the open three"];
    assert!(!defences.is_empty() && defences.iter().all(|found| stops.contains(&found.as_str())));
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
            Vec::from_iter((0..wrong.len()).map(|ply| review.sign(ply))),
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
                review.key_moments().into_iter().map(|ply| review.moments().get(&ply).unwrap());
            assert!(moments.filter(|moment| moment.before.turn() == mark).count() <= 3);
        }
        for moment in review.moments().values() {
            let attempt =
                |square| moment.attempt(&mut Engine::default(), square, &|| false).unwrap().fault;
            assert_eq!([moment.better, moment.played].map(attempt), [None, Some(moment.fault)]);
            if let (Fault::Loses, Some((winner, moves @ 2..))) = (moment.fault, moment.why.winner())
            {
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
                assert_has(&moment.sentence(), &format!("{winner} wins {length}"));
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
    assert_has(&moment.sentence(), "X wins in 2");
    assert_has(&moment.advice(), "which stops the open three from g7 to i9");
    assert_has(&review.summary(None, |mark| mark.to_string()).unwrap().concat(), "4. j7");
    assert_eq!(
        moment.attempt(&mut Engine::default(), moment.better, &|| false).unwrap().fault,
        None
    );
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
fn a_try_that_is_proved_to_draw_is_told_so() {
    let review = Review::of(game(3, 3, "a1 b1 b2 c3 c1"));
    let moment = review.moments().get(&4).unwrap();
    let attempt = moment.attempt(&mut Engine::default(), "c2".parse().unwrap(), &|| false);
    assert_has(&attempt.unwrap().to_string(), "only draws.");
}
