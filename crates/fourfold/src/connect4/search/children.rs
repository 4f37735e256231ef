//! All the children of a node, computed side by side. Each field is an array with one *lane* for each safe move,
//! from left to right:
//!
//! ```text
//! lane         0     1     2     3       4     5     6     7
//! move       col 1 col 3 col 4 col 6   col 9   -     -     -        a node with five safe moves
//! threats    [u64 | u64 | u64 | u64]   [u64 | u64 | u64 | u64]      two groups, each in one register
//! ```
//!
//! The loop over a group has no branches, so the compiler turns it into SIMD instructions. Most nodes have at most
//! four safe moves, however wide the board is, and so need only one group.

use std::ops::Range;

use super::blocking;
use super::layout::Layout;
use super::node::Node;
use super::word::Word;
use crate::search::set_bits;

/// Groups of eight are no faster, even with AVX-512.
const GROUP_LANES: usize = 4;
/// Enough bits to number the lanes of any layout.
const LANE_BITS: u32 = 5;

/// The position after each safe move. The sets of moves are bitmasks of lanes.
pub(super) struct Children<L: Layout> {
    pub groups: Groups,
    /// The cell that the move fills.
    pub cells: L::Lanes<L::Word>,
    /// The threats of the player who made the move. In the child, that player is the opponent.
    pub threats: L::Lanes<L::Word>,
    /// The replies that do not lose at once.
    pub moves: L::Lanes<L::Word>,
    /// The fours that claimeven would not refute after the move.
    pub unrefuted: L::Lanes<L::Word>,
    /// What blocking would not stop after the move. This stays empty unless `find_dangers` is called.
    pub dangers: L::Lanes<L::Word>,
    /// The moves that leave no safe reply.
    pub winning: u32,
    /// The moves that leave at most one safe reply.
    pub forcing: u32,
    /// The moves after which claimeven works.
    pub claiming: u32,
}

impl<W: Word, L: Layout<Word = W>> Children<L> {
    /// Empty lanes for the moves of `node`.
    #[inline(always)]
    pub fn blank(node: &Node<W>) -> Self {
        let groups = Groups { moves: node.moves.count() as usize };
        debug_assert!((1..=L::LANES).contains(&groups.moves));
        let none = L::Lanes::default();
        Self {
            groups,
            cells: none,
            threats: none,
            moves: none,
            unrefuted: none,
            dangers: none,
            winning: 0,
            forcing: 0,
            claiming: 0,
        }
    }

    /// Plays every move. This is apart from `blank`, because returning the filled lanes would copy them.
    #[inline(always)]
    pub fn play(&mut self, layout: &L, node: &Node<W>) {
        // These fields only depend on the parity of `empties`. Making it a constant removes a branch from the
        // loop over lanes.
        if node.empties % 2 == 0 {
            self.fill(*layout, Node { empties: 2, ..*node });
        } else {
            self.fill(*layout, Node { empties: 1, ..*node });
        }
    }

    /// This takes copies of `layout` and `node`. With references, the compiler must assume that a store to a lane
    /// changes them, and it does not vectorise the loop.
    #[inline(always)]
    fn fill(&mut self, layout: L, node: Node<W>) {
        let groups = self.groups;
        let mut cells = node.moves;
        groups.each::<L>(
            #[inline(always)]
            |group| {
                for lane in group.clone() {
                    self.cells[lane] = cells.lowest();
                    cells = cells.without_lowest();
                }
                for lane in group.clone() {
                    let child = node.play(&layout, self.cells[lane]);
                    self.threats[lane] = child.their_threats;
                    self.moves[lane] = child.moves;
                    self.unrefuted[lane] = child.claimeven(&layout).unrefuted;
                }
                self.winning |= groups.lanes_without(group.start, |lane| self.moves[lane]);
                self.forcing |= groups.lanes_without(group.start, |lane| self.moves[lane].without_lowest());
                self.claiming |= groups.lanes_without(group.start, |lane| self.unrefuted[lane]);
            },
        );
    }

