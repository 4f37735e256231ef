//! What other programs save: JSON with a board, Kaggle's episodes, and OpenSpiel's games.

use super::reading::{self, Input, Reading, name};
use super::rows::{Cell, cell};
use crate::connect4::{Column, Grid, Position, Size};
use crate::text::openspiel::{self, Played, is_forfeit};
use crate::text::{AnyReader, Document, Place, Value, quoted};
use crate::{Game, Player, ReadError, Record, Remedy, RuleError};

/// Reads the document that begins at the line in hand, if one does.
pub(super) fn read(
    reading: &mut Reading,
    reader: &mut AnyReader<'_>,
    place: Place,
) -> Result<Option<Input>, ReadError> {
    if openspiel::begins(reader.lines.line()) {
        return Played::serialised(reader, place).and_then(|played| from_openspiel(reading, played)).map(Some);
    }
    if !reader.lines.at_document() {
        return Ok(None);
    }
    let document = Document::read(reader, place)?;
    let has = |field| document.value.get(field).is_some();
    match Played::in_episode(&document, reader)? {
        Some(played) => from_openspiel(reading, played),
        None if has("steps") => episode(reading, &document).map(Input::Game),
        None if has("board") => board(reading, &document).map(Input::Board),
        None if has("action_mask") => Err(document.error("this is a PettingZoo observation, whose planes are the mover's and the other's: give the moves, or a board of 0, 1 and 2")),
        None if document.value["game"].list().is_some() => Err(document.error("this looks like a Dots and Boxes record").remedied_by(Some(Remedy::OtherGame))),
        None => Err(document.error("this JSON has no `board`, and is no Kaggle episode")),
    }
    .map(Some)
}

fn four_in_a_row(length: usize, fault: impl FnOnce(String) -> ReadError) -> Result<(), ReadError> {
    if length == 4 {
        Ok(())
    } else {
        Err(fault(format!("this game is won by {length} in a row, so it is not Connect Four")))
    }
}

fn column(record: &Record<Position>, action: usize) -> Option<Column> {
    (action < record.start().grid().size().width()).then(|| Column::at(action))
}

fn from_openspiel(reading: &mut Reading, played: Played) -> Result<Input, ReadError> {
    played.expect("connect_four")?;
    four_in_a_row(played.parameter("x_in_row", 4)?, |message| played.error(message))?;
    reading
        .state_size((played.parameter("columns", 7)?, played.parameter("rows", 6)?), |message| played.error(message))?;
    let empty = reading.empty_board();
    played.record(empty.start().clone(), |action| column(&empty, action)).map(Input::Game)
}

/// Takes the size from Kaggle's `configuration`, or from fields of the same names beside a board.
fn configure(reading: &mut Reading, document: &Document) -> Result<(), ReadError> {
    let settings = document.value.get("configuration").unwrap_or(&document.value);
    four_in_a_row(document.field(settings, "inarow")?.unwrap_or(4), |message| document.error(message))?;
    match (document.field(settings, "columns")?, document.field(settings, "rows")?) {
        (None, None) => Ok(()),
        (width, height) => {
            reading.state_size((width.unwrap_or(7), height.unwrap_or(6)), |message| document.error(message))
        }
    }
}

