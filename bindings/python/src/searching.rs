//! Solving, reviewing and choosing.

use fourfold::{Detail, Level, Query, Record, Settings, Solver, boxes, connect4};
use fourfold_render::reasons::{self, Oracle};
use fourfold_render::style::plain;
use fourfold_training::actions::Actions;
use pyo3::prelude::*;

use crate::errors::refusal;
use crate::game::{Game, either};
use crate::results::{ReviewFields, SolutionFields};
use crate::threads::Effort;

/// A solver for each game. Neither touches its memory until it is used.
#[pyclass(frozen, module = "fourfold._core")]
pub struct Solvers {
    /// The memory limit of each solver.
    #[pyo3(get)]
    mebibytes: usize,
    connect4: Solver<connect4::Position>,
    boxes: Solver<boxes::Position>,
}

/// Lets code that is generic over the game find its solver.
pub trait HasSolver: Actions {
    fn solver(solvers: &Solvers) -> &Solver<Self>;
}

impl HasSolver for connect4::Position {
    fn solver(solvers: &Solvers) -> &Solver<Self> {
        &solvers.connect4
    }
}

impl HasSolver for boxes::Position {
    fn solver(solvers: &Solvers) -> &Solver<Self> {
        &solvers.boxes
    }
}

impl Solvers {
    /// The solver for the game that a record is of.
    pub fn of<G: HasSolver>(&self, _record: &Record<G>) -> &Solver<G> {
        G::solver(self)
    }
}

#[pymethods]
impl Solvers {
    #[new]
    fn new(mebibytes: usize) -> Self {
        let settings = Settings::default().with_memory_bytes(mebibytes.saturating_mul(1 << 20));
        Self { mebibytes, connect4: Solver::new(&settings), boxes: Solver::new(&settings) }
    }

    fn solve(&self, py: Python<'_>, game: &Game, outcome_only: bool, effort: Effort) -> PyResult<SolutionFields> {
        effort.run(py, |limits, listener| {
            let query = Query::default().with_detail(Detail::BestMove).with_weak(outcome_only).with_limits(limits);
            either!(game, |_, record| {
                let position = record.position();
                let analysis = self.of(record).solve(position, &query, |_| listener.listen()).map_err(refusal)?;
                Ok(SolutionFields::of(position, &analysis))
            })
        })
    }

    fn review(&self, py: Python<'_>, game: &Game, effort: Effort) -> PyResult<ReviewFields> {
        effort.run(py, |limits, listener| {
            either!(game, |notation, record| {
                let explained =
                    reasons::review(notation, self.of(record), record, limits, &mut |_, _| listener.listen());
                Ok(ReviewFields::of(notation, record, &explained.map_err(refusal)?))
            })
        })
    }

    /// The text of `solve --explain`.
    fn explain(&self, py: Python<'_>, game: &Game, effort: Effort) -> PyResult<String> {
        effort.run(py, |limits, listener| {
            either!(game, |notation, record| {
                let solver = self.of(record);
                solver.check(record.position()).map_err(refusal)?;
                let mut oracle = Oracle::new(solver, limits, || listener.listen());
                Ok(plain(&reasons::text::of_position(notation, record.position(), &mut oracle)))
            })
        })
    }

    /// The action that a player of this `level` chooses.
    fn choose(&self, py: Python<'_>, game: &Game, level: &str, seed: u64, effort: Effort) -> PyResult<usize> {
        let level: Level = level.parse().map_err(refusal)?;
        effort.run(py, |limits, listener| {
            either!(game, |_, record| {
                let position = record.position();
                let choice = self.of(record).choose(position, level, seed, &limits, |_| listener.listen());
                Ok(position.action_of(choice.map_err(refusal)?.get()))
            })
        })
    }
}
