//! A node's moves, in the order in which to try them.

use crate::connect4::search::layout::Layout;
use crate::connect4::search::word::Word;

/// It gives the cell of the best move that is left. Most nodes try only one, so the moves are not sorted.
pub(super) struct Ranked<L: Layout> {
    cells: L::Lanes<u8>,
    merits: L::Lanes<i32>,
    count: usize,
}

impl<L: Layout> Ranked<L> {
    /// `earlier` is the bit of the move that settled the position in an earlier search. It comes first.
    pub fn new(mut moves: L::Word, earlier: Option<usize>, merit: impl Fn(L::Word) -> i32) -> Self {
        let mut ranked = Self { cells: Default::default(), merits: Default::default(), count: 0 };
        let is_forced = moves.without_lowest() == L::Word::NONE;
        while moves != L::Word::NONE {
            let cell = moves.lowest();
            let is_first = is_forced || earlier == Some(cell.index());
            ranked.cells[ranked.count] = cell.index() as u8;
            ranked.merits[ranked.count] = if is_first { i32::MAX } else { merit(cell) };
            ranked.count += 1;
            moves = moves.without_lowest();
        }
        ranked
    }
}

impl<L: Layout> Iterator for Ranked<L> {
    type Item = L::Word;

    fn next(&mut self) -> Option<L::Word> {
        let best = (0..self.count).max_by_key(|&index| self.merits[index])?;
        let cell = self.cells[best];
        self.count -= 1;
        self.cells[best] = self.cells[self.count];
        self.merits[best] = self.merits[self.count];
        Some(L::Word::ONE << u32::from(cell))
    }
}
