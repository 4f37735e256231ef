//! A puzzle.

use fourfold::Record;
use serde::Serialize;

use crate::Page;
use crate::moves::Notations;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Puzzle {
    done: bool,
    /// The game up to the puzzle's position.
    text: String,
    /// What the solver of the puzzle must do, in words.
    instruction: String,
    /// The word of the best wrong move.
    wrong: String,
    theme: &'static str,
    difficulty: u8,
    /// How many right moves solve it, against one best defence.
    goal: usize,
}

impl Puzzle {
    pub(crate) fn new<G: Page>(notations: &Notations<G>, puzzle: &fourfold_coach::Puzzle<G>) -> Self {
        let start = &puzzle.exercise.start;
        let mut solution = Record::new(start.clone());
        for &choice in puzzle.solution() {
            solution.play(choice).expect("the move came from the rules");
        }
        Self {
            done: true,
            text: G::text(&puzzle.record),
            instruction: puzzle.exercise.instruction(),
            wrong: notations.word(puzzle.wrong),
            theme: puzzle.theme.name(),
            difficulty: puzzle.difficulty,
            goal: solution.moves().iter().filter(|&&(player, _)| player == start.to_move()).count(),
        }
    }
}
