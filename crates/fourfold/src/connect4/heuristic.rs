//! A move by judgement: a few moves of look-ahead, then a count of promising fours.
//!
//! Lower levels look less far and judge less steadily, so they miss what people miss: a double
//! threat, or the cell that their own disc opens above it.

use rand::Rng;
use rand_pcg::Pcg64;

use super::search::Outlook;
use super::{Column, Position};
use crate::Level;
use crate::search::worker::Watch;

/// Picks one of `moves`. The top level looks ahead until `watch` stops it.
pub(super) fn choose(
    position: &Position,
    moves: &[Column],
    level: Level,
    rng: &mut Pcg64,
    watch: &mut Watch<'_>,
) -> Column {
    let (deepest, noise) = match level {
        Level::Beginner => (0, 60),
        Level::Casual => (1, 30),
        Level::Club => (3, 12),
        Level::Expert => (7, 2),
        Level::Full => (position.empty_cells() as u32, 1),
    };
    let outlook = Outlook::new(position);
    let whims: Vec<i32> = moves.iter().map(|_| rng.random_range(0..=noise)).collect();
    let mut choice = moves[0];
    for depth in 0..=deepest {
        let mut best = (i32::MIN, choice);
        for (&column, &whim) in moves.iter().zip(&whims) {
            let Ok(value) = outlook.value(column, depth, best.0.saturating_sub(whim), watch) else { return choice };
            if value + whim > best.0 {
                best = (value + whim, column);
            }
        }
        choice = best.1;
    }
    choice
}
