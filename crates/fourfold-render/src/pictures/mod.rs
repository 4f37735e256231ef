//! Boards as text for a terminal, and as SVG.

pub mod boxes;
pub mod connect4;
pub mod drawing;

use fourfold::{Analysis, Record};

use crate::{Describe, Figure};

/// A game whose boards can be drawn.
pub trait Draw: Describe {
    /// Draws the board for a terminal, with the score or the chance of each move that `analysis` lists.
    fn picture(&self, notation: &Self::Notation, analysis: Option<&Analysis<Self::Move>>) -> String;
    /// Draws the position at the end of `record`.
    fn svg(record: &Record<Self>, notation: &Self::Notation, title: &str) -> String;
    /// Draws figures next to each other for a terminal, with their keys below them.
    fn figures_picture(figures: &[Figure<Self>], notation: &Self::Notation) -> String;
    /// Draws figures next to each other, with their keys below them.
    fn figures_svg(figures: &[Figure<Self>], notation: &Self::Notation, title: &str) -> String;
}

/// Puts text pictures next to each other.
fn side_by_side(pictures: &[String]) -> String {
    const GAP: usize = 4;
    let width = |line: &str| crate::style::plain(line).chars().count();
    let height = pictures.iter().map(|picture| picture.lines().count()).max().unwrap_or(0);

    let mut rows = vec![String::new(); height];
    let mut left = 0;
    for picture in pictures {
        for (row, line) in rows.iter_mut().zip(picture.lines()) {
            *row += &" ".repeat(left - width(row));
            *row += line;
        }
        left += picture.lines().map(width).max().unwrap_or(0) + GAP;
    }
    let rows: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
    rows.join("\n")
}
