//! The cells and boxes that the page points out.

use serde::Serialize;

/// A mark on a cell, or on a box of a chain. A box is identified by its top left dot.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mark {
    at: (usize, usize),
    /// `odd` or `even`, or the chain's length.
    label: String,
    /// Whose threat it is, or who gets the cell.
    player: Option<usize>,
    /// Whether the chain is long or a loop, or the cell is part of the winning four.
    long: bool,
}

impl Mark {
    pub(super) fn all(marks: &[fourfold_coach::Mark]) -> Vec<Self> {
        marks.iter().copied().filter_map(Self::new).collect()
    }

    /// Returns `None` for a mark that the page leaves blank.
    fn new(mark: fourfold_coach::Mark) -> Option<Self> {
        use fourfold_coach::Mark::{Chain, Claimed, Region, Threat};
        match mark {
            Threat { cell, player } => {
                let parity = if cell.1 % 2 == 1 { "odd" } else { "even" };
                Some(Self { at: cell, label: parity.to_owned(), player: Some(player as usize), long: false })
            }
            Claimed { cell, player, wins } => {
                Some(Self { at: cell, label: String::new(), player: Some(player as usize), long: wins })
            }
            Chain { square, length } => {
                Some(Self { at: square, label: length.to_string(), player: None, long: length >= 3 })
            }
            Region { square, length, is_loop } => {
                let label = if is_loop { format!("○{length}") } else { length.to_string() };
                Some(Self { at: square, label, player: None, long: true })
            }
            _ => None,
        }
    }
}
