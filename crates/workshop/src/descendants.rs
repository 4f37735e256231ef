//! Lists the positions that a book must cover.

use std::collections::HashSet;
use std::hash::Hash;

use fourfold::Game;

use crate::child;

/// One position for each `key`, so many `moves` on. Neighbours in the list are alike, and so share their searches.
pub fn descendants<G: Game, K: Hash + Eq>(start: &G, moves: usize, key: fn(&G) -> K) -> Vec<G> {
    let mut positions = vec![start.clone()];
    for _ in 0..moves {
        let mut seen = HashSet::new();
        let mut children = Vec::new();
        for position in &positions {
            for choice in position.moves() {
                let next = child(position, choice);
                if seen.insert(key(&next)) {
                    children.push(next);
                }
            }
        }
        positions = children;
    }
    positions
}
