//! What is drawn and said of each motif.

use crate::coach::puzzle::{Goal, Motif, Puzzle};
use crate::tui::glossary;

const BLOCK: &str = "O O !\n. X .\n. . .";
const STOP_FOUR: &str = "X O O ! O O .";
const STOP_THREE: &str = ". ! O O O ! .";
const WHICH_END: &str = ". . . . . .\n. O O O ! .\n. . . . O .\n. . . . O .\n. . . . . .";
const FIRST_MOVES: &str = ". . . . . .\n. ! O O ! .\n. . X . . .\n. . . . . .";
const OPEN_LINE: &str = ". . . . . .\n. O . . . .\n. . ! . . .\n. . . O . .\n. . . . . .";
const PATIENCE: &str =
    ". . . . . .\nO X X X . !\n. . . . . O\n. . . . . O\n. . . . . O\n. . . . . .";
const MIXED: &str = ". X X X .\n. O O O .";
const CHAIN: &str = "\
. . . . O . .
O X X X 1 2 .
. . . . X . .
. . . . X . .
. 5 X X 3 . .
. . . . 4 . .";
const FOUR_THREE_TO_COME: &str = ". . . . . .\nX O O O ! .\n. . . . O .\n. . . . O .\n. . . . . .";
const OWN_GAME: &str = ". ! X X X ! .";

pub(super) fn name(motif: Motif) -> &'static str {
    match motif {
        Motif::Win => "Wins on 3×3",
        Motif::Block => "Blocks on 3×3",
        Motif::Fork => "Forks on 3×3",
        Motif::StopFour => "Stop the four",
        Motif::StopThree => "Stop the open three",
        Motif::FirstMoves => "First moves",
        Motif::OpenLine => "Open lines",
        Motif::Patience => "Save your threats",
        Motif::WhichEnd => "Which end?",
        Motif::SpoilFourThree => "Spoil a four-three",
        Motif::OpenFour => "Open fours",
        Motif::FourThree => "Four-threes",
        Motif::TwoThrees => "Two threes",
        Motif::Chain => "Chains of fours",
        Motif::Defence => "Only defences",
        Motif::Mixed => "A bit of everything",
        Motif::OwnGame => "From your games",
    }
}

/// A diagram and two sentences.
pub(super) fn introduction(motif: Motif) -> (&'static str, &'static str) {
    match motif {
        Motif::Win => (
            glossary::TWO_IN_A_ROW,
            "Three in a row win: across, down or slanting. Here X wins by playing on the !.",
        ),
        Motif::Block => {
            (BLOCK, "O has two in a row, and is about to win on the !. X must play there first.")
        }
        Motif::Fork => (
            glossary::FORK,
            "A fork makes two in a row twice, with one mark. O can block only one !, and X wins on the other.",
        ),
        Motif::StopFour => (
            STOP_FOUR,
            "On the large board five in a row win. O has four of the five here, and wins on the !. \
             X must play there at once.",
        ),
        Motif::StopThree => (
            STOP_THREE,
            "Three with room at both ends are an open three. On either ! it becomes a four \
             that cannot be blocked, so X must stop it now.",
        ),
        Motif::FirstMoves => (
            FIRST_MOVES,
            "Whoever begins is ahead, so the other player must stay next to their marks. \
             As soon as they have two in a line, block that on a !.",
        ),
        Motif::OpenLine => (
            OPEN_LINE,
            "Two marks with room around them, even with a gap, are one move from an open three. \
             On the ! X blocks the line before it can be used.",
        ),
        Motif::Patience => (
            PATIENCE,
            "A threat makes your opponent play where you choose. \
             If X makes a four beside the !, O's block on the ! makes an open four.",
        ),
        Motif::WhichEnd => (
            WHICH_END,
            "X can stop this open three at either end. Only the block on the ! \
             also spoils the line that O has below it.",
        ),
        Motif::SpoilFourThree => (
            FOUR_THREE_TO_COME,
            "On the ! O would make a four and an open three at once, and X could not stop both. \
             So X takes that square, or blocks one of the two lines.",
        ),
        Motif::OpenFour => (
            glossary::OPEN_FOUR,
            "Four in a row with both ends empty are an open four. \
             O can block only one !, and X wins on the other.",
        ),
        Motif::FourThree => (
            glossary::FOUR_THREE,
            "One mark makes a four, and a three with room at both ends: each ! is a threat. \
             O must block the four, so the three becomes an open four.",
        ),
        Motif::TwoThrees => (
            glossary::TWO_THREES,
            "One mark makes two threes with room at both ends: each ! is a threat. \
             O can stop only one, and the other becomes an open four.",
        ),
        Motif::Chain => (
            CHAIN,
            "A four must be blocked at once, so you get another move. \
             Here X makes fours with 1 and 3, and then an open four with 5.",
        ),
        Motif::Defence => (
            FOUR_THREE_TO_COME,
            "Several moves may seem to stop a threat, but in these puzzles all but one lose. \
             Before you block, work out what your opponent would do next.",
        ),
        Motif::Mixed => (
            MIXED,
            "In a game nobody tells you whether to attack or to defend, and nor do these puzzles. \
             Look for a win first, and then for your opponent's threats.",
        ),
        Motif::OwnGame => (
            OWN_GAME,
            "These come from the latest games that were played here. \
             In each, someone missed a win or a defence.",
        ),
    }
}

/// What to look for at the start of `puzzle`.
pub(in crate::tui::screens) fn task(puzzle: &Puzzle) -> &'static str {
    match (puzzle.motif, puzzle.goal) {
        (Motif::Win, _) => "Make three in a row.",
        (Motif::Block, _) => "Block the two in a row.",
        (Motif::Fork, _) => "Make two in a row twice, with one move.",
        (Motif::StopFour, _) => "Block the four.",
        (Motif::StopThree, _) => "Stop the open three.",
        (Motif::WhichEnd, _) => "Only one of the blocks holds.",
        (Motif::SpoilFourThree, _) => "Spoil the four-three before it is made.",
        (Motif::Mixed, _) => "Find the best move.",
        (Motif::OpenFour, _) => "Make four in a row with both ends empty.",
        (Motif::FourThree, Goal::Win(..=3)) => "Make a four and an open three with one move.",
        (Motif::FourThree, _) => "Prepare a four-three with an open three.",
        (Motif::TwoThrees, Goal::Win(..=3)) => "Make two open threes with one move.",
        (Motif::TwoThrees, _) => "Prepare two threes with a four.",
        (Motif::Chain, _) => "Make a four with every move.",
        (Motif::Defence, _) => "Only one move holds.",
        (_, Goal::Threat) => "Make an open three whose block gives your opponent no threat.",
        (_, Goal::Win(_)) => "Find the win that was missed.",
        (_, Goal::Hold) => "Find a safer move.",
        (_, Goal::Safe) => "Find a move that allows no quick win.",
        (_, Goal::Block) => "Stop the threat.",
        (_, Goal::Line(..)) => "Block the open line that is most dangerous.",
        (_, Goal::Close) => "Stay close to the other marks.",
    }
}
