//! Finds a win by forcing moves alone. A forcing move makes a threat that the opponent must block at once.

use std::collections::{HashSet, VecDeque};

use super::threats::{Cell, column_of, double_threat, playable_threats};
use crate::Game;
use crate::connect4::{Column, Position};
use crate::game::after;

/// Limits the search, since a wide board can have more sequences of forcing moves than are worth trying.
const MOST_POSITIONS: usize = 2000;

/// A win in which every move of the opponent's is forced.
pub struct ForcingRun {
    /// Each forcing move and its reply, then the double threat, a block and the four.
    pub variation: Vec<Column>,
    /// The two threats that end the run.
    pub threats: [Cell; 2],
}

/// The shortest forcing run for the player to move, found breadth first. The player must not have an immediate win.
pub fn forcing_run(position: &Position) -> Option<ForcingRun> {
    let attacker = position.to_move();
    let mut queue = VecDeque::from([(position.clone(), Vec::new())]);
    let mut seen = HashSet::new();

    while let Some((position, variation)) = queue.pop_front() {
        for column in position.moves() {
            let next = after(&position, column);
            let Some(&threat) = playable_threats(next.grid(), attacker).first() else { continue };
            if !playable_threats(next.grid(), !attacker).is_empty() {
                continue;
            }

            if let Some(threats) = double_threat(next.grid(), attacker) {
                let variation = [&variation[..], &[column], &threats.map(column_of)].concat();
                return Some(ForcingRun { variation, threats });
            }

            let blocked = after(&next, column_of(threat));
            if seen.len() < MOST_POSITIONS && seen.insert(blocked.clone()) {
                queue.push_back((blocked, [&variation[..], &[column, column_of(threat)]].concat()));
            }
        }
    }
    None
}
