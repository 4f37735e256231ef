//! Boards and charts, as text for a terminal and as SVG.

pub mod axes;
pub mod boxes;
pub mod chart;
pub mod connect4;
pub mod svg;

use fourfold::Bounds;

use crate::format::Move;
use crate::words::Words;

pub trait Pictures: Words {
    /// Draws the board for a terminal, with the score of each move in `values`.
    fn picture(&self, position: &Self::Position, values: &[(Move<Self>, Bounds)]) -> String;
}

impl Pictures for fourfold::connect4::Notation {
    fn picture(&self, position: &Self::Position, values: &[(Move<Self>, Bounds)]) -> String {
        connect4::picture(position.grid(), self, &connect4::Marks { values, ..Default::default() })
    }
}

impl Pictures for fourfold::boxes::Notation {
    fn picture(&self, position: &Self::Position, values: &[(Move<Self>, Bounds)]) -> String {
        boxes::picture(position, self, values)
    }
}
