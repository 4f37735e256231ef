//! Seeded samples of positions, and the benchmark.

use fourfold::{Level, Record};
use fourfold_training::benchmark::{self, Basics, Part};
use fourfold_training::sampling::Request;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::refusal;
use crate::game::{Either, Game, Wrap, either};
use crate::searching::{HasSolver, Solvers};
use crate::threads::{Effort, Listener};

/// The arguments of Python's `sample` that say which positions are wanted.
#[derive(FromPyObject)]
pub struct Wanted {
    count: usize,
    seed: u64,
    fewest_moves: usize,
    most_moves: usize,
    level: String,
    balanced: bool,
    excluded_keys: Vec<PyBackedBytes>,
}

/// The level with this `name`, or `None` for random moves.
fn parse_level(name: &str) -> PyResult<Option<Level>> {
    if name == "random" {
        return Ok(None);
    }
    let level = name.parse().map_err(|error| refusal(format!("{error}, or random")))?;
    Ok(Some(level))
}

#[pyfunction]
pub fn sample(
    py: Python<'_>,
    start: &Game,
    wanted: Wanted,
    solvers: &Solvers,
    progress: Py<PyAny>,
    effort: Effort,
) -> PyResult<Vec<Game>> {
    let level = parse_level(&wanted.level)?;
    effort.run(py, |limits, listener| {
        either!(start, |notation, record| {
            let request = Request {
                start: record.position().clone(),
                count: wanted.count,
                seed: wanted.seed,
                moves: wanted.fewest_moves..=wanted.most_moves,
                level,
                balanced: wanted.balanced,
                excluded: wanted.excluded_keys.iter().map(|key| key.to_vec()).collect(),
            };
            let report = |found| listener.report(&progress, found, wanted.count);
            let positions = request.sample(solvers.of(record), limits.threads, report).map_err(refusal)?;
            Ok(positions.into_iter().map(|position| Wrap::wrap(*notation, Record::new(position))).collect())
        })
    })
}

/// The benchmark for the empty board `start`.
#[pyfunction]
#[pyo3(name = "benchmark")]
pub fn benchmark_positions(py: Python<'_>, start: &Game, solvers: &Solvers, effort: Effort) -> PyResult<Vec<Game>> {
    effort.run(py, |_, listener| match &start.0 {
        Either::Connect4(..) => {
            let positions = generate(&benchmark::connect4_parts(), solvers, listener)?;
            Ok(positions.into_iter().map(Game::connect4).collect())
        }
        Either::Boxes(_, record) => {
            let part = benchmark::boxes_part(record.position().size()).map_err(refusal)?;
            let positions = generate(&[part], solvers, listener)?;
            Ok(positions.into_iter().map(Game::boxes).collect())
        }
    })
}

fn generate<G: HasSolver + Basics>(parts: &[Part<G>], solvers: &Solvers, listener: &mut Listener) -> PyResult<Vec<G>> {
    let mut positions = Vec::new();
    for part in parts {
        let found = part.positions(G::solver(solvers), || listener.listen()).map_err(refusal)?;
        positions.extend(found.unwrap_or_default());
    }
    Ok(positions)
}
