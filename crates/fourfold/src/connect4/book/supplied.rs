//! The book for the web page, which downloads the book's files after it starts.

use std::sync::OnceLock;

use super::{Book, MAGIC_AND_VERSION, twelve};
use crate::search::book_file;

static KEYED: OnceLock<Vec<u8>> = OnceLock::new();
static TWELVE: OnceLock<Vec<u8>> = OnceLock::new();

/// Installs one of the book's two files for all solvers that are created from now on. Returns false if the file is
/// damaged or of another version.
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

/// The book so far. The keyed file works alone, but the twelve-disc file is used only together with it.
pub(super) fn book() -> Book {
    let Some(keyed) = KEYED.get() else { return Book::NONE };
    Book::of(keyed, TWELVE.get().map_or(&[], Vec::as_slice))
}
