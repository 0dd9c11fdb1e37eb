//! How tries at puzzles are judged, and which puzzles a game gives.

use std::collections::BTreeSet;

use crate::coach::Review;
use crate::coach::puzzle::{Goal, Motif, Puzzle, Ruling, course, takeaways};
use crate::computer::{Engine, Verdict};
use crate::game::{Game, Mark, Square};
use crate::testing::game;

fn ruling(puzzle: &Puzzle, square: Square) -> Ruling {
    puzzle.judge(square, &|| false).unwrap().ruling
}

#[test]
fn the_answers_solve_every_puzzle_in_its_stated_length() {
    for start in course() {
        let (mut puzzle, mut moves) = (start.clone(), 1);
        while let Ruling::GoesOn(rest) = ruling(&puzzle, puzzle.answer) {
            (puzzle, moves) = (rest, moves + 1);
        }
        assert_eq!(ruling(&puzzle, puzzle.answer), Ruling::Solved, "{start}");
        // The last move of a longer win is too plain to ask for.
        let expected = if let Goal::Win(length @ 2..) = start.goal { length - 1 } else { 1 };
        assert_eq!(
            (moves, start.clue().marks.is_empty() && start.goal != Goal::Close),
            (expected, false),
            "{start}"
        );
    }
}

#[test]
fn no_two_are_the_same_when_turned_mirrored_or_shifted() {
    let images = |puzzle: &Puzzle| {
        let image = |[flip_rows, flip_columns, transpose]: [bool; 3]| {
            let place = |square: &Square| {
                let [row, column] = [square.row(), square.column()].map(i16::from);
                let (row, column) = (
                    if flip_rows { -row } else { row },
                    if flip_columns { -column } else { column },
                );
                if transpose { (column, row) } else { (row, column) }
            };
            // On 3×3 the edges matter, so there the centre stays where it is.
            let places = Vec::from_iter(puzzle.game.moves().iter().map(place));
            let origin = match puzzle.game.rules().size() {
                3 => place(&"b2".parse().unwrap()),
                _ => *places.iter().min().unwrap(),
            };
            let marks = places.iter().enumerate();
            BTreeSet::from_iter(marks.map(|(ply, at)| (at.0 - origin.0, at.1 - origin.1, ply % 2)))
        };
        (0..8).map(|bits| image([1, 2, 4].map(|bit| bits & bit != 0))).min()
    };
    assert_eq!(BTreeSet::from_iter(course().iter().map(images)).len(), course().len());
}

#[test]
fn on_3x3_every_try_gets_the_ruling_that_the_solver_implies() {
    for puzzle in course().iter().filter(|puzzle| puzzle.motif <= Motif::Fork) {
        for finding in Engine::default().analyze(&puzzle.game, &|_| 0.0).unwrap().findings {
            let is_expected = match (ruling(puzzle, finding.square), puzzle.goal) {
                (Ruling::Solved, Goal::Win(moves)) => {
                    (finding.verdict, finding.plies)
                        == (Some(Verdict::Win), Some(2 * u16::from(moves) - 1))
                }
                (Ruling::Slower, Goal::Win(moves)) => {
                    finding.verdict == Some(Verdict::Win)
                        && finding.plies > Some(2 * u16::from(moves))
                }
                (Ruling::Wrong(_), Goal::Win(_)) => finding.verdict != Some(Verdict::Win),
                (Ruling::Solved, Goal::Hold) => finding.verdict == Some(Verdict::Draw),
                (Ruling::Wrong(_), Goal::Hold) => finding.verdict == Some(Verdict::Loss),
                _ => false,
            };
            assert!(is_expected, "{puzzle}: {finding:?}");
        }
    }
}

#[test]
fn another_win_of_the_stated_length_is_right_and_a_longer_one_is_slower() {
    let game = game(15, 5, "h8 a1 i8 a3 j8 a5");
    let puzzle =
        Puzzle { motif: Motif::OpenFour, goal: Goal::Win(2), game, answer: "g8".parse().unwrap() };
    assert_eq!(ruling(&puzzle, "k8".parse().unwrap()), Ruling::Solved);
    let puzzle = Puzzle {
        game: crate::testing::game(15, 5, "h8 a1 i8 a3 j8 a5 h10 o1 i10 o3 j10 o5"),
        ..puzzle
    };
    assert_eq!(ruling(&puzzle, "l8".parse().unwrap()), Ruling::Slower);
}

