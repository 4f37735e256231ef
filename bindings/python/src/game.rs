//! One Python class for a record of either game. A position is stored as a record with no moves.

use fourfold::{Ending, Game as _, Record, boxes, connect4};
use fourfold_render::scores::status;
use fourfold_render::style::plain;
use fourfold_render::{Describe, Draw, GameNotation};
use fourfold_tasks::replay;
use fourfold_training::actions::Actions;
use fourfold_training::arrays::Layout;
use fourfold_training::boxes_arrays;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::errors::refusal;

/// Which game a text or an array is of. Python passes the name of the game's module.
#[derive(Clone, Copy)]
pub enum GameName {
    Connect4,
    Boxes,
}

impl FromPyObject<'_, '_> for GameName {
    type Error = PyErr;

    fn extract(name: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match name.extract()? {
            "connect4" => Ok(Self::Connect4),
            "boxes" => Ok(Self::Boxes),
            other => Err(PyValueError::new_err(format!("there is no game named {other:?}"))),
        }
    }
}

/// A record, with the notation in which its moves are named.
pub enum Either {
    Connect4(connect4::Notation, Record<connect4::Position>),
    Boxes(boxes::Notation, Record<boxes::Position>),
}

/// Runs `body` on the notation and the record of either game. A closure could not take both games' types.
macro_rules! either {
    ($game:expr, |$notation:pat_param, $record:pat_param| $body:expr) => {
        match &$game.0 {
            $crate::game::Either::Connect4($notation, $record) => $body,
            $crate::game::Either::Boxes($notation, $record) => $body,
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

/// Lets code that is generic over the game make a `Game`, and look inside one.
pub trait Wrap: Describe {
    fn wrap(notation: Self::Notation, record: Record<Self>) -> Game;

    /// The record in `game`, or `None` if it is of the other game.
    fn record_of(game: &Game) -> Option<&Record<Self>>;
}

impl Wrap for connect4::Position {
    fn wrap(notation: connect4::Notation, record: Record<Self>) -> Game {
        Game(Either::Connect4(notation, record))
    }

    fn record_of(game: &Game) -> Option<&Record<Self>> {
        match &game.0 {
            Either::Connect4(_, record) => Some(record),
            Either::Boxes(..) => None,
        }
    }
}

impl Wrap for boxes::Position {
    fn wrap(notation: boxes::Notation, record: Record<Self>) -> Game {
        Game(Either::Boxes(notation, record))
    }

    fn record_of(game: &Game) -> Option<&Record<Self>> {
        match &game.0 {
            Either::Boxes(_, record) => Some(record),
            Either::Connect4(..) => None,
        }
    }
}

/// A move as the command's JSON writes it.
#[derive(FromPyObject)]
enum JsonMove {
    Column(usize),
    Line([usize; 4]),
}

/// The answer of the Dots and Boxes task.
#[derive(IntoPyObject)]
struct ReplayFields {
    movers: String,
    score: (usize, usize),
    /// A note for the user, if the game is unfinished.
    unfinished: Option<String>,
}

/// Pickles store a naming as its index here, so new ones go at the end.
const NAMINGS: [boxes::Naming; 4] =
    [boxes::Naming::Numbers, boxes::Naming::Dots, boxes::Naming::Sides, boxes::Naming::Lattice];

fn diagram<G: Draw>(notation: &G::Notation, position: &G) -> String {
    plain(&format!("{}\n\n{}", status(position, notation), position.picture(notation, None)))
}

fn move_at<G: Actions>(position: &G, action: i64) -> PyResult<G::Move> {
    let choice = usize::try_from(action).ok().and_then(|action| position.move_at(action));
    let last = position.action_count() - 1;
    choice.ok_or_else(|| refusal(format!("there is no action {action}: actions on this board are 0 to {last}")))
}

fn legal_actions<G: Actions>(position: &G) -> Vec<usize> {
    let mut actions: Vec<usize> = position.moves().into_iter().map(|choice| position.action_of(choice)).collect();
    actions.sort_unstable();
    actions
}

fn played_actions<G: Actions>(record: &Record<G>) -> Vec<usize> {
    record.moves().iter().map(|&(_, choice)| record.start().action_of(choice)).collect()
}

/// The action that `text` names, if it is legal.
fn parse_action<G: Describe + Actions>(mut notation: G::Notation, position: &G, text: &str) -> PyResult<usize> {
    let choice = notation.parse_move(position, text).map_err(refusal)?;
    position.clone().play(choice).map_err(refusal)?;
    Ok(position.action_of(choice))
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
        either!(self, |_, record| record.to_string())
    }

    fn position_text(&self) -> String {
        either!(self, |_, record| record.position().to_string())
    }

    fn size(&self) -> String {
        either!(self, |_, record| record.position().size_name())
    }

    fn to_move(&self) -> usize {
        either!(self, |_, record| record.position().to_move() as usize)
    }

    fn is_finished(&self) -> bool {
        either!(self, |_, record| record.position().ending().is_some())
    }

    fn winner(&self) -> Option<usize> {
        match either!(self, |_, record| record.position().ending()) {
            Some(Ending::Won(player)) => Some(player as usize),
            _ => None,
        }
    }

    fn legal_actions(&self) -> Vec<usize> {
        either!(self, |_, record| legal_actions(record.position()))
    }

    fn actions(&self) -> Vec<usize> {
        either!(self, |_, record| played_actions(record))
    }

    /// The position before the first move.
    fn start(&self) -> Self {
        either!(self, |notation, record| Wrap::wrap(*notation, Record::new(record.start().clone())))
    }

    /// The position after the last move.
    fn end(&self) -> Self {
        either!(self, |notation, record| Wrap::wrap(*notation, Record::new(record.position().clone())))
    }

    fn after_actions(&self, actions: Vec<i64>) -> PyResult<Self> {
        either!(self, |notation, record| {
            let longer = play_actions(record.clone(), &actions)?;
            Ok(Wrap::wrap(*notation, longer))
        })
    }

    fn action_of(&self, text: &str) -> PyResult<usize> {
        either!(self, |notation, record| parse_action(*notation, record.position(), text))
    }

    /// The action of a move on this board, legal or not.
    fn action_at(&self, choice: JsonMove) -> PyResult<usize> {
        match (&self.0, choice) {
            (Either::Connect4(_, record), JsonMove::Column(number)) => {
                Ok(record.start().action_of(connect4::Column::new(number).map_err(refusal)?))
            }
            (Either::Boxes(_, record), JsonMove::Line(ends)) => {
                Ok(record.start().action_of(boxes::Line::new(ends).map_err(refusal)?))
            }
            _ => Err(refusal("this move belongs to the other game")),
        }
    }

    fn move_of(&self, action: i64) -> PyResult<String> {
        either!(self, |notation, record| move_at(record.position(), action).map(|choice| notation.label(choice)))
    }

    fn svg(&self) -> String {
        either!(self, |notation, record| Draw::svg(record, notation, &status(record.position(), notation)))
    }

    fn diagram(&self) -> String {
        either!(self, |notation, record| diagram(notation, record.position()))
    }

    fn key(&self) -> Vec<u8> {
        either!(self, |_, record| record.position().key())
    }

    fn phase(&self) -> usize {
        either!(self, |_, record| record.position().phase())
    }

    /// How lines are named. It is 0 for the default naming, and in Connect Four.
    fn naming(&self) -> usize {
        let Either::Boxes(notation, _) = &self.0 else { return 0 };
        NAMINGS.iter().position(|&naming| naming == notation.naming).unwrap_or(0)
    }

    fn with_naming(&self, index: usize) -> PyResult<Self> {
        let Some(&naming) = NAMINGS.get(index) else {
            return Err(refusal("there is no such way to name lines"));
        };
        let Either::Boxes(notation, record) = &self.0 else {
            return Err(refusal("only Dots and Boxes has lines to name"));
        };

        let mut notation = *notation;
        notation.size = Some(record.position().size());
        notation.naming = naming;
        Ok(Wrap::wrap(notation, record.clone()))
    }

    /// The shape and the bytes of the position's array. Dots and Boxes has only one layout.
    fn array(&self, layout: &str) -> PyResult<(Vec<usize>, Vec<u8>)> {
        let bytes = |values: Vec<i8>| values.into_iter().map(i8::cast_unsigned).collect();
        match &self.0 {
            Either::Connect4(_, record) => {
                let layout: Layout = layout.parse().map_err(refusal)?;
                let shape = layout.shape(record.position().grid().size());
                Ok((shape, bytes(layout.write(record.position()))))
            }
            Either::Boxes(_, record) => {
                let values = boxes_arrays::write(record.position());
                Ok((vec![values.len()], bytes(values)))
            }
        }
    }

    fn replay(&self) -> PyResult<ReplayFields> {
        let Either::Boxes(_, record) = &self.0 else {
            return Err(PyTypeError::new_err("only a Dots and Boxes game can be replayed"));
        };
        Ok(ReplayFields {
            movers: replay::movers(record),
            score: replay::score(record.position()).into(),
            unfinished: replay::note(record),
        })
    }
}
