//! The grade of a policy's actions.

use fourfold_agents::grading::{self, Tally};
use pyo3::prelude::*;

use crate::errors::refusal;

/// A share, the two ends of its interval, and a random player's share.
type Share = (f64, f64, f64, f64);
/// The fields of `grading::Grade`, in their order.
type Grade = (Share, Share, Vec<(usize, Option<i16>)>, Vec<(bool, bool)>);

/// Grades one action per position. An action that is not a valid index, such as -1, counts as illegal.
#[pyfunction]
pub fn grade(move_scores: Vec<Vec<i16>>, actions: Vec<Bound<'_, PyAny>>) -> PyResult<Grade> {
    let actions: Vec<Option<usize>> = actions.iter().map(|action| action.extract().ok()).collect();
    let grade = grading::grade(&move_scores, &actions);
    let share = |tally: Tally| {
        let share = tally.share().ok_or_else(|| refusal("there is no position to grade"))?;
        PyResult::Ok((share.value, share.interval[0], share.interval[1], share.random))
    };
    Ok((share(grade.best)?, share(grade.keeps_outcome)?, grade.mistakes, grade.results))
}
