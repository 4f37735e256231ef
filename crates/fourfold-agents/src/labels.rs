//! Training labels: the score of every move of many positions, in flat arrays. Positions that are equal or
//! symmetric are solved only once.

use std::collections::HashMap;
use std::ops::ControlFlow;

use fourfold::{Analysis, Bounds, Detail, Outcome, Query, RuleError, Solver};

use crate::actions::Actions;

/// Marks a score that is not proven, or a move that is not legal. No real score has this value.
pub const NO_SCORE: i16 = i16::MIN;
/// The number of positions that are solved at a time, so that their analyses do not fill the memory.
const CHUNK: usize = 8192;

/// The labels of many positions. `score`, `finished` and `proven` have one entry for each position. The other
/// arrays have one row for each position, with an entry for each action.
#[derive(Default)]
pub struct Labels {
    pub score: Vec<i16>,
    pub finished: Vec<bool>,
    /// Whether the position's score and the scores of all its legal moves are known.
    pub proven: Vec<bool>,
    pub move_scores: Vec<i16>,
    pub legal: Vec<bool>,
    /// Whether the action is a best move. It is false throughout a row that is not proven.
    pub optimal: Vec<bool>,
}

/// Collects positions of one board size, and then labels them.
pub struct Labeller<G> {
    symmetries: Vec<Vec<usize>>,
    distinct: Vec<G>,
    /// For each distinct position, the index of the symmetry that gives its smallest signature.
    orientations: Vec<u8>,
    by_signature: HashMap<Vec<u8>, u32>,
    /// For each position added, its index in `distinct` and the index of the symmetry that gives its smallest
    /// signature.
    given: Vec<(u32, u8)>,
}

impl<G> Default for Labeller<G> {
    fn default() -> Self {
        let (symmetries, distinct, orientations, by_signature, given) = Default::default();
        Self { symmetries, distinct, orientations, by_signature, given }
    }
}

impl<G: Actions> Labeller<G> {
    /// Adds a position. Fails if its board size differs from the first position's.
    pub fn add(&mut self, position: G) -> Result<(), String> {
        match self.distinct.first() {
            None => self.symmetries = position.symmetries(),
            Some(first) => first.check_size_of(&position)?,
        }
        let signatures =
            self.symmetries.iter().zip(0..).map(|(symmetry, orientation)| (position.signature(symmetry), orientation));
        let (signature, orientation) = signatures.min().unwrap_or_default();
        let index = *self.by_signature.entry(signature).or_insert_with(|| {
            self.distinct.push(position);
            self.orientations.push(orientation);
            self.distinct.len() as u32 - 1
        });
        self.given.push((index, orientation));
        Ok(())
    }

    pub fn action_count(&self) -> Option<usize> {
        self.distinct.first().map(G::action_count)
    }

    /// Solves the positions. `progress` is given the number of distinct positions solved and their total. If it
    /// stops the work, the result is `None`.
    pub fn label(
        self,
        solver: &Solver<G>,
        query: &Query,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Option<Labels>, RuleError> {
        let (actions, query) = (self.action_count().unwrap_or(0), query.with_detail(Detail::EveryMove));
        let (mut solved, mut stopped) = (Labels::default(), false);
        for (chunk, orientations) in self.distinct.chunks(CHUNK).zip(self.orientations.chunks(CHUNK)) {
            let mut keep_going = |done: usize| {
                let flow = progress(solved.score.len() + done, self.distinct.len());
                stopped |= flow.is_break();
                flow
            };
            let analyses =
                if keep_going(0).is_continue() { solver.solve_batch(chunk, &query, keep_going)? } else { Vec::new() };
            if stopped {
                return Ok(None);
            }
            for ((position, &orientation), analysis) in chunk.iter().zip(orientations).zip(&analyses) {
                solved.push(position, &self.symmetries[usize::from(orientation)], analysis, query.weak);
            }
        }
        let mut labels = Labels::default();
        for (row, orientation) in self.given.iter().map(|&(row, orientation)| (row as usize, usize::from(orientation)))
        {
            labels.score.push(solved.score[row]);
            labels.finished.push(solved.finished[row]);
            labels.proven.push(solved.proven[row]);
            for index in self.symmetries[orientation].iter().map(|image| row * actions + image) {
                labels.move_scores.push(solved.move_scores[index]);
                labels.legal.push(solved.legal[index]);
                labels.optimal.push(solved.optimal[index]);
            }
        }
        Ok(Some(labels))
    }
}

impl Labels {
    /// Appends the row for `position`, with its actions permuted by `symmetry`.
    fn push<G: Actions>(&mut self, position: &G, symmetry: &[usize], analysis: &Analysis<G::Move>, outcome_only: bool) {
        let value = |bounds: Bounds| {
            let value = if outcome_only {
                bounds.outcome().map(|outcome| outcome as i32 - Outcome::Draw as i32)
            } else {
                bounds.score()
            };
            value.map_or(NO_SCORE, |value| value as i16)
        };
        let (score, first) = (value(analysis.bounds), self.legal.len());
        let proven = score != NO_SCORE && analysis.moves.iter().all(|&(_, bounds)| value(bounds) != NO_SCORE);
        self.score.push(score);
        self.finished.push(position.ending().is_some());
        self.proven.push(proven);
        self.move_scores.resize(first + symmetry.len(), NO_SCORE);
        self.legal.resize(first + symmetry.len(), false);
        self.optimal.resize(first + symmetry.len(), false);
        for &(choice, bounds) in &analysis.moves {
            let index = first + symmetry[position.action_of(choice)];
            (self.move_scores[index], self.legal[index], self.optimal[index]) =
                (value(bounds), true, proven && value(bounds) == score);
        }
    }
}
