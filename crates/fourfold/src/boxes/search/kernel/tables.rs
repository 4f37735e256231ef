//! What a solver's searches share, and keep from one position to the next.

use crate::boxes::search::bounds::skeleton::Skeletons;
use crate::search::transposition::TranspositionTable;
use crate::search::transposition::wide::WideTable;

pub(crate) struct Tables {
    /// What has been proven about each graph.
    pub(crate) bounds: WideTable,
    pub(crate) skeletons: Skeletons,
}

impl Tables {
    /// Up to `bytes` in all.
    pub fn new(bytes: usize) -> Self {
        Self { bounds: WideTable::new(bytes - bytes / 4), skeletons: Skeletons::new(bytes / 4) }
    }
}
