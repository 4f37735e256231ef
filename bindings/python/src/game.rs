//! One Python class for a record of either game. A position is stored as a record with no moves.

use fourfold::{Ending, Game as _, Player, Record, boxes, connect4};
use fourfold_agents::actions::Actions;
use fourfold_agents::arrays::Layout;
use fourfold_agents::boxes_arrays;
use fourfold_report::format::Format;
use fourfold_report::pictures::Pictures;
use fourfold_report::show::Show;
use fourfold_report::style::plain;
use fourfold_report::words::status;
use fourfold_tasks::replay;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::errors::refusal;

pub enum Either {
    Connect4(connect4::Notation, Record<connect4::Position>),
    Boxes(boxes::Notation, Record<boxes::Position>),
}

/// Runs `body` on the notation and the record of either game. In it, `wrap` makes a game of the same kind.
macro_rules! either {
    ($game:expr, |$notation:pat_param, $record:pat_param, $wrap:pat_param| $body:expr) => {
        match &$game.0 {
            $crate::game::Either::Connect4($notation, $record) => {
                let $wrap = |notation, record| $crate::game::Game($crate::game::Either::Connect4(notation, record));
                $body
            }
            $crate::game::Either::Boxes($notation, $record) => {
                let $wrap = |notation, record| $crate::game::Game($crate::game::Either::Boxes(notation, record));
                $body
            }
        }
    };
}
pub(crate) use either;

#[pyclass(frozen, module = "fourfold._core")]
pub struct Game(pub Either);

impl Game {
    pub fn connect4(position: connect4::Position) -> Self {
        Self(Either::Connect4(connect4::Notation::default(), Record::new(position)))
    }

    pub fn boxes(position: boxes::Position) -> Self {
        Self(Either::Boxes(boxes::Notation::default(), Record::new(position)))
    }
}

/// Pickles store a naming as its index here, so new ones go at the end.
const NAMINGS: [boxes::Naming; 4] =
    [boxes::Naming::Numbers, boxes::Naming::Dots, boxes::Naming::Sides, boxes::Naming::Lattice];

fn diagram<N: Pictures>(notation: &N, position: &N::Position) -> String {
    plain(&format!("{}\n\n{}", status::<N>(position), notation.picture(position, None)))
}

fn svg<N: Show>(notation: &N, record: &Record<N::Position>) -> String {
    notation.svg(record, &status::<N>(record.position()))
}

fn move_at<G: Actions>(position: &G, action: i64) -> PyResult<G::Move> {
    let choice = usize::try_from(action).ok().and_then(|action| position.move_at(action));
    let last = position.action_count() - 1;
    choice.ok_or_else(|| refusal(format!("there is no action {action}: actions on this board are 0 to {last}")))
}

fn play_actions<G: Actions>(mut record: Record<G>, actions: &[i64]) -> PyResult<Record<G>> {
    for &action in actions {
        let position = record.position();
        let choice = move_at(position, action)?;
        let cause = if position.ending().is_some() {
            "the game is over"
        } else {
            "its column is full or its line is already drawn"
        };
        record.play(choice).map_err(|_| refusal(format!("action {action} is not legal: {cause}")))?;
    }
    Ok(record)
}

#[pymethods]
impl Game {
    fn record_text(&self) -> String {
        either!(self, |_, record, _| record.to_string())
    }

    fn position_text(&self) -> String {
        either!(self, |_, record, _| record.position().to_string())
    }

    fn size(&self) -> String {
        either!(self, |_, record, _| record.position().size_name())
    }

    fn to_move(&self) -> usize {
        either!(self, |_, record, _| record.position().to_move() as usize)
    }

    /// Whether the game is over, and who has won.
    fn ending(&self) -> (bool, Option<usize>) {
        match either!(self, |_, record, _| record.position().ending()) {
            Some(Ending::Won(player)) => (true, Some(player as usize)),
            ending => (ending.is_some(), None),
        }
    }

