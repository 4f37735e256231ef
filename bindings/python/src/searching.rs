//! Solving, reviewing, choosing and making puzzles. A result goes to Python as the command's JSON.

use fourfold::{Detail, Level, Limits, Query, Record, Settings, Solver, boxes, connect4};
use fourfold_coach::{Coach, Coached, Depth, PuzzleQuery, Theme};
use fourfold_training::actions::Actions;
use pyo3::prelude::*;

use crate::errors::refusal;
use crate::game::{Game, Wrap, either};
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

fn settings(mebibytes: usize) -> Settings {
    Settings::default().with_memory_bytes(mebibytes.saturating_mul(1 << 20))
}

/// What `solve` is asked.
#[derive(Clone, Copy, FromPyObject)]
struct Question {
    outcome_only: bool,
    all: bool,
    line: bool,
    explain: bool,
}

impl Question {
    fn query(self, limits: Limits) -> Query {
        let detail = if self.all { Detail::EveryMove } else { Detail::BestMove };
        Query::default().with_detail(detail).with_weak(self.outcome_only).with_line(self.line).with_limits(limits)
    }
}

/// The puzzles to make.
#[derive(FromPyObject)]
struct Wanted {
    number: usize,
    seed: u64,
    theme: Option<String>,
    difficulty: Option<u8>,
}

impl Wanted {
    /// The query for the game that a record is of.
    fn query<G: Coached>(&self, _record: &Record<G>) -> PyResult<PuzzleQuery> {
        let mut query = PuzzleQuery::new(self.number, self.seed);
        query.theme = self.theme.as_deref().map(Theme::named::<G>).transpose().map_err(refusal)?;
        query.difficulty = self.difficulty;
        Ok(query)
    }
}

#[derive(IntoPyObject)]
struct ReviewTexts {
    json: String,
    story: String,
    report: String,
    explanation: String,
}

#[derive(IntoPyObject)]
struct PuzzleParts {
    json: String,
    question: String,
    position: Game,
}

#[pymethods]
impl Solvers {
    #[new]
    fn new(mebibytes: usize) -> Self {
        let settings = settings(mebibytes);
        Self { mebibytes, connect4: Solver::new(&settings), boxes: Solver::new(&settings) }
    }

    fn solve(&self, py: Python<'_>, game: &Game, question: Question, effort: Effort) -> PyResult<String> {
        let depth = if question.explain { Depth::Explanation } else { Depth::Scores };
        effort.run(py, |limits, listener| {
            either!(game, |notation, record| {
                let coach = Coach::new(self.of(record)).with_notation(*notation).with_depth(depth);
                let solution =
                    coach.solve_with_progress(record.position(), &question.query(limits), |_| listener.listen());
                Ok(solution.map_err(refusal)?.to_json())
            })
        })
    }

    fn review(&self, py: Python<'_>, game: &Game, explain: bool, effort: Effort) -> PyResult<ReviewTexts> {
        let depth = if explain { Depth::Explanation } else { Depth::Reasons };
        effort.run(py, |limits, listener| {
            either!(game, |notation, record| {
                let coach = Coach::new(self.of(record)).with_notation(*notation).with_depth(depth);
                let review = coach.review_with_progress(record, &limits, |_| listener.listen()).map_err(refusal)?;
                Ok(ReviewTexts {
                    json: review.to_json(),
                    story: review.story(),
                    report: review.report().to_string(),
                    explanation: review.explanation().to_string(),
                })
            })
        })
    }

    /// The text of `solve --explain`.
    fn explain(&self, py: Python<'_>, game: &Game, effort: Effort) -> PyResult<String> {
        effort.run(py, |limits, listener| {
            either!(game, |notation, record| {
                let coach = Coach::new(self.of(record)).with_notation(*notation);
                let explanation = coach.explain_with_progress(record.position(), &limits, || listener.listen());
                Ok(explanation.map_err(refusal)?.report().to_string())
            })
        })
    }

    fn puzzles(&self, py: Python<'_>, start: &Game, wanted: Wanted, effort: Effort) -> PyResult<Vec<PuzzleParts>> {
        effort.run(py, |_, listener| {
            either!(start, |notation, record| {
                // Which of two equal moves a search finds depends on its table, and a seed must repeat a set.
                let solver = Solver::new(&settings(self.mebibytes));
                let query = wanted.query(record)?;
                let found = Coach::new(&solver).puzzles_with_progress(record.position(), &query, |_| listener.listen());
                let mut parts = Vec::new();
                for puzzle in found.map_err(refusal)? {
                    let position = Wrap::wrap(*notation, Record::new(puzzle.record.position().clone()));
                    parts.push(PuzzleParts { json: puzzle.to_json(), question: puzzle.question(), position });
                }
                Ok(parts)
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
