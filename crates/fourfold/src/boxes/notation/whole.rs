//! A record that stands alone.

use super::numbers::{self, Columns, Number, Numbers};
use super::reading::{Reading, WANTED, is_end};
use super::recorder::Recorder;
use super::{diagram, documents};
use crate::boxes::{Line, Position};
use crate::text::{AnyReader, Place, TextLine, other_game};
use crate::{ReadError, Record, Remedy};

pub(super) fn read(reading: &mut Reading, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
    reader.lines.begin_input();
    let other_game = other_game::connect4(&mut reader.lines);
    read_any(reading, reader).map_err(|error| other_game.unwrap_or(error))
}

fn read_any(reading: &mut Reading, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
    while reader.lines.advance()? {
        if documents::begins(reader) {
            let record = documents::read(reading, reader, Place::Alone)?;
            return nothing_more(reader, "the document").map(|()| record);
        }
        if diagram::begins(&mut reader.lines, Place::Alone) {
            let start = diagram::read(reading, reader, Place::Alone)?;
            return read_run(reading, start, reader, None);
        }
        let line = reader.lines.line();
        if let Some(columns) = Columns::of(line) {
            reading.columns = Some(columns);
            reader.skip_title();
            continue;
        }
        let moves = line.after_moves_label().map(|moves| line.narrowed(moves));
        if moves.is_some() || reading.is_named(line) || reading.columns.is_some() && line.words().count() > 2 {
            let size = reading.size_for_named(moves.unwrap_or(line))?;
            reader.mark_origin();
            reader.lines.hold();
            return read_run(reading, Position::new(size), reader, None);
        }
        if line.words().next().is_none() || reading.take_caption(reader)? {
            continue;
        }
        if !reading.is_title(reader.lines.line(), Place::Alone) {
            return read_numbered(reading, reader);
        }
        reader.skip_title();
    }
    match (reader.only_titles(WANTED), reading.notation.size) {
        (Some(error), _) => Err(error),
        (None, Some(size)) => Ok(Record::new(Position::new(size))),
        (None, None) => Err(reader.nothing_found("the size in dots, and then the moves")),
    }
}

fn nothing_more(reader: &mut AnyReader<'_>, after: &str) -> Result<(), ReadError> {
    if !reader.lines.advance()? {
        return Ok(());
    }
    let line = reader.lines.line();
    Err(line.error(line.data, format!("nothing may follow {after}")).remedied_by(Some(Remedy::Batch)))
}

/// Reads a record whose first line, the one in hand, is numbers: a size, moves, or both.
fn read_numbered(reading: &mut Reading, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
    reader.mark_origin();
    let line = reader.lines.line();
    let numbers = Numbers::of(line).collect::<Result<Vec<_>, _>>()?;
    let size_numbers = match (numbers.len(), reading.notation.size) {
        (0, _) => return Err(line.error(line.data, "expected the size in dots".to_owned())),
        (3.., Some(_)) if numbers.len() % 4 != 1 => 0,
        (2, _) => 2,
        _ => 1,
    };
    // A first line of several numbers may yet begin a run. If it does not, the size is missing.
    let is_move = <[Number; 4]>::try_from(&numbers[..]).is_ok_and(|ends| Line::new(ends.map(Number::value)).is_ok());
    let likelier_cause = match numbers.len() {
        _ if size_numbers == 1 && is_move => Some(numbers::no_size(line)),
        3.. if size_numbers == 1 && numbers.len() % 4 != 1 && line.data.contains(',') => {
            let message = "a bare list of numbers gives no size: for OpenSpiel's actions, give the serialised game or the episode";
            Some(line.error(line.data, message.to_owned()))
        }
        _ => None,
    };
    let size = match reading.notation.size {
        Some(size) if size_numbers == 0 => Ok(size),
        _ => reading.size_from(line, &numbers[..size_numbers]),
    };
    let skip = numbers[..size_numbers].last().map_or(0, |number| number.span().end);
    size.and_then(|size| match size_numbers {
        2 => read_lines(reading, Position::new(size), reader),
        _ => read_run(reading, Position::new(size), reader, Some(skip)),
    })
    .map_err(|error| likelier_cause.unwrap_or(error))
}

