//! The follow-up strategy, cell by cell, so that it can be told. The library's `follow_up.rs` draws
//! and proves it: the player who has just moved answers every disc on top of it.

use crate::Game;
use crate::connect4::Position;

use super::threats::{Cell, column_of, fours_through, is_threat, landing, threats};

pub struct FollowUp {
    /// Cells that have no partner on top. A disc on one is answered with another.
    pub spares: Vec<Cell>,
    /// The empty cells of a four that the strategy wins. With none, it draws.
    pub gains: Vec<Cell>,
}

/// The strategy for the player who is not to move, if the other cannot make four against it.
pub fn follow_up(position: &Position) -> Option<FollowUp> {
    let (grid, follower) = (position.grid(), !position.to_move());
    if position.ending().is_some() {
        return None;
    }
    if position.empty_cells().is_multiple_of(2) {
        return paired(position, None);
    }
    // One column must be paired the other way, which only a threat on such a row can end.
    let is_aloft = |&cell: &Cell| cell != landing(grid, column_of(cell));
    let mut ends =
        threats(grid, follower).into_iter().filter(|&(_, y)| (grid.size().height() - y) % 2 == 1).filter(is_aloft);
    ends.find_map(|(x, _)| paired(position, Some(x)))
}

fn paired(position: &Position, other_way: Option<usize>) -> Option<FollowUp> {
    let (grid, leader) = (position.grid(), position.to_move());
    let (mut spares, mut claimed, mut leaders) = (Vec::new(), Vec::new(), Vec::new());
    for x in 1..=grid.size().width() {
        let (_, lowest) = landing(grid, column_of((x, 1)));
        for y in lowest..=grid.size().height() {
            let is_upper = (grid.size().height() - y).is_multiple_of(2) != (other_way == Some(x));
            if is_upper && y > lowest {
                claimed.push((x, y));
                if is_threat(grid, !leader, (x, y)) {
                    break;
                }
            } else {
                leaders.push((x, y));
                spares.extend(is_upper.then_some((x, y)));
            }
        }
    }
    let missing_from_fours = |player, own: &[Cell]| {
        let is_own = |cell: &Cell| grid.disc(*cell) == Some(player) || own.contains(cell);
        let fours = own.iter().flat_map(|&cell| fours_through(grid, cell));
        let missing = |four: [Cell; 4]| four.into_iter().filter(|cell| own.contains(cell)).collect::<Vec<_>>();
        fours.filter(|four| four.iter().all(is_own)).map(missing).min_by_key(Vec::len)
    };
    missing_from_fours(leader, &leaders)
        .is_none()
        .then(|| FollowUp { spares, gains: missing_from_fours(!leader, &claimed).unwrap_or_default() })
}
