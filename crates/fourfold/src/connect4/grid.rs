//! A board of discs that obey gravity, with no side to move.

use std::fmt;

use super::{Column, Size};
use crate::rules::grid_size::LIMIT;
use crate::search::set_bits;
use crate::{Player, RuleError, RuleErrorKind};

/// The rows that a four climbs from one column to the next: horizontal, rising diagonal and falling diagonal.
pub(super) const SLOPES: [isize; 3] = [0, 1, -1];

/// A board on which no disc floats. The colours may have any numbers of discs.
///
/// A cell is `(column, row)`, counted from 1 at the bottom left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// For each player and column, a bitmask of the player's discs. Bit 0 is the bottom row.
    discs: [[u32; LIMIT]; 2],
    heights: [u8; LIMIT],
}

impl Grid {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { size, discs: [[0; LIMIT]; 2], heights: [0; LIMIT] }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Drops a disc, and returns the row where it lands.
    ///
    /// # Errors
    /// If the column is full or off the board.
    #[inline]
    pub fn drop_disc(&mut self, column: Column, player: Player) -> Result<usize, RuleError> {
        let x = column.index();
        if x >= self.size.width() {
            return Err(RuleError::new(
                RuleErrorKind::OffBoard,
                format!("column {column} is off the {} board", self.size),
            ));
        }
        if self.height(x) == self.size.height() {
            return Err(RuleError::new(RuleErrorKind::Taken, format!("column {column} is full")));
        }
        self.discs[player as usize][x] |= 1 << self.heights[x];
        self.heights[x] += 1;
        Ok(self.height(x))
    }

    /// Whose disc is in a cell. A cell off the board is empty.
    pub fn disc(&self, (column, row): (usize, usize)) -> Option<Player> {
        let x = column.checked_sub(1)?;
        let y = row.checked_sub(1).filter(|&y| y < LIMIT)?;
        [Player::First, Player::Second]
            .into_iter()
            .find(|&player| self.columns(player).get(x).is_some_and(|rows| rows >> y & 1 == 1))
    }

    /// The cells of every four that `player` has, in ascending order.
    pub fn winning_cells(&self, player: Player) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        each_four(self.columns(player), |x, step, slope, rows| {
            cells.extend(set_bits(rows).flat_map(|y| four_cells(x, y, step, slope)));
        });
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Adds row `y` on top of the rows added so far. `red` and `blue` have a bit for each column. Returns a bitmask
    /// of the columns where a disc floats.
    pub(super) fn lay_row(&mut self, y: usize, red: u32, blue: u32) -> u32 {
        let mut floating = 0;
        for x in 0..self.size.width() {
            let red = red >> x & 1;
            let blue = blue >> x & 1;
            self.discs[0][x] |= red << y;
            self.discs[1][x] |= blue << y;
            floating |= ((red | blue) & u32::from(self.height(x) != y)) << x;
            self.heights[x] += (red | blue) as u8;
        }
        floating
    }

    /// Whether `player` has four in a row.
    pub fn has_four(&self, player: Player) -> bool {
        let mut any = 0;
        each_four(self.columns(player), |_, _, _, rows| any |= rows);
        any != 0
    }

    pub(super) fn columns(&self, player: Player) -> &[u32] {
        &self.discs[player as usize][..self.size.width()]
    }

    pub(super) fn count(&self, player: Player) -> usize {
        self.columns(player).iter().map(|rows| rows.count_ones() as usize).sum()
    }

    pub(super) fn height(&self, x: usize) -> usize {
        self.heights[x].into()
    }
}

/// Prints as the contest task writes it: a line of `R`, `B` and `.` for each row, from the top.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in (1..=self.size.height()).rev() {
            let letter = |x| self.disc((x, y)).map_or('.', |player| ['R', 'B'][player as usize]);
            let row: String = (1..=self.size.width()).map(letter).collect();
            write!(f, "{row}{}", if y > 1 { "\n" } else { "" })?;
        }
        Ok(())
    }
}

/// Finds the fours in the bitmasks `columns`. Calls `visit(x, step, slope, rows)` for each starting column `x` and
/// each direction, which goes `step` columns right and `slope` rows up from one cell to the next. `rows` is a
/// bitmask of the rows where such a four starts, and may be 0.
#[inline(always)]
pub(super) fn each_four(columns: &[u32], mut visit: impl FnMut(usize, usize, isize, u32)) {
    for (x, &rows) in columns.iter().enumerate() {
        visit(x, 0, 1, rows & rows >> 1 & rows >> 2 & rows >> 3);
    }
    for (x, four) in columns.windows(4).enumerate() {
        for slope in SLOPES {
            let shifted = |i: usize| if slope < 0 { four[i] << i } else { four[i] >> (i * slope as usize) };
            visit(x, 1, slope, shifted(0) & shifted(1) & shifted(2) & shifted(3));
        }
    }
}

/// The cells, counted from 1, of the four that begins at indices `x` and `y`.
pub(super) fn four_cells(x: usize, y: usize, step: usize, slope: isize) -> [(usize, usize); 4] {
    std::array::from_fn(|i| (x + 1 + i * step, (y + 1).wrapping_add_signed(i as isize * slope)))
}
