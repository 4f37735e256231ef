//! What a search has proven about a score.

use std::fmt;
use std::ops::Neg;

/// How a game ends for one player. Better outcomes compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// The score is negative.
    Loss,
    /// The score is zero.
    Draw,
    /// The score is positive.
    Win,
}

impl Outcome {
    pub(crate) fn of(score: i32) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        })
    }
}

/// A proven range for a score, both ends included. Negating it gives the other player's view.
///
/// It prints as `+2`, or as `-3 to +5` until the bounds meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    lower: i32,
    upper: i32,
}

impl Bounds {
    /// Bounds that say nothing. They are wider than any game's scores, and safe to negate and add to.
    pub(crate) const ANY: Self = Self::new(-30_000, 30_000);

    pub(crate) const fn new(lower: i32, upper: i32) -> Self {
        debug_assert!(lower <= upper, "the bounds contradict each other");
        Self { lower, upper }
    }

    pub(crate) const fn exactly(score: i32) -> Self {
        Self::new(score, score)
    }

    /// The bound that a null-window search at `beta` has proven by returning `result`.
    pub(crate) const fn from_null_window(beta: i32, result: i32) -> Self {
        if result >= beta { Self::at_least(result) } else { Self::at_most(result) }
    }

    /// The score is at least this.
    pub const fn lower(self) -> i32 {
        self.lower
    }

    /// The score is at most this.
    pub const fn upper(self) -> i32 {
        self.upper
    }

    /// The score, once the bounds meet.
    pub fn score(self) -> Option<i32> {
        if self.lower == self.upper { Some(self.lower) } else { None }
    }

    /// The outcome, once both bounds agree on it.
    pub fn outcome(self) -> Option<Outcome> {
        let worst = Outcome::of(self.lower);
        let best = Outcome::of(self.upper);
        if worst == best { Some(worst) } else { None }
    }

    /// Bounds that say only that the score is `lower` or more.
    pub(crate) const fn at_least(lower: i32) -> Self {
        Self::new(lower, Self::ANY.upper)
    }

    /// Bounds that say only that the score is `upper` or less.
    pub(crate) const fn at_most(upper: i32) -> Self {
        Self::new(Self::ANY.lower, upper)
    }

    /// Combines two proofs about the same score.
    pub(crate) fn intersect(self, other: Self) -> Self {
        Self::new(self.lower.max(other.lower), self.upper.min(other.upper))
    }

    /// The bound that answers "is the score at least `beta`?" without a search, if either bound does.
    #[inline(always)]
    pub(crate) fn cutoff(self, beta: i32) -> Option<i32> {
        if self.lower >= beta {
            Some(self.lower)
        } else if self.upper < beta {
            Some(self.upper)
        } else {
            None
        }
    }
}

impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.upper, -self.lower)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signed = |score: i32| if score == 0 { "0".to_owned() } else { format!("{score:+}") };
        match self.score() {
            Some(score) => f.pad(&signed(score)),
            None => f.pad(&format!("{} to {}", signed(self.lower), signed(self.upper))),
        }
    }
}
