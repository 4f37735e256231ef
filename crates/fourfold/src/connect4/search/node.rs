//! A position as the search holds it, and the step from one to the next.

use super::layout::Layout;
use super::word::Word;
use super::{blocking, claimeven, fours};
use crate::search::Bounds;

/// A position in which nobody has won and the mover cannot win at once.
#[derive(Clone, Copy, Default)]
pub(crate) struct Node<W> {
    /// The mover's discs.
    pub mine: W,
    pub filled: W,
    /// The empty cells where the other player would complete a four.
    pub their_threats: W,
    /// The safe moves: the playable cells after which the opponent cannot win at once.
    pub moves: W,
    /// The number of empty cells.
    pub empties: i32,
}

impl<W: Word> Node<W> {
    #[inline(always)]
    pub fn new<L: Layout<Word = W>>(layout: &L, mine: W, filled: W, empties: i32) -> Self {
        let their_threats = fours::threats(layout, mine ^ filled, layout.board() ^ filled);
        let playable = layout.playable(filled);
        // A playable threat must be blocked, and two cannot both be. A cell just below a threat is never
        // safe.
        let urgent = playable & their_threats;
        let blocks = if urgent.without_lowest() == W::NONE { urgent } else { W::NONE };
        let moves = if urgent == W::NONE { playable } else { blocks } & !layout.below(their_threats);
        Self { mine, filled, their_threats, moves, empties }
    }

    /// The position after the mover drops a disc on `cell`, one of its `moves`.
    #[inline(always)]
    pub fn play<L: Layout<Word = W>>(&self, layout: &L, cell: W) -> Self {
        Self::new(layout, self.mine ^ self.filled, self.filled | cell, self.empties - 1)
    }

    /// The range of possible scores, given that the mover cannot win at once and has a safe move.
    #[inline(always)]
    pub fn range(&self) -> Bounds {
        Bounds::new(-((self.empties - 2) / 2), (self.empties - 1) / 2)
    }

    /// The mover's score if it has no safe move.
    #[inline(always)]
    pub fn lost_score(&self) -> i32 {
        -(self.empties / 2)
    }

    #[inline(always)]
    pub fn is_forced(&self) -> bool {
        self.moves.without_lowest() == W::NONE
    }

    #[inline(always)]
    pub fn claimeven<L: Layout<Word = W>>(&self, layout: &L) -> claimeven::Split<W> {
        let odd_threats = claimeven::odd_threats(layout, self.filled, self.their_threats);
        let (chosen, lacks_threat) = if self.empties % 2 == 1 {
            (odd_threats.lowest(), odd_threats == W::NONE)
        } else {
            (claimeven::pair_of(layout, odd_threats), false)
        };
        let mut split = claimeven::split(layout, self.mine, self.filled, self.their_threats, chosen);
        // A missing threat is recorded as one more unrefuted four, on a cell where no four can start.
        let marker = layout.shape().top & layout.column(layout.width() - 1);
        split.unrefuted = split.unrefuted | if lacks_threat { marker } else { W::NONE };
        split
    }

    /// An upper bound on the mover's score, if the opponent can play claimeven.
    #[inline(always)]
    pub fn claimeven_bound<L: Layout<Word = W>>(&self, layout: &L) -> Option<i32> {
        let split = self.claimeven(layout);
        (split.unrefuted == W::NONE)
            .then(|| -split.score(layout, self.mine ^ self.filled, self.filled, self.their_threats))
    }

    /// An upper bound on the mover's score, if the opponent only has to block and wait. The mover must not be
    /// forced to block.
    #[inline(always)]
    pub fn blocking_bound<L: Layout<Word = W>>(&self, layout: &L) -> Option<i32> {
        let threats = fours::threats(layout, self.mine, layout.board() ^ self.filled);
        (blocking::dangers(layout, self, threats) == W::NONE).then(|| blocking::bound(layout, self, threats))
    }
}