/// Moves to the next line of numbers, and returns whether there is one. On the way it plays the
/// moves that are named by their letters, unless it is `within_a_move`.
fn advance_to_numbers(
    reading: &mut Reading,
    recorder: &mut Recorder,
    reader: &mut AnyReader<'_>,
    within_a_move: bool,
) -> Result<bool, ReadError> {
    while reader.lines.advance()? {
        let line = moves_in_hand(reader);
        if let Some(columns) = reading.columns.filter(|_| !is_end(line) && !within_a_move) {
            recorder.play(line, line.data, columns.ends(line)?)?;
            continue;
        }
        if let Some(columns) = Columns::of(line).filter(|_| recorder.is_empty()) {
            reading.columns = Some(columns);
            reader.skip_title();
            continue;
        }
        if line.data.starts_with(|c: char| c.is_ascii_digit()) && !line.data.contains(char::is_alphabetic)
            || within_a_move
        {
            return Ok(true);
        }
        if is_end(line) {
            return nothing_more(reader, "`end`").map(|()| false);
        }
        if reading.is_named(line) {
            recorder.play_named(line, &mut reading.notation.naming)?;
        } else if recorder.is_empty() && reading.is_header(line) {
            reader.skip_title();
        } else if !matches!(line.data, "" | "-") {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The line in hand, without a label `moves:`.
fn moves_in_hand<'a>(reader: &'a AnyReader<'_>) -> TextLine<'a> {
    let line = reader.lines.line();
    line.narrowed(line.after_moves_label().unwrap_or(line.data))
}

fn read_lines(
    reading: &mut Reading,
    start: Position,
    reader: &mut AnyReader<'_>,
) -> Result<Record<Position>, ReadError> {
    let mut recorder = Recorder::new(start);
    while advance_to_numbers(reading, &mut recorder, reader, false)? {
        let mut numbers = [Number::default(); 4];
        let count = numbers::fill(moves_in_hand(reader), &mut numbers)?;
        recorder.play_line(moves_in_hand(reader), &numbers, count)?;
    }
    Ok(recorder.into_record())
}

/// Reads moves without regard to line ends, from the next line, or from `skip` bytes into this one.
fn read_run(
    reading: &mut Reading,
    start: Position,
    reader: &mut AnyReader<'_>,
    mut skip: Option<usize>,
) -> Result<Record<Position>, ReadError> {
    let mut recorder = Recorder::new(start);
    let (mut ends, mut filled) = ([0; 4], 0);
    // A line that left a move open. If the moves then go wrong, it is the likelier cause.
    let mut ragged = None;
    if skip.is_none() && !advance_to_numbers(reading, &mut recorder, reader, false)? {
        return Ok(recorder.into_record());
    }
    loop {
        let line = moves_in_hand(reader);
        let line = line.narrowed(&line.data[skip.take().unwrap_or(0)..]);
        let numbers = Numbers::of(line).collect::<Result<Vec<_>, _>>()?;
        let leaves_open = filled == 0 && !numbers.len().is_multiple_of(4);
        if leaves_open && numbers.len() < 8 {
            ragged = Some(recorder.wrong_count(line, numbers.len()));
        }
        let mut start = 0;
        for number in numbers {
            (ends[filled], start) = (number.value(), if filled == 0 { number.span().start } else { start });
            filled = (filled + 1) % 4;
            if filled == 0 {
                recorder
                    .play(line, &line.data[start..number.span().end], ends)
                    .map_err(|error| ragged.take().unwrap_or(error))?;
            }
        }
        let open = (filled > 0)
            .then(|| ragged.take().unwrap_or_else(|| recorder.wrong_count(line.narrowed(&line.data[start..]), filled)));
        if !advance_to_numbers(reading, &mut recorder, reader, filled > 0)? {
            return open.map_or(Ok(recorder.into_record()), Err);
        }
        // One number on each line is a run as well, and says nothing of where a fault lies.
        ragged = open.filter(|_| Numbers::of(reader.lines.line()).take(5).count() == 4);
    }
}
