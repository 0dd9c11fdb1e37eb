//! What the playing search claims to have proved, at any budget.

use tictactoe::computer::{Engine, Level, Limits, Score, Verdict, choose};
use tictactoe::game::{Game, Outcome};

use crate::support::{after, game};

#[test]
fn what_the_search_calls_won_or_lost_the_solver_does_too() {
    let (mut rng, mut proofs) = (fastrand::Rng::with_seed(7), 0);
    for (size, win, marks) in [(4, 3, 2), (4, 4, 6), (5, 4, 7), (6, 4, 20), (6, 5, 20), (7, 7, 36)]
    {
        for _ in 0..60 {
            let mut game = game(size, win, "");
            while game.moves().len() < marks + usize::from(rng.bool()) && game.outcome().is_none() {
                game = after(&game, rng.choice(Vec::from_iter(game.empty_squares())).unwrap());
            }
            let found =
                Engine::default().search(&game, Limits::new(&|nodes| nodes as f64 / 5000.0));
            let (verdict, most) = match found.as_ref().map(|info| info.score) {
                Some(Score::Win(plies)) => (Verdict::Win, plies),
                Some(Score::Loss(plies)) => (Verdict::Loss, plies),
                _ => continue,
            };
            let truth = Engine::default().analyze(&game, &|_| 0.0).unwrap();
            let best = truth
                .findings
                .iter()
                .find(|finding| finding.square == found.as_ref().unwrap().best)
                .unwrap();
            assert_eq!((truth.value, best.verdict), (Some(verdict), Some(verdict)), "{game:?}");
            assert!(best.plies.is_none_or(|plies| plies <= most), "{game:?}");
            proofs += 1;
        }
    }
    assert!(proofs > 100, "{proofs}");
}

#[test]
fn the_search_plays_a_legal_line_under_all_rules() {
    for (size, win) in (3..=20).flat_map(|size| (3..=size).map(move |win| (size, win))) {
        let game = game(size, win, "a1 b2");
        let info =
            Engine::default().search(&game, Limits::new(&|nodes| nodes as f64 / 200.0)).unwrap();
        let end = info.line.iter().fold(game, |game, &square| after(&game, square));
        assert_eq!(end.moves().get(2), Some(&info.best));
    }
}

#[test]
fn wherever_the_budget_ends_the_block_is_found_and_no_loss_is_called_too_quick() {
    for (size, win, moves, block, plies) in [
        (12, 3, "k6 i8 j5 l7 k3", Some("i4"), 4),
        (15, 5, "h8 a1 i8 a3 j8 a5 h10 o1 i10 o3 j10", None, 4),
        (15, 5, "h8 g8 i8 a1 j8 a3 h10 o1 i10 o3 j10 o5 k8", Some("l8"), 4),
    ] {
        let game = game(size, win, moves);
        for limit in (0..3000).step_by(32) {
            let budget = |nodes| if nodes > limit { 1.0 } else { 0.0 };
            let stalled = |nodes| if nodes > limit { 0.5 } else { 0.0 };
            let infos = [&budget as &dyn Fn(u64) -> f64, &stalled]
                .map(|budget| Engine::default().best_move(&game, budget));
            for info in infos.into_iter().flatten() {
                // Against two open threes nothing is forced, and any empty square will do.
                assert_eq!(game.mark_at(info.best), None, "{moves} at {limit}");
                if let Some(block) = block {
                    assert_eq!(info.best.to_string(), block, "{moves} at {limit}");
                }
                assert!(
                    !matches!(info.score, Score::Loss(found) if found < plies),
                    "{moves} at {limit}: {info:?}"
                );
            }
        }
    }
}

/// Whether the player to move wins within `plies` against each of a few defences.
fn wins_in(engine: &mut Engine, game: &Game, plies: u16, rng: &mut fastrand::Rng) -> bool {
    let budget = |nodes| nodes as f64 / 200_000.0;
    let (winner, mut game) = (game.turn(), game.clone());
    for _ in 0..plies {
        let square = match game.turn() == winner || rng.bool() {
            true => engine.search(&game, Limits::new(&budget)).map(|info| info.best),
            false => choose(&game, Level::Medium, rng.u64(..), &|| false),
        };
        game = square.map_or(game.clone(), |square| after(&game, square));
    }
    game.outcome() == Some(Outcome::Win(winner))
}

#[test]
fn a_win_that_is_proved_on_a_large_board_can_be_played_out() {
    let (mut rng, mut proofs) = (fastrand::Rng::with_seed(2), 0);
    for (seed, (size, win)) in (0..18).zip([(15, 5), (20, 5), (10, 4)].into_iter().cycle()) {
        let (mut game, mut engine) = (game(size, win, ""), Engine::default());
        while let Some(info) = engine.search(&game, Limits::new(&|nodes| nodes as f64 / 3000.0)) {
            if let Score::Win(plies @ 5..) = info.score {
                assert!((0..2).all(|_| wins_in(&mut engine, &game, plies, &mut rng)), "{game:?}");
                proofs += 1;
                break;
            }
            game = after(&game, choose(&game, Level::Easy, seed, &|| false).unwrap());
        }
    }
    assert!(proofs >= 15, "{proofs}");
}
