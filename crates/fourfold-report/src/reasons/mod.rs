//! Why a move was a mistake, and why a position is won, in the players' own terms.
//!
//! Every sentence is computed from the board and from proven scores. A sentence that is known to hold for only one
//! variation of best play says so.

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

/// Begins a sentence that is known to hold for only one variation.
const IN_ONE_VARIATION: &str = "In one line of best play";

pub struct Reason<M> {
    pub kind: &'static str,
    pub text: String,
    /// The mistake, followed by the moves that refute it.
    pub variation: Vec<M>,
    /// A better move and what follows it, if the text speaks of one.
    pub better: Vec<M>,
}

/// One entry for each move of a review, which is `None` if the move has no reason.
pub type Reasons<M> = Vec<Option<Reason<M>>>;

/// How a position's result comes about.
pub struct Outlook<M> {
    pub text: String,
    pub variation: Vec<M>,
}

/// The features of a board that need no search to find: its threats, or its chains and loops.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Survey {
    pub text: String,
    pub marks: Vec<Mark>,
}

/// A mark on a threat's cell, or on a box of a chain. A box is identified by its top left dot.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// A glossary. Each entry is a substring to look for in an explanation, and the definition to add if it is
    /// found.
    const TERMS: &[(&str, &str)];

    fn survey(&self, position: &Self::Position) -> Survey;
    /// Draws the board with the marks of its survey.
    fn survey_picture(&self, position: &Self::Position) -> String;
    /// Draws the board with the moves of `variation` numbered, and adds a caption. `variation` must not be empty.
    fn variation_picture(&self, position: &Self::Position, variation: &[Move<Self>]) -> String;
    /// Explains an inaccuracy or a blunder that was made in `position`.
    fn reason(
        &self,
        position: &Self::Position,
        mistake: &ReviewedMove<Move<Self>>,
        oracle: &mut Oracle<'_, Self::Position>,
    ) -> Option<Reason<Move<Self>>>;
    /// Explains how the result of `position` comes about. The game must not be over.
    fn outlook(
        &self,
        position: &Self::Position,
        oracle: &mut Oracle<'_, Self::Position>,
    ) -> Option<Outlook<Move<Self>>>;
}

pub fn is_mistake<M>(reviewed: &ReviewedMove<M>) -> bool {
    matches!(reviewed.verdict, Verdict::Inaccuracy | Verdict::Blunder)
}

/// Shortens a search's time limit by a tenth, and at most two seconds, to leave time for explaining its result.
pub fn reserve_explanation_time(limits: Limits) -> Limits {
    limits.time.map_or(limits, |time| limits.with_time(time - (time / 10).min(Duration::from_secs(2))))
}

/// The position after `moves`, which must be legal.
fn after<G: Game>(position: &G, moves: &[G::Move]) -> G {
    let mut next = position.clone();
    moves.iter().for_each(|&choice| next.play(choice).expect("the move came from the rules"));
    next
}
