//! Labels for many positions, as the bytes of NumPy arrays.

use fourfold::{Query, Record};
use fourfold_agents::boxes_arrays;
use fourfold_agents::labels::Labeller;
use fourfold_report::format::Format;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::errors::{cause, refusal, refusal_at};
use crate::game::{Either, Game};
use crate::reading::{boxes_array_size, boxes_notation, connect4_notation, layout_and_size, read_record, signed};
use crate::searching::{HasSolver, Solvers};
use crate::threads::Effort;

/// The most warnings that one call gives, so that a large input does not flood the user.
const MOST_NOTES: usize = 5;

/// The number of actions, the fields of `Labels` in their order, and notes on the input.
type Arrays = (usize, [Vec<u8>; 6], Vec<String>);

#[derive(FromPyObject)]
pub enum Item {
    Game(Py<Game>),
    Text(PyBackedBytes),
}

/// The solvers, `outcome_only`, the progress callback, and the search limits.
#[derive(FromPyObject)]
pub struct Job(Py<Solvers>, bool, Py<PyAny>, Effort);

impl Job {
    /// Reads every position before it solves any, so that bad input is reported at once.
    fn run<G: HasSolver>(
        self,
        py: Python<'_>,
        empty: &G,
        positions: impl Iterator<Item = Result<(G, Vec<String>), String>> + Send,
    ) -> PyResult<Arrays> {
        let Self(solvers, outcome_only, progress, effort) = self;
        effort.run(py, |limits, listener| {
            let (solver, mut labeller, mut notes) = (G::solver(solvers.get()), Labeller::default(), Vec::new());
            for (index, read) in positions.enumerate() {
                let (position, its_notes) = read.map_err(|cause| refusal_at(index, cause))?;
                solver.check(&position).map_err(|error| refusal_at(index, error))?;
                labeller.add(position).map_err(|cause| refusal_at(index, cause))?;
                notes.extend(
                    its_notes
                        .into_iter()
                        .map(|note| format!("position {index}: {note}"))
                        .take(MOST_NOTES - notes.len()),
                );
                if index % 64 == 0 && listener.listen().is_break() {
                    return Ok(Arrays::default());
                }
            }
            let (actions, query) = (
                labeller.action_count().unwrap_or(empty.action_count()),
                Query::default().with_weak(outcome_only).with_limits(limits),
            );
            let labels = labeller
                .label(solver, &query, |done, total| listener.tell(|py| progress.call1(py, (done, total)).map(drop)));
            let labels = labels.map_err(refusal)?.unwrap_or_default();
            let scores = |scores: Vec<i16>| scores.into_iter().flat_map(i16::to_ne_bytes).collect();
            let mask = |mask: Vec<bool>| mask.into_iter().map(u8::from).collect();
            let arrays = [
                scores(labels.score),
                mask(labels.finished),
                mask(labels.proven),
                scores(labels.move_scores),
                mask(labels.legal),
                mask(labels.optimal),
            ];
            Ok((actions, arrays, notes))
        })
    }

    fn run_on_items<N: Format<Position: HasSolver>>(
        self,
        py: Python<'_>,
        notation: N,
        items: &[Item],
        record_of: fn(&Either) -> Option<&Record<N::Position>>,
    ) -> PyResult<Arrays> {
        let position = |item: &Item| match item {
            Item::Game(game) => record_of(&game.get().0)
                .map(|record| (record.position().clone(), Vec::new()))
                .ok_or_else(|| "it belongs to the other game: do not mix connect4 and boxes positions".to_owned()),
            Item::Text(text) => read_record(notation, text)
                .map(|(_, record, notes)| (record.position().clone(), notes))
                .map_err(|error| cause(&error)),
        };
        self.run(py, notation.start().position(), items.iter().map(position))
    }
}

#[pyfunction]
pub fn label_games(py: Python<'_>, game: &str, items: Vec<Item>, size: Option<&str>, job: Job) -> PyResult<Arrays> {
    match game {
        "connect4" => job.run_on_items(py, connect4_notation(size, None)?, &items, |game| {
            if let Either::Connect4(_, record) = game { Some(record) } else { None }
        }),
        _ => job.run_on_items(py, boxes_notation(size, None)?, &items, |game| {
            if let Either::Boxes(_, record) = game { Some(record) } else { None }
        }),
    }
}

/// `shape` is that of one board.
#[pyfunction]
pub fn label_array(
    py: Python<'_>,
    game: &str,
    values: &[u8],
    shape: Vec<usize>,
    layout: &str,
    size: Option<&str>,
    job: Job,
) -> PyResult<Arrays> {
    let boards = || values.chunks(shape.iter().product()).map(signed);
    if game == "boxes" {
        let size = boxes_array_size(&shape, size)?;
        let positions = boards().map(|board| Ok((boxes_arrays::read(size, &board)?, Vec::new())));
        return job.run(py, &fourfold::boxes::Position::new(size), positions);
    }
    let (layout, size) = layout_and_size(layout, &shape, size)?;
    let positions = boards().map(|board| Ok((layout.read(size, &board)?, Vec::new())));
    job.run(py, &fourfold::connect4::Position::new(size), positions)
}
