//! The openings of a match.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use fourfold::{Game, Record};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

/// How many failed attempts in a row are allowed before the openings are made longer.
const DRAWS_PER_LENGTH: usize = 50;

/// Generates `count` distinct random openings, and keeps them as short as it can. Each has an even number of moves, and
/// no move earns an extra turn or ends the game.
pub fn openings<P: Game>(start: &Record<P>, count: usize, rng: &mut Pcg64) -> Result<Vec<Record<P>>> {
    let (mut openings, mut seen) = (Vec::new(), HashSet::new());
    let (mut length, mut misses) = (2, 0);
    while openings.len() < count {
        let mut record = start.clone();
        let mut quiet_move = |_| {
            let mover = record.position().to_move();
            let played = record.position().moves().choose(rng).is_some_and(|&choice| record.play(choice).is_ok());
            played && record.position().to_move() != mover && record.position().ending().is_none()
        };
        if (0..length).all(&mut quiet_move) && seen.insert(record.position().clone()) {
            openings.push(record);
            misses = 0;
        } else if misses == DRAWS_PER_LENGTH {
            (length, misses) = (length + 2, 0);
            ensure!(
                length <= 20,
                "this board has too few different openings for that many games: pass --games {} or fewer",
                2 * openings.len()
            );
        } else {
            misses += 1;
        }
    }
    Ok(openings)
}
