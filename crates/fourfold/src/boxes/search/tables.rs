//! What a solver's searches share, and keep from one position to the next.

use super::skeleton::Skeletons;
use crate::search::Table;
use crate::search::wide_table::WideTable;

pub(in crate::boxes) struct Tables {
    /// What has been proven about each graph.
    pub(super) bounds: WideTable,
    pub(super) skeletons: Skeletons,
}

impl Tables {
    /// Up to `bytes` in all.
    pub fn new(bytes: usize) -> Self {
        Self { bounds: WideTable::new(bytes - bytes / 4), skeletons: Skeletons::new(bytes / 4) }
    }
}
