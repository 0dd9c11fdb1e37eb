//! What each shape is worth, as fitted to our own self-play by `benches/tune/`.

use std::sync::LazyLock;

use super::pattern::{Pattern, ThreatLevel, kind_of, shape_of, shapes};
use super::weights_file::reader;

/// The score of the empty board, and then a line for each shape: for lines up to five, and longer.
const WEIGHTS: &str = include_str!("../../../assets/weights.txt");
const LONG_WEIGHTS: &str = include_str!("../../../assets/weights-long.txt");

/// Values are in this many parts of a point, since their rounding adds up over the board.
pub const GRAIN: i32 = 16;

/// Room for every shape. As a power of two, it lets a mask stand in for a bounds check.
const SHAPES: usize = 4096;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct ShapeWeights {
    /// What an empty square of this shape is worth to a player who is to move, and who is not.
    pub value: [i16; 2],
    /// How likely a move here is, if the shape is the mover's, and if it is the opponent's.
    pub policy: [i16; 2],
    pub threat: ThreatLevel,
    pub kind: u16,
}

pub(super) struct Weights {
    pub empty_board: i32,
    shapes: [ShapeWeights; SHAPES],
    /// The shape of four patterns, four bits each.
    numbers: [u16; 1 << 16],
}

#[expect(clippy::indexing_slicing, reason = "the hot loop; each index is masked to its table")]
impl Weights {
    pub(super) fn for_line(win: u8) -> &'static Self {
        // Without the boxes, the room for both would be part of the binary.
        static SHORT: LazyLock<Box<Weights>> = LazyLock::new(|| Weights::parse(WEIGHTS).into());
        static LONG: LazyLock<Box<Weights>> = LazyLock::new(|| Weights::parse(LONG_WEIGHTS).into());
        if win <= 5 { &SHORT } else { &LONG }
    }

    fn parse(text: &str) -> Self {
        let mut next = reader(text);
        let blank =
            ShapeWeights { value: [0; 2], policy: [0; 2], threat: ThreatLevel::None, kind: 0 };
        let mut weights =
            Self { empty_board: next().into(), shapes: [blank; SHAPES], numbers: [0; 1 << 16] };
        for (shape, patterns) in weights.shapes.iter_mut().zip(shapes()) {
            *shape = ShapeWeights {
                value: [next(), next()],
                policy: [next(), next()],
                threat: ThreatLevel::of(patterns),
                kind: kind_of(patterns) as u16,
            };
        }
        for (packed, number) in weights.numbers.iter_mut().enumerate() {
            let patterns =
                [0, 4, 8, 12].map(|shift| (packed >> shift & 15).min(Pattern::Five as usize));
            *number = shape_of(patterns) as u16;
        }
        weights
    }

    pub(super) fn number(&self, packed: u16) -> u16 {
        self.numbers[usize::from(packed)]
    }

    pub(super) fn shape(&self, number: u16) -> &ShapeWeights {
        &self.shapes[usize::from(number) % SHAPES]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::search::weights_file::row_lengths;

    #[test]
    fn each_file_has_exactly_one_number_and_then_four_for_each_shape() {
        for text in [WEIGHTS, LONG_WEIGHTS] {
            let expected = [1].into_iter().chain(shapes().map(|_| 4));
            assert_eq!(row_lengths(text), Vec::from_iter(expected));
        }
    }
}
