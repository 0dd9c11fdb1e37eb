//! What a mark on an empty square would make: a pattern along each line, and their combination.
//!
//! The names are gomoku's. With another line length, a four is one mark short of a win, and so on.

use strum::VariantArray;

/// What a mark would make along one line, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(super) enum Pattern {
    /// No room for a winning line.
    Dead,
    One,
    OpenOne,
    WideOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    /// One square would make it an open four.
    OpenThree,
    /// Two squares would.
    WideThree,
    Four,
    /// It can be completed on two squares, so it cannot be blocked.
    OpenFour,
    Five,
}

impl Pattern {
    /// The pattern at the middle of a stretch of `2 * win - 1` squares, given as bits.
    pub(super) fn classify(own: u64, blocked: u64, win: u8) -> Self {
        // Two runs that differ in one gap can both be advanced by a single mark: the more such
        // links among the fullest runs, the more open the pattern.
        let (mut fewest, mut links, mut previous) = (u32::MAX, 0, 0);
        for gaps in open_runs(own, blocked, win) {
            let missing = gaps.count_ones();
            if missing < fewest {
                (fewest, links, previous) = (missing, 0, gaps);
            } else if missing == fewest {
                links += u32::from((gaps ^ previous).count_ones() == 2);
                previous = gaps;
            }
        }
        match (fewest, links) {
            (u32::MAX, _) => Self::Dead,
            (0, _) => Self::Five,
            (1, 0) => Self::Four,
            (1, _) => Self::OpenFour,
            (2, 0) => Self::Three,
            (2, 1) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 0) => Self::Two,
            (3, 1) => Self::OpenTwo,
            (3, 2) => Self::WideTwo,
            (3, _) => Self::WidestTwo,
            (4, 3..) => Self::WideOne,
            (4, 1..) => Self::OpenOne,
            _ => Self::One,
        }
    }

    fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }
}

/// The gaps of each unblocked run of `win` squares through the middle, once that is marked.
pub(super) fn open_runs(own: u64, blocked: u64, win: u8) -> impl Iterator<Item = u64> {
    let own = own | 1 << (win - 1);
    let runs = (0..win).map(move |start| ((1 << win) - 1) << start);
    runs.filter(move |run| run & blocked == 0).map(move |run| run & !own)
}

/// What a mark would make along all four lines together, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ThreatLevel {
    None,
    OpenThree,
    DoubleThree,
    /// A four that leads nowhere.
    Four,
    /// A four that leaves a closed three, from which another can be made.
    FourAndMore,
    FourThree,
    /// An open four, or two fours.
    DoubleFour,
    Five,
}

impl ThreatLevel {
    pub(super) const COUNT: usize = Self::Five as usize + 1;

    /// `patterns` are sorted, weakest first.
    pub(super) fn of([.., second, first]: [Pattern; 4]) -> Self {
        match first {
            Pattern::Five => Self::Five,
            Pattern::OpenFour => Self::DoubleFour,
            Pattern::Four if second == Pattern::Four => Self::DoubleFour,
            Pattern::Four if second.is_open_three() => Self::FourThree,
            Pattern::Four if second == Pattern::Three => Self::FourAndMore,
            Pattern::Four => Self::Four,
            _ if second.is_open_three() => Self::DoubleThree,
            _ if first.is_open_three() => Self::OpenThree,
            _ => Self::None,
        }
    }
}

/// Every choice of four patterns, each sorted. A choice's place in this list is its shape.
pub(super) fn shapes() -> impl Iterator<Item = [Pattern; 4]> {
    let up_to =
        |most| Pattern::VARIANTS.iter().copied().take_while(move |&pattern| pattern <= most);
    Pattern::VARIANTS.iter().copied().flat_map(move |d| {
        up_to(d).flat_map(move |c| up_to(c).flat_map(move |b| up_to(b).map(move |a| [a, b, c, d])))
    })
}

/// The kinds of square, in order. A kind is a shape without its weakest pattern, and the networks
/// tell squares apart by that.
pub(super) fn kinds() -> impl Iterator<Item = [Pattern; 3]> {
    shapes().filter(|&[weakest, ..]| weakest == Pattern::Dead).map(|[_, strongest @ ..]| strongest)
}

/// The place in [`kinds`] of a shape, which is sorted.
pub(super) fn kind_of([_, strongest @ ..]: [Pattern; 4]) -> usize {
    let [a, b, c] = strongest.map(|pattern| pattern as usize);
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6
}

/// The place in [`shapes`] of four patterns, given by their numbers in any order.
pub(super) fn shape_of([a, b, c, d]: [usize; 4]) -> usize {
    let sort = |low: usize, high: usize| (low.min(high), low.max(high));
    let ((a, b), (c, d)) = (sort(a, b), sort(c, d));
    let ((a, c), (b, d)) = (sort(a, c), sort(b, d));
    let (b, c) = sort(b, c);
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shape_has_the_kind_of_its_three_strongest_patterns() {
        for shape @ [_, strongest @ ..] in shapes() {
            assert_eq!(kinds().nth(kind_of(shape)), Some(strongest));
        }
    }

    #[test]
    fn patterns_have_their_usual_meanings() {
        for (line, pattern) in [
            ("..XX*XX..", Pattern::Five),
            (".XXX*....", Pattern::OpenFour),
            ("X.XX*.X..", Pattern::OpenFour),
            ("OXXX*....", Pattern::Four),
            (".XX.*X...", Pattern::Four),
            ("..XX*....", Pattern::WideThree),
            (".X.X*....", Pattern::OpenThree),
            ("O.XX*....", Pattern::OpenThree),
            ("O.XX*.O..", Pattern::Three),
            ("X..X*..X.", Pattern::Three),
            ("...X*....", Pattern::WidestTwo),
            ("....*....", Pattern::WideOne),
            (".OXX*XO..", Pattern::Dead),
        ] {
            let bits = |mark| line.chars().fold(0, |bits, c| bits << 1 | u64::from(c == mark));
            assert_eq!(Pattern::classify(bits('X'), bits('O'), 5), pattern, "{line}");
        }
    }

    #[test]
    fn a_shape_is_the_place_of_its_patterns_in_any_order() {
        for (place, [a, b, c, d]) in shapes().enumerate() {
            assert_eq!(shape_of([c, a, d, b].map(|pattern| pattern as usize)), place);
        }
    }
}
