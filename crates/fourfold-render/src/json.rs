//! What all of fourfold's JSON has in common: moves, winners and errors.

use fourfold::{Ending, ReadError, Remedy};
use serde::Serialize;

use crate::Describe;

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

/// The winner's ID or `draw`, once the game is over.
pub fn winner<G: Describe>(position: &G) -> Option<&'static str> {
    match position.ending()? {
        Ending::Won(player) => Some(G::player_id(player)),
        Ending::Draw => Some("draw"),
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
        let message = match error.remedy().and_then(advice) {
            Some(advice) => format!("{} ({advice})", error.message()),
            None => error.message().to_owned(),
        };
        Self { error: BadInput { line: error.line(), message } }
    }
}
