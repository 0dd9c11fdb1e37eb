//! What is drawn and said of each motif.

use crate::computer::coach::puzzle::{Goal, Motif, Puzzle};
use crate::tui::glossary;

const BLOCK: &str = "O O !\n. X .\n. . .";
const CHAIN: &str = "\
. . . . O . .
O X X X 1 2 .
. . . . X . .
. . . . X . .
. 5 X X 3 . .
. . . . 4 . .";
const DEFENCE: &str = ". . . . . .\nX O O O ! .\n. . . . O .\n. . . . O .\n. . . . . .";
const OWN_GAME: &str = ". ! X X X ! .";

pub(super) fn name(motif: Motif) -> &'static str {
    match motif {
        Motif::Win => "Wins on 3×3",
        Motif::Block => "Blocks on 3×3",
        Motif::Fork => "Forks on 3×3",
        Motif::OpenFour => "Open fours",
        Motif::FourThree => "Four-threes",
        Motif::TwoThrees => "Two threes",
        Motif::Chain => "Chains of fours",
        Motif::Defence => "Only defences",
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
        Motif::OpenFour => (
            glossary::OPEN_FOUR,
            "On the large board five in a row win, and four with both ends empty are an open four. \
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
            DEFENCE,
            "Here O is about to make a four-three on the !. \
             Several moves may seem to stop such a threat, but in these puzzles all but one lose.",
        ),
        Motif::OwnGame => (
            OWN_GAME,
            "These come from the latest games that were played here. \
             In each, someone missed a quick win or walked into a quick loss.",
        ),
    }
}

/// What to look for at the start of `puzzle`.
pub(super) fn task(puzzle: &Puzzle) -> &'static str {
    match (puzzle.motif, puzzle.goal) {
        (Motif::Win, _) => "Make three in a row.",
        (Motif::Block, _) => "Block the two in a row.",
        (Motif::Fork, _) => "Make two in a row twice, with one move.",
        (Motif::OpenFour, _) => "Make four in a row with both ends empty.",
        (Motif::FourThree, Goal::Win(..=3)) => "Make a four and an open three with one move.",
        (Motif::FourThree, _) => "Prepare a four-three with an open three.",
        (Motif::TwoThrees, Goal::Win(..=3)) => "Make two open threes with one move.",
        (Motif::TwoThrees, _) => "Prepare two threes with a four.",
        (Motif::Chain, _) => "Make a four with every move.",
        (Motif::Defence, _) => "Only one move holds.",
        (Motif::OwnGame, Goal::Win(_)) => "This win was missed in the game.",
        (Motif::OwnGame, Goal::Hold) => "The move in the game lost quickly.",
    }
}
