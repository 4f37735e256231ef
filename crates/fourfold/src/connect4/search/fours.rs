//! Finds fours, threats and open twos on the whole board at once, by shifting bitboards.
//!
//! Nothing here branches, so the compiler can run it for several moves at once in SIMD lanes.

use super::layout::Layout;
use super::word::Word;

/// The way in which a four runs from its first cell, which is the one with the lowest bit.
#[derive(Clone, Copy)]
enum Direction {
    Up,
    Across,
    Rising,
    Falling,
}

impl Direction {
    /// How many bits apart two neighbouring cells are.
    #[inline(always)]
    fn step(self, layout: &impl Layout) -> u32 {
        match self {
            Self::Up => 1,
            Self::Across => layout.stride(),
            Self::Rising => layout.stride() + 1,
            Self::Falling => layout.stride() - 1,
        }
    }

    /// Keeps the `cells` that can be at `place` in a four, counting from 0, without the four leaving the board.
    #[inline(always)]
    fn at<L: Layout>(self, layout: &L, place: usize, cells: L::Word) -> L::Word {
        match self {
            Self::Across => cells,
            Self::Up | Self::Rising => layout.with_room(cells, place),
            Self::Falling => layout.with_room(cells, 3 - place),
        }
    }

    /// The first cell of each four that lies within `cells`.
    #[inline(always)]
    fn starts<L: Layout>(self, layout: &L, cells: L::Word) -> L::Word {
        let step = self.step(layout);
        let pairs = cells & cells >> step;
        self.at(layout, 0, pairs & pairs >> (2 * step))
    }
}

/// The union of `cells` over the horizontal and the two diagonal directions.
#[inline(always)]
fn each_non_vertical<W: Word>(cells: impl Fn(Direction) -> W) -> W {
    cells(Direction::Across) | cells(Direction::Rising) | cells(Direction::Falling)
}

/// The first cells of the fours that lie within `cells`. Fours in different directions can share a first
/// cell.
#[inline(always)]
pub(super) fn fours<L: Layout>(layout: &L, cells: L::Word) -> L::Word {
    vertical_fours(layout, cells) | non_vertical_fours(layout, cells)
}

#[inline(always)]
pub(super) fn vertical_fours<L: Layout>(layout: &L, cells: L::Word) -> L::Word {
    Direction::Up.starts(layout, cells)
}

#[inline(always)]
pub(super) fn non_vertical_fours<L: Layout>(layout: &L, cells: L::Word) -> L::Word {
    each_non_vertical(
        #[inline(always)]
        |direction| direction.starts(layout, cells),
    )
}

/// The `empty` cells that would complete a four with `discs`.
#[inline(always)]
pub(in crate::connect4) fn threats<L: Layout>(layout: &L, discs: L::Word, empty: L::Word) -> L::Word {
    let across = each_non_vertical(
        #[inline(always)]
        |direction| {
            let step = direction.step(layout);
            let before = discs << step;
            let after = discs >> step;
            // If two discs lie just before the cell, the third is just after it or three steps before it. `early` is
            // the same the other way round.
            let late = direction.at(layout, 2, after) | direction.at(layout, 3, discs << (3 * step));
            let early = direction.at(layout, 1, before) | direction.at(layout, 0, discs >> (3 * step));
            let two_before = before & discs << (2 * step);
            let two_after = after & discs >> (2 * step);
            (two_before & late) | (two_after & early)
        },
    );
    let above = Direction::Up.at(layout, 3, discs << 1 & discs << 2 & discs << 3);
    (above | across) & empty
}

/// The `empty` cells of the horizontal and diagonal fours that hold at least two of `discs` and none of the
/// opponent's.
#[inline(always)]
pub(super) fn open_twos<L: Layout>(layout: &L, discs: L::Word, empty: L::Word) -> L::Word {
    let across = each_non_vertical(
        #[inline(always)]
        |direction| {
            let step = direction.step(layout);
            let both = discs & discs >> step;
            let either = discs | discs >> step;
            // The two discs are both in the first half of the four, both in the second, or one in each.
            let two = both | (both >> (2 * step)) | (either & either >> (2 * step));
            let starts = two & direction.starts(layout, discs | empty);
            // Spread each start over the cells of its four.
            let halves = starts | starts << step;
            halves | halves << (2 * step)
        },
    );
    across & empty
}

/// The number of fours that lie within `cells`.
pub(super) fn count_fours<L: Layout>(layout: &L, cells: L::Word) -> i32 {
    let directions = [Direction::Up, Direction::Across, Direction::Rising, Direction::Falling];
    directions.into_iter().map(|direction| direction.starts(layout, cells).count()).sum()
}
