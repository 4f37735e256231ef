//! The opening book: what the mover nets in every early position of the boards up to 4x4 boxes.
//!
//! It is a `book_file` with the magic `FFBB`, whose depth is a number of lines. An entry is four bytes:
//! the position's `key`, and under it five bits of 16 more than what the mover nets from there on.

mod key;
#[cfg(test)]
mod tests;

#[cfg(feature = "workshop")]
pub use key::LONGEST_SIDE;
pub use key::book_key;

use super::Position;
use crate::search::book_file;

/// The book that ships. Tests verify it, so that a start does not have to read it all.
static BUILT_IN_BOOK: &[u8] = include_bytes!("openings.bin");

#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
const MAGIC_AND_VERSION: &[u8; 6] = b"FFBB\x01\x00";
const NET_BITS: u32 = 5;
const NET_BIAS: i32 = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Book {
    entries: &'static [[u8; 4]],
    most_lines: usize,
}

impl Book {
    /// The built-in book, or in a build without one, the book that was supplied.
    pub fn available() -> Self {
        #[cfg(feature = "supplied-book")]
        if cfg!(target_family = "wasm") {
            return SUPPLIED.get().map_or_else(Self::default, |file| Self::of(file));
        }
        Self::of(BUILT_IN_BOOK)
    }

    fn of(file: &'static [u8]) -> Self {
        let (most_lines, entries) = book_file::open(file);
        Self { entries, most_lines: most_lines.into() }
    }

    /// What the mover nets from here on.
    pub fn net(&self, position: &Position) -> Option<i32> {
        if position.size().lines() - position.lines_left() > self.most_lines {
            return None;
        }
        let index = self.entries.binary_search_by_key(&book_key(position)?, |&entry| unpack(entry).0).ok()?;
        Some(unpack(self.entries[index]).1)
    }
}

fn unpack(entry: [u8; 4]) -> (u32, i32) {
    let entry = u32::from_le_bytes(entry);
    (entry >> NET_BITS, (entry % (1 << NET_BITS)) as i32 - NET_BIAS)
}

#[cfg(feature = "supplied-book")]
static SUPPLIED: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();

/// Gives the book, which the page fetches after it has begun, to the solvers that are made from now
/// on. Returns false for a file that is damaged, or is not this version of it.
#[cfg(feature = "supplied-book")]
pub fn supply_book(file: &[u8]) -> bool {
    let is_intact = book_file::is_intact::<4>(MAGIC_AND_VERSION, file);
    if is_intact {
        SUPPLIED.get_or_init(|| file.to_vec());
    }
    is_intact
}

/// The file for these nets by key, of positions with up to `most_lines`.
#[cfg(any(test, feature = "workshop"))]
pub fn encode_book(nets: &std::collections::BTreeMap<u32, i32>, most_lines: u16) -> Vec<u8> {
    let pack = |(key, net): (&u32, &i32)| (key << NET_BITS | (net + NET_BIAS) as u32).to_le_bytes();
    book_file::encode(MAGIC_AND_VERSION, most_lines, &nets.iter().map(pack).collect::<Vec<_>>())
}

/// The nets in a file, or `None` if it is damaged or of another version.
#[cfg(any(test, feature = "workshop"))]
pub fn decode_book(file: &[u8]) -> Option<std::collections::BTreeMap<u32, i32>> {
    let nets = || book_file::open(file).1.iter().copied().map(unpack).collect();
    book_file::is_intact::<4>(MAGIC_AND_VERSION, file).then(nets)
}
