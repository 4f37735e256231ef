//! A position as the search holds it, and the step from one to the next.

use super::layout::Layout;
use super::word::Word;
use super::{claimeven, fours};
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
        let blocks = if urgent == urgent.lowest() { urgent } else { W::NONE };
        let moves = if urgent == W::NONE { playable } else { blocks } & !(their_threats >> 1);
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
        self.moves == self.moves.lowest()
    }

    #[inline(always)]
    pub fn claimeven<L: Layout<Word = W>>(&self, layout: &L) -> claimeven::Split<W> {
        let odd_threat = claimeven::odd_threats(layout, self.filled, self.their_threats).lowest();
        claimeven::split(
            layout,
            self.mine,
            self.filled,
            self.their_threats,
            (self.empties % 2 == 1).then_some(odd_threat),
        )
    }

    /// An upper bound on the mover's score, if the opponent can play claimeven.
    #[inline(always)]
    pub fn claimeven_bound<L: Layout<Word = W>>(&self, layout: &L) -> Option<i32> {
        let split = self.claimeven(layout);
        (split.unrefuted == W::NONE)
            .then(|| -split.score(layout, self.mine ^ self.filled, self.filled, self.their_threats))
    }
}
