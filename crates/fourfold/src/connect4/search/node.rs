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
    /// Both players' discs.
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
        Self::facing(layout, mine, filled, their_threats, empties)
    }

    /// The node in which the other player has exactly these threats.
    #[inline(always)]
    pub fn facing<L: Layout<Word = W>>(layout: &L, mine: W, filled: W, their_threats: W, empties: i32) -> Self {
        let playable = layout.playable(filled);
        // A playable threat must be blocked, and two cannot both be. A cell just below a threat is never
        // safe.
        let urgent = playable & their_threats;
        let blocks = if urgent.without_lowest() == W::NONE { urgent } else { W::NONE };
        let candidates = if urgent == W::NONE { playable } else { blocks };
        let moves = candidates & !layout.below(their_threats);
        Self { mine, filled, their_threats, moves, empties }
    }

    /// Whether the bitboards describe a real board. This is for debug assertions.
    #[inline(always)]
    pub fn is_consistent<L: Layout<Word = W>>(&self, layout: &L) -> bool {
        let empty = layout.board() ^ self.filled;
        let is_within = |cells: W, all: W| cells & !all == W::NONE;
        is_within(self.mine, self.filled)
            && is_within(self.filled, layout.board())
            && is_within(layout.below(self.filled), self.filled)
            && is_within(self.their_threats, empty)
            && is_within(self.moves, layout.playable(self.filled))
            && empty.count() == self.empties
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

    /// Whether the mover has at most one safe move.
    #[inline(always)]
    pub fn is_forced(&self) -> bool {
        self.moves.without_lowest() == W::NONE
    }

    /// How the empty cells are shared out if the opponent plays claimeven.
    #[inline(always)]
    pub fn claimeven<L: Layout<Word = W>>(&self, layout: &L) -> claimeven::Split<W> {
        let odd_threats = claimeven::odd_threats(layout, self.filled, self.their_threats);
        let needs_threat = self.empties % 2 == 1;
        let chosen = if needs_threat { odd_threats.lowest() } else { claimeven::pair_of(layout, odd_threats) };
        let lacks_threat = needs_threat && odd_threats == W::NONE;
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
        if split.unrefuted != W::NONE {
            return None;
        }
        Some(-split.score(layout, self.mine ^ self.filled, self.filled, self.their_threats))
    }

    /// An upper bound on the mover's score, if the opponent only has to block and wait. The mover must not be
    /// forced to block.
    #[inline(always)]
    pub fn blocking_bound<L: Layout<Word = W>>(&self, layout: &L) -> Option<i32> {
        let threats = fours::threats(layout, self.mine, layout.board() ^ self.filled);
        if blocking::dangers(layout, self, threats) != W::NONE {
            return None;
        }
        Some(blocking::bound(layout, self, threats))
    }
}
