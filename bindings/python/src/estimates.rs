//! Estimates for many Dots and Boxes positions, as the bytes of NumPy arrays.

use fourfold::{Ending, Game as _, boxes};
use fourfold_agents::actions::Actions;
use pyo3::prelude::*;

use crate::errors::{refusal, refusal_at};
use crate::game::{Either, Game};
use crate::searching::{HasSolver, Solvers};
use crate::threads::Effort;

/// The work for one position, in nodes, unless the caller sets a time.
const DEFAULT_NODES: u64 = 40_000;

/// Returns the number of actions, each position's chance, and the chance after each of its actions.
#[pyfunction]
pub fn estimate(
    py: Python<'_>,
    games: Vec<Py<Game>>,
    solvers: &Solvers,
    progress: Py<PyAny>,
    effort: Effort,
) -> PyResult<(usize, Vec<u8>, Vec<u8>)> {
    let mut positions: Vec<boxes::Position> = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let Either::Boxes(_, record) = &game.get().0 else {
            return Err(refusal_at(index, "it is not a boxes position"));
        };
        positions
            .first()
            .map_or(Ok(()), |first| first.check_size_of(record.position()))
            .map_err(|cause| refusal_at(index, cause))?;
        positions.push(record.position().clone());
    }
    effort.run(py, |limits, listener| {
        let limits = if limits.time.is_some() { limits } else { limits.with_nodes(DEFAULT_NODES) };
        let report = |done| listener.tell(|py| progress.call1(py, (done, positions.len())).map(drop));
        let estimates =
            boxes::Position::solver(solvers).estimate_batch(&positions, &limits, report).map_err(refusal)?;
        let actions = positions.first().map_or(0, Actions::action_count);
        let (mut chances, mut move_chances) = (Vec::new(), Vec::new());
        for (position, estimate) in positions.iter().zip(&estimates) {
            let result = match position.ending() {
                Some(Ending::Won(winner)) => f64::from(winner == position.to_move()),
                _ => 0.5,
            };
            chances.extend(estimate.as_ref().map_or(result, |estimate| estimate.chance().get()).to_ne_bytes());
            let after = |action| Some(estimate.as_ref()?.after(position.move_at(action)?)?.get());
            move_chances.extend((0..actions).flat_map(|action| after(action).unwrap_or(f64::NAN).to_ne_bytes()));
        }
        Ok((actions, chances, move_chances))
    })
}
