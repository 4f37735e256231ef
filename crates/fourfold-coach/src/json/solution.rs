//! The answer of `solve`.

use fourfold::{Bounds, Chance, Choice, Detail, Estimate};
use fourfold_render::GameNotation;
use fourfold_render::json::{Move, winner};
use serde::{Serialize, Serializer};

use super::plan::Plan;
use crate::{Coached, Outlook};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Solution {
    #[cfg_attr(feature = "typescript", ts(type = "Player"))]
    to_move: &'static str,
    #[serde(flatten)]
    score: Score,
    /// A move that scores at least `lower`. It is null if the game is over.
    best: Option<Move>,
    nodes: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    estimate: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(type = r#"Player | "draw""#))]
    winner: Option<&'static str>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    moves: Option<Vec<ScoredMove>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line: Option<Vec<Move>>,
    /// Absent unless an explanation was asked for, and null if too little was proven.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<Option<Reason>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plan: Option<Option<Plan>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    control: Option<Option<&'static str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Score {
    #[cfg_attr(feature = "typescript", ts(type = r#""win" | "draw" | "loss" | null"#))]
    outcome: Option<String>,
    /// For the player to move: positive for a win, and null until it is proven.
    score: Option<i32>,
    lower: i32,
    upper: i32,
    /// An estimate, which is given only while the outcome is not proven.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chance: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ScoredMove {
    r#move: Move,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Idea"))]
struct Reason {
    kind: String,
    r#move: Option<Move>,
    text: String,
    line: Vec<Move>,
}

impl Score {
    fn new(bounds: Bounds, chance: Option<Chance>) -> Self {
        Self {
            outcome: bounds.outcome().map(|outcome| outcome.to_string()),
            score: bounds.score(),
            lower: bounds.lower(),
            upper: bounds.upper(),
            chance: chance.filter(|_| bounds.outcome().is_none()).map(Chance::get),
        }
    }
}

impl Reason {
    fn new<G: Coached>(outlook: &Outlook<G>) -> Self {
        let line = outlook.notation.moves_json(&outlook.line);
        Self { kind: outlook.kind.to_string(), r#move: line.first().copied(), text: outlook.text(), line }
    }
}

impl<G: Coached> Serialize for crate::Solution<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { position, query, analysis, explanation, notation } = self;
        let estimate = analysis.estimate.as_ref();
        let outlook = explanation.as_ref().and_then(|explanation| explanation.outlook.as_ref());
        let scored = |&(choice, bounds): &(G::Move, Bounds)| ScoredMove {
            r#move: notation.move_json(choice),
            score: Score::new(bounds, estimate.and_then(|estimate| estimate.after(choice))),
        };
        let solution = Solution {
            to_move: G::player_id(position.to_move()),
            score: Score::new(analysis.bounds, estimate.map(Estimate::chance)),
            best: analysis.best.map(|best| notation.move_json(best.get())),
            nodes: analysis.nodes,
            estimate: matches!(analysis.best, Some(Choice::Estimate(_))),
            winner: winner(position),
            moves: (query.detail == Detail::EveryMove).then(|| analysis.moves.iter().map(scored).collect()),
            line: query.line.then(|| notation.moves_json(&analysis.line)),
            reason: explanation.as_ref().map(|explanation| explanation.outlook.as_ref().map(Reason::new)),
            plan: Plan::field::<G>(outlook.and_then(|outlook| outlook.plan.as_ref()), explanation.is_some()),
            control: explanation.as_ref().filter(|_| G::HAS_CONTROL).map(|found| found.control.map(G::player_id)),
            explanation: explanation.as_ref().map(|explanation| explanation.report().to_string()),
        };
        solution.serialize(serializer)
    }
}
