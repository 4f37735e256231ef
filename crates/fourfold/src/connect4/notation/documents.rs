//! What other programs save: JSON with a board, Kaggle's episodes, OpenSpiel's games, and links.

use super::board::{self, Written};
use super::reading::{Input, Reading, name};
use super::{Notation, symbols};
use crate::connect4::{Column, Grid, Position, Size};
use crate::text::link::Link;
use crate::text::openspiel::{Played, is_forfeit};
use crate::text::{Syntax, TextLine, Value, json, quoted};
use crate::{Game, Player, ReadError, Record, Remedy, RuleError};

pub(super) fn from_json(reading: &mut Reading<'_>, value: &Value, line: TextLine<'_>) -> Result<Input, ReadError> {
    match ["steps", "board", "action_mask", "game"].map(|field| value.get(field)) {
        [Some(_), ..] => episode(reading, value, line).map(Input::Game),
        [_, Some(_), ..] => board(reading, value, line).map(Input::Board),
        [.., Some(_), _] => Err(line.refuse(
            "this is a PettingZoo observation, whose planes do not say who began: give the moves, or a board of 0, 1 \
             and 2",
        )),
        [.., Some(Value::List(_))] => Err(line
            .refuse(
                "this looks like a Dots and Boxes \
            record",
            )
            .remedied_by(Remedy::OtherGame)),
        _ => Err(line.refuse("this JSON has no `board`, and is not a Kaggle episode")),
    }
}

pub(super) fn linked(reading: &mut Reading<'_>, link: &Link<'_>) -> Result<Record<Position>, ReadError> {
    link.expect("connect4")?;
    let size = link.parsed("size", |size| size.parse::<Size>().ok())?.unwrap_or(Size::STANDARD);
    reading.state_size((size.width(), size.height()), link.line)?;
    let notation = Notation { turn: link.turn()?, ..Notation::new(size) };
    let text =
        link.field("pos").map(|moves| format!("moves: {moves}")).or(link.field("text").filter(|text| !text.is_empty()));
    let whole = reading.notation.needs_moves;
    link.record(text.as_deref().unwrap_or("-"), whole, reading.context, |reader| notation.read_record(reader))
}

pub(super) fn from_openspiel(reading: &mut Reading<'_>, played: &Played<'_>) -> Result<Record<Position>, ReadError> {
    let [length, width, height] = played.expect("connect_four", [("x_in_row", 4), ("columns", 7), ("rows", 6)])?;
    check_line_length(length, played.head)?;
    reading.state_size((width, height), played.head)?;
    let start = match &played.starting_state {
        Some(state) => board(reading, state, played.head).and_then(|grid| reading.position(grid))?,
        None => Position::new(reading.size()),
    };
    played.record(start, reading.context, |action| (action < width).then(|| Column::at(action)))
}

fn check_line_length(length: usize, line: TextLine<'_>) -> Result<(), ReadError> {
    let fault = || line.refuse(format!("this game is won by {length} in a row, so it is not Connect Four"));
    (length == 4).then_some(()).ok_or_else(fault)
}

/// Takes the size from Kaggle's `configuration`, or from fields of the same names beside a board.
fn configure(reading: &mut Reading<'_>, value: &Value, line: TextLine<'_>) -> Result<(), ReadError> {
    let number = |name| json::number(line, value.get("configuration").unwrap_or(value), name);
    check_line_length(number("inarow")?.unwrap_or(4), line)?;
    match (number("columns")?, number("rows")?) {
        (None, None) => Ok(()),
        (width, height) => reading.state_size((width.unwrap_or(7), height.unwrap_or(6)), line),
    }
}

