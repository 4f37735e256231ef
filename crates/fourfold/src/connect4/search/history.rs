//! Which cells have lately been good moves for each player.
//!
//! What refutes one move tends to refute its neighbours too, and all the more on a large board,
//! where most moves do not touch it. So the order learns as the search goes, and soon forgets.

use super::word::Word;

/// The merit of a cell that always works. One that never does has the opposite.
pub(super) const MAX_HISTORY_SCORE: i32 = 1024;
/// Each result moves a merit by one part in two to the power of this.
const DECAY_SHIFT: u32 = 3;
const CELLS: usize = 128;

/// A merit for each player and cell. The parity of the empty cells stands for the player.
pub(super) struct History([[i16; CELLS]; 2]);

impl History {
    pub const BLANK: Self = Self([[0; CELLS]; 2]);

    #[inline(always)]
    pub fn score(&self, empties: i32, cell: impl Word) -> i32 {
        i32::from(self.0[empties as usize % 2][cell.index() % CELLS])
    }

    /// Notes whether `cell` was the move that settled a node, or one that was tried before it.
    #[inline(always)]
    pub fn update(&mut self, empties: i32, cell: impl Word, caused_cutoff: bool) {
        let history_score = &mut self.0[empties as usize % 2][cell.index() % CELLS];
        let goal = if caused_cutoff { MAX_HISTORY_SCORE } else { -MAX_HISTORY_SCORE } as i16;
        *history_score += (goal - *history_score) >> DECAY_SHIFT;
    }
}
