//! The search's claimeven strategy as a list of cells, so that it can be explained. `search/claimeven.rs`
//! draws the strategy and proves it.

use super::search::claimeven::{Split, odd_threats, split};
use super::search::{Discs, Layout, Wide, fours};
use super::searcher::Connect4Searcher;
use super::{Cell, Grid, Position};
use crate::Game;
use crate::search::Searcher;

/// A strategy that answers every disc by playing on top of it, and so decides who gets each empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claimeven {
    /// The empty cells that are left over when each column is split into pairs. The follower, who plays the
    /// strategy, answers a disc on one spare by playing another spare.
    pub spares: Vec<Cell>,
    /// The empty cells of a four that the strategy wins. If there are none, it only secures a draw.
    pub winning_cells: Vec<Cell>,
}

impl Position {
    /// The claimeven strategy of the player who has just moved, if the opponent cannot make four against it. There is
    /// none on a board that the solver does not support.
    pub fn claimeven(&self) -> Option<Claimeven> {
        if self.ending().is_some() || Connect4Searcher::check(self).is_err() {
            return None;
        }

        let layout = Wide::of(self.grid().size());
        let split = working_split(&layout, self)?;
        Some(Claimeven {
            spares: cells_in(&layout, self.grid(), split.spares).collect(),
            winning_cells: winning_cells(&layout, self, split.claimed & split.reachable),
        })
    }
}

/// A way to share out the empty cells that leaves the leader no four.
fn working_split(layout: &Wide, position: &Position) -> Option<Split<u128>> {
    let Discs { mine: leader, filled } = Discs::of(layout, position);
    let threats = fours::threats(layout, leader ^ filled, layout.board() ^ filled);

    // With an odd number of empty cells, the follower must pair the column of one odd threat the other way.
    let choices = if position.empty_cells().is_multiple_of(2) {
        vec![0]
    } else {
        let odd_threats = odd_threats(layout, filled, threats);
        cells_in(layout, position.grid(), odd_threats).map(|cell| bit(layout, cell)).collect()
    };
    choices.into_iter().map(|chosen| split(layout, leader, filled, threats, chosen)).find(|split| split.unrefuted == 0)
}

/// The empty cells of the most complete four that the follower makes with the `claimed` cells, if there is one.
fn winning_cells(layout: &Wide, position: &Position, claimed: u128) -> Vec<Cell> {
    let grid = position.grid();
    let follower = !position.to_move();
    let is_followers = |&cell: &Cell| grid.disc(cell) == Some(follower) || claimed & bit(layout, cell) != 0;
    let empty_cells = |four: [Cell; 4]| four.into_iter().filter(|&cell| grid.disc(cell).is_none()).collect::<Vec<_>>();

    let fours = cells_in(layout, grid, claimed).flat_map(|cell| grid.fours_through(cell));
    let won = fours.filter(|four| four.iter().all(is_followers));
    won.map(empty_cells).min_by_key(Vec::len).unwrap_or_default()
}

fn bit(layout: &Wide, (column, row): Cell) -> u128 {
    1 << ((column - 1) * layout.stride() as usize + row - 1)
}

fn cells_in(layout: &Wide, grid: &Grid, set: u128) -> impl Iterator<Item = Cell> {
    grid.cells().filter(move |&cell| set & bit(layout, cell) != 0)
}
