//! Reads a whole input, or the next record of a batch.

use super::batch::{BatchState, Splitter};
use super::formats::{self, Found};
use super::preamble::{self, WORDING};
use super::settings::{Item, Settings, name};
use super::{Naming, Notation, drawing, shapes, shortcut};
use crate::boxes::Position;
use crate::reader::AnyReader;
use crate::text::caption::Caption;
use crate::text::preamble::{Preamble, stopping_the_batch};
use crate::text::{Notes, Place, TextLine, format, other_game};
use crate::{Game, ReadError, ReadErrorKind, Record, Remedy};

pub(super) fn alone(notation: &Notation, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
    reader.boxes = BatchState::default();
    reader.lines.read_all()?;
    let other_game = other_game::connect4(&reader.lines.first(other_game::LINES));

    let mut settings = Settings::new(notation, None);
    let preamble = preamble::read(&mut reader.lines, &mut settings, &mut reader.boxes);
    let count = reader.lines.queued();
    if count > 0 {
        return take_record(reader, count, preamble, settings).map_err(|error| other_game.unwrap_or(error));
    }

    // A size alone is the empty board.
    let error = preamble.nothing_follows(reader.lines.number(), &WORDING);
    let Some(size) = settings.notation.size.filter(|_| error.kind() == ReadErrorKind::Empty) else {
        return Err(other_game.unwrap_or(error));
    };
    let record = Record::new(Position::new(size));
    check_captions(&record, &settings, &mut reader.notes)
        .map_err(|message| reader.refuse(&message).of_kind(ReadErrorKind::Syntax))?;
    reader.boxes.last = Some((size, Naming::Numbers));
    Ok(record)
}

/// Reads the next record of a batch. Every record gives one result, however it is damaged.
pub(super) fn next(notation: &Notation, reader: &mut AnyReader<'_>) -> Option<Result<Record<Position>, ReadError>> {
    if let Some(record) = shortcut::record(notation, reader) {
        return Some(Ok(record));
    }

    reader.lines.place = Place::Batch;
    let has_begun = reader.boxes.has_begun;
    let mut settings = Settings::new(notation, reader.boxes.table.clone());
    let preamble = preamble::read(&mut reader.lines, &mut settings, &mut reader.boxes);
    let Some(first) = reader.lines.peek(0) else {
        reader.boxes.has_begun = true;
        return preamble.at_end_of_batch(has_begun, reader.lines.number(), &WORDING).map(Err);
    };

    let is_stray_move =
        has_begun && settings.table.is_none() && shapes::is_move(first) && !drawing::is_heading(first, Place::Batch);
    let stops_here = !has_begun && preamble.has_statement();
    let record = if is_stray_move {
        let error = first.refuse("a move after the end of a record: the next record begins with its size");
        reader.lines.consume(1);
        Err(error)
    } else {
        let AnyReader { lines, notes, boxes: state, .. } = reader;
        let count = Splitter { lines, notation: &settings.notation, state, notes }.split();
        take_record(reader, count, preamble, settings)
    };
    reader.boxes.has_begun = true;
    reader.boxes.has_failed = record.is_err();
    if stops_here {
        reader.lines.close();
        return Some(record.map_err(stopping_the_batch));
    }
    Some(record.map_err(|error| error.without_remedy(Remedy::Batch)))
}

/// Parses and consumes the first `count` lines.
fn take_record(
    reader: &mut AnyReader<'_>,
    count: usize,
    preamble: Preamble,
    mut settings: Settings,
) -> Result<Record<Position>, ReadError> {
    let lines = reader.lines.first(count);
    reader.origin.set(lines[0].number, lines[0].data);
    let mut notes = Notes::default();
    let found = parse(&lines, reader.lines.place, &mut settings, &mut notes);
    let found = preamble.conclude(&lines, found, &WORDING, |topic, _| preamble::caption_for(topic), &mut reader.notes);
    reader.lines.consume(count);

    let Found { record, naming, .. } = found?;
    reader.notes.append(notes);
    reader.boxes.last = Some((record.start().size(), naming));
    Ok(record)
}

fn parse(
    lines: &[TextLine<'_>],
    place: Place,
    settings: &mut Settings,
    notes: &mut Notes,
) -> Result<Option<Found>, ReadError> {
    let first = lines[0];
    let document = format::document_of(lines)?;
    let end = lines.iter().skip(1).position(|&line| shapes::is_end(line)).map_or(lines.len(), |index| index + 1);
    let body = without_captions(&lines[..end], settings)?;
    let item = Item { lines: &body, document: document.as_ref(), place, settings };
    let Some(found) = formats::parse(&item, notes)? else { return Ok(None) };

    if let Some(extra) = lines.get(end + 1) {
        return Err(extra.may_not_follow("the end of the record"));
    }
    if settings.notation.needs_moves && found.is_diagram && found.record.moves().is_empty() {
        let message = "a diagram does not say how the game went: give its moves, or the moves after the diagram";
        return Err(first.refuse(message).of_kind(ReadErrorKind::Unsuitable));
    }
    if !found.is_diagram {
        check_captions(&found.record, settings, notes).map_err(|message| first.refuse(message))?;
    }
    Ok(Some(found))
}

/// Applies the captions that stand between a size or a diagram and the moves, and returns the other lines.
fn without_captions<'a>(lines: &[TextLine<'a>], settings: &mut Settings) -> Result<Vec<TextLine<'a>>, ReadError> {
    let mut body: Vec<TextLine<'a>> = Vec::new();
    for &line in lines {
        let is_head = |&above: &TextLine<'_>| {
            shapes::sides(above).is_some() || drawing::is_drawing(above) || drawing::is_footer(above)
        };
        match Caption::of(line).filter(|caption| !caption.has_title && body.last().is_some_and(is_head)) {
            Some(caption) => settings.apply(&caption, line)?,
            None => body.push(line),
        }
    }
    Ok(body)
}

/// Checks what was said about a record from the empty board. A turn may be for its start or for its end.
fn check_captions(record: &Record<Position>, settings: &Settings, notes: &mut Notes) -> Result<(), String> {
    let fits = |player| record.start().to_move() == player || record.position().to_move() == player;
    if let Some(player) = settings.to_move.filter(|&player| !fits(player)) {
        let advice = "to let the other player begin, give a diagram before the moves";
        return Err(format!("A begins these moves, so {} is not to move after them: {advice}", name(player)));
    }
    if let Some(player) = settings.moved_last
        && record.moves().last().is_none_or(|&(last, _)| last != player)
    {
        return Err(format!("A begins these moves, so {} did not move last", name(player)));
    }
    if let Some(player) = settings.notation.turn.filter(|&player| !fits(player)) {
        let note =
            format!("A begins a record with no diagram, so the turn that was given to {} is not used", name(player));
        notes.add(note, None);
    }
    Ok(())
}
