//! The answer of `puzzles`.

use serde::Serialize;

use super::{Json, Move};
use crate::puzzles::{self, Puzzles};

#[derive(Serialize)]
pub struct Puzzle {
    pub input: String,
    pub best: Vec<Move>,
    pub line: Vec<Move>,
    pub theme: &'static str,
    pub difficulty: u8,
    pub explanation: String,
}

impl Puzzle {
    pub fn new<N: Json + Puzzles>(notation: &N, puzzle: &puzzles::Puzzle<N>) -> Self {
        Self {
            input: notation.write_input(&puzzle.record),
            best: notation.moves_json(&puzzle.best),
            line: notation.moves_json(&puzzle.line),
            theme: puzzle.theme,
            difficulty: puzzle.difficulty,
            explanation: puzzle.answer(notation),
        }
    }
}
