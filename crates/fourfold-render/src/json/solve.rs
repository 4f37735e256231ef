//! The answer of `solve`.

use fourfold::{Bounds, Chance, Choice, Detail, Estimate, Game, Query};
use serde::Serialize;

use super::{Json, Move};
use crate::format;

#[derive(Serialize)]
pub struct Score {
    pub outcome: Option<String>,
    pub score: Option<i32>,
    pub lower: i32,
    pub upper: i32,
    /// An estimate, which is given only while the outcome is not proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<f64>,
}

impl Score {
    fn new(bounds: Bounds, chance: Option<Chance>) -> Self {
        let outcome = bounds.outcome().map(|outcome| outcome.to_string());
        let chance = chance.filter(|_| outcome.is_none()).map(Chance::get);
        Self { outcome, score: bounds.score(), lower: bounds.lower(), upper: bounds.upper(), chance }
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
        let estimate = analysis.estimate.as_ref();
        let scored = |&(choice, bounds): &(_, Bounds)| ScoredMove {
            r#move: notation.move_json(choice),
            score: Score::new(bounds, estimate.and_then(|estimate| estimate.after(choice))),
        };
        Self {
            input: None,
            to_move: N::id(position.to_move()),
            score: Score::new(analysis.bounds, estimate.map(Estimate::chance)),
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
