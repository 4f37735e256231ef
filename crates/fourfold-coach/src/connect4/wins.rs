//! Finds the wins that a player can see on the board. Each is for the player to move.

use std::collections::{HashSet, VecDeque};

use fourfold::connect4::{Cell, Column, Grid, Position};
use fourfold::{Ending, Game, Outcome, Player};

use super::{Tactic, Win, above, column_of};
use crate::game::after;

/// A win that takes more of the winner's moves than this is not a short tactic, unless every move is forcing.
pub const SHORT_WIN: usize = 3;
/// How many moves ahead a claimeven strategy counts as, when reasons are sorted by how hard they are to see.
pub const CLAIMEVEN_DEPTH: usize = 12;
/// Limits the search for a forcing run, since a wide board can have more of them than are worth trying.
const MOST_POSITIONS: usize = 2000;

impl Win {
    /// Roughly how many moves ahead one must look to see it.
    pub(super) fn depth(&self) -> usize {
        match self.tactic {
            Tactic::Claimeven(_) => CLAIMEVEN_DEPTH,
            Tactic::ForcingRun(_) | Tactic::DoubleThreat(_) | Tactic::Zugzwang(_) => self.variation.len(),
        }
    }

    /// How many of the variation's moves are the winner's.
    pub(super) fn moves(&self) -> usize {
        self.variation.len().div_ceil(2)
    }
}

/// Two threats that the opponent, who is to move, cannot both stop. Either both are playable, or one is directly
/// above a playable one.
pub fn double_threat(grid: &Grid, player: Player) -> Option<[Cell; 2]> {
    match grid.playable_threats(player)[..] {
        [one, other, ..] => Some([one, other]),
        [only] if grid.is_threat(player, above(only)) => Some([only, above(only)]),
        _ => None,
    }
}

/// A four that `player` would make with a disc in the cell `threat`.
pub fn four_through(grid: &Grid, player: Player, threat: Cell) -> Option<[Cell; 4]> {
    grid.fours_through(threat).find(|four| four.iter().all(|&cell| cell == threat || grid.disc(cell) == Some(player)))
}

/// The same board with the other player to move, which shows what that player threatens.
pub fn after_a_pass(position: &Position) -> Position {
    Position::from_grid(position.grid().clone(), !position.to_move()).expect("the board is unchanged")
}

/// Whether the player to move makes four at once, or has a forcing run.
pub fn is_quick(position: &Position) -> bool {
    position.ending().is_none()
        && (!position.grid().playable_threats(position.to_move()).is_empty() || by_force(position).is_some())
}

/// The shortest win in which every move forces a block, found breadth first. The player must not have an immediate win.
pub fn by_force(position: &Position) -> Option<Win> {
    let attacker = position.to_move();
    let mut queue = VecDeque::from([(position.clone(), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((position, variation)) = queue.pop_front() {
        for column in position.moves() {
            let next = after(&position, &[column]);
            let Some(&threat) = next.grid().playable_threats(attacker).first() else { continue };
            if !next.grid().playable_threats(!attacker).is_empty() {
                continue; // The defender would win in place of blocking.
            }
            if let Some(threats) = double_threat(next.grid(), attacker) {
                let variation = [&variation[..], &[column], &threats.map(column_of)].concat();
                return Some(Win { tactic: Tactic::ForcingRun(threats), variation, quicker: None });
            }
            let blocked = after(&next, &[column_of(threat)]);
            if seen.len() < MOST_POSITIONS && seen.insert(blocked.clone()) {
                queue.push_back((blocked, [&variation[..], &[column, column_of(threat)]].concat()));
            }
        }
    }
    None
}

/// Finds a move after which the mover can play claimeven, for a win or for a draw.
pub fn by_claimeven(position: &Position, goal: Outcome) -> Option<Win> {
    for column in position.moves() {
        let Some(strategy) = after(position, &[column]).claimeven() else { continue };
        let secured = if strategy.winning_cells.is_empty() { Outcome::Draw } else { Outcome::Win };
        if secured == goal {
            return Some(Win { tactic: Tactic::Claimeven(strategy), variation: vec![column], quicker: None });
        }
    }
    None
}

/// Explains a principal `variation` in which the mover wins in a few moves, but not at once.
pub fn in_variation(position: &Position, variation: &[Column]) -> Option<Win> {
    let winner = position.to_move();
    let is_won = after(position, variation).ending() == Some(Ending::Won(winner));
    if !is_won || !(2..=SHORT_WIN).contains(&variation.len().div_ceil(2)) {
        return None;
    }

    let cornered = after(position, &variation[..variation.len() - 2]);
    let grid = cornered.grid();
    let tactic = match double_threat(grid, winner) {
        Some(threats) => Tactic::DoubleThreat(threats),
        None => Tactic::Zugzwang(cornered.moves().into_iter().map(|column| above(grid.landing(column))).collect()),
    };
    Some(Win { tactic, variation: variation.to_vec(), quicker: None })
}
