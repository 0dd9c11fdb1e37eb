//! A transposition table: what has been proved about positions that were met before.

/// Bounds on how many moves an attacker needs for a forced win.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    /// This many are enough; 0 if no win is known.
    pub enough: u8,
    /// This many are too few.
    pub too_few: u8,
}

/// A slot is six bytes of the key and the two bounds. A newer position takes over its slot.
pub(super) struct BoundsTable(Vec<[u8; 8]>);

impl BoundsTable {
    /// With few empty squares it is small, since a short search would spend its time clearing it.
    pub(super) fn new(empty_squares: usize, most_bytes: u64) -> Self {
        let most_bits = (most_bytes / 8).max(1).ilog2() as usize;
        Self(vec![[0; 8]; 1 << empty_squares.max(8).min(most_bits)])
    }

    pub(super) fn get(&self, key: u64) -> Bounds {
        match self.0.get(self.slot(key)) {
            Some(&[ref signature @ .., enough, too_few]) if *signature == Self::signature(key) => {
                Bounds { enough, too_few }
            }
            _ => Bounds::default(),
        }
    }

    pub(super) fn set(&mut self, key: u64, known: Bounds) {
        let slot = self.slot(key);
        if let Some([signature @ .., enough, too_few]) = self.0.get_mut(slot) {
            (*signature, *enough, *too_few) = (Self::signature(key), known.enough, known.too_few);
        }
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    fn signature(key: u64) -> [u8; 6] {
        let [_, _, signature @ ..] = key.to_le_bytes();
        signature
    }
}
