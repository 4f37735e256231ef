//! Lists the positions that a book must cover.

use std::collections::HashSet;
use std::hash::Hash;

use fourfold::Game;

use crate::child;

/// One position for each `key`, so many `moves` on. Neighbours in the list are alike, and so share their searches.
pub fn descendants<G: Game, K: Hash + Eq>(start: &G, moves: usize, key: fn(&G) -> K) -> Vec<G> {
    (0..moves).fold(vec![start.clone()], |positions, _| {
        let mut seen = HashSet::new();
        let children =
            positions.iter().flat_map(|position| position.moves().into_iter().map(|choice| child(position, choice)));
        children.filter(|next| seen.insert(key(next))).collect()
    })
}
