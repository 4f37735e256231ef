//! A board of discs that obey gravity, with no side to move.

use std::fmt;

use super::grid_fours::each_four;
use super::{Column, Size};
use crate::rules::grid_size::LIMIT;
use crate::search::set_bits;
use crate::{Player, RuleError, RuleErrorKind};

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
            let message = format!("column {column} is off the {} board", self.size);
            return Err(RuleError::new(RuleErrorKind::OffBoard, message));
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
        if !(1..=self.size.width()).contains(&column) || !(1..=self.size.height()).contains(&row) {
            return None;
        }
        let has_disc = |player| (self.columns(player)[column - 1] >> (row - 1)) & 1 == 1;
        [Player::First, Player::Second].into_iter().find(|&player| has_disc(player))
    }

    /// The cells of every four that `player` has, in ascending order.
    pub fn winning_cells(&self, player: Player) -> Vec<(usize, usize)> {
        let mut cells = Vec::new();
        each_four(self.columns(player), |fours| {
            cells.extend(set_bits(fours.rows).flat_map(|y| fours.cells(y)));
        });
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Adds row `y` on top of the rows added so far. `red` and `blue` have a bit for each column. Returns a bitmask
    /// of the columns where a disc floats.
    pub(super) fn lay_row(&mut self, y: usize, red: u32, blue: u32) -> u32 {
        debug_assert!(y < self.size.height());
        let mut floating = 0;
        for x in 0..self.size.width() {
            let red = red >> x & 1;
            let blue = blue >> x & 1;
            self.discs[Player::First as usize][x] |= red << y;
            self.discs[Player::Second as usize][x] |= blue << y;
            floating |= ((red | blue) & u32::from(self.height(x) != y)) << x;
            self.heights[x] += (red | blue) as u8;
        }
        floating
    }

    /// Whether `player` has four in a row.
    pub fn has_four(&self, player: Player) -> bool {
        let mut any = 0;
        each_four(self.columns(player), |fours| any |= fours.rows);
        any != 0
    }

    /// For each column, a bitmask of the rows where `player` has a disc.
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
        for row in (1..=self.size.height()).rev() {
            let letter = |column| match self.disc((column, row)) {
                Some(Player::First) => 'R',
                Some(Player::Second) => 'B',
                None => '.',
            };
            let letters: String = (1..=self.size.width()).map(letter).collect();
            f.write_str(&letters)?;
            if row > 1 {
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
