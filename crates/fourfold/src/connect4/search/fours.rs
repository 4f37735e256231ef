//! Finds fours, threats and open twos on the whole board at once, by shifting bitboards.
//!
//! Two cells that are neighbours in some direction are a fixed number of bits apart, which we call that
//! direction's `step`. It is 1 for up, `stride` for across, and `stride - 1` or `stride + 1` for the
//! diagonals. Nothing here branches, so the compiler can run it for several moves at once in SIMD lanes.

use super::layout::Layout;
use super::word::Word;

#[inline(always)]
fn each_direction<L: Layout>(layout: &L, cells: impl Fn(u32) -> L::Word) -> L::Word {
    cells(1) | each_non_vertical(layout, cells)
}

/// The union of `cells` over the horizontal and the two diagonal directions.
#[inline(always)]
fn each_non_vertical<L: Layout>(layout: &L, cells: impl Fn(u32) -> L::Word) -> L::Word {
    let stride = layout.stride();
    cells(stride - 1) | cells(stride) | cells(stride + 1)
}

/// The first cell of each four that lies within `cells` in one direction.
#[inline(always)]
fn starts<W: Word>(cells: W, step: u32) -> W {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

/// All four cells of the fours that begin at `starts`.
#[inline(always)]
fn spread<W: Word>(starts: W, step: u32) -> W {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// The first cells of the fours that lie within `cells`. Fours in different directions can share a first
/// cell.
#[inline(always)]
pub(super) fn fours<L: Layout>(layout: &L, cells: L::Word) -> L::Word {
    each_direction(
        layout,
        #[inline(always)]
        |step| starts(cells, step),
    )
}

/// The `empty` cells that would complete a four with `discs`.
#[inline(always)]
pub(in crate::connect4) fn threats<L: Layout>(layout: &L, discs: L::Word, empty: L::Word) -> L::Word {
    let across = each_non_vertical(
        layout,
        #[inline(always)]
        |step| {
            let (before, after) = (discs << step, discs >> step);
            before & discs << (2 * step) & (after | discs << (3 * step))
                | after & discs >> (2 * step) & (before | discs >> (3 * step))
        },
    );
    let above = discs << 1 & discs << 2 & discs << 3;
    (above | across) & empty
}

/// The `empty` cells of the horizontal and diagonal fours that hold at least two of `discs` and none of the
/// opponent's.
#[inline(always)]
pub(super) fn open_twos<L: Layout>(layout: &L, discs: L::Word, empty: L::Word) -> L::Word {
    let across = each_non_vertical(
        layout,
        #[inline(always)]
        |step| {
            let (both, either) = (discs & discs >> step, discs | discs >> step);
            let two = both | both >> (2 * step) | either & either >> (2 * step);
            spread(two & starts(discs | empty, step), step)
        },
    );
    across & empty
}

/// The number of fours that lie within `cells`.
pub(super) fn count_fours<L: Layout>(layout: &L, cells: L::Word) -> i32 {
    let stride = layout.stride();
    [1, stride - 1, stride, stride + 1].into_iter().map(|step| starts(cells, step).count()).sum()
}
