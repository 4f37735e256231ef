//! The score of every position in which each player has six discs. The file needs no keys, because it is indexed by
//! a position's *rank*: its number in a fixed order of all such positions.
//!
//! A position consists of a *skyline*, the heights of its columns, and a *colouring*, which says which six discs
//! are the mover's. Of a skyline and its mirror image, only the smaller is stored. The file is a `book_file` with
//! the magic `FF12`, whose entries are plain bytes:
//!
//! | bytes | holds |
//! |---|---|
//! | 4 each | the skylines in ascending order, with one octal digit for each column from the left |
//! | the rest | five bits for each rank: the score plus 15, or 31 if somebody has a four. A zero byte ends the file |

use super::height;
use crate::search::book_file;

#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
pub(super) const MAGIC_AND_VERSION: &[u8; 6] = b"FF12\x02\x00";
/// The built-in twelve-disc file.
pub static BUILT_IN_TWELVE: &[u8] = include_bytes!("twelve.bin");

/// The discs in each position.
pub const DISCS: u32 = 12;
const WIDTH: usize = 7;
/// The bits for one column of a skyline.
const HEIGHT_BITS: u32 = 3;
/// The number of skylines that are stored.
const SKYLINES: usize = 7702;
/// The number of ways to choose six of twelve discs.
const COLOURINGS: usize = 924;
const SCORE_BITS: usize = 5;
const SCORE_MASK: u16 = (1 << SCORE_BITS) - 1;
const BIAS: i32 = 15;
const GAME_OVER: u16 = 31;

/// Maps a 12-bit mask with six bits set to its rank, which is the number of smaller such masks.
static COLOURING_RANKS: [u16; 1 << DISCS] = {
    let mut ranks = [0; 1 << DISCS];
    let mut mask = 1;
    while mask < ranks.len() {
        let follows_a_colouring = (mask - 1).count_ones() == DISCS / 2;
        ranks[mask] = ranks[mask - 1] + follows_a_colouring as u16;
        mask += 1;
    }
    ranks
};

/// The heights of a key's `columns`, as octal digits.
fn skyline(columns: [u8; WIDTH]) -> u32 {
    columns.into_iter().fold(0, |digits, column| digits << HEIGHT_BITS | height(column))
}

/// A bit for each disc in a key's `columns`, which is set if the disc is the mover's. The first column is lowest.
fn colouring(columns: [u8; WIDTH]) -> usize {
    let mut discs = 0;
    for column in columns.into_iter().rev() {
        let marker = 1 << height(column);
        discs = discs << height(column) | usize::from(column ^ marker);
    }
    discs
}

/// The rank of the position with this key, if each player has six discs in it.
pub fn rank(skylines: &[[u8; 4]], key: u64) -> Option<usize> {
    let [forward @ .., _] = key.to_le_bytes();
    let mut backward = forward;
    backward.reverse();
    let columns = if skyline(forward) <= skyline(backward) { forward } else { backward };

    let index = skylines.binary_search_by_key(&skyline(columns), |&digits| u32::from_le_bytes(digits)).ok()?;
    let colouring = colouring(columns);
    if colouring.count_ones() != DISCS / 2 {
        return None;
    }
    Some(index * COLOURINGS + usize::from(COLOURING_RANKS[colouring]))
}

/// The score of the position with this key, if each player has six discs and nobody has a four.
pub fn score(file: &[u8], key: u64) -> Option<i32> {
    let (_, body) = book_file::open::<1>(file);
    let (skylines, scores) = body.as_flattened().split_at(SKYLINES * size_of::<u32>());
    let (skylines, _) = skylines.as_chunks();

    // A score may straddle two bytes.
    let bit = SCORE_BITS * rank(skylines, key)?;
    let both_bytes = u16::from_le_bytes([scores[bit / 8], scores[bit / 8 + 1]]);
    let code = (both_bytes >> (bit % 8)) & SCORE_MASK;
    if code == GAME_OVER { None } else { Some(i32::from(code) - BIAS) }
}

/// A lower bound on the mover's score in a position with thirteen discs.
///
/// Removing any top disc of the opponent's gives a twelve-disc position. The opponent's move from there cannot
/// score more than that position does, so each such position gives a bound.
pub(super) fn lower_bound_at_thirteen(file: &[u8], key: u64) -> Option<i32> {
    // Flipping the bits below each marker gives the same discs, with the opponent to move.
    let columns = key.to_le_bytes();
    let flipped = u64::from_le_bytes(columns.map(|column| column ^ ((1 << height(column)) - 1)));

    let mut bound = None;
    for (x, &column) in columns[..WIDTH].iter().enumerate() {
        if height(column) == 0 {
            continue;
        }
        let marker = 1 << (8 * x as u32 + height(column));
        let top_disc = marker >> 1;
        // If the top disc is the opponent's, clearing the marker removes the disc, whose bit becomes the marker.
        if flipped & top_disc != 0
            && let Some(before) = score(file, flipped ^ marker)
        {
            bound = bound.max(Some(-before));
        }
    }
    bound
}

#[cfg(any(test, feature = "workshop"))]
pub use file::*;

#[cfg(any(test, feature = "workshop"))]
mod file {
    use super::*;
    use crate::connect4::Size;

    /// The number of positions in the file.
    pub const RANKS: usize = SKYLINES * COLOURINGS;

    fn heights(skyline: u32) -> [u32; WIDTH] {
        std::array::from_fn(|x| (skyline >> (HEIGHT_BITS * (WIDTH - 1 - x) as u32)) % (1 << HEIGHT_BITS))
    }

    /// All the skylines, in the file's order and encoding.
    pub fn skylines() -> Vec<[u8; 4]> {
        let is_stored = |heights: [u32; WIDTH]| {
            let fits = heights.iter().all(|&height| height as usize <= Size::STANDARD.height());
            fits && heights.iter().sum::<u32>() == DISCS && heights.iter().le(heights.iter().rev())
        };
        let all = 0..1 << (HEIGHT_BITS * WIDTH as u32);
        all.filter(|&skyline| is_stored(heights(skyline))).map(u32::to_le_bytes).collect()
    }

    /// A key of the position with this rank.
    pub fn key(skylines: &[[u8; 4]], rank: usize) -> u64 {
        let skyline = u32::from_le_bytes(skylines[rank / COLOURINGS]);
        // The colouring is the last mask that has this rank.
        let mut colouring = COLOURING_RANKS.partition_point(|&less| usize::from(less) <= rank % COLOURINGS) as u64 - 1;

        let mut key = 0;
        for (x, height) in heights(skyline).into_iter().enumerate() {
            let marker = 1 << height;
            let column = marker | (colouring & (marker - 1));
            key |= column << (8 * x);
            colouring >>= height;
        }
        key
    }

    /// Encodes the file from the scores in order of rank. A finished game has the score `None`.
    pub fn encode(scores: impl Iterator<Item = Option<i32>>) -> Vec<u8> {
        let mut packed = vec![0; (SCORE_BITS * RANKS).div_ceil(8) + 1];
        for (bit, score) in (0..).step_by(SCORE_BITS).zip(scores) {
            let code = score.map_or(GAME_OVER, |score| (score + BIAS) as u16);
            let [low, high] = (code << (bit % 8)).to_le_bytes();
            packed[bit / 8] |= low;
            packed[bit / 8 + 1] |= high;
        }

        let body = [skylines().concat(), packed].concat();
        book_file::encode::<1>(MAGIC_AND_VERSION, DISCS as u16, body.as_chunks().0)
    }
}
