//! The answer of `review`.

use fourfold::{Record, Verdict};
use serde::Serialize;

use super::{Json, Move};
use crate::reasons::{self, Reasons, is_mistake};
use crate::story::{decisive, last_blunder};
use crate::words::Words;
use crate::{estimates, format};

#[derive(Serialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    pub last_blunder: Option<usize>,
    pub decisive: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
}

#[derive(Serialize)]
pub struct ReviewedMove {
    pub number: usize,
    pub player: &'static str,
    pub r#move: Move,
    pub before: Option<i32>,
    pub after: Option<i32>,
    pub verdict: String,
    pub best: Option<Vec<Move>>,
    #[serde(flatten)]
    pub blunder: Option<Blunder>,
    #[serde(flatten)]
    pub estimate: Option<Estimate>,
    /// Absent unless the move is a mistake, and null where no reason is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Option<Reason>>,
}

#[derive(Serialize)]
pub struct Reason {
    pub kind: &'static str,
    pub text: String,
    pub line: Vec<Move>,
    pub better: Vec<Move>,
}

#[derive(Serialize)]
pub struct Blunder {
    pub refutation: Vec<Move>,
    pub punished: Option<bool>,
}

#[derive(Serialize)]
pub struct Estimate {
    pub chance_before: f64,
    pub chance_after: f64,
    pub likely_mistake: bool,
}

impl Review {
    pub fn new<N: Json + Words>(
        notation: &N,
        record: &Record<N::Position>,
        moves: &[fourfold::ReviewedMove<format::Move<N>>],
        reasons: &Reasons<format::Move<N>>,
    ) -> Self {
        let reason = |reason: &reasons::Reason<_>| Reason {
            kind: reason.kind,
            text: reason.text.clone(),
            line: notation.moves_json(&reason.variation),
            better: notation.moves_json(&reason.better),
        };
        let entry = |(reviewed, number): (&fourfold::ReviewedMove<_>, usize)| ReviewedMove {
            number,
            player: N::id(reviewed.player),
            r#move: notation.move_json(reviewed.played),
            before: reviewed.before.score(),
            after: reviewed.after.score(),
            verdict: reviewed.verdict.to_string(),
            best: reviewed.best.as_ref().map(|best| notation.moves_json(best)),
            blunder: (reviewed.verdict == Verdict::Blunder).then(|| Blunder {
                refutation: notation.moves_json(&reviewed.refutation),
                punished: reviewed.punished,
            }),
            estimate: reviewed.estimate.map(|estimate| Estimate {
                chance_before: estimates::number(reviewed.before, estimate.before),
                chance_after: estimates::number(reviewed.after, estimate.after),
                likely_mistake: estimates::is_likely_mistake(reviewed),
            }),
            reason: is_mistake(reviewed).then(|| reasons[number - 1].as_ref().map(reason)),
        };
        Self {
            moves: moves.iter().zip(1..).map(entry).collect(),
            last_blunder: last_blunder(moves).map(|index| index + 1),
            decisive: decisive::<N>(record, moves).map(|index| index + 1),
            explanation: None,
        }
    }
}
