//! Estimates for many Dots and Boxes positions, as the bytes of NumPy arrays.

use fourfold::boxes::{Line, Position};
use fourfold::{Ending, Estimate, Game as _};
use fourfold_training::actions::Actions;
use pyo3::prelude::*;

use crate::errors::{refusal, refusal_at};
use crate::game::{Either, Game};
use crate::searching::{HasSolver, Solvers};
use crate::threads::Effort;

/// The work for one position, in nodes, unless the caller sets a time.
const DEFAULT_NODES: u64 = 40_000;

/// The fields of Python's `Estimates`, as the bytes of `float64` arrays.
#[derive(IntoPyObject)]
pub struct EstimateArrays {
    action_count: usize,
    chance: Vec<u8>,
    move_chances: Vec<u8>,
}

#[pyfunction]
pub fn estimate(
    py: Python<'_>,
    games: Vec<Py<Game>>,
    solvers: &Solvers,
    progress: Py<PyAny>,
    effort: Effort,
) -> PyResult<EstimateArrays> {
    let positions = positions_of_one_size(&games)?;
    effort.run(py, |limits, listener| {
        let limits = if limits.time.is_some() { limits } else { limits.with_nodes(DEFAULT_NODES) };
        let report = |done| listener.report(&progress, done, positions.len());
        let estimates = Position::solver(solvers).estimate_batch(&positions, &limits, report).map_err(refusal)?;

        let action_count = positions.first().map_or(0, Actions::action_count);
        let mut arrays = EstimateArrays { action_count, chance: Vec::new(), move_chances: Vec::new() };
        for (position, estimate) in positions.iter().zip(&estimates) {
            arrays.chance.extend(chance(position, estimate.as_ref()).to_ne_bytes());
            for action in 0..action_count {
                let after = chance_after(position, estimate.as_ref(), action).unwrap_or(f64::NAN);
                arrays.move_chances.extend(after.to_ne_bytes());
            }
        }
        Ok(arrays)
    })
}

fn positions_of_one_size(games: &[Py<Game>]) -> PyResult<Vec<Position>> {
    let mut positions: Vec<Position> = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let Either::Boxes(_, record) = &game.get().0 else {
            return Err(refusal_at(index, "it is not a boxes position"));
        };
        if let Some(first) = positions.first() {
            first.check_size_of(record.position()).map_err(|cause| refusal_at(index, cause))?;
        }
        positions.push(record.position().clone());
    }
    Ok(positions)
}

/// The mover's chance. A finished game has no estimate, so its result is given instead.
fn chance(position: &Position, estimate: Option<&Estimate<Line>>) -> f64 {
    if let Some(estimate) = estimate {
        return estimate.chance().get();
    }
    match position.ending() {
        Some(Ending::Won(winner)) if winner == position.to_move() => 1.0,
        Some(Ending::Won(_)) => 0.0,
        _ => 0.5,
    }
}

/// The mover's chance after `action`, or `None` if it is illegal.
fn chance_after(position: &Position, estimate: Option<&Estimate<Line>>, action: usize) -> Option<f64> {
    let line = position.move_at(action)?;
    Some(estimate?.after(line)?.get())
}