/// Reads a ConnectX episode. Each step has an action for both agents, but only the active agent's counts.
fn episode(reading: &mut Reading<'_>, value: &Value, line: TextLine<'_>) -> Result<Record<Position>, ReadError> {
    if let Some(other) = value["name"].text().filter(|&name| name != "connectx") {
        return Err(line.refuse(format!("this is an episode of {}, not of ConnectX", quoted(other))));
    }
    configure(reading, value, line)?;
    let steps = value["steps"].list().filter(|steps| !steps.is_empty());
    let mut record = reading.empty_board();
    for (number, pair) in (1..).zip(steps.ok_or_else(|| line.refuse("the episode has no steps"))?.windows(2)) {
        let mover = record.position().to_move();
        let (before, agent, mover) = (&pair[0][mover as usize], &pair[1][mover as usize], name(mover));
        if before["status"].text() != Some("ACTIVE") {
            return Err(
                line.refuse(format!("move {number}: {mover}'s agent is not the active one: is a step missing?"))
            );
        }
        let column = agent["action"].whole_number().filter(|&x| x < reading.size().width()).map(Column::at);
        if let Some(status) = agent["status"].text().filter(|status| is_forfeit(status)) {
            let how = match (status, column) {
                ("INVALID", Some(_)) => "playing a full column",
                ("INVALID", None) => "an action that is not a column",
                ("TIMEOUT", _) => "running out of time",
                _ => "an error",
            };
            reading.context.note(line, format!("at move {number}, {mover} forfeits by {how}"), None);
            break;
        }
        let played = column.ok_or_else(RuleError::off_board).and_then(|column| record.play(column));
        let action = || quoted(&agent["action"].to_string());
        played.map_err(|error| line.breaks(&format!("move {number}, action {}: ", action()), &error))?;
    }
    Ok(record)
}

fn board(reading: &mut Reading<'_>, value: &Value, line: TextLine<'_>) -> Result<Grid, ReadError> {
    configure(reading, value, line)?;
    let items = value["board"].list().ok_or_else(|| line.refuse("`board` is not a list"))?;
    let mut rows: Vec<&[Value]> = items.iter().filter_map(Value::list).collect();
    let openspiel_mover = value["board"][0][0].text().and(value["current_player"].text());
    let ((width, height), size) = ((rows.first().map_or(0, |row| row.len()), rows.len()), reading.size());
    if rows.is_empty() {
        rows.push(items);
    } else if height != items.len() || rows.iter().any(|row| row.len() != width) {
        return Err(line.refuse("the rows of `board` are not all of one length"));
    } else if openspiel_mover.is_some() {
        reading.state_size((width, height), line)?;
        rows.reverse();
    } else if (width, height) != (size.width(), size.height()) {
        let advice = if (height, width) == (size.width(), size.height()) { ": is it on its side?" } else { "" };
        let error = line.refuse(format!("`board` is {width}x{height}, but the board is {size}{advice}"));
        return Err(error.remedied_by(Size::new(width, height).ok().map(Remedy::Size)));
    }
    // The cells are written out as a line of text, for an error to point at.
    let text = rows.into_iter().flatten().map(|cell| cell.to_string().replace(',', ";")).collect::<Vec<_>>().join(",");
    let written = |text| Written { cell: symbols::cell(reading.notation.symbols.as_ref(), text), text };
    let written: Vec<_> = text.split(',').map(str::trim).map(written).collect();
    let grid = board::build(reading, &written, &|_| TextLine { text: &text, data: &text, ..line })?;
    let mover = match json::number(line, value, "mark")? {
        Some(mark @ 1..=2) => Some([Player::First, Player::Second][mark - 1]),
        Some(_) => return Err(line.refuse("`mark` must be 1 or 2")),
        None => openspiel_mover.and_then(|name| reading.player(name)),
    };
    if let Some(mover) = mover.filter(|&mover| grid.turn_by_counts() == Some(!mover)) {
        let note =
            format!("the JSON gives {} the move, though by the counts of discs it is {}'s", name(mover), name(!mover));
        reading.context.note(line, note, None);
    }
    reading.stated_turn = mover.or(reading.stated_turn);
    Ok(grid)
}
