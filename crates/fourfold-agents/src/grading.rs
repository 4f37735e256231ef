//! How good a player's moves are, measured against exact scores.

use std::cmp::Reverse;

use crate::intervals::wilson;
use crate::labels::NO_SCORE;

/// Counts how often a player chose a good move, and how often a random player would have.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub positions: usize,
    good: usize,
    good_by_chance: f64,
}

/// A share of positions, from 0 to 1.
pub struct Share {
    pub value: f64,
    /// Wilson's 95% interval.
    pub interval: [f64; 2],
    /// The share that a random player would expect in the same positions.
    pub random: f64,
}

impl Tally {
    /// Adds a position in which `good_moves` of the `legal_moves` were good.
    pub fn add(&mut self, chose_well: bool, good_moves: usize, legal_moves: usize) {
        self.positions += 1;
        self.good += usize::from(chose_well);
        self.good_by_chance += good_moves as f64 / legal_moves as f64;
    }

    /// The share of good moves, if any position was added.
    pub fn share(&self) -> Option<Share> {
        let [value, random] = [self.good as f64, self.good_by_chance].map(|good| good / self.positions as f64);
        (self.positions > 0).then(|| Share { value, interval: wilson(value, self.positions), random })
    }
}

/// The grade of one chosen action in each of many positions.
#[derive(Default)]
pub struct Grade {
    pub best: Tally,
    /// Counts the actions that kept a win a win, and a draw a draw.
    pub keeps_outcome: Tally,
    /// Each position in which the action was not a best one, with the action's score if it was legal. Illegal
    /// actions come first, then those that changed the outcome most, then those that lost most of the score.
    pub mistakes: Vec<(usize, Option<i16>)>,
    /// For each position, whether the action was a best one, and whether it kept the outcome.
    pub results: Vec<(bool, bool)>,
}

/// Grades one action for each position. `move_scores` has a row for each position, with a proven score for each
/// legal action and `NO_SCORE` for the others.
pub fn grade(move_scores: &[Vec<i16>], actions: &[Option<usize>]) -> Grade {
    let (mut grade, mut mistakes) = (Grade::default(), Vec::new());
    for (index, (scores, action)) in move_scores.iter().zip(actions).enumerate() {
        let legal: Vec<i16> = scores.iter().copied().filter(|&score| score != NO_SCORE).collect();
        let Some(&top) = legal.iter().max() else { continue };
        let chosen = action.and_then(|action| scores.get(action).copied()).filter(|&score| score != NO_SCORE);
        let add = |tally: &mut Tally, is_good: &dyn Fn(i16) -> bool| {
            let chose_well = chosen.is_some_and(is_good);
            tally.add(chose_well, legal.iter().filter(|&&score| is_good(score)).count(), legal.len());
            chose_well
        };
        let is_best = add(&mut grade.best, &|score| score == top);
        grade.results.push((is_best, add(&mut grade.keeps_outcome, &|score| score.signum() == top.signum())));
        if chosen != Some(top) {
            mistakes.push((chosen.map(|score| Reverse((top.signum() - score.signum(), top - score))), index, chosen));
        }
    }
    mistakes.sort_unstable();
    Grade { mistakes: mistakes.into_iter().map(|(_, index, score)| (index, score)).collect(), ..grade }
}
