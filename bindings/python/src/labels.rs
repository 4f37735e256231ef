//! Labels for many positions, as the bytes of NumPy arrays.

use fourfold::{Query, boxes, connect4};
use fourfold_render::GameNotation;
use fourfold_training::boxes_arrays;
use fourfold_training::labels::{Labeller, Labels};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::{cause, refusal, refusal_at};
use crate::game::{Game, GameName, Wrap};
use crate::reading::{boxes_array_size, boxes_notation, connect4_notation, layout_and_size, read_record, signed};
use crate::searching::{HasSolver, Solvers};
use crate::threads::Effort;

/// The most warnings that one call gives, so that a large input does not flood the user.
const MOST_NOTES: usize = 5;
/// The number of positions that are read between two checks for Ctrl-C.
const READS_BETWEEN_CHECKS: usize = 64;

/// The fields of Python's `Labels` as the bytes of their arrays, and notes on the input.
#[derive(Default, IntoPyObject)]
pub struct LabelArrays {
    action_count: usize,
    score: Vec<u8>,
    finished: Vec<u8>,
    proven: Vec<u8>,
    move_scores: Vec<u8>,
    legal: Vec<u8>,
    optimal: Vec<u8>,
    notes: Vec<String>,
}

impl LabelArrays {
    fn new(labels: Labels, action_count: usize, notes: Vec<String>) -> Self {
        let scores = |scores: Vec<i16>| scores.into_iter().flat_map(i16::to_ne_bytes).collect();
        let mask = |mask: Vec<bool>| mask.into_iter().map(u8::from).collect();
        Self {
            action_count,
            score: scores(labels.score),
            finished: mask(labels.finished),
            proven: mask(labels.proven),
            move_scores: scores(labels.move_scores),
            legal: mask(labels.legal),
            optimal: mask(labels.optimal),
            notes,
        }
    }
}

#[derive(FromPyObject)]
pub enum Item {
    Game(Py<Game>),
    Text(PyBackedBytes),
}

/// A position to label, with any notes from reading it.
struct Input<G> {
    position: G,
    notes: Vec<String>,
}

impl<G> Input<G> {
    fn without_notes(position: G) -> Self {
        Self { position, notes: Vec::new() }
    }
}

impl Item {
    fn read<G: Wrap>(&self, notation: G::Notation) -> Result<Input<G>, String> {
        match self {
            Self::Game(game) => {
                let record = G::record_of(game.get())
                    .ok_or("it belongs to the other game: do not mix connect4 and boxes positions")?;
                Ok(Input::without_notes(record.position().clone()))
            }
            Self::Text(text) => {
                let reading = read_record::<G>(notation, text).map_err(|error| cause(&error))?;
                Ok(Input { position: reading.record.position().clone(), notes: reading.notes })
            }
        }
    }
}

/// How the positions are to be solved.
#[derive(FromPyObject)]
pub struct Job {
    solvers: Py<Solvers>,
    outcome_only: bool,
    progress: Py<PyAny>,
    effort: Effort,
}

impl Job {
    /// Labels `inputs`. If there are none, the arrays have a column for each action of the board `empty`.
    fn run<G: HasSolver>(
        self,
        py: Python<'_>,
        empty: &G,
        inputs: impl Iterator<Item = Result<Input<G>, String>> + Send,
    ) -> PyResult<LabelArrays> {
        let solver = G::solver(self.solvers.get());
        self.effort.run(py, |limits, listener| {
            // Every position is read before any is solved, so that bad input is reported at once.
            let mut labeller = Labeller::default();
            let mut notes = Vec::new();
            for (index, input) in inputs.enumerate() {
                let input = input.map_err(|cause| refusal_at(index, cause))?;
                solver.check(&input.position).map_err(|error| refusal_at(index, error))?;
                labeller.add(input.position).map_err(|cause| refusal_at(index, cause))?;
                for note in input.notes.iter().take(MOST_NOTES - notes.len()) {
                    notes.push(format!("position {index}: {note}"));
                }
                if index % READS_BETWEEN_CHECKS == 0 && listener.listen().is_break() {
                    return Ok(LabelArrays::default());
                }
            }

            let action_count = labeller.action_count().unwrap_or(empty.action_count());
            let query = Query::default().with_weak(self.outcome_only).with_limits(limits);
            let report = |done, total| listener.report(&self.progress, done, total);
            let labels = labeller.label(solver, &query, report).map_err(refusal)?;
            Ok(LabelArrays::new(labels.unwrap_or_default(), action_count, notes))
        })
    }

    fn run_on_items<G>(self, py: Python<'_>, notation: G::Notation, items: &[Item]) -> PyResult<LabelArrays>
    where
        G: Wrap + HasSolver,
    {
        self.run(py, notation.start().position(), items.iter().map(|item| item.read(notation)))
    }
}

#[pyfunction]
pub fn label_games(
    py: Python<'_>,
    game: GameName,
    items: Vec<Item>,
    size: Option<&str>,
    job: Job,
) -> PyResult<LabelArrays> {
    match game {
        GameName::Connect4 => job.run_on_items::<connect4::Position>(py, connect4_notation(size, None)?, &items),
        GameName::Boxes => job.run_on_items::<boxes::Position>(py, boxes_notation(size, None)?, &items),
    }
}

/// Labels the boards in `values`, each of which has this `shape`.
#[pyfunction]
pub fn label_array(
    py: Python<'_>,
    game: GameName,
    values: &[u8],
    shape: Vec<usize>,
    layout: &str,
    size: Option<&str>,
    job: Job,
) -> PyResult<LabelArrays> {
    // The shape must be checked before this is called, since `chunks` panics on a length of 0.
    let boards = || values.chunks(shape.iter().product()).map(signed);
    match game {
        GameName::Connect4 => {
            let (layout, size) = layout_and_size(layout, &shape, size)?;
            let inputs = boards().map(|board| layout.read(size, &board).map(Input::without_notes));
            job.run(py, &connect4::Position::new(size), inputs)
        }
        GameName::Boxes => {
            let size = boxes_array_size(&shape, size)?;
            let inputs = boards().map(|board| boxes_arrays::read(size, &board).map(Input::without_notes));
            job.run(py, &boxes::Position::new(size), inputs)
        }
    }
}
