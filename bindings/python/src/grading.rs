//! The grade of a policy's actions.

use fourfold_training::grading::{self, Mark, Tally};
use pyo3::prelude::*;

use crate::errors::refusal;

/// The fields of Python's `Share`.
#[derive(IntoPyObject)]
struct ShareFields {
    value: f64,
    low: f64,
    high: f64,
    random: f64,
}

impl ShareFields {
    fn of(tally: &Tally) -> PyResult<Self> {
        let share = tally.share().ok_or_else(|| refusal("there is no position to grade"))?;
        let [low, high] = share.interval;
        Ok(Self { value: share.value, low, high, random: share.random })
    }
}

/// The fields of Python's `Result`, except for the action.
#[derive(IntoPyObject)]
struct ResultFields {
    score: i16,
    action_score: Option<i16>,
    best: bool,
    keeps_outcome: bool,
}

impl ResultFields {
    fn of(mark: &Mark) -> Self {
        Self {
            score: mark.score,
            action_score: mark.action_score,
            best: mark.is_best(),
            keeps_outcome: mark.keeps_outcome(),
        }
    }
}

#[derive(IntoPyObject)]
pub struct GradeFields {
    best: ShareFields,
    keeps_outcome: ShareFields,
    results: Vec<ResultFields>,
    /// Indices into `results`, with the worst first.
    mistakes: Vec<usize>,
}

/// Grades one action per position. An action that is not a valid index, such as -1, counts as illegal.
#[pyfunction]
pub fn grade(move_scores: Vec<Vec<i16>>, actions: Vec<Bound<'_, PyAny>>) -> PyResult<GradeFields> {
    let actions: Vec<Option<usize>> = actions.iter().map(|action| action.extract().ok()).collect();
    let grade = grading::grade(&move_scores, &actions);
    Ok(GradeFields {
        best: ShareFields::of(&grade.best)?,
        keeps_outcome: ShareFields::of(&grade.keeps_outcome)?,
        results: grade.marks.iter().map(ResultFields::of).collect(),
        mistakes: grade.mistakes(),
    })
}
