//! The weights of the move order, for each kind of board.

mod large;
mod low;
mod standard;

use super::order::Weights;
use crate::connect4::Size;

/// The weights that were tuned on the boards most like `size`.
pub fn weights_for(size: Size) -> &'static Weights {
    match (size.height(), size.width() * size.height()) {
        (..=5, 31..) => &low::WEIGHTS,
        (_, ..=49) => &standard::WEIGHTS,
        _ => &large::WEIGHTS,
    }
}
