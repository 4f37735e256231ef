//! The opening book's key for an early position on a small board.

use crate::boxes::symmetry::Symmetry;
use crate::boxes::{Line, Position, Size};

/// The number of boxes along each side of the largest board in the book.
pub const LONGEST_SIDE: usize = 4;
/// The most drawn lines that a key can encode. The largest board has 40 lines, and fewer than 2^23 sets of up to
/// six.
const MOST_LINES: usize = 6;
const RANK_BITS: u32 = 23;

/// Packs the board's size with the rank of the set of drawn lines. Returns `None` if the board is too large or has
/// too many lines drawn.
///
/// Two positions share a key only if they differ by a rotation, a reflection, or a swap of the two lines at a
/// corner.
pub fn book_key(position: &Position) -> Option<u32> {
    let (across, down) = position.size().in_boxes();
    let long = across.max(down);
    let short = across.min(down);
    if long > LONGEST_SIDE {
        return None;
    }
    let lines = position.lines();
    if lines.len() > MOST_LINES {
        return None;
    }

    let size = Size::boxes(long, short).ok()?;
    let image = |symmetry: Symmetry| {
        let drawn = lines.iter().map(|&line| 1 << size.index_of(symmetry.apply(line))).sum();
        // On a board one box wide, a line can be at two corners.
        if short > 1 { canonical_corners(drawn, size) } else { drawn }
    };
    let least_image = Symmetry::all(position.size(), size).map(image).min()?;

    let size_number = (LONGEST_SIDE * (long - 1) + short - 1) as u32;
    Some(size_number << RANK_BITS | rank(least_image, size.lines()))
}

/// Where only the vertical line at a corner is drawn, replaces it with the horizontal one. Both lines border the
/// corner box alone, so they are equivalent.
fn canonical_corners(mut drawn: u64, size: Size) -> u64 {
    let (across, down) = size.in_boxes();
    for (x, y) in [(0, 0), (across, 0), (0, down), (across, down)] {
        let horizontal = 1 << size.index_of(Line::at(x.min(across - 1), y, true));
        let vertical = 1 << size.index_of(Line::at(x, y.min(down - 1), false));
        if drawn & (horizontal | vertical) == vertical {
            drawn ^= horizontal | vertical;
        }
    }
    drawn
}

/// The index of the set `drawn` among all subsets of `lines` lines, ordered by size and then by bitmask (the
/// combinatorial number system).
fn rank(drawn: u64, lines: usize) -> u32 {
    let smaller_sets: usize = (0..drawn.count_ones() as usize).map(|size| binomial(lines, size)).sum();
    let members = (0..lines).filter(|line| drawn >> line & 1 == 1);
    let earlier_of_same_size: usize = members.enumerate().map(|(index, line)| binomial(line, index + 1)).sum();

    let rank = smaller_sets + earlier_of_same_size;
    debug_assert!(rank < 1 << RANK_BITS);
    rank as u32
}

/// The number of ways to choose `taken` things out of `from`.
fn binomial(from: usize, taken: usize) -> usize {
    let mut ways = 1;
    for chosen in 0..taken {
        ways = ways * from.saturating_sub(chosen) / (chosen + 1);
    }
    ways
}
