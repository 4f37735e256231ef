//! Converts between positions, keys and the keyed file, for the tests and for the program that computes the book.

use std::collections::BTreeMap;

use super::{Entry, MAGIC_AND_VERSION, height, key_of, score_of};
use crate::Player;
use crate::connect4::search::{Discs, Layout, Standard};
use crate::connect4::{Column, Grid, Position, Size};
use crate::search::book_file;

/// The key of a 7x6 position, which its mirror image shares.
pub fn book_key(position: &Position) -> u64 {
    let discs = Discs::of(&Standard, position);
    Standard.symmetric_key(discs.mine, discs.filled)
}

fn disc_count(key: u64) -> u32 {
    key.to_le_bytes().into_iter().map(height).sum()
}

/// Decodes a key into a position, assuming that Red moved first. Returns `None` if the key is not a valid board.
pub fn book_position(key: u64) -> Option<Position> {
    let mover = if disc_count(key).is_multiple_of(2) { Player::First } else { Player::Second };
    let mut grid = Grid::new(Size::STANDARD);
    for (x, column) in key.to_le_bytes().into_iter().enumerate() {
        for y in 0..height(column) {
            let owner = if (column >> y) & 1 == 1 { mover } else { !mover };
            grid.drop_disc(Column::at(x), owner).ok()?;
        }
    }
    Position::from_grid(grid, mover).ok()
}

fn entry(key: u64, score: i8) -> Entry {
    (key << u8::BITS | u64::from(score as u8)).to_le_bytes()
}

/// Encodes the keyed file from a map of keys to scores.
pub fn encode_book(scores: &BTreeMap<u64, i8>) -> Vec<u8> {
    let entries: Vec<Entry> = scores.iter().map(|(&key, &score)| entry(key, score)).collect();
    let most_discs = scores.keys().map(|&key| disc_count(key)).max().unwrap_or(0);
    book_file::encode(MAGIC_AND_VERSION, most_discs as u16, &entries)
}

/// Decodes the keyed file into a map of keys to scores. Returns `None` if the file is damaged or of another version.
pub fn decode_book(bytes: &[u8]) -> Option<BTreeMap<u64, i8>> {
    if !book_file::is_intact::<8>(MAGIC_AND_VERSION, bytes) {
        return None;
    }
    let (_, entries) = book_file::open(bytes);
    let scores = entries.iter().map(|&entry| (key_of(entry), score_of(entry))).collect();

    // The checksum covers neither the depth nor the order of the entries.
    if encode_book(&scores) == bytes { Some(scores) } else { None }
}