/// A ConnectX episode. Each step has an action for both agents, but only the active one's counts.
fn episode(reading: &mut Reading, document: &Document) -> Result<Record<Position>, ReadError> {
    if let Some(other) = document.value["name"].text().filter(|&name| name != "connectx") {
        return Err(document.error(format!("this is an episode of {}, not of ConnectX", quoted(other))));
    }
    configure(reading, document)?;
    let steps = document.value["steps"]
        .list()
        .filter(|steps| !steps.is_empty())
        .ok_or_else(|| document.error("the episode has no steps"))?;
    let mut record = reading.empty_board();
    for (before, after) in steps.iter().zip(&steps[1..]) {
        let (mover, number) = (record.position().to_move(), record.moves().len() + 1);
        let (agent, fault) = (&after[mover as usize], |cause: &str| document.error(format!("move {number}: {cause}")));
        if before[mover as usize]["status"].text() != Some("ACTIVE") {
            return Err(fault(&format!("{}'s agent is not the active one: is a step missing?", name(mover))));
        }
        let action = agent["action"].whole_number().and_then(|action| column(&record, action));
        if let Some(status) = agent["status"].text().filter(|status| is_forfeit(status)) {
            let how = match (status, action) {
                ("INVALID", Some(_)) => "playing a full column",
                ("INVALID", None) => "an action that is no column",
                ("TIMEOUT", _) => "running out of time",
                _ => "an error",
            };
            reading
                .notes
                .push((format!("line {}: at move {number}, {} forfeits by {how}", document.line(), name(mover)), None));
            break;
        }
        let played = action.ok_or_else(RuleError::off_board).and_then(|column| record.play(column));
        played.map_err(|error| {
            document.broken_rule(&format!("move {number}, action {}: ", quoted(&agent["action"].to_string())), &error)
        })?;
    }
    Ok(record)
}

fn board(reading: &mut Reading, document: &Document) -> Result<Grid, ReadError> {
    configure(reading, document)?;
    let fields = &document.value;
    let items = fields["board"].list().ok_or_else(|| document.error("`board` is not a list"))?;
    let mut rows: Vec<&[Value]> = items.iter().filter_map(Value::list).collect();
    let is_openspiel = fields["current_player"].text().and(fields["board"][0][0].text()).is_some();
    if let Some(first) = rows.first() {
        if rows.len() != items.len() || rows.iter().any(|row| row.len() != first.len()) {
            return Err(document.error("the rows of `board` are not all of one length"));
        }
        let (shape, size) = ((first.len(), rows.len()), reading.size());
        if is_openspiel {
            reading.state_size(shape, |message| document.error(message))?;
            rows.reverse();
        } else if shape != (size.width(), size.height()) {
            let advice = if shape == (size.height(), size.width()) { ": is it on its side?" } else { "" };
            let error = document.error(format!("`board` is {}x{}, but the board is {size}{advice}", shape.0, shape.1));
            return Err(error.remedied_by(Size::new(shape.0, shape.1).ok().map(Remedy::Size)));
        }
    } else {
        rows.push(items);
    }
    let read_cell = |value: &Value| {
        let numbered = value.number().map(|number| if number == -1.0 { 2.0 } else { number }.to_string());
        let text = numbered.as_deref().or(value.text()).and_then(|text| text.parse().ok());
        text.and_then(cell)
            .ok_or_else(|| document.error(format!("{} in `board` is no cell", quoted(&value.to_string()))))
    };
    let values = || rows.iter().copied().flatten();
    let (cells, size): (Vec<Cell>, _) = (values().map(read_cell).collect::<Result<_, _>>()?, reading.size());
    if cells.len() != size.cells() {
        return Err(document.error(format!(
            "`board` has {} cells, but the {size} board has {}",
            cells.len(),
            size.cells()
        )));
    }
    if [2.0, -1.0].iter().all(|&number| values().any(|value| value.number() == Some(number))) {
        return Err(document.error("the second player's discs are both 2 and -1"));
    }
    let grid = Grid::from_cells(size, &cells).map_err(|error| document.broken_rule("in `board`, ", &error))?;
    let mover = match document.field(fields, "mark")? {
        Some(mark) => Some(
            *[Player::First, Player::Second]
                .get(mark.wrapping_sub(1))
                .ok_or_else(|| document.error("`mark` is 1 or 2"))?,
        ),
        None => fields["current_player"].text().filter(|_| is_openspiel).and_then(reading::player),
    };
    if let Some(mover) = mover.filter(|&mover| grid.turn_by_counts() == Some(!mover)) {
        let note = format!(
            "line {}: the JSON gives {} the move, though by the counts of discs it is {}'s",
            document.line(),
            name(mover),
            name(!mover)
        );
        reading.notes.push((note, None));
    }
    reading.stated_turn = mover.or(reading.stated_turn);
    Ok(grid)
}
