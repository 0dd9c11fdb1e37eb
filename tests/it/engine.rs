//! The rules, against published counts and a naive scan.

use std::collections::{BTreeSet, HashMap, HashSet};

use tictactoe::game::{Game, Mark, MoveError, Outcome, Rules, RulesError, Square};

use crate::support::{after, game, position};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The counts are OEIS A061526 to A061529.
#[test]
fn the_whole_3x3_tree_has_the_known_counts() {
    fn walk(
        game: &Game,
        positions: &mut HashSet<Vec<Option<Mark>>>,
        ends: &mut HashMap<Outcome, u32>,
    ) {
        positions.insert(position(game));
        match game.outcome() {
            Some(outcome) => *ends.entry(outcome).or_default() += 1,
            None => {
                for square in game.empty_squares() {
                    walk(&after(game, square), positions, ends);
                }
            }
        }
    }
    let (mut positions, mut ends) = Default::default();
    walk(&game(3, 3, ""), &mut positions, &mut ends);
    assert_eq!(positions.len(), 5_478);
    assert_eq!(ends.values().sum::<u32>(), 255_168);
    let known = [
        (Outcome::Win(Mark::X), 131_184),
        (Outcome::Win(Mark::O), 77_904),
        (Outcome::Draw, 46_080),
    ];
    assert_eq!(ends, known.into());
}

/// The squares of every complete line on the board.
fn scan(game: &Game) -> BTreeSet<Square> {
    let mut found = BTreeSet::new();
    for start in game.rules().squares().filter(|&start| game.mark_at(start).is_some()) {
        for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let at = |step: i8| {
                let (row, column) =
                    (start.row() as i8 + down * step, start.column() as i8 + right * step);
                Square::new(row as u8, column as u8)
                    .filter(|&square| game.mark_at(square) == game.mark_at(start))
            };
            found.extend(
                (0..game.rules().win() as i8)
                    .map(at)
                    .collect::<Option<Vec<_>>>()
                    .unwrap_or_default(),
            );
        }
    }
    found
}

#[test]
fn wins_match_a_naive_scan_on_every_size_and_length() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (size, win) in (3..=20).flat_map(|size| (3..=size).map(move |win| (size, win))) {
        let mut game = game(size, win, "");
        let mut squares: Vec<_> = game.empty_squares().collect();
        rng.shuffle(&mut squares);
        // Long lines never come by chance, so in half the games X is dealt one.
        if rng.bool() {
            let (row, slope) = (rng.u8(..size), rng.u8(..4));
            let place = |step| match slope {
                0 => (row, step),
                1 => (step, row),
                2 => (step, step),
                _ => (step, size - 1 - step),
            };
            for (ply, (row, column)) in (0..).step_by(2).zip((0..size).map(place)) {
                let from =
                    squares.iter().position(|&square| Some(square) == Square::new(row, column));
                squares.swap(ply, from.unwrap());
            }
        }
        for square in squares {
            let mover = game.turn();
            game.play(square).unwrap();
            let line = scan(&game);
            assert_eq!(game.winning_squares(), Vec::from_iter(line.clone()));
            let drawn = game.empty_squares().next().is_none().then_some(Outcome::Draw);
            assert_eq!(
                game.outcome(),
                if line.is_empty() { drawn } else { Some(Outcome::Win(mover)) }
            );
            if game.outcome().is_some() {
                break;
            }
        }
    }
}

#[test]
fn a_win_on_the_last_square_is_a_win() {
    assert_eq!(game(3, 3, "a1 b1 c1 a2 b2 c2 b3 a3 c3").outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn a_longer_line_wins_with_all_its_squares() {
    let game = game(5, 3, "a1 a3 b1 b5 d1 d3 e1 e5 c1");
    assert_eq!(game.winning_squares(), ["a1", "b1", "c1", "d1", "e1"].map(square));
}

#[test]
fn a_refused_move_changes_nothing() {
    for (moves, name, error) in [
        ("b2", "b2", MoveError::Filled(square("b2"))),
        ("b2", "d1", MoveError::OffBoard(square("d1"))),
        ("b2", "a4", MoveError::OffBoard(square("a4"))),
        ("a1 a2 b1 b2 c1", "c3", MoveError::GameOver),
    ] {
        let mut played = game(3, 3, moves);
        assert_eq!(played.play(square(name)), Err(error));
        assert_eq!(played, game(3, 3, moves));
    }
}

#[test]
fn rules_out_of_range_are_refused() {
    assert_eq!(Rules::new(2, 2), Err(RulesError::Size(2)));
    assert_eq!(Rules::new(21, 5), Err(RulesError::Size(21)));
    assert_eq!(Rules::new(4, 5), Err(RulesError::Win { size: 4, win: 5 }));
    assert_eq!(Rules::new(4, 2), Err(RulesError::Win { size: 4, win: 2 }));
}

#[test]
fn squares_are_named_from_a1_at_the_top_left() {
    assert_eq!(Square::new(0, 0), Some(square("a1")));
    assert_eq!(Square::new(19, 2), Some(square("C20")));
    for each in Rules::new(20, 5).unwrap().squares() {
        assert_eq!(square(&each.to_string()), each);
    }
    for bad in ["", "a", "1", "a0", "a21", "u1", "a+1", "é1", "1a"] {
        assert!(bad.parse::<Square>().is_err(), "{bad}");
    }
}
