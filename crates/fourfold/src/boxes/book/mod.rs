//! The opening book, which has every early position on boards of up to 4x4 boxes. It stores a position's *net*: the
//! boxes that the mover takes from there on with best play, minus those that the opponent takes.
//!
//! The file is a `book_file` with the magic `FFBB`, and its depth counts drawn lines. An entry is four bytes. The
//! low five bits hold the net plus 16, and the bits above them hold the `book_key`.

mod key;
#[cfg(test)]
mod tests;

#[cfg(feature = "workshop")]
pub use key::LONGEST_SIDE;
pub use key::book_key;

use super::Position;
use crate::search::book_file;

/// The built-in book. Tests verify its checksum, so that the program need not read the whole file at startup.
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

    /// The position's net, if the book has the position.
    pub fn net(&self, position: &Position) -> Option<i32> {
        let drawn = position.size().lines() - position.lines_left();
        if drawn > self.most_lines {
            return None;
        }
        let key = book_key(position)?;
        let index = self.entries.binary_search_by_key(&key, |&entry| key_of(entry)).ok()?;
        Some(net_of(self.entries[index]))
    }
}

fn key_of(entry: [u8; 4]) -> u32 {
    u32::from_le_bytes(entry) >> NET_BITS
}

fn net_of(entry: [u8; 4]) -> i32 {
    let biased = u32::from_le_bytes(entry) % (1 << NET_BITS);
    biased as i32 - NET_BIAS
}

#[cfg(feature = "supplied-book")]
static SUPPLIED: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();

/// Installs the book for all solvers that are created from now on. The web page downloads the book after it starts.
/// Returns false if the file is damaged or of another version.
#[cfg(feature = "supplied-book")]
pub fn supply_book(file: &[u8]) -> bool {
    let is_intact = book_file::is_intact::<4>(MAGIC_AND_VERSION, file);
    if is_intact {
        SUPPLIED.get_or_init(|| file.to_vec());
    }
    is_intact
}

/// Encodes a book file from a map of keys to nets. The positions have up to `most_lines` lines drawn.
#[cfg(any(test, feature = "workshop"))]
pub fn encode_book(nets: &std::collections::BTreeMap<u32, i32>, most_lines: u16) -> Vec<u8> {
    let pack = |(key, net): (&u32, &i32)| (key << NET_BITS | (net + NET_BIAS) as u32).to_le_bytes();
    let entries: Vec<_> = nets.iter().map(pack).collect();
    book_file::encode(MAGIC_AND_VERSION, most_lines, &entries)
}

/// Decodes a book file into a map of keys to nets. Returns `None` if the file is damaged or of another version.
#[cfg(any(test, feature = "workshop"))]
pub fn decode_book(file: &[u8]) -> Option<std::collections::BTreeMap<u32, i32>> {
    if !book_file::is_intact::<4>(MAGIC_AND_VERSION, file) {
        return None;
    }
    let (_, entries) = book_file::open(file);
    Some(entries.iter().map(|&entry| (key_of(entry), net_of(entry))).collect())
}
