//! What a search believes, but has not proven.

use super::{Bounds, Outcome};

/// The thousandths in a certain win, and in one per cent.
const CERTAIN: u16 = 1000;
const PER_CENT: u16 = 10;

// The limits of `Estimate::is_too_early`. With only a few moves, an even chance more likely means a draw.
const MANY_MOVES: usize = 20;
const NEAR_A_HALF: f64 = 0.2;
const CLEAR_LEAD: f64 = 0.08;

/// An estimated chance of winning with best play, with a draw as half. It stays between 1% and 99%, since only a proof
/// is certain, and it cannot be turned into [`Bounds`] or an [`Outcome`].
///
/// It prints as `73%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance {
    thousandths: u16,
}

impl Chance {
    pub(crate) fn new(chance: f32) -> Self {
        let thousandths = (f32::from(CERTAIN) * chance).round() as u16;
        Self { thousandths: thousandths.clamp(PER_CENT, CERTAIN - PER_CENT) }
    }

    /// The chance as a number between 0 and 1.
    pub fn get(self) -> f64 {
        f64::from(self.thousandths) / f64::from(CERTAIN)
    }

    pub(crate) fn for_opponent(self) -> Self {
        Self { thousandths: CERTAIN - self.thousandths }
    }

    /// The nearest chance that does not contradict what is proven.
    pub(crate) fn within(self, bounds: Bounds) -> Self {
        let of_score = |score: i32| match Outcome::of(score) {
            Outcome::Loss => Self::new(0.0),
            Outcome::Draw => Self::new(0.5),
            Outcome::Win => Self::new(1.0),
        };
        self.clamp(of_score(bounds.lower()), of_score(bounds.upper()))
    }
}

impl std::fmt::Display for Chance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&format!("{}%", (self.thousandths + PER_CENT / 2) / PER_CENT))
    }
}

/// The estimated chances of the player to move. Only Dots and Boxes has estimates.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Estimate<M> {
    /// This is never empty. The best move comes first.
    moves: Vec<(M, Chance)>,
}

impl<M: Copy + PartialEq> Estimate<M> {
    /// Among moves of equal chance, the earlier one counts as better.
    pub(crate) fn new(mut moves: Vec<(M, Chance)>) -> Self {
        debug_assert!(!moves.is_empty());
        moves.sort_by_key(|&(_, chance)| std::cmp::Reverse(chance));
        Self { moves }
    }

    /// The chance in the position, which is that of its best move.
    pub fn chance(&self) -> Chance {
        let (_, chance) = self.moves[0];
        chance
    }

    /// The move that looks best.
    pub fn best(&self) -> M {
        let (choice, _) = self.moves[0];
        choice
    }

    /// The chance after a move, if the move was estimated.
    pub fn after(&self, choice: M) -> Option<Chance> {
        let (_, chance) = self.moves[self.rank(choice)?];
        Some(chance)
    }

    /// Whether the estimate knows too little to be of use: the chance is near a half, and the best move looks hardly
    /// better than a typical one. This is usual in the opening.
    pub fn is_too_early(&self) -> bool {
        let (_, typical) = self.moves[self.moves.len() / 2];
        let chance = self.chance().get();
        self.moves.len() >= MANY_MOVES && (chance - 0.5).abs() < NEAR_A_HALF && chance - typical.get() < CLEAR_LEAD
    }

    /// The number of moves that look better than this one.
    pub(crate) fn rank(&self, choice: M) -> Option<usize> {
        self.moves.iter().position(|&(other, _)| other == choice)
    }

    /// Corrects each move's chance by the bounds that are proven for the move.
    pub(crate) fn within(&self, bounds: impl Fn(M) -> Bounds) -> Self {
        Self::new(self.moves.iter().map(|&(choice, chance)| (choice, chance.within(bounds(choice)))).collect())
    }
}
