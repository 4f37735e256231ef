//! The answer of `puzzles`.

use fourfold_render::GameNotation;
use fourfold_render::json::Move;
use serde::{Serialize, Serializer};

use crate::Coached;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Puzzle {
    input: String,
    instruction: String,
    best: Vec<Move>,
    line: Vec<Move>,
    theme: &'static str,
    difficulty: u8,
    explanation: String,
}

impl<G: Coached> Serialize for crate::Puzzle<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let notation = &self.exercise.notation;
        let puzzle = Puzzle {
            input: notation.write_input(&self.record),
            instruction: self.exercise.instruction(),
            best: notation.moves_json(&self.best),
            line: notation.moves_json(&self.line),
            theme: self.theme.name(),
            difficulty: self.difficulty,
            explanation: self.explanation(),
        };
        puzzle.serialize(serializer)
    }
}
