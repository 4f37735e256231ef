//! Why a move was a mistake, and why a position is won, in the players' own terms.
//!
//! Every sentence is computed from the board and from proven scores. One that is only known of a
//! single line of best play says so.

mod boxes;
mod connect4;
mod oracle;
mod review;
pub mod text;

use std::time::Duration;

use fourfold::{Game, Limits, ReviewedMove, Verdict};
pub use oracle::Oracle;
pub use review::{Explained, review};
use serde::Serialize;

use crate::format::Move;
use crate::pictures::Pictures;

/// Begins a sentence that rests on one line.
const IN_ONE_VARIATION: &str = "In one line of best play";

pub struct Reason<M> {
    pub kind: &'static str,
    pub text: String,
    /// The mistake and what refutes it.
    pub variation: Vec<M>,
    /// A better move and what follows it, if the text speaks of one.
    pub better: Vec<M>,
}

/// A reason for each move of a review that has one.
pub type Reasons<M> = Vec<Option<Reason<M>>>;

/// How a position's result comes about.
pub struct Outlook<M> {
    pub text: String,
    pub variation: Vec<M>,
}

/// What stands on a board, which takes no search to see.
#[derive(Serialize)]
pub struct Survey {
    pub text: String,
    pub marks: Vec<Mark>,
}

/// A threat's cell, or a box of a chain by its top left dot.
#[derive(Serialize)]
pub struct Mark {
    pub at: (usize, usize),
    /// `odd` or `even`, or the chain's length.
    pub label: String,
    /// Whose threat it is.
    pub player: Option<usize>,
    /// Whether the chain is long, or a loop.
    pub long: bool,
}

pub trait Explain: Pictures {
    /// The players' terms: what to look for in a text, and what it means.
    const TERMS: &[(&str, &str)];

    fn survey(&self, position: &Self::Position) -> Survey;
    /// The board, with the marks of its survey.
    fn survey_picture(&self, position: &Self::Position) -> String;
    /// The board with `line`, of one move or more, numbered on it, and a caption.
    fn variation_picture(&self, position: &Self::Position, variation: &[Move<Self>]) -> String;
    /// For an inaccuracy or a blunder that was made in `position`.
    fn reason(
        &self,
        position: &Self::Position,
        mistake: &ReviewedMove<Move<Self>>,
        oracle: &mut Oracle<'_, Self::Position>,
    ) -> Option<Reason<Move<Self>>>;
    /// For a game that is not over.
    fn outlook(
        &self,
        position: &Self::Position,
        oracle: &mut Oracle<'_, Self::Position>,
    ) -> Option<Outlook<Move<Self>>>;
}

pub fn is_mistake<M>(reviewed: &ReviewedMove<M>) -> bool {
    matches!(reviewed.verdict, Verdict::Inaccuracy | Verdict::Blunder)
}

/// The limits for a search, less what is kept back to explain its result.
pub fn reserve_explanation_time(limits: Limits) -> Limits {
    limits.time.map_or(limits, |time| limits.with_time(time - (time / 10).min(Duration::from_secs(2))))
}

/// The position after moves that came from the rules.
fn after<G: Game>(position: &G, moves: &[G::Move]) -> G {
    let mut next = position.clone();
    moves.iter().for_each(|&choice| next.play(choice).expect("the move came from the rules"));
    next
}
