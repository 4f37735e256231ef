//! The book for the page, which fetches each file after it has begun and hands it over here.

use std::sync::OnceLock;

use super::Book;

static KEYED: OnceLock<Vec<u8>> = OnceLock::new();
static TWELVE: OnceLock<Vec<u8>> = OnceLock::new();

/// Gives one of the book's files to the solvers that are made from now on. Returns false for a
/// file that is damaged or of another version.
pub fn supply_book(file: Vec<u8>) -> bool {
    let (place, checksum_at) = match file.first_chunk() {
        Some(b"FFOB\x01\0") => (&KEYED, 12),
        Some(b"FF12\x01\0") => (&TWELVE, 8),
        _ => return false,
    };
    let checked = file.get(checksum_at..).and_then(<[u8]>::split_first_chunk);
    let is_whole = checked.is_some_and(|(checksum, rest)| u32::from_le_bytes(*checksum) == crc32fast::hash(rest));
    if is_whole {
        place.get_or_init(|| file);
    }
    is_whole
}

/// The keyed file comes first, and is of use alone.
pub(super) fn book() -> Book {
    KEYED.get().map_or(Book::NONE, |keyed| Book::of(keyed, TWELVE.get().map_or(&[], Vec::as_slice)))
}
