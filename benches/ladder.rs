//! Prints how each level scores against the one below. Run with `cargo bench --bench ladder`.

#[path = "../tests/it/child.rs"]
mod child;

use anyhow::Context;
use child::Child;
use tictactoe::computer::{Level, choose};
use tictactoe::game::{Game, Mark, Outcome, Rules, Square};

/// Each is played with both colours. Expert is slow, and needs fewer to make its point.
const SEEDS: u64 = 200;
const EXPERT_SEEDS: u64 = 5;
const CHILD_GAMES: u64 = 4000;

fn main() -> anyhow::Result<()> {
    for (title, marks) in [("the empty board", 0), ("four random marks", 4)] {
        println!("15x15 with five, from {title}:");
        for (lower, upper) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)) {
            let seeds = if upper == Level::Expert { EXPERT_SEEDS } else { SEEDS };

            report(Rules::new(15, 5)?, marks, upper, lower, seeds)?;
        }
    }
    println!("3x3, against someone who knows how to fork:");
    for level in [Level::Beginner, Level::Easy, Level::Medium] {
        report(Rules::default(), 0, Level::Hard, level, SEEDS)?;
    }
    for (child, title) in [(Child::NeverBlocks, "never blocks"), (Child::Blocks, "blocks")] {
        println!("3x3, the wins of a child who moves first, takes a win and {title}:");
        for level in [Level::Beginner, Level::Easy, Level::Medium, Level::Hard] {
            println!("  against {level:8} {:3}%", child.wins_in_a_hundred(level, CHILD_GAMES));
        }
    }
    Ok(())
}

fn report(
    rules: Rules,
    marks: usize,
    upper: Level,
    lower: Level,
    seeds: u64,
) -> anyhow::Result<()> {
    let (mut won, mut drawn, mut plies) = (0, 0, 0);
    for (seed, starter) in (0..seeds).flat_map(|seed| [(seed, Mark::X), (seed, Mark::O)]) {
        let mut game = Game::new(rules, starter);
        let mut rng = fastrand::Rng::with_seed(seed);
        while game.moves().len() < marks {
            let square = Square::new(rng.u8(3..12), rng.u8(3..12)).context("no such square")?;
            _ = game.play(square);
        }
        while game.outcome().is_none() {
            let level = if game.turn() == Mark::X { upper } else { lower };
            game.play(choose(&game, level, seed, &|| false).context("no move was chosen")?)?;
        }
        won += u64::from(game.outcome() == Some(Outcome::Win(Mark::X)));
        drawn += u64::from(game.outcome() == Some(Outcome::Draw));
        plies += game.moves().len() as u64;
    }
    let (games, lost) = (2 * seeds, 2 * seeds - won - drawn);
    let (share, moves) = ((100 * won + 50 * drawn) / games, plies / games / 2);
    println!(
        "  {upper:8} against {lower:8} {share:3}%  +{won} ={drawn} -{lost}, in {moves} moves on average"
    );
    Ok(())
}
