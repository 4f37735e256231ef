//! The book for the page, which fetches each file after it has begun and hands it over here.

use std::sync::OnceLock;

use super::{Book, MAGIC_AND_VERSION, twelve};
use crate::search::book_file;

static KEYED: OnceLock<Vec<u8>> = OnceLock::new();
static TWELVE: OnceLock<Vec<u8>> = OnceLock::new();

/// Gives one of the book's files to the solvers that are made from now on. Returns false for a
/// file that is damaged or of another version.
pub fn supply_book(file: Vec<u8>) -> bool {
    let place = if book_file::is_intact::<8>(MAGIC_AND_VERSION, &file) {
        &KEYED
    } else if book_file::is_intact::<1>(twelve::MAGIC_AND_VERSION, &file) {
        &TWELVE
    } else {
        return false;
    };
    place.get_or_init(|| file);
    true
}

/// The keyed file comes first, and is of use alone.
pub(super) fn book() -> Book {
    KEYED.get().map_or(Book::NONE, |keyed| Book::of(keyed, TWELVE.get().map_or(&[], Vec::as_slice)))
}
