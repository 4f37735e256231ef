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
    let (long, short) = (across.max(down), across.min(down));
    let lines = (long <= LONGEST_SIDE).then(|| position.lines()).filter(|lines| lines.len() <= MOST_LINES)?;
    let size = Size::boxes(long, short).ok()?;
    let image = |symmetry: Symmetry| {
        let drawn = lines.iter().map(|&line| 1 << size.index_of(symmetry.apply(line))).sum();
        // On a board one box wide, a line can be at two corners.
        if short > 1 { canonical_corners(drawn, size) } else { drawn }
    };
    let least = Symmetry::all(position.size(), size).map(image).min()?;
    Some(((LONGEST_SIDE * (long - 1) + short - 1) as u32) << RANK_BITS | rank(least, size.lines()))
}

/// Where only the vertical line at a corner is drawn, replaces it with the horizontal one. Both lines border the
/// corner box alone, so they are equivalent.
fn canonical_corners(mut drawn: u64, size: Size) -> u64 {
    let (across, down) = size.in_boxes();
    for (x, y) in [(0, 0), (across, 0), (0, down), (across, down)] {
        let [horizontal, vertical] = [Line::at(x.min(across - 1), y, true), Line::at(x, y.min(down - 1), false)]
            .map(|line| 1 << size.index_of(line));
        if drawn & (horizontal | vertical) == vertical {
            drawn ^= horizontal | vertical;
        }
    }
    drawn
}

/// The index of the set `drawn` among all subsets of `lines` lines, ordered by size and then by bitmask (the
/// combinatorial number system).
fn rank(drawn: u64, lines: usize) -> u32 {
    let choose = |from: usize, taken: usize| (0..taken).fold(1, |ways, n| ways * from.saturating_sub(n) / (n + 1));
    let members = (0..lines).filter(|line| drawn >> line & 1 == 1);
    members.enumerate().map(|(before, line)| choose(lines, before) + choose(line, before + 1)).sum::<usize>() as u32
}
