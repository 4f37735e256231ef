//! Solutions and reviews for Python. Each struct becomes a dictionary, with the fields of a class in `_analysis.py`.

use fourfold::{Analysis, Choice, Record, ReviewedMove};
use fourfold_render::format::Move;
use fourfold_render::reasons::{self, Explain, Explained, Reason};
use fourfold_render::style::plain;
use fourfold_render::{review, story};
use fourfold_training::actions::Actions;
use pyo3::prelude::*;

fn actions_of<G: Actions>(board: &G, moves: &[G::Move]) -> Vec<usize> {
    moves.iter().map(|&choice| board.action_of(choice)).collect()
}

#[derive(IntoPyObject)]
pub struct SolutionFields {
    lower: i32,
    upper: i32,
    outcome: Option<String>,
    best_action: Option<usize>,
    is_estimate: bool,
}

impl SolutionFields {
    pub fn of<G: Actions>(position: &G, analysis: &Analysis<G::Move>) -> Self {
        Self {
            lower: analysis.bounds.lower(),
            upper: analysis.bounds.upper(),
            outcome: analysis.bounds.outcome().map(|outcome| outcome.to_string()),
            best_action: analysis.best.map(|best| position.action_of(best.get())),
            is_estimate: matches!(analysis.best, Some(Choice::Estimate(_))),
        }
    }
}

#[derive(IntoPyObject)]
struct ReasonFields {
    kind: &'static str,
    text: String,
    line_actions: Vec<usize>,
    better_actions: Vec<usize>,
}

impl ReasonFields {
    fn of<G: Actions>(board: &G, reason: &Reason<G::Move>) -> Self {
        Self {
            kind: reason.kind,
            text: reason.text.clone(),
            line_actions: actions_of(board, &reason.variation),
            better_actions: actions_of(board, &reason.better),
        }
    }
}

#[derive(IntoPyObject)]
struct MoveFields {
    player: usize,
    action: usize,
    before: Option<i32>,
    after: Option<i32>,
    verdict: String,
    best_actions: Option<Vec<usize>>,
    reason: Option<ReasonFields>,
}

impl MoveFields {
    fn of<G: Actions>(board: &G, reviewed: &ReviewedMove<G::Move>, reason: Option<&Reason<G::Move>>) -> Self {
        Self {
            player: reviewed.player as usize,
            action: board.action_of(reviewed.played),
            before: reviewed.before.score(),
            after: reviewed.after.score(),
            verdict: reviewed.verdict.to_string(),
            best_actions: reviewed.best.as_ref().map(|best| actions_of(board, best)),
            reason: reason.map(|reason| ReasonFields::of(board, reason)),
        }
    }
}

#[derive(IntoPyObject)]
pub struct ReviewFields {
    story: String,
    moves: Vec<MoveFields>,
    /// The text that `--explain` adds to the command's report.
    explanation: String,
    /// The command's report.
    text: String,
}

impl ReviewFields {
    pub fn of<N>(notation: &N, record: &Record<N::Position>, explained: &Explained<Move<N>>) -> Self
    where
        N: Explain<Position: Actions>,
    {
        let mut moves = Vec::new();
        for (reviewed, reason) in explained.moves.iter().zip(&explained.reasons) {
            moves.push(MoveFields::of(record.start(), reviewed, reason.as_ref()));
        }
        Self {
            story: story::story(notation, record, &explained.moves),
            moves,
            explanation: plain(&reasons::text::of_review(notation, record, &explained.moves, &explained.reasons)),
            text: plain(&review::text(notation, record, &explained.moves)),
        }
    }
}
