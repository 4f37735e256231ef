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

use crate::search::book_file;

#[cfg(any(test, feature = "workshop", feature = "supplied-book"))]
pub(super) const MAGIC_AND_VERSION: &[u8; 6] = b"FF12\x02\x00";
/// The built-in twelve-disc file.
pub static BUILT_IN_TWELVE: &[u8] = include_bytes!("twelve.bin");

/// The discs in each position.
pub const DISCS: u32 = 12;
const SKYLINES: usize = 7702;
const COLOURINGS: usize = 924;
const SCORE_BITS: usize = 5;
const BIAS: i32 = 15;
const GAME_OVER: u8 = 31;

/// Maps a 12-bit mask with six bits set to its rank, which is the number of smaller such masks.
static COLOURING_RANKS: [u16; 1 << DISCS] = {
    let mut ranks = [0; 1 << DISCS];
    let mut discs = 1;
    while discs < ranks.len() {
        ranks[discs] = ranks[discs - 1] + ((discs - 1).count_ones() == DISCS / 2) as u16;
        discs += 1;
    }
    ranks
};

/// The rank of the position with this key, if each player has six discs in it.
pub fn rank(skylines: &[[u8; 4]], key: u64) -> Option<usize> {
    // Each byte of a key is a column: a bit for each of the mover's discs, and a sentinel bit above the top disc.
    let height = |column: u8| (column | 1).ilog2();
    let skyline = |columns: [u8; 7]| columns.iter().fold(0, |digits, &column| digits << 3 | height(column));
    let forward: [u8; 7] = std::array::from_fn(|x| key.to_le_bytes()[x]);
    let backward = std::array::from_fn(|x| forward[6 - x]);
    let columns = if skyline(forward) <= skyline(backward) { forward } else { backward };
    let index = skylines.binary_search_by_key(&skyline(columns), |&digits| u32::from_le_bytes(digits)).ok()?;
    let colouring = columns
        .iter()
        .rev()
        .fold(0, |discs, &column| discs << height(column) | usize::from(column ^ 1 << height(column)));
    (colouring.count_ones() == DISCS / 2).then(|| index * COLOURINGS + usize::from(COLOURING_RANKS[colouring]))
}

/// The score of the position with this key, if each player has six discs and nobody has a four.
pub fn score(file: &[u8], key: u64) -> Option<i32> {
    let (skylines, scores) = book_file::open::<1>(file).1.as_flattened().split_at(4 * SKYLINES);
    let bit = SCORE_BITS * rank(skylines.as_chunks().0, key)?;
    let code = (u16::from_le_bytes([scores[bit / 8], scores[bit / 8 + 1]]) >> (bit % 8)) as u8 & GAME_OVER;
    (code != GAME_OVER).then(|| i32::from(code) - BIAS)
}

/// A lower bound on the mover's score in a position with thirteen discs.
///
/// Removing any top disc of the opponent's gives a twelve-disc position. The opponent's move from there cannot
/// score more than that position does, so each such position gives a bound.
pub(super) fn lower_bound_at_thirteen(file: &[u8], key: u64) -> Option<i32> {
    let columns = key.to_le_bytes();
    let sentinels = columns.map(|column| (1 << (column | 1).ilog2()) & column);
    // The same discs, with the other player to move.
    let other_to_move = u64::from_le_bytes(std::array::from_fn(|x| columns[x] ^ sentinels[x].saturating_sub(1)));
    let before = |x: usize| {
        let top = u64::from(sentinels[x] >> 1) << (8 * x);
        // If the top disc is the opponent's, clearing the sentinel removes the disc: its bit becomes the sentinel.
        (other_to_move & top != 0).then(|| score(file, other_to_move ^ top << 1))?
    };
    (0..7).filter_map(before).map(|score| -score).max()
}

#[cfg(any(test, feature = "workshop"))]
pub use file::*;

#[cfg(any(test, feature = "workshop"))]
mod file {
    use super::{
        BIAS, COLOURING_RANKS, COLOURINGS, DISCS, GAME_OVER, MAGIC_AND_VERSION, SCORE_BITS, SKYLINES, book_file,
    };

    /// The number of positions in the file.
    pub const RANKS: usize = SKYLINES * COLOURINGS;

    fn heights(digits: u32) -> [u32; 7] {
        std::array::from_fn(|x| digits >> (3 * (6 - x)) & 7)
    }

    /// All the skylines, in the file's order and encoding.
    pub fn skylines() -> Vec<[u8; 4]> {
        let is_kept = |heights: [u32; 7]| {
            heights.iter().sum::<u32>() == DISCS && !heights.contains(&7) && heights.iter().le(heights.iter().rev())
        };
        (0..1 << 21).filter(|&digits| is_kept(heights(digits))).map(u32::to_le_bytes).collect()
    }

    /// A key of the position with this rank.
    pub fn key(skylines: &[[u8; 4]], rank: usize) -> u64 {
        let mut colouring = COLOURING_RANKS.partition_point(|&less| usize::from(less) <= rank % COLOURINGS) as u64 - 1;
        let mut key = 0;
        for (x, height) in heights(u32::from_le_bytes(skylines[rank / COLOURINGS])).into_iter().enumerate() {
            key |= (1 << height | colouring & ((1 << height) - 1)) << (8 * x);
            colouring >>= height;
        }
        key
    }

    /// Encodes the file from the scores in order of rank. A finished game has the score `None`.
    pub fn encode(scores: impl Iterator<Item = Option<i32>>) -> Vec<u8> {
        let mut packed = vec![0; (SCORE_BITS * RANKS).div_ceil(8) + 1];
        for (bit, score) in (0..).step_by(SCORE_BITS).zip(scores) {
            let [low, high] =
                (score.map_or(GAME_OVER.into(), |score| (score + BIAS) as u16) << (bit % 8)).to_le_bytes();
            packed[bit / 8] |= low;
            packed[bit / 8 + 1] |= high;
        }
        let body = [skylines().concat(), packed].concat();
        book_file::encode::<1>(MAGIC_AND_VERSION, DISCS as u16, body.as_chunks().0)
    }
}
