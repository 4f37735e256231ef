//! All the children of a node, computed at once. Each field is an array with one *lane* for each column:
//!
//! ```text
//! lane            0     1     2     3     4     5     6     7
//! move            col 1 col 2 col 3 col 4 col 5 col 6 col 7 (padding, to fill a register)
//! threats        [u64 | u64 | u64 | u64 | u64 | u64 | u64 | u64]
//! ```
//!
//! The loops over lanes have no branches, so the compiler turns them into SIMD instructions.

use super::layout::Layout;
use super::node::Node;
use super::word::Word;
use crate::search::set_bits;

/// The position after each move. If a column is not one of the node's moves, its lane must be ignored.
pub(super) struct Children<L: Layout> {
    /// The threats of the player who made the move. In the child, that player is the opponent.
    pub threats: L::Lanes<L::Word>,
    /// The replies that do not lose at once.
    pub moves: L::Lanes<L::Word>,
    /// The fours that claimeven would not refute after the move. If there are none, the strategy works.
    pub unrefuted: L::Lanes<L::Word>,
    pub keys: L::Lanes<L::Word>,
}

impl<W: Word, L: Layout<Word = W>> Children<L> {
    #[inline(always)]
    pub fn of(layout: &L, node: &Node<W>) -> Self {
        let mut children =
            Self { threats: L::per_lane(), moves: L::per_lane(), unrefuted: L::per_lane(), keys: L::per_lane() };
        // These fields only depend on the parity of `empties`. Making it a constant removes a branch from the
        // loop over lanes.
        if node.empties % 2 == 0 {
            children.fill(layout, &Node { empties: 2, ..*node });
        } else {
            children.fill(layout, &Node { empties: 1, ..*node });
        }
        children
    }

    #[inline(always)]
    fn fill(&mut self, layout: &L, node: &Node<W>) {
        // Seen from the child's mover, a move just adds its cell to this key. So where mirroring is
        // expensive, we mirror once here and not once for each child.
        let key = node.mine ^ node.filled | (node.filled + layout.floor());
        let (image, mirrored_moves) = (layout.mirror(key), layout.mirror(node.moves));
        layout.each_lane(
            #[inline(always)]
            |lane| {
                let cell = node.moves & layout.column(lane);
                let child = node.play(layout, cell);
                self.threats[lane] = child.their_threats;
                self.moves[lane] = child.moves;
                self.unrefuted[lane] = child.claimeven(layout).unrefuted;
                self.keys[lane] = if layout.has_byte_columns() {
                    layout.key(child.mine, child.filled)
                } else {
                    (key + cell)
                        .lesser(image + (mirrored_moves & layout.column((layout.width() - 1).wrapping_sub(lane))))
                };
            },
        );
    }

    #[inline(always)]
    pub fn get(&self, layout: &L, node: &Node<W>, lane: usize) -> Node<W> {
        Node {
            mine: node.mine ^ node.filled,
            filled: node.filled | node.moves & layout.column(lane),
            their_threats: self.threats[lane],
            moves: self.moves[lane],
            empties: node.empties - 1,
        }
    }
}

/// A bitmask of the lanes for which `test` is true.
#[inline(always)]
pub(super) fn lanes_where<L: Layout>(layout: &L, test: impl Fn(usize) -> bool) -> u32 {
    // The mask is built one bit too high. Otherwise the compiler handles lane 0 separately, and its load of
    // the other lanes spans two stores, which stalls the processor.
    let mut set = 0;
    for lane in 0..layout.lanes() {
        set |= u64::from(test(lane)) << (lane + 1);
    }
    (set >> 1) as u32
}

/// The lane with the highest rank among the lanes in the bitmask `set`.
#[inline(always)]
pub(super) fn highest<L: Layout>(ranks: &L::Lanes<i32>, set: u32) -> usize {
    let top = set_bits(set).fold(i32::MIN, |top, lane| top.max(ranks[lane] << 5 | lane as i32));
    (top & 31) as usize
}