    /// Fills in `dangers`, and returns the moves that leave none. It takes copies, as `fill` does.
    #[inline(always)]
    pub fn find_dangers(&mut self, layout: L, node: Node<W>) -> u32 {
        let groups = self.groups;
        let mut harmless = 0;
        groups.each::<L>(
            #[inline(always)]
            |group| {
                for lane in group.clone() {
                    self.dangers[lane] = blocking::dangers(&layout, &self.get(&node, lane), node.their_threats);
                }
                harmless |= groups.lanes_without(group.start, |lane| self.dangers[lane]);
            },
        );
        harmless
    }

    /// The child of `node` in one lane.
    #[inline(always)]
    pub fn get(&self, node: &Node<W>, lane: usize) -> Node<W> {
        Node {
            mine: node.mine ^ node.filled,
            filled: node.filled | self.cells[lane],
            their_threats: self.threats[lane],
            moves: self.moves[lane],
            empties: node.empties - 1,
        }
    }

    /// Each child's `Layout::symmetric_key`. This mirrors the parent once, instead of mirroring every child.
    #[inline(always)]
    pub fn symmetric_keys(&self, layout: &L, node: &Node<W>) -> L::Lanes<L::Key> {
        let mine = node.mine ^ node.filled;
        let mut keys = L::Lanes::default();
        let mirrored_mine = layout.mirror(mine);
        let mirrored_filled = layout.mirror(node.filled);
        let mut mirrored_cells = layout.mirror(node.moves);
        // The lowest cell of the mirror image belongs to the last lane.
        for lane in (0..self.groups.moves).rev() {
            let image = layout.key(mirrored_mine, mirrored_filled | mirrored_cells.lowest());
            keys[lane] = layout.key(mine, node.filled | self.cells[lane]).lesser(image);
            mirrored_cells = mirrored_cells.without_lowest();
        }
        keys
    }
}

/// How a node's moves are divided into groups of lanes.
#[derive(Clone, Copy)]
pub(super) struct Groups {
    /// The number of moves, which is at least 1.
    pub moves: usize,
}

impl Groups {
    /// A bitmask of the lanes that hold a move.
    #[inline(always)]
    pub fn all(self) -> u32 {
        (1 << self.moves) - 1
    }

    /// Runs `work` on the lanes of each group. The last group may have lanes without a move.
    #[inline(always)]
    pub fn each<L: Layout>(self, mut work: impl FnMut(Range<usize>)) {
        let mut next = 0;
        loop {
            // The mask changes nothing, but shows the compiler that the lanes are in bounds.
            let first = next & (L::LANES - GROUP_LANES);
            work(first..first + GROUP_LANES);
            next += GROUP_LANES;
            if next >= self.moves {
                break;
            }
        }
    }

    /// The moves for which `cells` is empty, in the group that starts at lane `first`.
    #[inline(always)]
    fn lanes_without<W: Word>(self, first: usize, cells: impl Fn(usize) -> W) -> u32 {
        // The mask is built one bit too high. Otherwise the compiler handles the first lane separately, and its load
        // of the other lanes spans two stores, which stalls the processor.
        let mut set = 0;
        for offset in 0..GROUP_LANES {
            set |= u64::from(cells(first + offset) == W::NONE) << (offset + 1);
        }
        ((set >> 1) as u32) << first & self.all()
    }
}

/// Whether the bitmask `set` includes `lane`.
#[inline(always)]
pub(super) fn has_lane(set: u32, lane: usize) -> bool {
    (set >> lane) & 1 == 1
}

/// The lane with the highest rank among the lanes in the bitmask `set`.
#[inline(always)]
pub(super) fn highest<L: Layout>(ranks: &L::Lanes<i32>, set: u32) -> usize {
    debug_assert!(set != 0);
    // With the lane in the low bits of the rank, one `max` finds both.
    let mut top = i32::MIN;
    for lane in set_bits(set) {
        top = top.max(ranks[lane % L::LANES] << LANE_BITS | lane as i32);
    }
    top as usize % L::LANES
}
