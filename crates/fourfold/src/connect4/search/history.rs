//! The history heuristic: a moving average of how often a move on each cell has caused a cut-off.
//!
//! A move that refutes one position tends to refute its siblings too. That holds all the more on a large
//! board, where most sibling moves are far from the refutation and do not affect it.

use super::word::Word;

/// The score of a cell that always causes a cut-off. A cell that never does has the negative of this.
pub(super) const MAX_HISTORY_SCORE: i32 = 1024;
/// Each update moves a score an eighth of the way toward its limit, so old results soon fade.
const DECAY_SHIFT: u32 = 3;
const CELLS: usize = 128;

/// A score for each player and cell. The parity of the number of empty cells identifies the player.
pub(super) struct History([[i16; CELLS]; 2]);

impl History {
    pub const BLANK: Self = Self([[0; CELLS]; 2]);

    #[inline(always)]
    pub fn score(&self, empties: i32, cell: impl Word) -> i32 {
        i32::from(self.0[empties as usize % 2][cell.index() % CELLS])
    }

    /// Rewards the move that caused a cut-off, or penalises a move that was tried before it.
    #[inline(always)]
    pub fn update(&mut self, empties: i32, cell: impl Word, caused_cutoff: bool) {
        let history_score = &mut self.0[empties as usize % 2][cell.index() % CELLS];
        let goal = if caused_cutoff { MAX_HISTORY_SCORE } else { -MAX_HISTORY_SCORE } as i16;
        *history_score += (goal - *history_score) >> DECAY_SHIFT;
    }
}
