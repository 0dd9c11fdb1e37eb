//! The search's verdicts, against a naive minimax and published results.

use std::collections::HashMap;

use tictactoe::computer::{Engine, Finding, Verdict};
use tictactoe::game::{Game, Mark, Outcome, Square};

use crate::support::{after, game, position};

/// Plain minimax with a cache, sharing nothing with the search but the engine.
#[derive(Default)]
struct Minimax(HashMap<Vec<Option<Mark>>, i16>);

const WIN: i16 = 1000;

impl Minimax {
    /// For the player who moves on `square`: `WIN` less the plies to a win, the reverse for a loss.
    fn score(&mut self, game: &Game, square: Square) -> i16 {
        let game = after(game, square);
        if let Some(outcome) = game.outcome() {
            return if outcome == Outcome::Draw { 0 } else { WIN - 1 };
        }
        if let Some(&score) = self.0.get(&position(&game)) {
            return score;
        }
        let reply = game.empty_squares().map(|reply| self.score(&game, reply)).max().unwrap();
        self.0.insert(position(&game), -reply + reply.signum());
        -reply + reply.signum()
    }

    #[track_caller]
    fn check(&mut self, game: &Game) {
        let scores: Vec<_> =
            game.empty_squares().map(|square| (square, self.score(game, square))).collect();
        let verdict = |score: i16| match score {
            1.. => Verdict::Win,
            0 => Verdict::Draw,
            _ => Verdict::Loss,
        };
        let finding = |&(square, score): &(Square, i16)| Finding {
            square,
            verdict: Some(verdict(score)),
            plies: (score != 0).then(|| (WIN - score.abs()).unsigned_abs()),
        };
        let &(best, score) = scores.iter().rev().max_by_key(|(_, score)| score).unwrap();
        let analysis = Engine::default().analyze(game, &unlimited).unwrap();
        assert_eq!(
            analysis.findings,
            Vec::from_iter(scores.iter().map(finding)),
            "{:?}",
            game.moves()
        );
        assert_eq!(
            (analysis.value, analysis.best),
            (Some(verdict(score)), best),
            "{:?}",
            game.moves()
        );
    }
}

fn unlimited(_nodes: u64) -> f64 {
    0.0
}

#[test]
fn every_3x3_position_matches_minimax() {
    let (mut minimax, mut seen) = (Minimax::default(), std::collections::HashSet::new());
    let mut open = vec![game(3, 3, "")];
    while let Some(game) = open.pop() {
        if seen.insert(position(&game)) && game.outcome().is_none() {
            minimax.check(&game);
            open.extend(game.empty_squares().map(|square| after(&game, square)));
        }
    }
    assert_eq!(seen.len(), 5_478);
}

#[test]
fn seeded_endings_match_minimax() {
    let mut rng = fastrand::Rng::with_seed(5);
    for (size, win) in [(4, 3), (4, 4), (5, 4), (5, 5), (6, 4)] {
        for _ in 0..40 {
            let mut game = game(size, win, "");
            while game.empty_squares().count() > 9 {
                // Moves that end the game, and mostly those that threaten to, would make it trivial.
                let next = game.empty_squares().map(|square| after(&game, square));
                let mut next: Vec<_> = next.filter(|next| next.outcome().is_none()).collect();
                rng.shuffle(&mut next);
                let is_quiet = |next: &&Game| {
                    next.empty_squares().all(|reply| after(next, reply).outcome().is_none())
                };
                let Some(chosen) = next.iter().find(is_quiet).or(next.first()) else { break };
                game = chosen.clone();
            }
            if game.empty_squares().count() == 9 {
                Minimax::default().check(&game);
            }
        }
    }
}

/// OEIS A061530.
#[test]
fn exactly_3584_games_are_drawn_after_every_move() {
    fn count(game: &Game) -> u32 {
        let Some(analysis) = Engine::default().analyze(game, &unlimited) else { return 1 };
        let draws =
            analysis.findings.iter().filter(|finding| finding.verdict == Some(Verdict::Draw));
        draws.map(|finding| count(&after(game, finding.square))).sum()
    }
    assert_eq!(count(&game(3, 3, "")), 3_584);
}

#[test]
fn empty_boards_have_their_known_values() {
    let draws = [(5, 4), (6, 5)].into_iter().chain((3..=20).map(|size| (size, size)));
    for (size, win) in draws {
        assert_eq!(
            Engine::value(&game(size, win, ""), &unlimited),
            Some(Verdict::Draw),
            "{size} with {win}"
        );
    }
    for (size, win) in [(4, 3), (6, 4)] {
        assert_eq!(
            Engine::value(&game(size, win, ""), &unlimited),
            Some(Verdict::Win),
            "{size} with {win}"
        );
    }
}

#[test]
fn only_the_diagonal_neighbours_hold_against_the_centre_on_5x5() {
    let findings = Engine::default().analyze(&game(5, 4, "c3"), &unlimited).unwrap().findings;
    let holding = findings.iter().filter(|finding| finding.verdict != Some(Verdict::Loss));
    let holding: Vec<_> =
        holding.map(|finding| format!("{} {}", finding.square, finding.verdict.unwrap())).collect();
    assert_eq!(holding, ["b2 draw", "d2 draw", "b4 draw", "d4 draw"]);
}

#[test]
fn a_search_cut_short_claims_nothing_that_is_wrong() {
    let game = game(5, 4, "c3 b3");
    let truth = Engine::default().analyze(&game, &unlimited).unwrap();
    let mut claims = Vec::new();
    for limit in [1.0, 300.0, 3_000.0, 10_000.0] {
        let partial = Engine::default().analyze(&game, &|nodes| nodes as f64 / limit).unwrap();
        assert!(partial.value.is_none() || partial.value == truth.value);
        for (found, truth) in partial.findings.iter().zip(&truth.findings) {
            assert!(found.verdict.is_none() || found.verdict == truth.verdict);
            assert!(found.plies.is_none() || found.plies == truth.plies);
        }
        claims.push(partial.findings.iter().filter(|found| found.verdict.is_some()).count());
    }
    let is_partial = |count: &usize| (1..truth.findings.len()).contains(count);
    assert!(claims.iter().any(is_partial), "no search was cut short with some proofs: {claims:?}");
}
