//! A number for an early position on a small board.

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
    let image = |symmetry: usize| {
        let drawn = lines.iter().map(|&line| 1 << size.index_of(moved(line, symmetry, size))).sum();
        // On a board one box wide, a line can be at two corners.
        if short > 1 { with_corners_alike(drawn, size) } else { drawn }
    };
    let fits = |symmetry: &usize| across == down || (symmetry & TRANSPOSED != 0) == (across < down);
    let least = (0..8).filter(fits).map(image).min()?;
    Some(((LONGEST_SIDE * (long - 1) + short - 1) as u32) << RANK_BITS | rank(least, size.lines()))
}

// The bits of a symmetry.
const TRANSPOSED: usize = 1;
const MIRRORED: usize = 2;
const UPSIDE_DOWN: usize = 4;

/// Where a symmetry takes `line`, on the board of `size` that it leads to.
fn moved(line: Line, symmetry: usize, size: Size) -> Line {
    let ([x, y, _, far_y], (across, down)) = (line.ends().map(|end| end - 1), size.in_boxes());
    let (x, y, horizontal) = if symmetry & TRANSPOSED != 0 { (y, x, y != far_y) } else { (x, y, y == far_y) };
    let x = if symmetry & MIRRORED != 0 { across - x - usize::from(horizontal) } else { x };
    let y = if symmetry & UPSIDE_DOWN != 0 { down - y - usize::from(!horizontal) } else { y };
    Line::at(x, y, horizontal)
}

/// The two lines at a corner belong to one box alone, so it does not matter which of them is drawn.
fn with_corners_alike(mut drawn: u64, size: Size) -> u64 {
    let (across, down) = size.in_boxes();
    for (x, y) in [(0, 0), (across, 0), (0, down), (across, down)] {
        let [flat, upright] = [Line::at(x.min(across - 1), y, true), Line::at(x, y.min(down - 1), false)]
            .map(|line| 1 << size.index_of(line));
        if drawn & (flat | upright) == upright {
            drawn ^= flat | upright;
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
