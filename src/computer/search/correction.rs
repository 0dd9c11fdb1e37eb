//! A network that corrects the sum of the shapes' values, since threats do not simply add up.

use std::sync::LazyLock;

use super::network::{Network, ONE};
use super::position::Position;
use super::weights_file::reader;
use crate::computer::score::{MOST_LIKELY, SCALE};
use crate::game::Rules;

const WEIGHTS: &str = include_str!("../../../assets/network.txt");

/// It was fitted to five in a row on 15×15, with fewer marks than this.
pub const MOST_MARKS: usize = 90;
const SQUARES: usize = 15 * 15;

impl Position {
    /// How the position looks for the player to move, with no search.
    pub(super) fn evaluate(&self) -> i32 {
        let score = self.sum_of_values() + correction(self, self.rules(), self.marks());
        score.clamp(-MOST_LIKELY, MOST_LIKELY)
    }
}

/// What to add to the score of the player to move, once so many `marks` are on the board.
///
/// On a crowded board the network is far out, so it fades away over the last third of its marks.
fn correction(position: &Position, rules: Rules, marks: usize) -> i32 {
    static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(&mut reader(WEIGHTS)));
    let most_marks = MOST_MARKS * rules.square_count().min(SQUARES) / SQUARES;
    if rules.win() != 5 || marks >= most_marks {
        return 0;
    }
    let strength = (3 * (most_marks - marks)).min(most_marks);
    NETWORK.answer(position) * SCALE as i32 / ONE * strength as i32 / most_marks as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::search::network::HIDDEN;
    use crate::computer::search::pattern::kinds;
    use crate::computer::search::weights_file::row_lengths;
    use crate::computer::{Engine, Limits, Score};
    use crate::testing::game;

    #[test]
    fn the_file_has_two_rows_and_then_two_for_each_kind() {
        assert_eq!(row_lengths(WEIGHTS), vec![HIDDEN; 2 + 2 * kinds().count()]);
    }

    #[test]
    fn it_brings_the_evaluation_closer_to_what_a_search_finds() {
        let (mut without, mut with) = (0, 0);
        for opening in ["h8 h9", "h8 i9", "h8 j9", "h8 h10", "e5 g7", "d8 e8"] {
            let mut game = game(15, 5, opening);
            for _ in 0..10 {
                let limits = Limits::new(&|nodes| nodes as f64 / 2000.0);
                let info = Engine::default().search(&game, limits).unwrap();
                if let Score::Guess(found) = info.score {
                    let position = Position::new(&game);
                    without += (position.sum_of_values() - found).abs();
                    with += (position.evaluate() - found).abs();
                }
                game.play(info.best).unwrap();
            }
        }
        assert!(with < without, "{with} is no less than {without}");
    }

    #[test]
    fn late_in_a_drawn_game_neither_player_looks_lost() {
        for size in [9, 11, 15, 20] {
            let mut game = game(size, 5, "");
            // Both players only ever block.
            while game.moves().len() < 3 * game.rules().square_count() / 5 {
                let moves = Engine::glance(&game).candidates.into_iter();
                let best = moves.max_by_key(|it| (it.is_defence, it.policy - it.attack_policy));
                game.play(best.unwrap().square).unwrap();
            }
            let score = Position::new(&game).evaluate();
            assert!(score.abs() < 300, "{score} on {size}");
        }
    }
}
