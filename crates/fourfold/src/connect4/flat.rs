//! Builds a grid from a flat array of cells.

use super::{Grid, Size};
use crate::{Player, RuleError, RuleErrorKind};

type Cell = Option<Player>;

impl Grid {
    /// The grid with these `cells`, row by row from the top.
    ///
    /// # Errors
    /// If the number of cells does not match `size`, or a disc floats above an empty cell.
    pub fn from_cells(size: Size, cells: &[Cell]) -> Result<Self, RuleError> {
        if cells.len() != size.cells() {
            let message = format!("{} cells are given, but the {size} board has {}", cells.len(), size.cells());
            return Err(RuleError::new(RuleErrorKind::Size, message));
        }

        Self::arrange(size, cells, |x, y| y * size.width() + x).map_err(|index| {
            let column = index % size.width() + 1;
            let row = size.height() - index / size.width();
            let message = format!("the disc in column {column}, row {row} {}", floats(size, cells));
            RuleError::new(RuleErrorKind::Impossible, message)
        })
    }

    /// The player to move, judging by the numbers of discs: Red if they are equal, and otherwise the player with
    /// one disc fewer. Returns `None` if the numbers differ by more than one.
    pub fn turn_by_counts(&self) -> Option<Player> {
        match self.count(Player::First) as isize - self.count(Player::Second) as isize {
            -1 | 0 => Some(Player::First),
            1 => Some(Player::Second),
            _ => None,
        }
    }

    /// Builds the grid whose cell in column `x` and row `y` from the top is `cells[index(x, y)]`. If a disc floats,
    /// the error is its index in `cells`.
    pub(super) fn arrange(size: Size, cells: &[Cell], index: impl Fn(usize, usize) -> usize) -> Result<Self, usize> {
        let mut grid = Self::new(size);
        for (height, y) in (0..size.height()).rev().enumerate() {
            let row = |player| (0..size.width()).map(|x| u32::from(cells[index(x, y)] == Some(player)) << x).sum();
            let floating = grid.lay_row(height, row(Player::First), row(Player::Second));
            if floating != 0 {
                return Err(index(floating.trailing_zeros() as usize, y));
            }
        }
        Ok(grid)
    }
}

/// The end of the error message for a floating disc in `cells`, with the likely cause.
pub(super) fn floats(size: Size, cells: &[Cell]) -> &'static str {
    if Grid::arrange(size, cells, |x, y| (size.height() - 1 - y) * size.width() + x).is_ok() {
        "floats above an empty cell: the board seems to be upside down, and its top row must come first"
    } else if fits_on_its_side(size, cells) {
        "floats above an empty cell: the board seems to be on its side, and must be given row by row from the top"
    } else {
        "floats above an empty cell"
    }
}

/// Whether the cells obey gravity if they are taken column by column.
pub(super) fn fits_on_its_side(size: Size, cells: &[Cell]) -> bool {
    let height = size.height();
    Grid::arrange(size, cells, |x, y| x * height + y).is_ok()
        || Grid::arrange(size, cells, |x, y| x * height + height - 1 - y).is_ok()
}
