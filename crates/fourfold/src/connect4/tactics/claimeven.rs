//! The search's claimeven strategy as a list of cells, so that it can be explained. `search/claimeven.rs`
//! draws the strategy and proves it.

use super::threats::{Cell, cells, fours_through};
use crate::Game;
use crate::connect4::Position;
use crate::connect4::search::claimeven::{odd_threats, split};
use crate::connect4::search::{Layout, Wide, bitboards, fours};
use crate::connect4::searcher::Connect4Searcher;
use crate::search::Searcher;

pub struct Claimeven {
    /// The empty cells that are left over when each column is split into pairs. The follower, who plays the
    /// strategy, answers a disc on one spare by playing another spare.
    pub spares: Vec<Cell>,
    /// The empty cells of a four that the strategy wins. If there are none, it only secures a draw.
    pub winning_cells: Vec<Cell>,
}

/// The strategy of the player who has just moved, if the opponent cannot make four against it.
pub fn claimeven(position: &Position) -> Option<Claimeven> {
    if position.ending().is_some() || Connect4Searcher::check(position).is_err() {
        return None;
    }
    let grid = position.grid();
    let follower = !position.to_move();
    let layout = &Wide::new(grid.size().width(), grid.size().height() as u32);
    let bit = |(x, y): Cell| 1u128 << ((x - 1) * layout.stride() as usize + y - 1);
    let cells_in = |set: u128| cells(grid).filter(move |&cell| set & bit(cell) != 0);

    let (leader, filled) = bitboards(layout, position);
    let threats = fours::threats(layout, leader ^ filled, layout.board() ^ filled);
    let works =
        |odd_threat| Some(split(layout, leader, filled, threats, odd_threat)).filter(|split| split.unrefuted == 0);
    let split = match position.empty_cells() % 2 {
        0 => works(0),
        _ => cells_in(odd_threats(layout, filled, threats)).find_map(|cell| works(bit(cell))),
    }?;

    let claimed = split.claimed & split.reachable;
    let is_followers = |&cell: &Cell| grid.disc(cell) == Some(follower) || claimed & bit(cell) != 0;
    let won = cells_in(claimed).flat_map(|cell| fours_through(grid, cell)).filter(|four| four.iter().all(is_followers));
    let empty_cells = |four: [Cell; 4]| four.into_iter().filter(|&cell| grid.disc(cell).is_none()).collect::<Vec<_>>();
    let winning_cells = won.map(empty_cells).min_by_key(Vec::len).unwrap_or_default();
    Some(Claimeven { spares: cells_in(split.spares).collect(), winning_cells })
}
