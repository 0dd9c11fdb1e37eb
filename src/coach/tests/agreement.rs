//! The review, the hint, `analyze` and the computer's play tell one story about each position.

use crate::coach::Review;
use crate::coach::length::Length;
use crate::computer::{Engine, Finding, Score, Verdict};
use crate::game::{Game, Outcome, Square};
use crate::testing::{Sweep, after, assert_has, game, sweep_test, weak_game};

/// X, who is to move, is lost.
const LOST: &str = "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5 j8 i5";

/// Checks every length that the review states, and returns how many positions it speaks of twice.
#[track_caller]
fn assert_agrees(game: Game) -> usize {
    let (moves, review, mut twice) = (game.moves().to_vec(), Review::of(game), 0);
    for (ply, moment) in review.moments() {
        for story in [&moment.why, &moment.better_line] {
            assert!(story.length().is_none_or(|length| length.moves() <= 7));
            let shown = story.winner().map(|(_, moves)| moves as u16);
            match story.length() {
                Some(Length::Exactly(moves)) => assert_eq!(shown, Some(moves)),
                Some(Length::AtMost(moves)) => assert!(shown.is_some_and(|shown| shown <= moves)),
                None => {}
            }
        }
        if let Some(length) = moment.why.length()
            && let Some(reply) = review.moments().get(&(ply + 1))
            && reply.better_line.length().is_some()
        {
            assert_eq!(reply.better_line, moment.why, "ply {ply} of {moves:?}");
            if length != Length::Exactly(1) {
                assert_has(&moment.sentence(), &format!("wins {length}"));
                assert_has(&reply.sentence(), &format!("misses a forced win {length}"));
            }
            twice += 1;
        }
    }
    twice
}

sweep_test!(no_two_lengths_disagree_in_a_review);
fn no_two_lengths_disagree_in_a_review(sweep: Sweep) {
    let boards = sweep.of(
        [(4, 3, 6), (5, 4, 2), (7, 4, 3), (15, 5, 1)],
        [(4, 3, 30), (5, 4, 24), (7, 4, 40), (15, 5, 100)],
    );
    let games = boards
        .into_iter()
        .flat_map(|(size, win, count)| (0..count).map(move |seed| weak_game(size, win, seed)));
    // Weak players seldom miss a win that they have just been allowed, so here are some who do.
    let chosen = ["a1 b2 b1 c3 c2", "b2 b1 b3"].map(|moves| game(3, 3, moves));
    let twice: usize = games.chain(chosen).map(assert_agrees).sum();
    assert!(twice >= sweep.of(2, 5), "{twice}");
}

#[test]
fn a_win_that_is_allowed_and_then_missed_is_one_win() {
    let moves = "h8 h9 i8 i7 a15 o1 j8 a1 o15";
    assert_eq!(assert_agrees(game(15, 5, moves)), 1);
}

#[test]
fn a_loss_that_is_too_deep_to_show_is_told_only_in_the_summary() {
    let review = Review::of(game(15, 5, "h8 h7 g7 f6 f8 g8 e9 h6 f9"));
    assert!(!review.comment(8).unwrap().contains("wins"));
    let summary = review.summary(None, |mark| mark.to_string()).unwrap().concat();
    assert_has(&summary, "X was lost after 5. f9, but the forced win is too long to show");
}

sweep_test!(in_a_lost_position_more_time_still_gives_the_loss_and_its_line);
fn in_a_lost_position_more_time_still_gives_the_loss_and_its_line(sweep: Sweep) {
    let (game, mut longest) = (game(15, 5, LOST), u16::MAX);
    for limit in [20_000.0, sweep.of(50_000.0, 200_000.0), sweep.of(100_000.0, 2_000_000.0)] {
        let budget = |nodes| nodes as f64 / limit;
        let analysis = Engine::default().analyze(&game, &budget).unwrap();
        assert!(analysis.findings.iter().all(|finding| finding.verdict == Some(Verdict::Loss)));
        // In play the prover gets so little of the budget that it needs ten times as much.
        let played = Engine::default().best_move(&game, &|nodes| budget(nodes / 10)).unwrap();
        let assessed = Engine::default().assess(&game, &budget).unwrap();
        let lengths = [played, assessed].map(|info| {
            let Score::Loss(plies) = info.score else { panic!("{info:?}") };
            assert!(plies <= longest && info.depth > 0 && info.line.len() >= 4, "{info:?}");
            plies
        });
        longest = lengths.into_iter().max().unwrap();
    }
}

#[test]
fn a_loss_keeps_its_length_and_its_line_when_its_proof_fills_much_of_the_table() {
    for moves in
        ["h8 i8 h7 h9 i7 j7 g10 j6 g7 k6", "h8 h9 i8 g8 i10 g9 i9 i11 g7 j10 j9 h12 k9 h10"]
    {
        let (game, mut engine) = (game(15, 5, moves), Engine::default().within(768 << 10));
        let info = engine.assess(&game, &|nodes| nodes as f64 / 1e5).unwrap();
        let end = info.line.iter().fold(game.clone(), |game, &square| after(&game, square));
        assert_eq!(end.outcome(), Some(Outcome::Win(game.turn().opponent())), "{moves}");
        // A step of the proof may have been shortened since its length was counted.
        let plies = info.line.len() as u16;
        assert!([plies, plies + 2].map(Score::Loss).contains(&info.score), "{moves}");
    }
}

#[test]
fn against_an_open_three_every_other_square_is_a_known_loss() {
    let game = game(15, 5, "h8 h9 i8 i10 j8");
    let findings = Engine::default().analyze(&game, &|nodes| nodes as f64 / 3e5).unwrap().findings;
    let (stops, others): (Vec<&Finding>, Vec<_>) = findings.iter().partition(|finding| {
        ["g8", "k8"].map(|name| name.parse::<Square>().unwrap()).contains(&finding.square)
    });
    assert!(
        others
            .iter()
            .all(|finding| (finding.verdict, finding.plies) == (Some(Verdict::Loss), Some(4)))
    );
    assert!(stops.iter().any(|finding| finding.verdict.is_none()), "{stops:?}");
}

#[test]
fn a_win_that_was_announced_never_gets_longer_even_with_little_time() {
    let mut announced = 0;
    for seed in 0..12 {
        let whole = weak_game(15, 5, seed);
        let moves = whole.moves().iter().take(whole.moves().len().saturating_sub(9));
        let mut game = moves.fold(game(15, 5, ""), |game, &square| after(&game, square));
        let (mut engine, winner) = (Engine::default(), game.turn());
        let mut info = engine.best_move(&game, &|nodes| nodes as f64 / 1e5).unwrap();
        let Score::Win(mut plies) = info.score else { continue };
        announced += usize::from(plies >= 9);
        while plies > 1 {
            game = after(&game, info.best);
            game = after(
                &game,
                Engine::default().best_move(&game, &|nodes| nodes as f64 / 1e4).unwrap().best,
            );
            info = engine.best_move(&game, &|nodes| nodes as f64 / 200.0).unwrap();
            let Score::Win(left) = info.score else { panic!("{info:?} in {:?}", game.moves()) };
            assert!(left <= plies - 2, "{left} after {plies} in {:?}", game.moves());
            plies = left;
        }
        assert_eq!(after(&game, info.best).outcome(), Some(Outcome::Win(winner)));
    }
    assert!(announced >= 3, "{announced}");
}
