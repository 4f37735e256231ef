//! Plays the shortest answer of the Connect Four task on its board, so that it can be drawn and described.

use fourfold::Player;
use fourfold::connect4::{Column, Grid};

pub struct PlayedOut {
    /// The board after the drops.
    pub won: Grid,
    /// Where each drop lands.
    pub drops: Vec<(usize, usize)>,
}

impl PlayedOut {
    pub fn of(grid: &Grid) -> Option<Self> {
        let mut won = grid.clone();
        let land = |column: Column| Some((column.number(), won.drop_disc(column, Player::First).ok()?));
        let drops = grid.cheat()?.into_iter().map(land).collect::<Option<_>>()?;
        Some(Self { won, drops })
    }

    /// The number of drops that only raise a column, and are not part of the four.
    pub fn fillers(&self) -> usize {
        let winning = self.won.winning_cells(Player::First);
        self.drops.iter().filter(|drop| !winning.contains(drop)).count()
    }
}
