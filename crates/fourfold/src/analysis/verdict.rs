//! What a review says about one move.

use std::fmt;

use super::{Bounds, Chance, Outcome};
use crate::Player;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Verdict {
    /// The move keeps the position's score.
    Best,
    /// The move keeps the outcome, but lowers the score.
    Inaccuracy,
    /// The move makes the outcome worse.
    Blunder,
    /// The proven bounds are too wide to judge the move.
    Unproven,
}

impl Verdict {
    pub(super) fn of(before: Bounds, after: Bounds) -> Self {
        if after.lower() >= before.upper() {
            Self::Best
        } else if Outcome::of(after.upper()) < Outcome::of(before.lower()) {
            Self::Blunder
        } else if after.upper() < before.lower() && Outcome::of(after.lower()) == Outcome::of(before.upper()) {
            Self::Inaccuracy
        } else {
            Self::Unproven
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::Inaccuracy => "inaccuracy",
            Self::Blunder => "blunder",
            Self::Unproven => "unproven",
        })
    }
}

/// One move of a reviewed game. Scores are for the player who made it.
///
/// It prints as `5: blunder (+2, then -18)`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ReviewedMove<M> {
    /// Who made the move.
    pub player: Player,
    /// The move.
    pub played: M,
    /// The position's score before the move, which a best move would keep.
    pub before: Bounds,
    /// The score after the move that was played.
    pub after: Bounds,
    /// How `after` compares with `before`.
    pub verdict: Verdict,
    /// All the best moves in ascending order, once they are proven.
    pub best: Option<Vec<M>>,
    /// For a blunder, the first few moves of best play after it.
    pub refutation: Vec<M>,
    /// For a blunder, whether the opponent kept the better outcome for the rest of the record. It is `None` if that
    /// is not proven, or if the opponent has not moved since.
    pub punished: Option<bool>,
    /// In Dots and Boxes, what an estimate says about a move whose verdict is [`Verdict::Unproven`].
    pub estimate: Option<MoveEstimate<M>>,
}

/// What an estimate says about one move of a reviewed game. The chances are for the player who made the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveEstimate<M> {
    /// The chance before the move.
    pub before: Chance,
    /// The chance after the move.
    pub after: Chance,
    /// If the move is a likely mistake, a move that looks better. A likely mistake loses at least 25 percentage points,
    /// and looks that much worse than this move in one search.
    pub better: Option<M>,
}

impl<M: fmt::Display> fmt::Display for ReviewedMove<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} ({}, then {})", self.played, self.verdict, self.before, self.after)
    }
}

/// Whether the blunder at `index` was punished, judging by the scores of the opponent's later moves.
pub(super) fn punished<M>(moves: &[ReviewedMove<M>], index: usize) -> Option<bool> {
    let blunder = &moves[index];
    let left_with = blunder.after.outcome()?;
    let mut punished = None;
    for reply in moves[index + 1..].iter().filter(|reply| reply.player != blunder.player) {
        // This is the blunderer's score after the reply.
        let since = -reply.after;
        if Outcome::of(since.lower()) > left_with {
            return Some(false);
        }
        if Outcome::of(since.upper()) > left_with {
            return None;
        }
        punished = Some(true);
    }
    punished
}
