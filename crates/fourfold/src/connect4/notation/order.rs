//! The orders in which a board's cells can be written.

use std::fmt;
use std::str::FromStr;

use super::Notation;
use crate::connect4::Size;
use crate::rules::quoted;
use crate::{RuleError, RuleErrorKind};

/// The order of the cells in a grid, an array or a flat board. Rows and columns always go from left to right.
///
/// ```
/// use fourfold::Reader;
/// use fourfold::connect4::Notation;
///
/// let notation = Notation::new("3x2".parse()?).with_order("columns-up".parse()?);
/// let grid = notation.read_grid(&mut Reader::new("RB\nB.\n..".as_bytes()))?;
/// assert_eq!(grid.to_string(), "B..\nRB.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// Row by row, from the top row.
    #[default]
    RowsDown,
    /// Row by row, from the bottom row.
    RowsUp,
    /// Column by column, each from its top cell.
    ColumnsDown,
    /// Column by column, each from its bottom cell.
    ColumnsUp,
}

impl Order {
    pub(super) const ALL: [Self; 4] = [Self::RowsDown, Self::RowsUp, Self::ColumnsUp, Self::ColumnsDown];

    pub(super) fn is_by_rows(self) -> bool {
        matches!(self, Self::RowsDown | Self::RowsUp)
    }

    /// Where the cell in column `x` and row `y` from the top comes.
    pub(super) fn index(self, size: Size, x: usize, y: usize) -> usize {
        let from_bottom = size.height() - 1 - y;
        match self {
            Self::RowsDown => y * size.width() + x,
            Self::RowsUp => from_bottom * size.width() + x,
            Self::ColumnsDown => x * size.height() + y,
            Self::ColumnsUp => x * size.height() + from_bottom,
        }
    }
}

/// Prints as `rows-down`, `rows-up`, `columns-down` or `columns-up`.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RowsDown => "rows-down",
            Self::RowsUp => "rows-up",
            Self::ColumnsDown => "columns-down",
            Self::ColumnsUp => "columns-up",
        })
    }
}

impl FromStr for Order {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        Self::ALL.into_iter().find(|order| order.to_string().eq_ignore_ascii_case(text)).ok_or_else(|| {
            let message = format!("{} is not rows-down, rows-up, columns-down or columns-up", quoted(text));
            RuleError::new(RuleErrorKind::Unknown, message)
        })
    }
}

/// In these files, a *row* is one line of a grid as it is written, which may be a column of the board.
impl Notation {
    pub(super) fn is_by_rows(&self) -> bool {
        self.order.is_none_or(Order::is_by_rows)
    }

    pub(super) fn lines_of(&self, size: Size) -> usize {
        if self.is_by_rows() { size.height() } else { size.width() }
    }

    pub(super) fn row_count(&self) -> usize {
        self.lines_of(self.size)
    }

    pub(super) fn row_length(&self) -> usize {
        if self.is_by_rows() { self.size.width() } else { self.size.height() }
    }

    /// The width and the height of a board that is written as `count` rows of `length` cells.
    pub(super) fn sides(&self, length: usize, count: usize) -> (usize, usize) {
        if self.is_by_rows() { (length, count) } else { (count, length) }
    }
}
