//! The answer of `review`.

use fourfold::Verdict;
use fourfold_render::GameNotation;
use fourfold_render::json::Move;
use fourfold_render::ratings::chance_number;
use serde::{Serialize, Serializer};

use super::plan::Plan;
use crate::{AnnotatedMove, Coached, Depth};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    moves: Vec<ReviewedMove>,
    last_blunder: Option<usize>,
    /// The number of the move that lost the game in practice. It is null if no move did.
    decisive: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ReviewedMove {
    number: usize,
    #[cfg_attr(feature = "typescript", ts(type = "Player"))]
    player: &'static str,
    r#move: Move,
    #[serde(flatten)]
    rating: Rating<Move>,
    /// Like `control_after`, it is present for a mistake in Dots and Boxes, if an explanation was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    control_before: Option<Option<&'static str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    control_after: Option<Option<&'static str>>,
    /// Absent unless the move is a mistake or overlooks a tactic, and null where no reason is proven.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    reason: Option<Option<Reason>>,
}

/// The fields that rate one move of a review, with each move that they name written as an `M`.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rating<M> {
    before: Option<i32>,
    after: Option<i32>,
    #[cfg_attr(feature = "typescript", ts(type = r#""best" | "inaccuracy" | "blunder" | "unproven""#))]
    verdict: String,
    best: Option<Vec<M>>,
    /// This and `punished` are present for a blunder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    refutation: Option<Vec<M>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    punished: Option<Option<bool>>,
    /// Like `chance_after` and `likely_mistake`, it is present for a move that has an estimate in place of a verdict.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chance_before: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chance_after: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    likely_mistake: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Reason {
    kind: String,
    text: String,
    line: Vec<Move>,
    better: Vec<Move>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    plan: Option<Option<Plan>>,
}

impl<M> Rating<M> {
    /// Rates `annotated`, and writes each move with `name`.
    pub fn new<G: Coached>(annotated: &AnnotatedMove<G>, name: impl Fn(G::Move) -> M) -> Self {
        let rating = &annotated.rating;
        let names = |moves: &[G::Move]| moves.iter().map(|&choice| name(choice)).collect();
        let is_blunder = rating.verdict == Verdict::Blunder;
        Self {
            before: rating.before.score(),
            after: rating.after.score(),
            verdict: rating.verdict.to_string(),
            best: rating.best.as_deref().map(names),
            refutation: is_blunder.then(|| names(&rating.refutation)),
            punished: is_blunder.then_some(rating.punished),
            chance_before: rating.estimate.map(|estimate| chance_number(rating.before, estimate.before)),
            chance_after: rating.estimate.map(|estimate| chance_number(rating.after, estimate.after)),
            likely_mistake: rating.estimate.map(|_| annotated.is_likely_mistake()),
        }
    }
}

impl Reason {
    fn new<G: Coached>(reason: &crate::Reason<G>, depth: Depth) -> Self {
        Self {
            kind: reason.kind.to_string(),
            text: reason.text(),
            line: reason.notation.moves_json(&reason.line),
            better: reason.notation.moves_json(&reason.better),
            plan: Plan::field::<G>(reason.plan.as_ref(), depth == Depth::Explanation),
        }
    }
}

impl ReviewedMove {
    fn new<G: Coached>(annotated: &AnnotatedMove<G>, notation: &G::Notation, depth: Depth) -> Self {
        let has_control = G::HAS_CONTROL && depth == Depth::Explanation && annotated.is_mistake();
        let reason = annotated.reason.as_ref().map(|reason| Reason::new(reason, depth));
        Self {
            number: annotated.number,
            player: G::player_id(annotated.rating.player),
            r#move: notation.move_json(annotated.rating.played),
            rating: Rating::new(annotated, |choice| notation.move_json(choice)),
            control_before: has_control.then(|| annotated.control_before.map(G::player_id)),
            control_after: has_control.then(|| annotated.control_after.map(G::player_id)),
            reason: (annotated.is_mistake() || reason.is_some()).then_some(reason),
        }
    }
}

impl<G: Coached> Serialize for crate::Review<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let review = Review {
            moves: self
                .moves
                .iter()
                .map(|annotated| ReviewedMove::new(annotated, &self.notation, self.depth))
                .collect(),
            last_blunder: self.last_blunder().map(|blunder| blunder.number),
            decisive: self.decisive().map(|decisive| decisive.number),
            explanation: (self.depth == Depth::Explanation).then(|| self.explanation().to_string()),
        };
        review.serialize(serializer)
    }
}
