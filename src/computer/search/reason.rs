//! Why a move is good, as a player would see it. Each reason is a fact of the position, or proved.

use super::pattern::{Pattern, Threat};
use super::position::Position;
use crate::computer::score::Score;
use crate::game::{Game, Square};

/// The threes and fours are those of five in a row, and mean the like with any other line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    WinsNow,
    /// In at most so many moves, this one included.
    WinsIn(u16),
    HoldsOut,
    HoldsTheDraw,
    BlocksFour,
    StopsOpenThree,
    StopsDoubleThreat,
    MakesTwoThreats,
    MakesFour,
    MakesOpenThree,
    BuildsAndBlocks,
    Builds,
    Blocks,
    TakesSpace,
}

impl Reason {
    /// For a move on the empty `square`, whose search gave `score`.
    pub(crate) fn of(game: &Game, square: Square, score: Score) -> Self {
        match score {
            Score::Win(..=1) => Self::WinsNow,
            Score::Win(plies) => Self::WinsIn(plies.div_ceil(2)),
            Score::Loss(_) => Self::HoldsOut,
            Score::Draw => Self::HoldsTheDraw,
            Score::Guess(_) => Self::on_the_board(game, square),
        }
    }

    fn on_the_board(game: &Game, square: Square) -> Self {
        let (mut position, cell) = (Position::new(game), game.rules().index(square).unwrap_or(0));
        let marks = [game.turn(), game.turn().opponent()];
        let [own, theirs] = marks.map(|mark| position.threat(cell, mark));
        let [builds, blocks] = marks
            .map(|mark| position.best_pattern(cell, mark) > Pattern::alone(game.rules().win()));
        let [_, opponent] = marks;
        let forks = || Vec::from_iter(position.cells_with(opponent, Threat::DoubleFour));
        let had_fork = !forks().is_empty();
        let had_open_three =
            forks().iter().any(|&fork| position.best_pattern(fork, opponent) == Pattern::OpenFour);
        position.make_move(cell);
        let stops = had_fork && position.threats(opponent, Threat::DoubleFour) == 0;
        match own {
            _ if theirs == Threat::Five => Self::BlocksFour,
            _ if stops && had_open_three => Self::StopsOpenThree,
            _ if stops => Self::StopsDoubleThreat,
            Threat::DoubleThree | Threat::FourThree | Threat::DoubleFour => Self::MakesTwoThreats,
            Threat::Four | Threat::FourAndMore => Self::MakesFour,
            Threat::OpenThree => Self::MakesOpenThree,
            _ if matches!(theirs, Threat::DoubleThree | Threat::FourThree) => {
                Self::StopsDoubleThreat
            }
            _ if builds && blocks => Self::BuildsAndBlocks,
            _ if builds => Self::Builds,
            _ if blocks => Self::Blocks,
            _ => Self::TakesSpace,
        }
    }
}
