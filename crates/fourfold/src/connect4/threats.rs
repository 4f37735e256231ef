//! Threats: the empty cells where a player would make four.

use super::{Column, Grid};
use crate::Player;

/// A column and a row, counted from 1 at the bottom left.
pub type Cell = (usize, usize);

/// The columns to the right and the rows up, from one cell of a four to the next.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

impl Grid {
    /// Every cell of the board, column by column from the left, and upward in each.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.size().width();
        let height = self.size().height();
        (1..=width).flat_map(move |x| (1..=height).map(move |y| (x, y)))
    }

    /// The cell where a disc would land, which is above the board if the column is full.
    pub fn landing(&self, column: Column) -> Cell {
        let x = column.number();
        let mut y = 1;
        while self.disc((x, y)).is_some() {
            y += 1;
        }
        (x, y)
    }

    /// Every line of four cells that includes this cell, whatever discs they hold.
    pub fn fours_through(&self, (x, y): Cell) -> impl Iterator<Item = [Cell; 4]> + use<> {
        let width = self.size().width();
        let height = self.size().height();
        let is_on_board = move |(x, y): Cell| (1..=width).contains(&x) && (1..=height).contains(&y);

        // A four starts up to three steps before the cell.
        DIRECTIONS.into_iter().flat_map(move |(right, up)| {
            let step = move |steps: isize| (x.wrapping_add_signed(steps * right), y.wrapping_add_signed(steps * up));
            let starts = (-3..=0).filter(move |&start| is_on_board(step(start)) && is_on_board(step(start + 3)));
            starts.map(move |start| [start, start + 1, start + 2, start + 3].map(step))
        })
    }

    /// Whether `cell` is empty, and a disc there would give `player` a four.
    pub fn is_threat(&self, player: Player, cell: Cell) -> bool {
        let is_theirs = |other: &Cell| *other == cell || self.disc(*other) == Some(player);
        self.disc(cell).is_none() && self.fours_through(cell).any(|four| four.iter().all(is_theirs))
    }

    /// The empty cells where `player` would make four, from left to right and then upward.
    ///
    /// ```
    /// use fourfold::{Player, connect4};
    ///
    /// let position: connect4::Position = "44553".parse()?;
    /// assert_eq!(position.grid().threats(Player::First), [(2, 1), (6, 1)]);
    /// # Ok::<(), fourfold::ReadError>(())
    /// ```
    pub fn threats(&self, player: Player) -> Vec<Cell> {
        self.cells().filter(|&cell| self.is_threat(player, cell)).collect()
    }

    /// The [threats](Self::threats) that are directly playable: the next disc in their column lands on them.
    pub fn playable_threats(&self, player: Player) -> Vec<Cell> {
        let landings = (0..self.size().width()).map(|x| self.landing(Column::at(x)));
        landings.filter(|&cell| self.is_threat(player, cell)).collect()
    }
}
