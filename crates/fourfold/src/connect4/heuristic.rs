//! Picks a move without a proof, by a depth-limited search whose evaluation counts promising fours.
//!
//! Lower levels look less far and add more noise, so they miss what people miss: a double
//! threat, or the cell that their own disc opens above it.

use rand::Rng;
use rand_pcg::Pcg64;

use super::search::DepthLimited;
use super::{Column, Position};
use crate::Level;
use crate::search::worker::Worker;

/// Picks one of `moves` by iterative deepening. The top level keeps deepening until `worker` stops it.
pub(super) fn choose(
    position: &Position,
    moves: &[Column],
    level: Level,
    rng: &mut Pcg64,
    worker: &mut Worker<'_>,
) -> Column {
    let (deepest, noise) = match level {
        Level::Beginner => (0, 60),
        Level::Casual => (1, 30),
        Level::Club => (3, 12),
        Level::Expert => (7, 2),
        Level::Full => (position.empty_cells() as u32, 1),
    };
    let search = DepthLimited::new(position);
    let noises: Vec<i32> = moves.iter().map(|_| rng.random_range(0..=noise)).collect();
    let mut choice = moves[0];
    for depth in 0..=deepest {
        let mut best = (i32::MIN, choice);
        for (&column, &noise) in moves.iter().zip(&noises) {
            let Ok(value) = search.value(column, depth, best.0.saturating_sub(noise), worker) else { return choice };
            if value + noise > best.0 {
                best = (value + noise, column);
            }
        }
        choice = best.1;
    }
    choice
}
