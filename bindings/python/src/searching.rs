//! Solving, reviewing and choosing.

use fourfold::{Choice, Detail, Level, Query, Record, Settings, Solver, boxes, connect4};
use fourfold_agents::actions::Actions;
use fourfold_report::reasons::{self, Explained, Oracle};
use fourfold_report::style::plain;
use fourfold_report::{review, story};
use pyo3::prelude::*;

use crate::errors::refusal;
use crate::game::{Game, either};
use crate::threads::Effort;

/// A solver for each game. Neither touches its memory until it is used.
#[pyclass(frozen, module = "fourfold._core")]
pub struct Solvers {
    connect4: Solver<connect4::Position>,
    boxes: Solver<boxes::Position>,
}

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

/// The bounds, the outcome, the best action, and whether that is an estimate.
type Solved = (i32, i32, Option<String>, Option<usize>, bool);
/// A player, an action, the scores before and after it, the verdict, the best actions and a reason.
type Judged = (usize, usize, Option<i32>, Option<i32>, String, Option<Vec<usize>>, Option<Why>);
/// The fields of Python's `Reason`: the kind, the text, the refuting variation and the better variation.
type Why = (&'static str, String, Vec<usize>, Vec<usize>);

impl Solvers {
    pub fn of<G: HasSolver>(&self, _: &Record<G>) -> &Solver<G> {
        G::solver(self)
    }
}

#[pymethods]
impl Solvers {
    #[new]
    fn new(mebibytes: usize) -> Self {
        let settings = Settings::default().with_memory_bytes(mebibytes.saturating_mul(1 << 20));
        Self { connect4: Solver::new(&settings), boxes: Solver::new(&settings) }
    }

    fn solve(&self, py: Python<'_>, game: &Game, outcome_only: bool, effort: Effort) -> PyResult<Solved> {
        effort.run(py, |limits, listener| {
            either!(game, |_, record, _| {
                let query = Query::default().with_detail(Detail::BestMove).with_weak(outcome_only).with_limits(limits);
                let analysis =
                    self.of(record).solve(record.position(), &query, |_| listener.listen()).map_err(refusal)?;
                let (bounds, best) =
                    (analysis.bounds, analysis.best.map(|best| record.position().action_of(best.get())));
                Ok((
                    bounds.lower(),
                    bounds.upper(),
                    bounds.outcome().map(|outcome| outcome.to_string()),
                    best,
                    matches!(analysis.best, Some(Choice::Estimate(_))),
                ))
            })
        })
    }

    /// Returns the game's summary, the text of `review`, the text that `--explain` adds, and each move's verdict.
    fn review(&self, py: Python<'_>, game: &Game, effort: Effort) -> PyResult<(String, String, String, Vec<Judged>)> {
        effort.run(py, |limits, listener| {
            either!(game, |notation, record, _| {
                let Explained { moves, reasons } =
                    reasons::review(notation, self.of(record), record, limits, &mut |_, _| listener.listen())
                        .map_err(refusal)?;
                let action = |&choice: &_| record.start().action_of(choice);
                let judged = moves.iter().zip(&reasons).map(|(made, reason)| {
                    let actions = |moves: &Vec<_>| moves.iter().map(action).collect();
                    (
                        made.player as usize,
                        action(&made.played),
                        made.before.score(),
                        made.after.score(),
                        made.verdict.to_string(),
                        made.best.as_ref().map(actions),
                        reason
                            .as_ref()
                            .map(|why| (why.kind, why.text.clone(), actions(&why.variation), actions(&why.better))),
                    )
                });
                Ok((
                    story::story(notation, record, &moves),
                    plain(&review::text(notation, record, &moves)),
                    plain(&reasons::text::of_review(notation, record, &moves, &reasons)),
                    judged.collect(),
                ))
            })
        })
    }

    /// The text of `solve --explain`.
    fn explain(&self, py: Python<'_>, game: &Game, effort: Effort) -> PyResult<String> {
        effort.run(py, |limits, listener| {
            either!(game, |notation, record, _| {
                self.of(record).check(record.position()).map_err(refusal)?;
                let mut oracle = Oracle::new(self.of(record), limits, || listener.listen());
                Ok(plain(&reasons::text::of_position(notation, record.position(), &mut oracle)))
            })
        })
    }

    fn choose(&self, py: Python<'_>, game: &Game, level: &str, seed: u64, effort: Effort) -> PyResult<usize> {
        let level: Level = level.parse().map_err(refusal)?;
        effort.run(py, |limits, listener| {
            either!(game, |_, record, _| {
                let choice = self.of(record).choose(record.position(), level, seed, &limits, |_| listener.listen());
                Ok(record.position().action_of(choice.map_err(refusal)?.get()))
            })
        })
    }
}
