//! The opening book: exact scores of early 7x6 positions, read in place from the binary.
//!
//! The book has two files. The file of the `twelve` module has every position of twelve discs. The keyed file has
//! every position of up to eight discs, and some hard ones of up to fourteen.
//!
//! The keyed file is a `book_file` with the magic `FFOB`. An entry is eight bytes: the score as a signed byte, then
//! the search's 56-bit key.

#[cfg(any(test, feature = "workshop"))]
mod encoding;
#[cfg(any(test, feature = "supplied-book"))]
pub mod supplied;
#[cfg(test)]
mod tests;
pub mod twelve;

#[cfg(any(test, feature = "workshop"))]
pub use encoding::*;

use crate::search::book_file;

#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
const MAGIC_AND_VERSION: &[u8; 6] = b"FFOB\x01\x00";
/// The built-in keyed file. Tests verify its checksum, so that the program need not read the whole file at startup.
pub static BUILT_IN_BOOK: &[u8] = include_bytes!("keyed.bin");

/// The cells of the 7x6 board.
const CELLS: i32 = 42;

/// An entry of the keyed file.
type Entry = [u8; 8];

fn key_of(entry: Entry) -> u64 {
    u64::from_le_bytes(entry) >> u8::BITS
}

fn score_of(entry: Entry) -> i8 {
    entry[0] as i8
}

/// The discs in a column, given its byte of a key. The byte has a bit for each of the mover's discs, and a marker bit
/// just above the top disc.
fn height(column: u8) -> u32 {
    (column | 1).ilog2()
}

#[derive(Clone, Copy)]
pub(super) struct Book {
    entries: &'static [Entry],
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
        Self { entries, twelve, fewest_empty_cells: CELLS - i32::from(most_discs) }
    }

    /// The score of the position with this key, if the book has it.
    #[inline(always)]
    pub fn score(&self, key: u64, empty_cells: i32) -> Option<i32> {
        if empty_cells < self.fewest_empty_cells { None } else { self.find(key, empty_cells) }
    }

    /// A lower bound on the score of a position with thirteen discs, derived from the twelve-disc file.
    pub fn least_score(&self, key: u64, empty_cells: i32) -> Option<i32> {
        if !self.is_complete_at(empty_cells + 1) {
            return None;
        }
        twelve::lower_bound_at_thirteen(self.twelve, key)
    }

    /// Whether the twelve-disc file has every position with this many empty cells. If so, the search should probe
    /// the book even before it plays a forced move.
    #[inline(always)]
    pub fn is_complete_at(&self, empty_cells: i32) -> bool {
        empty_cells == CELLS - twelve::DISCS as i32 && !self.twelve.is_empty()
    }

    #[inline(never)]
    fn find(&self, key: u64, empty_cells: i32) -> Option<i32> {
        if self.is_complete_at(empty_cells) {
            return twelve::score(self.twelve, key);
        }
        let index = self.entries.binary_search_by_key(&key, |&entry| key_of(entry)).ok()?;
        Some(score_of(self.entries[index]).into())
    }
}
