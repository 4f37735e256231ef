//! The answer of `puzzles`.

use fourfold_render::GameNotation;
use fourfold_render::json::Move;
use serde::{Serialize, Serializer};

use crate::Coached;

#[derive(Serialize)]
struct Puzzle {
    input: String,
    best: Vec<Move>,
    line: Vec<Move>,
    theme: &'static str,
    difficulty: u8,
    explanation: String,
}

impl<G: Coached> Serialize for crate::Puzzle<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let notation = &self.reason.notation;
        let puzzle = Puzzle {
            input: notation.write_input(&self.record),
            best: notation.moves_json(&self.best),
            line: notation.moves_json(&self.line),
            theme: self.theme.name(),
            difficulty: self.difficulty,
            explanation: self.answer(),
        };
        puzzle.serialize(serializer)
    }
}
