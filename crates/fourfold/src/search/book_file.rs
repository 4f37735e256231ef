//! The frame of an opening book's file, which is read in place. It is little-endian:
//!
//! | bytes | holds |
//! |---|---|
//! | 4 | the book's magic |
//! | 2 | the format's version |
//! | 2 | its depth: the most moves in any entry |
//! | 4 | the number of entries |
//! | 4 | the CRC-32 of the entries |
//! | the rest | entries of one width, in ascending order |

const HEADER_BYTES: usize = 16;
const DEPTH_OFFSET: usize = 6;

/// Splits an intact file into its depth and its entries.
pub(crate) fn open<const WIDTH: usize>(file: &[u8]) -> (u16, &[[u8; WIDTH]]) {
    let (header, entries) = file.split_at(HEADER_BYTES);
    let depth = u16::from_le_bytes([header[DEPTH_OFFSET], header[DEPTH_OFFSET + 1]]);
    let (entries, _) = entries.as_chunks();
    (depth, entries)
}

#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
fn header<const WIDTH: usize>(magic_and_version: &[u8; 6], depth: u16, entries: &[[u8; WIDTH]]) -> Vec<u8> {
    let count = entries.len() as u32;
    let checksum = crc32fast::hash(entries.as_flattened());
    [magic_and_version, &depth.to_le_bytes()[..], &count.to_le_bytes(), &checksum.to_le_bytes()].concat()
}

/// The file that holds these `entries`.
#[cfg(any(test, feature = "workshop"))]
pub(crate) fn encode<const WIDTH: usize>(magic_and_version: &[u8; 6], depth: u16, entries: &[[u8; WIDTH]]) -> Vec<u8> {
    [&header(magic_and_version, depth, entries), entries.as_flattened()].concat()
}

/// Whether `file` is of this kind and version, and has the length and the checksum that its header states.
#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
pub(crate) fn is_intact<const WIDTH: usize>(magic_and_version: &[u8; 6], file: &[u8]) -> bool {
    if file.len() < HEADER_BYTES || !(file.len() - HEADER_BYTES).is_multiple_of(WIDTH) {
        return false;
    }
    let (depth, entries) = open::<WIDTH>(file);
    file.starts_with(&header(magic_and_version, depth, entries))
}
