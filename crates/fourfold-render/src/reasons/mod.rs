//! Why a move was a mistake, and why a position is won, in the players' own terms.
//!
//! Every sentence is computed from the board and from proven scores. A sentence that is known to hold for only one
//! variation of best play says so.

mod boxes;
mod connect4;
mod oracle;
mod review;
pub mod text;

use std::ops::Range;
use std::time::Duration;

use fourfold::{Game, Limits, ReviewedMove, Verdict};
pub use oracle::Oracle;
pub use review::{Explained, review};
use serde::Serialize;

use crate::format::Move;
use crate::pictures::Pictures;

/// Begins a sentence that is known to hold for only one variation.
const IN_ONE_VARIATION: &str = "In the variation shown";
/// The most moves that a picture numbers.
const MOST_NUMBERED: usize = 6;

pub struct Reason<M> {
    pub kind: &'static str,
    /// At most two sentences: what the move allowed, and what a better move does.
    pub text: String,
    /// The mistake, followed by the moves that refute it.
    pub variation: Vec<M>,
    /// A better move, if one is known, and what follows it.
    pub better: Vec<M>,
    pub figure: Figure<M>,
    /// Roughly how many moves ahead one must look to see it.
    pub depth: usize,
}

/// The picture that goes with an explanation.
pub struct Figure<M> {
    /// The moves that lead to the position that the explanation is about.
    pub moves: Vec<M>,
    /// Which of them are numbered.
    pub numbered: Range<usize>,
    pub marks: Vec<Mark>,
    /// Says what the marks mean.
    pub key: String,
    /// The mistake and the better move, if the picture points them out. Only Dots and Boxes does.
    pub choice: [Option<M>; 2],
    /// The same for the better move, to be drawn beside it.
    pub beside: Option<Box<Self>>,
}

impl<M: Copy> Figure<M> {
    fn new(moves: &[M], marks: Vec<Mark>, key: String) -> Self {
        Self {
            moves: moves.to_vec(),
            numbered: moves.len().saturating_sub(MOST_NUMBERED)..moves.len(),
            marks,
            key,
            choice: [None; 2],
            beside: None,
        }
    }

    fn preceded_by(self, first: M) -> Self {
        Self::new(&[&[first], &self.moves[..]].concat(), self.marks, self.key)
    }
}

/// One entry for each move of a review, which is `None` if the move has no reason.
pub type Reasons<M> = Vec<Option<Reason<M>>>;

/// How a position's result comes about.
pub struct Outlook<M> {
    pub text: String,
    pub figure: Option<Figure<M>>,
}

/// The features of a board that need no search to find: its threats, or its chains and loops.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Survey {
    pub text: String,
    pub marks: Vec<Mark>,
}

/// A mark on a cell, or on a box of a chain. A box is identified by its top left dot.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mark {
    pub at: (usize, usize),
    /// `odd` or `even`, or the chain's length.
    pub label: String,
    /// Whose threat it is, or who gets the cell.
    pub player: Option<usize>,
    /// Whether the chain is long or a loop, or the cell is part of the winning four.
    pub long: bool,
}

pub trait Explain: Pictures {
    /// A glossary. Each entry is a substring to look for in an explanation, and the definition to add if it is
    /// found.
    const TERMS: &[(&str, &str)];
    /// Says what the marks of a survey mean.
    const SURVEY_KEY: &str;

    fn survey(&self, position: &Self::Position) -> Survey;
    /// Draws a figure that begins at `position`, with its key below it.
    fn draw(&self, position: &Self::Position, figure: &Figure<Move<Self>>) -> String;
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
