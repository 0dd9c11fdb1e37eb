//! The prover's wins, played out against every defence and checked against the solver.

use fastrand::Rng;

use super::*;
use crate::computer::{Engine, Level, choose};
use crate::game::Outcome;
use crate::testing::{Sweep, game, sweep_test};

const TABLE: u64 = 16 << 20;
/// O, who is to move, wins in eight.
const WON: &str = "h8 i8 i7 j6 h7 j7 h9 h6 i6 j5 j8 i5 g7";

fn million() -> Allowance<'static> {
    Allowance::new(&|nodes| nodes as f64 / 1e6)
}

fn shortest(prover: &mut Prover, game: &Game, attacker: Mark, nodes: u64) -> Option<SearchInfo> {
    let budget = |used| used as f64 / nodes as f64;
    let budget = Allowance::new(&budget);
    let mut inquiry = prover.inquire(game, attacker, &budget);
    inquiry.find(budget.share(0.5));
    inquiry.shorten(budget);
    inquiry.proof(Resistance::Longest)
}

#[test]
fn on_small_boards_it_agrees_with_the_solver_on_every_value_and_length() {
    let (mut rng, mut proved) = (Rng::with_seed(23), 0);
    for (size, win, marks) in
        [(3, 3, 1..6), (4, 3, 1..6), (4, 4, 5..10), (5, 4, 7..14), (6, 5, 18..24)]
    {
        for _ in 0..80 {
            let mut game = game(size, win, "");
            for _ in 0..rng.usize(marks.clone()) {
                _ = game.play(rng.choice(Vec::from_iter(game.empty_squares())).unwrap());
            }
            let Some(solved) = Engine::default().analyze(&game, &|_| 0.0) else { continue };
            let best =
                solved.findings.iter().find(|finding| finding.square == solved.best).unwrap();
            let proofs = [game.turn(), game.turn().opponent()].map(|attacker| {
                // It has no way to prove a draw quickly, so where there is no win it is cut short.
                let is_winner = solved.value
                    == Some(if attacker == game.turn() { Verdict::Win } else { Verdict::Loss });
                let nodes = if is_winner { 2_000_000 } else { 4_000 };
                let proof = shortest(&mut Prover::new(TABLE), &game, attacker, nodes);
                proof.map(|proof| (proof.score, proof.is_exact))
            });
            let expected = match (solved.value.unwrap(), best.plies) {
                (Verdict::Win, plies) => [Some((Score::Win(plies.unwrap()), true)), None],
                (Verdict::Loss, plies) => [None, Some((Score::Loss(plies.unwrap()), true))],
                (Verdict::Draw, _) => [None, None],
            };
            assert_eq!(proofs, expected, "{size} {win} {}", game.move_text());
            proved += usize::from(expected != [None, None]);
        }
    }
    assert!(proved > 150, "{proved}");
}

/// Follows the proof with no budget at all. The defender tries every square once, and then plays at random.
fn assert_wins(prover: &mut Prover, game: &Game, plies: u16, tries: usize, rng: &mut Rng) {
    let proof =
        prover.inquire(game, game.turn(), &Allowance::new(&|_| 1.0)).proof(Resistance::Longest);
    let proof = proof.unwrap_or_else(|| panic!("no way on in {}", game.move_text()));
    assert!(proof.score >= Score::Win(plies), "{:?} in {}", proof.score, game.move_text());
    let after = game.after(proof.best).unwrap();
    if after.outcome().is_some() {
        return assert_eq!(after.outcome(), Some(Outcome::Win(game.turn())));
    }
    let likely = Engine::glance(&after)
        .candidates
        .into_iter()
        .map(|found| (found.policy + rng.i32(0..400), found.square));
    let mut replies = Vec::from_iter(likely);
    replies.sort_unstable();
    for &(_, reply) in replies.iter().rev().take(tries) {
        let next = after.after(reply).unwrap();
        assert_eq!(next.outcome(), None, "{}", next.move_text());
        assert_wins(prover, &next, plies - 2, 1, rng);
    }
}

sweep_test!(a_win_on_a_large_board_is_finished_within_its_length_against_any_defence);
fn a_win_on_a_large_board_is_finished_within_its_length_against_any_defence(sweep: Sweep) {
    let (mut rng, mut long, mut quiet) = (Rng::with_seed(5), 0, 0);
    for (size, win, seed) in
        (0..sweep.of(3, 14)).map(|seed| (11, 5, seed)).chain([(7, 4, 1), (9, 4, 1), (12, 6, 2)])
    {
        let mut played = game(size, win, "");
        while let Some(square) = choose(&played, Level::Easy, seed, &|| false) {
            let mut prover = Prover::new(TABLE);
            if let Some(SearchInfo { score: Score::Win(plies), best, line, .. }) =
                shortest(&mut prover, &played, played.turn(), 40_000)
            {
                let end = line.iter().try_fold(played.clone(), |game, &square| game.after(square));
                assert_eq!(end.unwrap().outcome(), Some(Outcome::Win(played.turn())));
                assert_wins(&mut prover, &played, plies, usize::MAX, &mut rng);
                let replies = Engine::glance(&played.after(best).unwrap()).candidates;
                long += usize::from(plies >= 11);
                quiet += usize::from(!replies.iter().any(|reply| reply.is_defence));
                break;
            }
            played.play(square).unwrap();
        }
    }
    assert!(
        long >= sweep.of(1, 5) && quiet >= sweep.of(1, 2),
        "{long} were long, and {quiet} began quietly"
    );
}

#[test]
fn a_replay_falls_back_on_a_step_that_a_quicker_one_replaced() {
    let mut prover = Prover::new(TABLE);
    let mut inquiry = prover.inquire(&game(15, 5, WON), Mark::O, &million());
    assert!(inquiry.find(million()));
    let (moves, mut tree) = (inquiry.moves.unwrap(), inquiry.tree);
    // A move into one corner stands in for a quicker step, which marks in two others spoil.
    tree.add_win(0, moves - 1);
    let twin = tree.position.key(14, Mark::O) ^ tree.position.key(224, Mark::X);
    let replayed =
        tree.after(Some(14), |tree| tree.after(Some(224), |tree| tree.replay_attack(twin, moves)));
    assert_eq!(replayed, Ok(Some(moves)));
}

#[test]
fn a_search_stops_when_its_table_is_full() {
    let mut prover = Prover::new(1 << 10);
    let mut inquiry = prover.inquire(&game(15, 5, WON), Mark::O, &million());
    assert!(!inquiry.find(million()));
    assert!(inquiry.tree.table.is_full() && inquiry.tree.budget.nodes() < 100_000);
}

#[test]
fn it_gives_up_on_a_win_that_is_out_of_reach() {
    for (moves, is_won) in [(WON, true), ("h8 h9 i9", false)] {
        let mut prover = Prover::new(TABLE);
        let mut inquiry = prover.inquire(&game(15, 5, moves), Mark::O, &million());
        inquiry.find_if_in_reach(4000.0, million());
        assert_eq!(inquiry.moves.is_some(), is_won);
        assert!(inquiry.tree.budget.nodes() < 100_000, "{}", inquiry.tree.budget.nodes());
    }
}
