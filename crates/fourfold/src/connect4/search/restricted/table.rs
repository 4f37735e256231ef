//! The transposition table of the restricted search. An entry names the fours that its result depends on, so it stays
//! true when other fours count.

use super::four_set::FourSet;
use crate::connect4::search::word::Word;
use crate::search::SCRAMBLER;

/// The largest table takes 8 MiB for a key of one word, and 12 MiB for a key of two.
const MOST_INDEX_BITS: usize = 18;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry<K> {
    key: K,
    /// The attacker wins if these fours count. It is empty if no win is known.
    winning: FourSet,
    /// The attacker does not win if only these fours count, or fewer.
    failing: FourSet,
    /// The bit of the mover's last successful move.
    cell: Option<u8>,
}

impl<K> Entry<K> {
    /// The search's result when the `open` fours count, if the entry decides it.
    pub fn answer(&self, open: FourSet) -> Option<Option<FourSet>> {
        if !self.winning.is_empty() && self.winning.is_within(open) {
            Some(Some(self.winning))
        } else if open.is_within(self.failing) {
            Some(None)
        } else {
            None
        }
    }

    pub fn cell(&self) -> Option<usize> {
        self.cell.map(usize::from)
    }
}

/// Each entry holds its whole key, and a new position replaces the old one.
pub(super) struct ProofTable<K> {
    entries: Vec<Entry<K>>,
}

impl<K: Word> ProofTable<K> {
    pub fn new(empty_cells: usize) -> Self {
        Self { entries: vec![Entry::default(); 1 << (4 + empty_cells / 2).min(MOST_INDEX_BITS)] }
    }

    pub fn clear(&mut self) {
        self.entries.fill(Entry::default());
    }

    fn index(&self, key: K) -> usize {
        let (low, high) = key.halves();
        let scrambled = (low ^ high.wrapping_mul(SCRAMBLER)).wrapping_mul(SCRAMBLER);
        (scrambled >> (u64::BITS - self.entries.len().ilog2())) as usize
    }

    /// The entry for `key`, which says nothing on a miss.
    pub fn probe(&self, key: K) -> Entry<K> {
        let entry = self.entries[self.index(key)];
        if entry.key == key { entry } else { Entry { key, ..Entry::default() } }
    }

    pub fn store_win(&mut self, key: K, winning: FourSet, cell: Option<usize>) {
        self.store(Entry { winning, ..self.probe(key) }, cell);
    }

    pub fn store_failure(&mut self, key: K, failing: FourSet, cell: Option<usize>) {
        self.store(Entry { failing, ..self.probe(key) }, cell);
    }

    fn store(&mut self, entry: Entry<K>, cell: Option<usize>) {
        let index = self.index(entry.key);
        self.entries[index] = Entry { cell: cell.map(|cell| cell as u8).or(entry.cell), ..entry };
    }
}
