//! Nimstring and the boxes on offer, by brute force.

use std::collections::HashMap;

use fourfold::boxes::{Line, Position};
use fourfold::{Game, Player};

use crate::common::after;

/// A position with more lines left than this takes brute force too long.
pub const MOST_LINES: usize = 13;

/// The winner of Nimstring, which is lost by whoever is to move when no line is left.
pub fn controller(position: &Position) -> Player {
    fn mover_wins(position: &Position, seen: &mut HashMap<Vec<Line>, bool>) -> bool {
        let lines = position.moves();
        if let Some(&wins) = seen.get(&lines) {
            return wins;
        }
        let wins = lines.iter().any(|&line| {
            let next = after(position, &[line]);
            mover_wins(&next, seen) == (taken(&next) > taken(position))
        });
        seen.insert(lines, wins);
        wins
    }
    if mover_wins(position, &mut HashMap::new()) { position.to_move() } else { !position.to_move() }
}

fn taken(position: &Position) -> usize {
    position.boxes(Player::First) + position.boxes(Player::Second)
}

/// How many boxes the player to move gets by taking all that they can, and with how many lines.
pub fn grabbed(position: &Position) -> (usize, usize) {
    let mut next = position.moves().into_iter().map(|line| after(position, &[line]));
    let Some(next) = next.find(|next| taken(next) > taken(position)) else { return (0, 0) };
    let (boxes, lines) = grabbed(&next);
    (boxes + taken(&next) - taken(position), lines + 1)
}
