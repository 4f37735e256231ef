//! The opening book: exact scores of early 7x6 positions, read in place from the binary.
//!
//! The book has two files. The file of the `twelve` module has every position of twelve discs. The keyed file has
//! every position of up to eight discs, and some hard ones of up to fourteen.
//!
//! The keyed file is a `book_file` with the magic `FFOB`. An entry is eight bytes: the score as a signed byte, then
//! the search's 56-bit key.

#[cfg(any(test, feature = "supplied-book"))]
pub mod supplied;
#[cfg(test)]
mod tests;
pub mod twelve;

use crate::search::book_file;

#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
const MAGIC_AND_VERSION: &[u8; 6] = b"FFOB\x01\x00";
/// The built-in keyed file. Tests verify its checksum, so that the program need not read the whole file at startup.
pub static BUILT_IN_BOOK: &[u8] = include_bytes!("keyed.bin");

#[derive(Clone, Copy)]
pub(super) struct Book {
    entries: &'static [[u8; 8]],
    /// The twelve-disc file, which is empty if it has not been supplied.
    twelve: &'static [u8],
    fewest_empty_cells: i32,
}

impl Book {
    pub const NONE: Self = Self { entries: &[], twelve: &[], fewest_empty_cells: i32::MAX };

    /// The built-in book, or in a build without one, the parts that were supplied so far.
    pub fn available() -> Self {
        #[cfg(feature = "supplied-book")]
        if cfg!(target_family = "wasm") {
            return supplied::book();
        }
        Self::of(BUILT_IN_BOOK, twelve::BUILT_IN_TWELVE)
    }

    fn of(keyed: &'static [u8], twelve: &'static [u8]) -> Self {
        let (most_discs, entries) = book_file::open(keyed);
        Self { entries, twelve, fewest_empty_cells: 42 - i32::from(most_discs) }
    }

    #[inline(always)]
    pub fn score(&self, key: u64, empty_cells: i32) -> Option<i32> {
        if empty_cells < self.fewest_empty_cells { None } else { self.find(key, empty_cells) }
    }

    /// A lower bound on the score of a position with thirteen discs, derived from the twelve-disc file.
    pub fn least_score(&self, key: u64, empty_cells: i32) -> Option<i32> {
        self.is_complete_at(empty_cells + 1).then(|| twelve::lower_bound_at_thirteen(self.twelve, key))?
    }

    /// Whether the twelve-disc file has every position with this many empty cells. If so, the search should probe
    /// the book even before it plays a forced move.
    #[inline(always)]
    pub fn is_complete_at(&self, empty_cells: i32) -> bool {
        empty_cells == 42 - twelve::DISCS as i32 && !self.twelve.is_empty()
    }

    #[inline(never)]
    fn find(&self, key: u64, empty_cells: i32) -> Option<i32> {
        if self.is_complete_at(empty_cells) {
            return twelve::score(self.twelve, key);
        }
        let index = self.entries.binary_search_by_key(&key, |&entry| u64::from_le_bytes(entry) >> 8).ok()?;
        Some(i32::from(self.entries[index][0] as i8))
    }
}

#[cfg(any(test, feature = "workshop"))]
pub use file::*;

#[cfg(any(test, feature = "workshop"))]
mod file {
    use std::collections::BTreeMap;

    use super::{MAGIC_AND_VERSION, book_file};
    use crate::Player;
    use crate::connect4::search::{Layout, Standard, bitboards};
    use crate::connect4::{Column, Grid, Position, Size};

    /// The key of a 7x6 position, which its mirror image shares.
    pub fn book_key(position: &Position) -> u64 {
        let (mine, filled) = bitboards(&Standard, position);
        Standard.symmetric_key(mine, filled)
    }

    fn heights(key: u64) -> [u32; 8] {
        key.to_le_bytes().map(|column| (column | 1).ilog2())
    }

    /// Decodes a key into a position, assuming that Red moved first. Returns `None` if the key is not a valid
    /// board.
    pub fn book_position(key: u64) -> Option<Position> {
        let mover = if heights(key).iter().sum::<u32>() % 2 == 0 { Player::First } else { Player::Second };
        let mut grid = Grid::new(Size::STANDARD);
        for (x, height) in heights(key).into_iter().enumerate() {
            for y in 0..height {
                grid.drop_disc(Column::at(x), if key >> (8 * x) >> y & 1 == 1 { mover } else { !mover }).ok()?;
            }
        }
        Position::from_grid(grid, mover).ok()
    }

    /// Encodes the keyed file from a map of keys to scores.
    pub fn encode_book(scores: &BTreeMap<u64, i8>) -> Vec<u8> {
        let entries: Vec<_> =
            scores.iter().map(|(key, &score)| (key << 8 | u64::from(score as u8)).to_le_bytes()).collect();
        let most_discs = scores.keys().map(|&key| heights(key).iter().sum::<u32>() as u16).max().unwrap_or(0);
        book_file::encode(MAGIC_AND_VERSION, most_discs, &entries)
    }

    /// Decodes the keyed file into a map of keys to scores. Returns `None` if the file is damaged or of another
    /// version.
    pub fn decode_book(bytes: &[u8]) -> Option<BTreeMap<u64, i8>> {
        let (_, entries) = book_file::is_intact::<8>(MAGIC_AND_VERSION, bytes).then(|| book_file::open(bytes))?;
        let scores = entries.iter().map(|&entry| (u64::from_le_bytes(entry) >> 8, entry[0] as i8)).collect();
        (encode_book(&scores) == bytes).then_some(scores)
    }
}
