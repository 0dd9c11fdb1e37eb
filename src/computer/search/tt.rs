//! The playing search's transposition table: a score, its bound and the best move of each position.

use crate::computer::cell_set::Cell;
use crate::computer::score::PROVED;

/// A key and a packed entry. This one is empty; it is not zero, so that each page is mapped only once.
const EMPTY: [u64; 2] = [1, 0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

impl Entry {
    /// The move and the score, if they are a proved win.
    pub(super) fn win(self) -> Option<(Cell, i32)> {
        Some((self.best?, self.score))
            .filter(|_| self.bound != Bound::Upper && self.score >= PROVED)
    }
}

/// Two slots: one that keeps the deepest entry of this search, and one that takes the newest.
type Bucket = [[u64; 2]; 2];

pub(super) struct TranspositionTable {
    /// As many as a power of two.
    buckets: Vec<Bucket>,
    /// Counts the searches, so that what is left from earlier moves gives way.
    generation: u8,
}

impl TranspositionTable {
    /// A table of at most so many `bytes`.
    pub(super) fn new(bytes: u64) -> Self {
        let room = (bytes / size_of::<Bucket>() as u64).max(1);
        Self { buckets: vec![[EMPTY; 2]; 1 << room.ilog2()], generation: 0 }
    }

    pub(super) fn start_search(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    /// What is known of the position with this `key`, which is `ply` from the root.
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let &[_, packed] =
            self.buckets.get(self.place(key))?.iter().find(|&&[found, _]| found == key)?;
        let field = |place: u32| i32::from((packed >> (16 * place)) as i16);
        Some(Entry {
            score: shift(field(0), -(ply as i32)),
            depth: field(1),
            best: usize::try_from(field(2)).ok(),
            bound: match field(3) & 0xff {
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
        })
    }

    pub(super) fn store(
        &mut self,
        key: u64,
        ply: usize,
        Entry { score, bound, depth, best }: Entry,
    ) {
        // A win is never given up for a guess or a slower one, such as a VCF at a leaf.
        if self.probe(key, ply).and_then(Entry::win).is_some_and(|(_, known)| known > score) {
            return;
        }
        let fields = [
            i32::from(self.generation) << 8 | (bound as i32 + 1),
            best.map_or(-1, |cell| cell as i32),
            depth,
            shift(score, ply as i32),
        ];
        let packed =
            fields.into_iter().fold(0, |packed, field| packed << 16 | u64::from(field as u16));
        let place = self.place(key);
        let Some([deepest, newest]) = self.buckets.get_mut(place) else { return };
        let [found, old] = *deepest;
        let (old_generation, old_depth) = ((old >> 56) as u8, i32::from((old >> 16) as i16));
        if found == key {
            *deepest = [key, packed];
        } else if old_generation != self.generation || depth >= old_depth {
            *newest = std::mem::replace(deepest, [key, packed]);
        } else {
            *newest = [key, packed];
        }
    }

    fn place(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}

/// The table counts the plies to a win from the position itself, and the search from its root.
fn shift(score: i32, plies: i32) -> i32 {
    if score.abs() >= PROVED { score + plies * score.signum() } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::computer::score::win_in;

    #[test]
    fn an_entry_comes_back_as_it_was_stored() {
        let (mut table, mut rng) = (TranspositionTable::new(1 << 12), fastrand::Rng::with_seed(1));
        for bound in [Bound::Upper, Bound::Lower, Bound::Exact] {
            for (score, depth, best) in
                [(0, 0, None), (-10_000, -9, Some(0)), (win_in(9), 1600, Some(399))]
            {
                let (key, entry) = (rng.u64(..), Entry { score, bound, depth, best });
                table.store(key, 4, entry);
                assert_eq!((table.probe(key, 4), table.probe(!key, 4)), (Some(entry), None));
            }
        }
    }

    #[test]
    fn a_deep_entry_stays_for_its_own_search_and_then_gives_way() {
        let mut table = TranspositionTable::new(0);
        let entry = |depth| Entry { score: 0, bound: Bound::Lower, depth, best: None };
        for (key, depth) in [(2, 99), (3, 1), (4, 1)] {
            table.store(key, 0, entry(depth));
        }
        assert_eq!([2, 3, 4].map(|key| table.probe(key, 0).is_some()), [true, false, true]);
        table.start_search();
        for (key, depth) in [(5, 2), (6, 1)] {
            table.store(key, 0, entry(depth));
        }
        assert_eq!([2, 5, 6].map(|key| table.probe(key, 0).is_some()), [false, true, true]);
    }

    #[test]
    fn a_win_gives_way_only_to_a_quicker_one() {
        let mut table = TranspositionTable::new(1 << 12);
        let entry = |score, depth| Entry { score, bound: Bound::Lower, depth, best: Some(3) };
        for (new, kept) in [
            (win_in(9), win_in(9)),
            (win_in(15), win_in(9)),
            (50, win_in(9)),
            (win_in(7), win_in(7)),
        ] {
            table.store(7, 0, entry(new, 0));
            assert_eq!(table.probe(7, 0).unwrap().score, kept);
        }
    }

    #[test]
    fn a_win_is_as_far_from_its_position_at_any_ply() {
        let mut table = TranspositionTable::new(1 << 12);
        for sign in [1, -1] {
            table.store(
                7,
                4,
                Entry { score: sign * win_in(9), bound: Bound::Exact, depth: 1, best: None },
            );
            assert_eq!(table.probe(7, 2).unwrap().score, sign * win_in(7));
        }
    }
}
