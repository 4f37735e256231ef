//! The weights of the move order, for each kind of board.
//!
//! The tuner treats a row of weights as a plain list of numbers, and writes the other files here. `Row` names those
//! numbers, in the same order. In a file, a row takes six lines:
//!
//! ```text
//! line 1         `features`, `history` and `ply_history`
//! lines 2 to 5   `places`, from the centre outward
//! line 6         `quick`
//! ```

mod large;
mod low;
mod standard;

use bytemuck::{Pod, Zeroable};

use super::features::FEATURES;
use crate::connect4::Size;

/// One row for each of these cases:
///
/// | row | empty cells | the mover needs |
/// |---|---|---|
/// | 0 | even | a draw or less |
/// | 1 | even | a win |
/// | 2 | odd | a draw or less |
/// | 3 | odd | a win |
pub type Weights = [[i16; TERMS]; 4];

/// The number of weights in a row.
pub const TERMS: usize = size_of::<Row>() / size_of::<i16>();

/// The number of weights that the full rank uses. Those of the quick rank follow them.
#[cfg(feature = "workshop")]
pub const FULL_TERMS: usize = TERMS - size_of::<QuickWeights>() / size_of::<i16>();

/// The distances from the centre, and the rows, that have weights of their own. The last of each also serves for all
/// that lie beyond it.
const PLACE_COLUMNS: usize = 4;
const PLACE_ROWS: usize = 6;

/// One row of `Weights`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Row {
    /// A weight for each field of `Features`, in order.
    pub features: [i16; FEATURES],
    /// What a cell gets if its history score is the highest possible, and the same for the ply history.
    pub history: i16,
    pub ply_history: i16,
    /// What a cell gets for its distance from the centre, and its row from the bottom.
    places: [[i16; PLACE_ROWS]; PLACE_COLUMNS],
    pub quick: QuickWeights,
}

impl Row {
    /// The weight of the cell that is `from_centre` columns from the centre, and has `row` cells below it.
    pub fn place(&self, from_centre: usize, row: usize) -> i16 {
        self.places[from_centre.min(PLACE_COLUMNS - 1)][row.min(PLACE_ROWS - 1)]
    }
}

/// The weights of the quick rank. The first five are for the `Features` of the same names.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct QuickWeights {
    pub upper_threats: i16,
    pub lower_threats: i16,
    pub unrefuted: i16,
    pub dangers: i16,
    pub replies: i16,
    /// This counts once if the move is on an upper cell.
    pub on_upper_cell: i16,
    /// This counts for each half column between the move and the centre.
    pub remoteness: i16,
}

/// The weights that were tuned on the boards most like `size`.
pub fn weights_for(size: Size) -> &'static Weights {
    if size.height() <= 5 && size.cells() > 30 {
        &low::WEIGHTS
    } else if size.cells() < 50 {
        &standard::WEIGHTS
    } else {
        &large::WEIGHTS
    }
}
