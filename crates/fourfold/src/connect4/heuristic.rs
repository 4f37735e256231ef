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

/// How well a level plays.
struct Skill {
    /// The plies that it looks past its own move.
    depth: u32,
    /// The most that chance adds to the value of a move.
    noise: i32,
}

impl Skill {
    fn of(level: Level, position: &Position) -> Self {
        match level {
            Level::Beginner => Self { depth: 0, noise: 60 },
            Level::Casual => Self { depth: 1, noise: 30 },
            Level::Club => Self { depth: 3, noise: 12 },
            Level::Expert => Self { depth: 7, noise: 2 },
            Level::Full => Self { depth: position.empty_cells() as u32, noise: 1 },
        }
    }
}

/// Picks one of `moves` by iterative deepening. The top level keeps deepening until `worker` stops it.
pub(super) fn choose(
    position: &Position,
    moves: &[Column],
    level: Level,
    rng: &mut Pcg64,
    worker: &mut Worker<'_>,
) -> Column {
    let skill = Skill::of(level, position);
    let search = DepthLimited::new(position);
    let noises: Vec<i32> = moves.iter().map(|_| rng.random_range(0..=skill.noise)).collect();

    let mut choice = moves[0];
    for depth in 0..=skill.depth {
        let mut best_value = i32::MIN;
        let mut best_column = choice;
        for (&column, &noise) in moves.iter().zip(&noises) {
            let Ok(value) = search.value(column, depth, best_value.saturating_sub(noise), worker) else {
                // An unfinished depth has not seen every move, so the last finished one decides.
                return choice;
            };
            if value + noise > best_value {
                best_value = value + noise;
                best_column = column;
            }
        }
        choice = best_column;
    }
    choice
}
