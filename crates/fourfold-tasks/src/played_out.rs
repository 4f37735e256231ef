//! Plays the shortest answer of the Connect Four task on its board, so that it can be drawn and described.

use fourfold::Player;
use fourfold::connect4::Grid;

/// A shortest win for Red.
pub struct PlayedOut {
    /// The board after the drops.
    pub won: Grid,
    /// The column and the row in which each drop lands.
    pub drops: Vec<(usize, usize)>,
}

impl PlayedOut {
    /// Returns `None` if Red cannot win.
    pub fn of(grid: &Grid) -> Option<Self> {
        let mut won = grid.clone();
        let mut drops = Vec::new();
        for column in grid.cheat()? {
            let row = won.drop_disc(column, Player::First).ok()?;
            drops.push((column.number(), row));
        }
        Some(Self { won, drops })
    }

    /// The number of drops that only raise a column, and are not part of the four.
    pub fn fillers(&self) -> usize {
        let winning = self.won.winning_cells(Player::First);
        self.drops.iter().filter(|drop| !winning.contains(drop)).count()
    }
}
