//! Games from text and from arrays.

use fourfold::{ReadError, Reader, Record, boxes, connect4};
use fourfold_agents::arrays::Layout;
use fourfold_agents::boxes_arrays;
use fourfold_report::format::Format;
use pyo3::prelude::*;

use crate::errors::{cause, refusal, with_advice};
use crate::game::{Either, Game, player};

pub fn connect4_notation(size: Option<&str>, turn: Option<usize>) -> PyResult<connect4::Notation> {
    let mut notation =
        size.map(str::parse).transpose().map_err(refusal)?.map_or_else(Default::default, connect4::Notation::new);
    notation.turn = player(turn)?;
    Ok(notation)
}

pub fn boxes_notation(size: Option<&str>, turn: Option<usize>) -> PyResult<boxes::Notation> {
    // A size such as `3x3` is ambiguous, because the contest task counts dots and OpenSpiel counts boxes.
    if let Some(bare) = size.map(str::trim).filter(|size| size.ends_with(|last: char| last.is_ascii_digit())) {
        return Err(refusal(format!("the size needs a unit: write '{bare} dots' or '{bare} boxes'")));
    }
    let mut notation = boxes::Notation::default();
    (notation.size, notation.turn) = (size.map(str::parse).transpose().map_err(refusal)?, player(turn)?);
    Ok(notation)
}

fn notes(reader: &mut Reader<&[u8]>) -> Vec<String> {
    reader.take_notes_with_remedies().into_iter().map(|(note, remedy)| with_advice(note, remedy)).collect()
}

/// Returns the notation that `text` used, its record, and any notes. An empty `text` means the empty board.
#[expect(clippy::type_complexity, reason = "it is taken apart at once")]
pub fn read_record<N: Format>(notation: N, text: &[u8]) -> Result<(N, Record<N::Position>, Vec<String>), ReadError> {
    let mut reader = Reader::new(text);
    let record = if text.is_empty() { notation.start() } else { notation.read(&mut reader)? };
    Ok((notation.as_last_read(&reader), record, notes(&mut reader)))
}

#[pyfunction]
pub fn read(
    game: &str,
    text: &[u8],
    size: Option<&str>,
    turn: Option<usize>,
    for_review: bool,
) -> PyResult<(Game, Vec<String>)> {
    fn with<N: Format>(
        notation: N,
        text: &[u8],
        for_review: bool,
        wrap: fn(N, Record<N::Position>) -> Either,
    ) -> PyResult<(Game, Vec<String>)> {
        let (notation, record, notes) = read_record(if for_review { notation.for_review() } else { notation }, text)
            .map_err(|error| refusal(cause(&error)))?;
        Ok((Game(wrap(notation, record)), notes))
    }
    match game {
        "connect4" => with(connect4_notation(size, turn)?, text, for_review, Either::Connect4),
        _ => with(boxes_notation(size, turn)?, text, for_review, Either::Boxes),
    }
}

/// The layout and the size of boards of this `shape`.
pub fn layout_and_size(layout: &str, shape: &[usize], size: Option<&str>) -> PyResult<(Layout, connect4::Size)> {
    let layout: Layout = layout.parse().map_err(refusal)?;
    Ok((layout, layout.size(shape, size.map(str::parse).transpose().map_err(refusal)?).map_err(refusal)?))
}

pub fn boxes_array_size(shape: &[usize], size: Option<&str>) -> PyResult<boxes::Size> {
    boxes_arrays::size(shape, boxes_notation(size, None)?.size).map_err(refusal)
}

pub fn signed(bytes: &[u8]) -> Vec<i8> {
    bytes.iter().map(|byte| byte.cast_signed()).collect()
}

#[pyfunction]
pub fn read_array(game: &str, values: &[u8], shape: Vec<usize>, layout: &str, size: Option<&str>) -> PyResult<Game> {
    if game == "boxes" {
        return boxes_arrays::read(boxes_array_size(&shape, size)?, &signed(values)).map(Game::boxes).map_err(refusal);
    }
    let (layout, size) = layout_and_size(layout, &shape, size)?;
    layout.read(size, &signed(values)).map(Game::connect4).map_err(refusal)
}

#[pyfunction]
pub fn cheat(text: &[u8], size: Option<&str>) -> PyResult<(Option<Vec<usize>>, Vec<String>)> {
    let mut reader = Reader::new(text);
    let grid = connect4_notation(size, None)?
        .read_grid(&mut reader)
        .and_then(|grid| fourfold_tasks::cheat::admit(grid, &reader));
    let drops = grid.map_err(|error| refusal(cause(&error)))?.cheat();
    Ok((drops.map(|drops| drops.into_iter().map(connect4::Column::number).collect()), notes(&mut reader)))
}
