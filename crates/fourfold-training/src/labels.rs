//! Training labels: the score of every move of many positions, in flat arrays. Positions that are equal or
//! symmetric are solved only once.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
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

/// A position that was added, as a view of one of the distinct positions.
#[derive(Clone, Copy)]
struct Row {
    /// An index into `Labeller::distinct`.
    distinct: u32,
    /// The index of the symmetry that gives the position its smallest signature.
    orientation: u8,
}

/// Collects positions of one board size, and then labels them.
pub struct Labeller<G> {
    symmetries: Vec<Vec<usize>>,
    distinct: Vec<G>,
    /// For each distinct position, the index of the symmetry that gives its smallest signature.
    orientations: Vec<u8>,
    by_signature: HashMap<Vec<u8>, u32>,
    rows: Vec<Row>,
}

impl<G> Default for Labeller<G> {
    fn default() -> Self {
        Self {
            symmetries: Vec::new(),
            distinct: Vec::new(),
            orientations: Vec::new(),
            by_signature: HashMap::new(),
            rows: Vec::new(),
        }
    }
}

impl<G: Actions> Labeller<G> {
    /// Adds a position. Fails if its board size differs from the first position's.
    pub fn add(&mut self, position: G) -> Result<(), String> {
        match self.distinct.first() {
            None => self.symmetries = position.symmetries(),
            Some(first) => first.check_size_of(&position)?,
        }

        let signatures = self.symmetries.iter().map(|symmetry| position.signature(symmetry));
        let (signature, orientation) = signatures.zip(0..).min().unwrap_or_default();
        let distinct = match self.by_signature.entry(signature) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                let index = self.distinct.len() as u32;
                self.distinct.push(position);
                self.orientations.push(orientation);
                *entry.insert(index)
            }
        };
        self.rows.push(Row { distinct, orientation });
        Ok(())
    }

    /// The number of actions on the board, or `None` if no position has been added.
    pub fn action_count(&self) -> Option<usize> {
        self.distinct.first().map(G::action_count)
    }

    /// Solves the positions. `progress` is given the number of distinct positions solved and their total. If it
    /// stops the work, the result is `None`.
    pub fn label(
        self,
        solver: &Solver<G>,
        query: &Query,
        progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Option<Labels>, RuleError> {
        let solved = self.label_distinct(solver, query, progress)?;
        Ok(solved.map(|solved| self.label_rows(&solved)))
    }

    /// Labels each distinct position, turned to the orientation that has its smallest signature.
    fn label_distinct(
        &self,
        solver: &Solver<G>,
        query: &Query,
        mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Option<Labels>, RuleError> {
        let query = query.with_detail(Detail::EveryMove);
        let total = self.distinct.len();
        let mut solved = Labels::default();
        for chunk in self.distinct.chunks(CHUNK) {
            let first = solved.score.len();
            if progress(first, total).is_break() {
                return Ok(None);
            }

            let mut is_stopped = false;
            let analyses = solver.solve_batch(chunk, &query, |done| {
                let flow = progress(first + done, total);
                is_stopped |= flow.is_break();
                flow
            })?;
            if is_stopped {
                return Ok(None);
            }

            for (index, analysis) in (first..).zip(&analyses) {
                solved.push(&self.distinct[index], self.symmetry(self.orientations[index]), analysis, &query);
            }
        }
        Ok(Some(solved))
    }

    /// Copies the labels of the distinct positions to every position that was added, in its own orientation.
    fn label_rows(&self, solved: &Labels) -> Labels {
        let mut labels = Labels::default();
        for row in &self.rows {
            let source = row.distinct as usize;
            labels.score.push(solved.score[source]);
            labels.finished.push(solved.finished[source]);
            labels.proven.push(solved.proven[source]);

            let symmetry = self.symmetry(row.orientation);
            for image in symmetry {
                let index = source * symmetry.len() + image;
                labels.move_scores.push(solved.move_scores[index]);
                labels.legal.push(solved.legal[index]);
                labels.optimal.push(solved.optimal[index]);
            }
        }
        labels
    }

    fn symmetry(&self, orientation: u8) -> &[usize] {
        &self.symmetries[usize::from(orientation)]
    }
}

impl Labels {
    /// Appends the row for `position`, with its actions permuted by `symmetry`.
    fn push<G: Actions>(&mut self, position: &G, symmetry: &[usize], analysis: &Analysis<G::Move>, query: &Query) {
        let label = if query.weak { outcome_label } else { score_label };
        let score = label(analysis.bounds);
        let proven = score != NO_SCORE && analysis.moves.iter().all(|&(_, bounds)| label(bounds) != NO_SCORE);
        self.score.push(score);
        self.finished.push(position.ending().is_some());
        self.proven.push(proven);

        let start = self.legal.len();
        let end = start + symmetry.len();
        self.move_scores.resize(end, NO_SCORE);
        self.legal.resize(end, false);
        self.optimal.resize(end, false);
        for &(choice, bounds) in &analysis.moves {
            let index = start + symmetry[position.action_of(choice)];
            self.move_scores[index] = label(bounds);
            self.legal[index] = true;
            self.optimal[index] = proven && label(bounds) == score;
        }
    }
}

fn score_label(bounds: Bounds) -> i16 {
    bounds.score().map_or(NO_SCORE, |score| score as i16)
}

fn outcome_label(bounds: Bounds) -> i16 {
    match bounds.outcome() {
        Some(Outcome::Win) => 1,
        Some(Outcome::Draw) => 0,
        Some(Outcome::Loss) => -1,
        None => NO_SCORE,
    }
}