    fn legal_actions(&self) -> Vec<usize> {
        let mut actions: Vec<usize> = either!(self, |_, record, _| record
            .position()
            .moves()
            .into_iter()
            .map(|choice| record.position().action_of(choice))
            .collect());
        actions.sort_unstable();
        actions
    }

    fn actions(&self) -> Vec<usize> {
        either!(self, |_, record, _| record
            .moves()
            .iter()
            .map(|&(_, choice)| record.start().action_of(choice))
            .collect())
    }

    fn start(&self) -> Self {
        either!(self, |notation, record, wrap| wrap(*notation, Record::new(record.start().clone())))
    }

    fn end(&self) -> Self {
        either!(self, |notation, record, wrap| wrap(*notation, Record::new(record.position().clone())))
    }

    fn after_actions(&self, actions: Vec<i64>) -> PyResult<Self> {
        either!(self, |notation, record, wrap| Ok(wrap(*notation, play_actions(record.clone(), &actions)?)))
    }

    fn action_of(&self, text: &str) -> PyResult<usize> {
        either!(self, |notation, record, _| {
            let (position, choice) =
                (record.position(), { *notation }.parse_move(record.position(), text).map_err(refusal)?);
            position.clone().play(choice).map_err(refusal).map(|()| position.action_of(choice))
        })
    }

    fn move_of(&self, action: i64) -> PyResult<String> {
        either!(self, |notation, record, _| move_at(record.position(), action).map(|choice| notation.label(choice)))
    }

    fn svg(&self) -> String {
        either!(self, |notation, record, _| svg(notation, record))
    }

    fn diagram(&self) -> String {
        either!(self, |notation, record, _| diagram(notation, record.position()))
    }

    fn key(&self) -> Vec<u8> {
        either!(self, |_, record, _| record.position().key())
    }

    fn phase(&self) -> usize {
        either!(self, |_, record, _| record.position().phase())
    }

    /// How lines are named. It is 0 for the default naming, and in Connect Four.
    fn naming(&self) -> usize {
        let Either::Boxes(notation, _) = &self.0 else { return 0 };
        NAMINGS.iter().position(|&naming| naming == notation.naming).unwrap_or(0)
    }

    fn with_naming(&self, index: usize) -> PyResult<Self> {
        let (&Either::Boxes(mut notation, ref record), Some(&naming)) = (&self.0, NAMINGS.get(index)) else {
            return Err(refusal("there is no such way to name lines"));
        };
        (notation.size, notation.naming) = (Some(record.position().size()), naming);
        Ok(Self(Either::Boxes(notation, record.clone())))
    }

    /// The shape and the bytes of the position's array. Dots and Boxes has only one layout.
    fn array(&self, layout: &str) -> PyResult<(Vec<usize>, Vec<u8>)> {
        let (shape, values) = match &self.0 {
            Either::Connect4(_, record) => {
                let layout: Layout = layout.parse().map_err(refusal)?;
                (layout.shape(record.position().grid().size()), layout.write(record.position()))
            }
            Either::Boxes(_, record) => {
                (vec![boxes_arrays::length(record.position().size())], boxes_arrays::write(record.position()))
            }
        };
        Ok((shape, values.into_iter().map(i8::cast_unsigned).collect()))
    }

    /// The mover of each move, the score, and a note if the game is unfinished.
    fn replay(&self) -> PyResult<(String, (usize, usize), Option<String>)> {
        let Either::Boxes(_, record) = &self.0 else {
            return Err(PyTypeError::new_err("only a Dots and Boxes game can be replayed"));
        };
        Ok((replay::movers(record), replay::score(record.position()).into(), replay::note(record)))
    }
}

pub fn player(index: Option<usize>) -> PyResult<Option<Player>> {
    let player = |index: usize| {
        [Player::First, Player::Second].get(index).copied().ok_or_else(|| refusal("turn must be 0 or 1"))
    };
    index.map(player).transpose()
}
