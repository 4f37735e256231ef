//! The openings of a match.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use fourfold::{Game, Record};
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

/// How many failed attempts in a row are allowed before the openings are made longer.
const DRAWS_PER_LENGTH: usize = 50;
const LONGEST_OPENING: usize = 20;

/// Generates `count` distinct random openings, and keeps them as short as it can. Each has an even number of moves, and
/// no move earns an extra turn or ends the game.
pub fn openings<P: Game>(start: &Record<P>, count: usize, rng: &mut Pcg64) -> Result<Vec<Record<P>>> {
    let mut openings = Vec::new();
    let mut seen = HashSet::new();
    let mut length = 2;
    let mut misses = 0;
    while openings.len() < count {
        if let Some(opening) = random_opening(start, length, rng)
            && seen.insert(opening.position().clone())
        {
            openings.push(opening);
            misses = 0;
        } else if misses < DRAWS_PER_LENGTH {
            misses += 1;
        } else {
            length += 2;
            misses = 0;
            ensure!(
                length <= LONGEST_OPENING,
                "this board has too few different openings for that many games: pass --games {} or fewer",
                2 * openings.len()
            );
        }
    }
    Ok(openings)
}

/// Plays `length` random moves. Returns `None` if one of them earns an extra turn or ends the game.
fn random_opening<P: Game>(start: &Record<P>, length: usize, rng: &mut Pcg64) -> Option<Record<P>> {
    let mut record = start.clone();
    for _ in 0..length {
        let mover = record.position().to_move();
        let choice = *record.position().moves().choose(rng)?;
        record.play(choice).ok()?;
        if record.position().to_move() == mover || record.position().ending().is_some() {
            return None;
        }
    }
    Some(record)
}