#[test]
fn a_try_that_wins_too_late_for_any_search_to_see_is_not_called_wrong() {
    // Rapfi finds these wins, of 10 to 21 moves. After all but the first, our search sees no lead.
    for (moves, square) in [
        ("h8 h7 i7 j6 i8 i6 g8 j5", "k6"),
        ("h8 g8 i7 g9 g7 h7 i9 f9", "k11"),
        ("h8 h7 i8 j8 i9 j5 i6 i7 g7 j10 j7 k9 h6 k6", "k3"),
        ("h8 i6 i7 j6 h6 h7 j8 k9 g8 i8 j9 j10 l8 g5 k8 l7 f8 j5 g7 i5 f5", "l12"),
    ] {
        let game = game(15, 5, moves);
        let puzzle = course().into_iter().find(|puzzle| puzzle.game == game).unwrap();
        let ruling = ruling(&puzzle, square.parse().unwrap());
        assert!(matches!(ruling, Ruling::Unclear(_) | Ruling::Slower), "{square}: {ruling:?}");
    }
}

#[test]
fn the_first_hint_speaks_of_the_position() {
    let clue = |goal, moves, answer: &str| {
        let (game, answer) = (game(15, 5, moves), answer.parse().unwrap());
        Puzzle { motif: Motif::OwnGame, goal, game, answer }.clue().sentence
    };
    assert_eq!(
        clue(Goal::Hold, "h8 h9 i8 i10 j8", "g8"),
        "X is about to make an open four with the line from h8 to j8."
    );
    assert_eq!(
        clue(Goal::Win(1), "h8 a1 i9 a3 j10 a5 k11 a7", "g7"),
        "Make five in a row with X's line from h8 to k11."
    );
}

fn own_puzzles(game: Game, mark: Mark) -> Vec<Puzzle> {
    takeaways(&Review::of(game), Some(mark)).into_iter().map(|takeaway| takeaway.puzzle).collect()
}

#[test]
fn a_game_gives_its_missed_wins_and_its_needless_losses() {
    let played = game(15, 5, "h8 h9 i8 i7 a15 o1 j8 a1 o15 g8 k8 l8");
    let has = |mark, goal, ply| {
        own_puzzles(played.clone(), mark)
            .iter()
            .any(|puzzle| (puzzle.goal, puzzle.game.moves().len()) == (goal, ply))
    };
    assert!(has(Mark::X, Goal::Win(2), 8) && has(Mark::O, Goal::Block, 7));
}

#[test]
fn the_second_player_gets_a_puzzle_from_the_first_moves() {
    let goals = |moves| {
        Vec::from_iter(
            own_puzzles(game(15, 5, moves), Mark::O).iter().map(|puzzle| puzzle.goal.to_string()),
        )
    };
    assert_eq!([goals("h8 g6 h7"), goals("h8 i8 h9 j9 h7")], [["close"], ["line-h8-h9"]]);
}

#[test]
fn an_open_two_is_blocked_at_either_end_however_the_puzzle_is_turned() {
    let found = own_puzzles(game(15, 5, "h8 i8 h9 j9 h7"), Mark::O);
    let puzzle = found.first().unwrap();
    let solves = |square: &str| ruling(puzzle, square.parse().unwrap()) == Ruling::Solved;
    assert_eq!(["h7", "h10", "h6", "g8"].map(solves), [true, true, false, false]);
    for turned in (0..7).map(|turn| puzzle.turned(turn)) {
        assert_eq!(Goal::parse(&turned.goal.to_string()), Some(turned.goal));
        assert!(
            turned.answer != puzzle.answer
                && turned
                    .judge(turned.answer, &|| false)
                    .unwrap()
                    .to_string()
                    .contains("blocks X's line")
        );
    }
}

#[test]
fn a_threat_that_was_ignored_in_a_lost_game_is_a_puzzle_that_either_block_solves() {
    let found = own_puzzles(game(15, 5, "h8 g8 g7 i9 h6 h7 i6 g6 i5 j4 i7 j9 i4 i3 i8"), Mark::O);
    let puzzle = found.iter().find(|puzzle| puzzle.goal == Goal::Block).unwrap();
    assert_eq!(
        ["i4", "i8"].map(|square| ruling(puzzle, square.parse().unwrap())),
        [Ruling::Solved, Ruling::Solved]
    );
    assert!(matches!(ruling(puzzle, "a1".parse().unwrap()), Ruling::Wrong(_)));
}

#[test]
fn the_trap_of_the_opposite_corners_becomes_a_puzzle_that_any_edge_solves() {
    let found = own_puzzles(game(3, 3, "a1 b2 c3 c1 a3 a2 b3"), Mark::O);
    assert_eq!(Vec::from_iter(found.iter().map(|puzzle| puzzle.game.moves().len())), [3]);
    assert_eq!(ruling(found.first().unwrap(), "a2".parse().unwrap()), Ruling::Solved);
}
