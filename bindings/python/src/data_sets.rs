//! Seeded samples of positions, and the benchmark.

use fourfold::Record;
use fourfold_agents::benchmark::{self, Basics, Part};
use fourfold_agents::sampling::Request;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::refusal;
use crate::game::{Either, Game, either};
use crate::searching::{HasSolver, Solvers};
use crate::threads::{Effort, Listener};

/// The fields of a `Request` after `start`, in their order. The level "random" stands for `None`.
#[derive(FromPyObject)]
pub struct Wanted(usize, u64, (usize, usize), String, bool, Vec<PyBackedBytes>);

#[pyfunction]
pub fn sample(
    py: Python<'_>,
    start: &Game,
    wanted: Wanted,
    solvers: &Solvers,
    progress: Py<PyAny>,
    effort: Effort,
) -> PyResult<Vec<Game>> {
    let Wanted(count, seed, (first, last), level, balanced, excluded) = wanted;
    let level = (level != "random")
        .then(|| level.parse())
        .transpose()
        .map_err(|error| refusal(format!("{error}, or random")))?;
    let excluded = excluded.iter().map(|key| key.to_vec()).collect();
    effort.run(py, |limits, listener| {
        either!(start, |notation, record, wrap| {
            let request = Request {
                start: record.position().clone(),
                count,
                seed,
                moves: first..=last,
                level,
                balanced,
                excluded,
            };
            let report = |found| listener.tell(|py| progress.call1(py, (found, count)).map(drop));
            let positions = request.sample(solvers.of(record), limits.threads, report).map_err(refusal)?;
            Ok(positions.into_iter().map(|position| wrap(*notation, Record::new(position))).collect())
        })
    })
}

#[pyfunction]
#[pyo3(name = "benchmark")]
pub fn benchmark_positions(py: Python<'_>, start: &Game, solvers: &Solvers, effort: Effort) -> PyResult<Vec<Game>> {
    fn of<G: HasSolver + Basics>(parts: &[Part<G>], solvers: &Solvers, listener: &mut Listener) -> PyResult<Vec<G>> {
        let positions = |part: &Part<G>| part.positions(G::solver(solvers), || listener.listen()).map_err(refusal);
        Ok(parts.iter().map(positions).collect::<PyResult<Vec<_>>>()?.into_iter().flatten().flatten().collect())
    }
    effort.run(py, |_, listener| match &start.0 {
        Either::Connect4(..) => {
            Ok(of(&benchmark::connect4_parts(), solvers, listener)?.into_iter().map(Game::connect4).collect())
        }
        Either::Boxes(_, record) => {
            let part = benchmark::boxes_part(record.position().size()).map_err(refusal)?;
            Ok(of(&[part], solvers, listener)?.into_iter().map(Game::boxes).collect())
        }
    })
}
