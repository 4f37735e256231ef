//! The tables that a solver's threads share, and keep from one position to the next.

use crate::boxes::search::bounds::skeleton::Skeletons;
use crate::search::transposition::TranspositionTable;
use crate::search::transposition::wide::WideTable;

pub(crate) struct Tables {
    pub(crate) transpositions: WideTable,
    pub(crate) skeletons: Skeletons,
}

impl Tables {
    /// Up to `bytes` in all, of which the skeletons get a quarter.
    pub fn new(bytes: usize) -> Self {
        let skeleton_bytes = bytes / 4;
        Self { transpositions: WideTable::new(bytes - skeleton_bytes), skeletons: Skeletons::new(skeleton_bytes) }
    }
}
