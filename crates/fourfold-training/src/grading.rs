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
        if self.positions == 0 {
            return None;
        }
        let value = self.good as f64 / self.positions as f64;
        let random = self.good_by_chance / self.positions as f64;
        Some(Share { value, interval: wilson(value, self.positions), random })
    }
}

/// How good the action in one position was.
pub struct Mark {
    /// The score of a best action.
    pub score: i16,
    /// The score of the chosen action, or `None` if it was illegal.
    pub action_score: Option<i16>,
}

impl Mark {
    pub fn is_best(&self) -> bool {
        self.action_score == Some(self.score)
    }

    /// Whether the action kept a win a win, and a draw a draw.
    pub fn keeps_outcome(&self) -> bool {
        self.action_score.map(i16::signum) == Some(self.score.signum())
    }

    fn harm(&self) -> Harm {
        match self.action_score {
            Some(after) => Harm::Legal { outcome: self.score.signum() - after.signum(), score: self.score - after },
            None => Harm::Illegal,
        }
    }
}

/// What an action lost. An illegal action is the worst, and the outcome matters more than the score.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Harm {
    Legal { outcome: i16, score: i16 },
    Illegal,
}

/// The grade of one chosen action in each of many positions.
#[derive(Default)]
pub struct Grade {
    pub best: Tally,
    pub keeps_outcome: Tally,
    /// A mark for each position, in their order.
    pub marks: Vec<Mark>,
}

impl Grade {
    /// The index of each position in which the action was not a best one, with the worst first.
    pub fn mistakes(&self) -> Vec<usize> {
        let mut mistakes: Vec<usize> = (0..self.marks.len()).filter(|&index| !self.marks[index].is_best()).collect();
        mistakes.sort_by_key(|&index| Reverse(self.marks[index].harm()));
        mistakes
    }
}

/// Grades one action for each position. `move_scores` has a row for each position, with a proven score for each
/// legal action and `NO_SCORE` for the others. A row with no legal action is left out.
pub fn grade(move_scores: &[Vec<i16>], actions: &[Option<usize>]) -> Grade {
    let mut grade = Grade::default();
    for (scores, action) in move_scores.iter().zip(actions) {
        let legal: Vec<i16> = scores.iter().copied().filter(|&score| score != NO_SCORE).collect();
        let Some(&top) = legal.iter().max() else { continue };
        let action_score = action.and_then(|action| scores.get(action).copied()).filter(|&score| score != NO_SCORE);
        let mark = Mark { score: top, action_score };

        let best_moves = legal.iter().filter(|&&score| score == top).count();
        let keeping_moves = legal.iter().filter(|score| score.signum() == top.signum()).count();
        grade.best.add(mark.is_best(), best_moves, legal.len());
        grade.keeps_outcome.add(mark.keeps_outcome(), keeping_moves, legal.len());
        grade.marks.push(mark);
    }
    grade
}
