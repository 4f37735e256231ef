//! The answer of `review`.

use fourfold::Verdict;
use serde::Serialize;

use super::{Json, Move};
use crate::format;
use crate::story::last_blunder;

#[derive(Serialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    pub last_blunder: Option<usize>,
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
}

#[derive(Serialize)]
pub struct Blunder {
    pub refutation: Vec<Move>,
    pub punished: Option<bool>,
}

impl Review {
    pub fn new<N: Json>(notation: &N, moves: &[fourfold::ReviewedMove<format::Move<N>>]) -> Self {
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
        };
        Self {
            moves: moves.iter().zip(1..).map(entry).collect(),
            last_blunder: last_blunder(moves).map(|index| index + 1),
        }
    }
}
