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

    /// Notes a move that caused a cut-off.
    #[inline(always)]
    pub fn reward(&mut self, empties: i32, cell: impl Word) {
        self.move_toward(empties, cell, MAX_HISTORY_SCORE as i16);
    }

    /// Notes a move that was tried before the one that caused a cut-off.
    #[inline(always)]
    pub fn penalise(&mut self, empties: i32, cell: impl Word) {
        self.move_toward(empties, cell, -MAX_HISTORY_SCORE as i16);
    }

    #[inline(always)]
    fn move_toward(&mut self, empties: i32, cell: impl Word, goal: i16) {
        let history_score = &mut self.0[empties as usize % 2][cell.index() % CELLS];
        *history_score += (goal - *history_score) >> DECAY_SHIFT;
    }
}
