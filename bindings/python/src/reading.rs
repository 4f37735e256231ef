//! Games from text and from arrays.

use std::str::FromStr;

use fourfold::{Player, ReadError, Reader, Record, boxes, connect4};
use fourfold_render::{Describe, GameNotation};
use fourfold_training::arrays::Layout;
use fourfold_training::boxes_arrays;
use pyo3::prelude::*;

use crate::errors::{cause, refusal, with_advice};
use crate::game::{Game, GameName, Wrap};

fn parse_size<S: FromStr<Err: ToString>>(size: Option<&str>) -> PyResult<Option<S>> {
    size.map(str::parse).transpose().map_err(refusal)
}

fn parse_turn(turn: Option<usize>) -> PyResult<Option<Player>> {
    match turn {
        None => Ok(None),
        Some(0) => Ok(Some(Player::First)),
        Some(1) => Ok(Some(Player::Second)),
        Some(_) => Err(refusal("turn must be 0 or 1")),
    }
}

pub fn connect4_notation(size: Option<&str>, turn: Option<usize>) -> PyResult<connect4::Notation> {
    let mut notation = match parse_size(size)? {
        Some(size) => connect4::Notation::new(size),
        None => connect4::Notation::default(),
    };
    notation.turn = parse_turn(turn)?;
    Ok(notation)
}

pub fn boxes_notation(size: Option<&str>, turn: Option<usize>) -> PyResult<boxes::Notation> {
    // A size such as `3x3` is ambiguous, because the contest task counts dots and OpenSpiel counts boxes.
    if let Some(size) = size.map(str::trim)
        && size.ends_with(|last: char| last.is_ascii_digit())
    {
        return Err(refusal(format!("the size needs a unit: write '{size} dots' or '{size} boxes'")));
    }

    let mut notation = boxes::Notation::default();
    notation.size = parse_size(size)?;
    notation.turn = parse_turn(turn)?;
    Ok(notation)
}

fn take_notes(reader: &mut Reader<&[u8]>) -> Vec<String> {
    reader.take_notes_with_remedies().into_iter().map(|(note, remedy)| with_advice(note, remedy)).collect()
}

/// What was read from a text.
pub struct Reading<G: Describe> {
    /// The notation that the text used.
    pub notation: G::Notation,
    pub record: Record<G>,
    pub notes: Vec<String>,
}

/// Reads one game. An empty `text` means the empty board.
pub fn read_record<G: Describe>(notation: G::Notation, text: &[u8]) -> Result<Reading<G>, ReadError> {
    let mut reader = Reader::new(text);
    let record = if text.is_empty() { notation.start() } else { notation.read(&mut reader)? };
    Ok(Reading { notation: notation.as_last_read(&reader), record, notes: take_notes(&mut reader) })
}

/// Returns the game in `text`, and any notes on it.
#[pyfunction]
pub fn read(
    game: GameName,
    text: &[u8],
    size: Option<&str>,
    turn: Option<usize>,
    for_review: bool,
) -> PyResult<(Game, Vec<String>)> {
    match game {
        GameName::Connect4 => read_game::<connect4::Position>(connect4_notation(size, turn)?, text, for_review),
        GameName::Boxes => read_game::<boxes::Position>(boxes_notation(size, turn)?, text, for_review),
    }
}

fn read_game<G: Wrap>(notation: G::Notation, text: &[u8], for_review: bool) -> PyResult<(Game, Vec<String>)> {
    let notation = if for_review { notation.for_review() } else { notation };
    let reading = read_record(notation, text).map_err(|error| refusal(cause(&error)))?;
    Ok((G::wrap(reading.notation, reading.record), reading.notes))
}

/// The layout and the size of Connect Four boards of this `shape`.
pub fn layout_and_size(layout: &str, shape: &[usize], size: Option<&str>) -> PyResult<(Layout, connect4::Size)> {
    let layout: Layout = layout.parse().map_err(refusal)?;
    let size = layout.size(shape, parse_size(size)?).map_err(refusal)?;
    Ok((layout, size))
}

pub fn boxes_array_size(shape: &[usize], size: Option<&str>) -> PyResult<boxes::Size> {
    let given = boxes_notation(size, None)?.size;
    boxes_arrays::size(shape, given).map_err(refusal)
}

/// The values of an `int8` array, from its bytes.
pub fn signed(bytes: &[u8]) -> Vec<i8> {
    bytes.iter().map(|byte| byte.cast_signed()).collect()
}

#[pyfunction]
pub fn read_array(
    game: GameName,
    values: &[u8],
    shape: Vec<usize>,
    layout: &str,
    size: Option<&str>,
) -> PyResult<Game> {
    let values = signed(values);
    match game {
        GameName::Connect4 => {
            let (layout, size) = layout_and_size(layout, &shape, size)?;
            layout.read(size, &values).map(Game::connect4).map_err(refusal)
        }
        GameName::Boxes => {
            let size = boxes_array_size(&shape, size)?;
            boxes_arrays::read(size, &values).map(Game::boxes).map_err(refusal)
        }
    }
}

/// Returns the columns that win for Red, if any do, and any notes on `text`.
#[pyfunction]
pub fn cheat(text: &[u8], size: Option<&str>) -> PyResult<(Option<Vec<usize>>, Vec<String>)> {
    let mut reader = Reader::new(text);
    let grid = connect4_notation(size, None)?
        .read_grid(&mut reader)
        .and_then(|grid| fourfold_tasks::cheat::admit(grid, &reader))
        .map_err(|error| refusal(cause(&error)))?;

    let columns = grid.cheat().map(|drops| drops.into_iter().map(connect4::Column::number).collect());
    Ok((columns, take_notes(&mut reader)))
}
