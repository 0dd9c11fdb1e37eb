//! How the computer plays at each level.

use std::cell::Cell;
use std::collections::BTreeSet;

use tictactoe::computer::{Level, choose};
use tictactoe::game::{Game, Mark, Outcome, Rules, Square};

use crate::child::Child;
use crate::support::{after, game};

fn chosen(game: &Game, level: Level, seed: u64) -> Square {
    choose(game, level, seed, &|| false).unwrap()
}

/// Every move that `level` makes over many seeds.
fn choices(game: &Game, level: Level) -> String {
    let squares: BTreeSet<_> = (0..40).map(|seed| chosen(game, level, seed)).collect();
    Vec::from_iter(squares.iter().map(Square::to_string)).join(" ")
}

/// How many games O loses when X tries every line of play.
fn losses(game: &Game, level: Level, seed: u64) -> u32 {
    match (game.outcome(), game.turn()) {
        (Some(outcome), _) => (outcome == Outcome::Win(Mark::X)).into(),
        (None, Mark::O) => losses(&after(game, chosen(game, level, seed)), level, seed),
        (None, Mark::X) => {
            game.empty_squares().map(|square| losses(&after(game, square), level, seed)).sum()
        }
    }
}

#[test]
fn hard_and_expert_lose_no_3x3_game_against_any_line_of_play() {
    for (starter, seed) in
        [Mark::X, Mark::O].into_iter().flat_map(|mark| (0..8).map(move |seed| (mark, seed)))
    {
        let level = if seed < 6 { Level::Hard } else { Level::Expert };
        assert_eq!(losses(&Game::new(Rules::default(), starter), level, seed), 0);
    }
}

#[test]
fn on_3x3_each_lower_level_is_beaten_more_often() {
    let lost = |level| (0..12).map(|seed| losses(&game(3, 3, ""), level, seed)).sum::<u32>();
    let counts = [Level::Medium, Level::Easy, Level::Beginner].map(lost);
    assert!(counts.is_sorted() && !counts.contains(&0), "{counts:?}");
}

#[test]
fn the_corner_fork_beats_medium_often() {
    let beats = |&seed: &u64| {
        let mut game = game(3, 3, "");
        while game.outcome().is_none() {
            let level = if game.turn() == Mark::X { Level::Hard } else { Level::Medium };
            game = after(&game, chosen(&game, level, seed));
        }
        game.outcome() == Some(Outcome::Win(Mark::X))
    };
    assert!((100..350).contains(&(0..400).filter(beats).count()));
}

#[test]
fn every_level_but_beginner_blocks_a_four() {
    for level in Level::ALL.into_iter().skip(1) {
        let game = game(15, 5, "h8 g8 i8 a1 j8 a3 k8");
        assert!((0..5).all(|seed| chosen(&game, level, seed).to_string() == "l8"), "{level}");
    }
}

#[test]
fn every_level_takes_a_win() {
    for level in Level::ALL {
        assert_eq!(choices(&game(3, 3, "a1 a2 b1 b2 c3"), level), "c2");
        assert_eq!(choices(&game(9, 4, "e5 a1 e6 b1 e7 c1 i9"), level), "d1");
    }
}

#[test]
fn medium_blocks_and_sets_a_trap() {
    assert_eq!(choices(&game(3, 3, "a1 b2 b1"), Level::Medium), "c1");
    assert!(["a2", "a3"].contains(&choices(&game(3, 3, "b2 b1 a1 c3"), Level::Medium).as_str()));
}

#[test]
fn hard_varies_among_the_moves_that_leave_most_room_for_error() {
    // Seven of the eight replies to a corner lose, and only four of those to the centre or an edge.
    assert_eq!(choices(&game(3, 3, ""), Level::Hard), "a1 c1 a3 c3");
}

#[test]
fn hard_wins_by_the_shortest_way() {
    // Other moves win too, but later.
    assert_eq!(choices(&game(5, 4, "b3 a1 c3 e1"), Level::Hard), "d3");
}

#[test]
fn on_a_large_board_every_level_plays_near_the_centre_or_the_last_move() {
    let is_near = |one: Square, other: Square| {
        one.row().abs_diff(other.row()) <= 3 && one.column().abs_diff(other.column()) <= 3
    };
    for game in ["", "h8", "k11"].map(|moves| game(15, 5, moves)) {
        for level in Level::ALL {
            let square = chosen(&game, level, 1);
            let mut marks = game.moves().iter().copied().chain(["h8".parse().unwrap()]);
            assert!(marks.any(|mark| is_near(square, mark)), "{level} played {square}");
        }
    }
}

#[test]
fn a_seed_repeats_the_choice_on_a_board_too_large_to_solve() {
    let game = game(15, 5, "h8 h9 i8");
    assert_eq!(chosen(&game, Level::Hard, 9), chosen(&game, Level::Hard, 9));
}

#[test]
fn a_cancelled_search_stops() {
    let asked = Cell::new(0);
    let cancelled = || asked.replace(asked.get() + 1) >= 3;
    choose(&game(15, 5, "h8 h9 i8"), Level::Expert, 0, &cancelled);
    // Each of the stages that follow asks once more. A whole move would ask thousands of times.
    assert!((4..12).contains(&asked.get()), "{asked:?}");
}

#[test]
fn the_3x3_ladder_suits_a_child() {
    assert!(Child::NeverBlocks.wins_in_a_hundred(Level::Beginner, 1000) >= 65);
    let levels = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
    let wins = levels.map(|level| Child::Blocks.wins_in_a_hundred(level, 1000));
    assert!(wins.is_sorted_by(|lower, upper| *lower >= upper + 12), "{wins:?}");
}
