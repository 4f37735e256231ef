//! The history heuristic: a moving average of how often a move on each cell has caused a cut-off.
//!
//! A move that refutes one position tends to refute its siblings too. That holds all the more on a large
//! board, where most sibling moves are far from the refutation and do not affect it. Choosing the same moves also
//! leads different variations into the same positions, which the transposition table then knows.
//!
//! Nearly all cut-offs are near the leaves, and they soon drown the few near the root. So the early positions also have
//! a *ply history*, which only counts the cut-offs at about the same depth.

use super::word::Word;

/// The score of a cell that always causes a cut-off. A cell that never does has the negative of this.
pub(super) const MAX_HISTORY_SCORE: i32 = 1024;
/// Each update moves a score by 1 / 2^this of the way toward its limit, so old results soon fade.
const DECAY_SHIFT: u32 = 3;
const PLY_DECAY_SHIFT: u32 = 2;
const CELLS: usize = 128;
/// Deeper plies wrap around.
const PLIES: usize = 32;

/// The number of empty cells identifies the ply, and its parity identifies the player.
pub(super) struct History {
    by_player: [Scores; 2],
    by_ply: [Scores; PLIES],
}

/// What came of searching a move, at a node that had a cut-off.
#[derive(Clone, Copy)]
pub(super) enum Attempt {
    Failed,
    CutOff,
}

impl History {
    pub const BLANK: Self = Self { by_player: [Scores::BLANK; 2], by_ply: [Scores::BLANK; PLIES] };

    #[inline(always)]
    pub fn score(&self, empties: i32, cell: impl Word) -> i32 {
        self.by_player[empties as usize % 2].get(cell)
    }

    #[inline(always)]
    pub fn ply_score(&self, empties: i32, cell: impl Word) -> i32 {
        self.by_ply[empties as usize % PLIES].get(cell)
    }

    #[inline(always)]
    pub fn note(&mut self, empties: i32, cell: impl Word, attempt: Attempt) {
        self.by_player[empties as usize % 2].update(cell, attempt, DECAY_SHIFT);
    }

    /// Notes the attempt for this ply, and for the same player's turns before and after it.
    #[inline(always)]
    pub fn note_at_ply(&mut self, empties: i32, cell: impl Word, attempt: Attempt) {
        for ply in [empties - 2, empties, empties + 2] {
            self.by_ply[ply as usize % PLIES].update(cell, attempt, PLY_DECAY_SHIFT);
        }
    }
}

/// A score for each cell.
#[derive(Clone, Copy)]
struct Scores([i16; CELLS]);

impl Scores {
    const BLANK: Self = Self([0; CELLS]);

    #[inline(always)]
    fn get(&self, cell: impl Word) -> i32 {
        self.0[cell.index() % CELLS].into()
    }

    #[inline(always)]
    fn update(&mut self, cell: impl Word, attempt: Attempt, decay_shift: u32) {
        let limit = match attempt {
            Attempt::Failed => -MAX_HISTORY_SCORE,
            Attempt::CutOff => MAX_HISTORY_SCORE,
        };
        let score = &mut self.0[cell.index() % CELLS];
        *score += (limit as i16 - *score) >> decay_shift;
    }
}
