//! The JSON that scripts rely on. These types are its schema, so fields may be added but never changed or removed.

mod puzzle;
mod review;
mod solve;

use fourfold::{Ending, Game, Player, ReadError, Remedy, boxes, connect4};
pub use puzzle::Puzzle;
pub use review::{Review, ReviewedMove};
use serde::Serialize;
pub use solve::{Analysis, Score};

use crate::format::{self, Format};

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key in an answer is a string")
}

/// A column's number, or a line's ends.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Move {
    Column(usize),
    Line([usize; 4]),
}

/// How a game's players and moves are written in JSON.
pub trait Json: Format {
    const IDS: [&str; 2];

    fn move_json(&self, choice: format::Move<Self>) -> Move;

    fn id(player: Player) -> &'static str {
        Self::IDS[player as usize]
    }

    fn moves_json(&self, moves: &[format::Move<Self>]) -> Vec<Move> {
        moves.iter().map(|&choice| self.move_json(choice)).collect()
    }

    /// The winner's ID or `draw`, once the game is over.
    fn winner(position: &Self::Position) -> Option<&'static str> {
        position.ending().map(|ending| if let Ending::Won(player) = ending { Self::id(player) } else { "draw" })
    }
}

impl Json for connect4::Notation {
    const IDS: [&str; 2] = ["red", "blue"];

    fn move_json(&self, column: connect4::Column) -> Move {
        Move::Column(self.number(column))
    }
}

impl Json for boxes::Notation {
    const IDS: [&str; 2] = ["A", "B"];

    fn move_json(&self, line: boxes::Line) -> Move {
        Move::Line(line.ends())
    }
}

/// The JSON that replaces an answer when there is an error.
#[derive(Serialize)]
pub struct Failure<E> {
    pub error: E,
}

#[derive(Serialize)]
pub struct BadInput {
    pub line: usize,
    pub message: String,
}

impl Failure<BadInput> {
    /// `advice` turns the error's remedy into words that suit the front end, such as the flag to pass.
    pub fn of(error: &ReadError, advice: impl FnOnce(Remedy) -> Option<String>) -> Self {
        let advice = error.remedy().and_then(advice).map(|advice| format!(" ({advice})")).unwrap_or_default();
        Self { error: BadInput { line: error.line(), message: format!("{}{advice}", error.message()) } }
    }
}
