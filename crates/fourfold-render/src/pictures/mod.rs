//! Boards and charts, as text for a terminal and as SVG.

pub mod axes;
pub mod boxes;
pub mod chart;
pub mod connect4;
pub mod svg;

use fourfold::{Analysis, Bounds};

use crate::format::Move;
use crate::style::plain;
use crate::words::Words;

/// Puts two pictures next to each other.
pub fn side_by_side(left: &str, right: &str) -> String {
    let width = |line: &str| plain(line).chars().count();
    let (widest, height) =
        (left.lines().map(width).max().unwrap_or(0), left.lines().count().max(right.lines().count()));
    let row = |index| {
        let [left, right] = [left, right].map(|picture| picture.lines().nth(index).unwrap_or(""));
        format!("{left}{}{right}", " ".repeat(widest + 4 - width(left))).trim_end().to_owned()
    };
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}

pub trait Pictures: Words {
    /// Draws the board for a terminal, with the score or the chance of each move that `analysis` lists.
    fn picture(&self, position: &Self::Position, analysis: Option<&Analysis<Move<Self>>>) -> String;
}

impl Pictures for fourfold::connect4::Notation {
    fn picture(&self, position: &Self::Position, analysis: Option<&Analysis<Move<Self>>>) -> String {
        let values: &[(_, Bounds)] = analysis.map_or(&[], |analysis| &analysis.moves);
        connect4::picture(position.grid(), self, &connect4::Marks { values, ..Default::default() })
    }
}

impl Pictures for fourfold::boxes::Notation {
    fn picture(&self, position: &Self::Position, analysis: Option<&Analysis<Move<Self>>>) -> String {
        boxes::picture(position, self, analysis)
    }
}
