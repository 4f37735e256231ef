//! The answer of `solve`.

use fourfold::{Bounds, Choice, Detail, Game, Query};
use serde::Serialize;

use super::{Json, Move};
use crate::format;

#[derive(Serialize)]
pub struct Score {
    pub outcome: Option<String>,
    pub score: Option<i32>,
    pub lower: i32,
    pub upper: i32,
}

impl From<Bounds> for Score {
    fn from(bounds: Bounds) -> Self {
        let outcome = bounds.outcome().map(|outcome| outcome.to_string());
        Self { outcome, score: bounds.score(), lower: bounds.lower(), upper: bounds.upper() }
    }
}

#[derive(Serialize)]
pub struct ScoredMove {
    pub r#move: Move,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Serialize)]
pub struct Analysis {
    /// In a batch, the position as text that can be read back without any command-line option.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    pub to_move: &'static str,
    #[serde(flatten)]
    pub score: Score,
    pub best: Option<Move>,
    pub nodes: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub estimate: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<ScoredMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

impl Analysis {
    pub fn new<N: Json>(
        notation: &N,
        position: &N::Position,
        query: &Query,
        analysis: &fourfold::Analysis<format::Move<N>>,
    ) -> Self {
        let scored =
            |&(choice, bounds): &(_, Bounds)| ScoredMove { r#move: notation.move_json(choice), score: bounds.into() };
        Self {
            input: None,
            to_move: N::id(position.to_move()),
            score: analysis.bounds.into(),
            best: analysis.best.map(|best| notation.move_json(best.get())),
            nodes: analysis.nodes,
            estimate: matches!(analysis.best, Some(Choice::Estimate(_))),
            winner: N::winner(position),
            moves: (query.detail == Detail::EveryMove).then(|| analysis.moves.iter().map(scored).collect()),
            line: query.line.then(|| notation.moves_json(&analysis.line)),
            explanation: None,
        }
    }
}
