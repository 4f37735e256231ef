//! A puzzle.

use fourfold_coach::Theme;
use serde::Serialize;

use crate::Page;
use crate::moves::Notations;

/// The most moves that a puzzle asks for.
const LONGEST_GOAL: usize = 6;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Puzzle {
    done: bool,
    /// The game up to the puzzle's position.
    text: String,
    /// The word of a wrong move that has a reason.
    wrong: String,
    difficulty: u8,
    /// How many right moves in a row show that the idea has been seen.
    goal: usize,
}

impl Puzzle {
    pub(crate) fn new<G: Page>(notations: &Notations<G>, puzzle: &fourfold_coach::Puzzle<G>) -> Self {
        let goal = match puzzle.theme {
            // The right defence, or the start of a long strategy, is a single move.
            Theme::Defence | Theme::Claimeven => 1,
            _ => puzzle.reason.depth.div_ceil(2).min(LONGEST_GOAL),
        };
        let wrong = notations.word(puzzle.reason.line[0]);
        Self { done: true, text: G::text(&puzzle.record), wrong, difficulty: puzzle.difficulty, goal }
    }
}
