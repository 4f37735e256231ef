//! All the moves of a node at once, a column to a lane.
//!
//! The loops over lanes have no branches, so the compiler turns them into vector instructions.

use super::layout::Layout;
use super::node::Node;
use super::word::Word;
use crate::search::set_bits;

/// The positions one move on. A lane whose column is no move holds nonsense.
pub(super) struct Children<L: Layout> {
    /// The threats that the move leaves its player with.
    pub their_threats: L::Lanes<L::Word>,
    /// The replies that do not lose at once.
    pub moves: L::Lanes<L::Word>,
    /// What stands in the way of the follow-up strategy after the move.
    pub unrefuted: L::Lanes<L::Word>,
    pub keys: L::Lanes<L::Word>,
}

impl<W: Word, L: Layout<Word = W>> Children<L> {
    #[inline(always)]
    pub fn of(layout: &L, node: &Node<W>) -> Self {
        let mut children =
            Self { their_threats: L::per_lane(), moves: L::per_lane(), unrefuted: L::per_lane(), keys: L::per_lane() };
        // Only the parity matters, and a constant keeps the branch on it out of the lanes.
        if node.empties % 2 == 0 {
            children.fill(layout, &Node { empties: 2, ..*node });
        } else {
            children.fill(layout, &Node { empties: 1, ..*node });
        }
        children
    }

    #[inline(always)]
    fn fill(&mut self, layout: &L, node: &Node<W>) {
        // A move only lifts its column's cap, so where a mirror image is dear, one serves all the keys.
        let key = node.mine ^ node.filled | (node.filled + layout.floor());
        let (image, mirrored_moves) = (layout.mirror(key), layout.mirror(node.moves));
        layout.each_lane(
            #[inline(always)]
            |lane| {
                let cell = node.moves & layout.column(lane);
                let child = node.play(layout, cell);
                self.their_threats[lane] = child.their_threats;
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
            their_threats: self.their_threats[lane],
            moves: self.moves[lane],
            empties: node.empties - 1,
        }
    }
}

/// The lanes for which `null_window_search` holds, a bit for each.
#[inline(always)]
pub(super) fn lanes_where<L: Layout>(layout: &L, test: impl Fn(usize) -> bool) -> u32 {
    // From bit 1, or the compiler takes lane 0 apart and reads the rest across two stores, which stalls.
    let mut set = 0;
    for lane in 0..layout.lanes() {
        set |= u64::from(test(lane)) << (lane + 1);
    }
    (set >> 1) as u32
}

/// The lane of the highest rank among those in `set`.
#[inline(always)]
pub(super) fn highest<L: Layout>(ranks: &L::Lanes<i32>, set: u32) -> usize {
    let top = set_bits(set).fold(i32::MIN, |top, lane| top.max(ranks[lane] << 5 | lane as i32));
    (top & 31) as usize
}
