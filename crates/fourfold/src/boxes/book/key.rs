//! A number for an early position on a small board.

use crate::boxes::symmetry::Symmetry;
use crate::boxes::{Line, Position, Size};

/// Boxes along each side of the largest board.
pub const LONGEST_SIDE: usize = 4;
/// So few of the 40 lines can be drawn in fewer than 2^23 ways.
const MOST_LINES: usize = 6;
const RANK_BITS: u32 = 23;

/// The board, and the rank of the set of drawn lines among all sets. Positions share it only if a
/// turn, a reflection or the exchange of the two lines at a corner makes one the other.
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

/// The two lines at a corner belong to one box alone, so it does not matter which of them is drawn.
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

/// The place of a set among those of `lines` bits: smaller sets first, and then by their value.
fn rank(drawn: u64, lines: usize) -> u32 {
    let choose = |from: usize, taken: usize| (0..taken).fold(1, |ways, n| ways * from.saturating_sub(n) / (n + 1));
    let members = (0..lines).filter(|line| drawn >> line & 1 == 1);
    members.enumerate().map(|(before, line)| choose(lines, before) + choose(line, before + 1)).sum::<usize>() as u32
}
