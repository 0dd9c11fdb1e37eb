//! What a position keeps up to date is what it would work out afresh, and what the coach sees.

use std::collections::BTreeSet;

use super::*;
use crate::coach::Shape;
use crate::coach::threat::Sketch;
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

#[test]
fn the_coach_names_the_same_threats_as_the_search_sees() {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(4), BTreeSet::new());
    for (size, win) in [(3, 3), (6, 4), (9, 5), (9, 5), (9, 5), (10, 6)] {
        let mut game = game(size, win, "");
        while game.outcome().is_none() {
            let (position, board) = (Position::new(&game), Sketch::of(&game));
            for (cell, mark) in
                position.empty().iter().flat_map(|cell| Mark::ALL.map(|mark| (cell, mark)))
            {
                let square = position.square(cell);
                let named = match board.threat(square, mark).map(|threat| threat.shape) {
                    None | Some(Shape::OpenTwo) => ThreatLevel::None,
                    Some(Shape::OpenThree) => ThreatLevel::OpenThree,
                    Some(Shape::TwoThrees) => ThreatLevel::DoubleThree,
                    Some(Shape::Four) => ThreatLevel::Four,
                    Some(Shape::FourThree) => ThreatLevel::FourThree,
                    Some(Shape::TwoFours | Shape::OpenFour) => ThreatLevel::DoubleFour,
                    Some(Shape::Win) => ThreatLevel::Five,
                };
                // Players have no name for a four that leaves a closed three.
                let found = match position.threat(cell, mark) {
                    ThreatLevel::FourAndMore => ThreatLevel::Four,
                    found => found,
                };
                assert_eq!(named, found, "{mark} at {square} in {game:?}");
                seen.insert(found);
            }
            game.play(rng.choice(Vec::from_iter(game.empty_squares())).unwrap()).unwrap();
        }
    }
    assert_eq!(seen.len(), ThreatLevel::COUNT - 1);
}
