//! Reads a whole input, or the next item of a batch.

use super::batch::{self, BatchState, Last, Wanted};
use super::formats::{self, Found};
use super::item::{self, Parsed};
use super::preamble::{self, WORDING};
use super::settings::Settings;
use super::{Notation, shortcuts, writing};
use crate::connect4::{Grid, Position};
use crate::reader::AnyReader;
use crate::text::preamble::{Preamble, stopping_the_batch};
use crate::text::{Notes, Place, is_blank, other_game};
use crate::{ReadError, Record, Remedy};

pub(super) fn alone(notation: &Notation, reader: &mut AnyReader<'_>) -> Result<Found, ReadError> {
    reader.connect4 = BatchState::default();
    reader.lines.read_all()?;
    let other_game = other_game::boxes(&reader.lines.first(other_game::LINES));

    let mut settings = Settings::new(notation);
    let preamble = preamble::read(&mut reader.lines, &mut settings, &mut reader.connect4, Wanted::Games);
    let found = match reader.lines.queued() {
        0 => Err(preamble.nothing_follows(reader.lines.number(), &WORDING)),
        count => take_item(reader, count, preamble, &mut settings),
    };
    found.map_err(|error| other_game.unwrap_or(error))
}

pub(super) fn next_grid(notation: &Notation, reader: &mut AnyReader<'_>) -> Option<Result<Grid, ReadError>> {
    if let Some(grid) = shortcuts::grid(notation, reader) {
        return Some(Ok(grid));
    }
    Some(next(notation, reader, Wanted::Boards)?.map(|found| found.grid().clone()))
}

pub(super) fn next_record(
    notation: &Notation,
    reader: &mut AnyReader<'_>,
) -> Option<Result<Record<Position>, ReadError>> {
    if let Some(record) = shortcuts::list(notation, reader) {
        return Some(Ok(record));
    }
    Some(next(notation, reader, Wanted::Games)?.and_then(|found| found.into_record(notation, &mut reader.notes)))
}

/// Reads the next item of a batch. Every item gives one result, however it is damaged.
fn next(notation: &Notation, reader: &mut AnyReader<'_>, wanted: Wanted) -> Option<Result<Found, ReadError>> {
    reader.lines.place = Place::Batch;
    let last = reader.connect4.last;
    let mut settings = Settings::new(notation);
    let preamble = preamble::read(&mut reader.lines, &mut settings, &mut reader.connect4, wanted);
    let Some(first) = reader.lines.peek(0) else {
        reader.connect4.last = Last::Other;
        return preamble.at_end_of_batch(last != Last::Nothing, reader.lines.number(), &WORDING).map(Err);
    };

    if last == Last::Grid && first.after_moves_label().is_some() && !preamble.has_caption() {
        let error = first.refuse("in a batch, a `moves:` line must follow its grid");
        reader.lines.consume(1);
        return Some(Err(error));
    }
    if reader.connect4.was_captioned && !preamble.has_caption() {
        reader.notes.add_at(first, "this has no caption of its own, so the one above is not used for it", None);
    }
    reader.connect4.was_captioned =
        settings.notation != Notation { takes_stated_size: settings.notation.takes_stated_size, ..*notation };

    let stops_here = last == Last::Nothing && preamble.has_statement();
    let found = match batch::split(&mut reader.lines, &settings, &mut reader.connect4, wanted) {
        Ok(count) => take_item(reader, count, preamble, &mut settings),
        Err(error) => {
            reader.lines.close();
            Err(preamble.statement_error(|topic| preamble::caption_for(topic, None)).unwrap_or(error))
        }
    };
    if stops_here {
        reader.lines.close();
        return Some(found.map_err(stopping_the_batch));
    }
    Some(found.map_err(|error| error.without_remedy(Remedy::Batch)))
}

/// Parses and consumes the first `count` lines.
fn take_item(
    reader: &mut AnyReader<'_>,
    count: usize,
    preamble: Preamble,
    settings: &mut Settings,
) -> Result<Found, ReadError> {
    let place = reader.lines.place;
    let lines = reader.lines.first(count);
    reader.origin.set(lines[0].number, lines[0].data);

    let mut notes = Notes::default();
    let parsed = item::parse(&lines, place, reader.connect4.header.as_ref(), settings, &mut notes);
    let caption_for = |topic, parsed: Option<&Parsed<'_>>| preamble::caption_for(topic, parsed.map(|it| &it.found));
    let parsed = preamble.conclude(&lines, parsed, &WORDING, caption_for, &mut reader.notes);
    reader.connect4.discs = None;
    reader.connect4.names_cells = false;
    if let Ok(parsed) = &parsed {
        reader.notes.append(notes);
        reader.connect4.discs = parsed.discs;
        reader.connect4.names_cells = formats::has_cells(&lines, settings);
        if place == Place::Batch {
            reader.origin.text = as_one_word(parsed, &settings.notation);
        }
    }

    let found = parsed.map(|parsed| parsed.found);
    reader.lines.consume(count);
    found
}

/// The position as a word that an answer can begin with.
fn as_one_word(parsed: &Parsed<'_>, notation: &Notation) -> String {
    match (parsed.typed, &parsed.found) {
        (Some(typed), _) if !typed.contains(is_blank) => typed.to_owned(),
        (_, Found::Game(record)) if *record.start() == Position::new(record.start().grid().size()) => {
            writing::moves(record, notation)
        }
        (_, found) => found.grid().to_string().replace('\n', "/"),
    }
}
