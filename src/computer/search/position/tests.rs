//! What a position keeps up to date is what it would work out afresh.

use super::*;
use crate::testing::game;

/// Each empty cell's patterns, and all that is summed over them.
fn state(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    let spots = position.empty().iter().map(|cell| (cell, position.spots[cell].patterns));
    let totals = position.state.totals.map(|totals| (totals.value, totals.threats, totals.fours));
    (Vec::from_iter(spots), totals, position.turn())
}

/// The same position with every cell classified from the marks, which no move had a part in.
fn afresh(game: &Game) -> Position {
    let mut position = Position::new(&Game::new(game.rules(), game.turn()));
    for (cell, square) in game.rules().squares().enumerate() {
        position.recount(cell, position.spots[cell], Spot::default());
        if let Some(mark) = game.mark_at(square) {
            position.toggle_bits(cell, mark);
            position.state.empty.toggle(cell);
        }
    }
    for cell in position.empty().iter() {
        let patterns =
            [0, 1, 2, 3].map(|direction| position.patterns(position.stretch(cell, direction)));
        position.spots[cell] = position.spot(u32::from_le_bytes(patterns));
        position.recount(cell, Spot::default(), position.spots[cell]);
    }
    position
}

#[test]
fn make_and_unmake_agree_with_a_position_built_afresh() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (size, win) in [(3, 3), (6, 4), (15, 5), (12, 6), (20, 9)] {
        let mut game = game(size, win, "");
        let (mut position, mut hashes) = (Position::new(&game), Vec::new());
        for _ in 0..200 {
            if (game.outcome().is_some() || rng.u8(..3) == 0)
                && let Some(square) = game.undo()
            {
                position.unmake_move(game.rules().index(square).unwrap());
                assert_eq!(Some(position.hash()), hashes.pop());
            } else {
                let square = rng.choice(Vec::from_iter(game.empty_squares())).unwrap();
                game.play(square).unwrap();
                hashes.push(position.hash());
                position.make_move(game.rules().index(square).unwrap());
            }
            assert_eq!(state(&position), state(&afresh(&game)), "{game:?}");
        }
    }
}

#[test]
fn a_pass_gives_the_turn_away_and_a_second_takes_it_back() {
    let snapshot = |position: &Position| (state(position), position.hash(), position.last_moves());
    let mut position = Position::new(&game(15, 5, "h8 h9 i8 j10"));
    let (before, hash) = (snapshot(&position), position.hash());
    position.pass();
    assert_eq!(position.turn(), Mark::O);
    assert_ne!(position.hash(), hash);
    position.make_move(0);
    position.unmake_move(0);
    position.pass();
    assert_eq!(snapshot(&position), before);
}
