//! A batch, in which every record gives one result, in its place, however it is damaged.

use super::numbers::{self, Columns, Number};
use super::reading::{self, Reading, WANTED, is_end};
use super::recorder::Recorder;
use super::{Naming, diagram, documents};
use crate::boxes::Position;
use crate::text::tokens::{Token, tokens};
use crate::text::{AnyReader, Caption, Place, TextLine, quoted};
use crate::{Game, ReadError, Record};

#[derive(Default)]
pub(super) struct Batch {
    has_begun: bool,
    /// The last record was refused before its end, so what is left of it is passed over.
    has_failed: bool,
    /// A line `end` has closed a record.
    uses_end: bool,
}

#[inline]
pub(super) fn next(
    reading: &mut Reading,
    reader: &mut AnyReader<'_>,
    batch: &mut Batch,
) -> Option<Result<Record<Position>, ReadError>> {
    let record = batch.next(reading, reader).transpose();
    reader.lines.end_input();
    (batch.has_begun, batch.has_failed) = (true, matches!(record, Some(Err(_))));
    record
}

fn begins_numbering(line: TextLine<'_>) -> bool {
    matches!(tokens(line.data).next(), Some((Token::MoveNumber(1), _)))
}

fn other_columns(header: TextLine<'_>) -> ReadError {
    header.error(
        header.data,
        "in a batch, the fields of a move are x1, y1, x2 and y2, alone and in that order".to_owned(),
    )
}

impl Batch {
    #[inline]
    fn next(
        &mut self,
        reading: &mut Reading,
        reader: &mut AnyReader<'_>,
    ) -> Result<Option<Record<Position>>, ReadError> {
        // The errors for a caption that no record follows, and for one that does not fit.
        let (mut dangling, mut misfit) = (None, None);
        let is_first = reader.lines.number() == 0;
        let record = loop {
            match reader.lines.advance() {
                Ok(true) => {}
                Ok(false) if !self.has_begun && dangling.is_none() => {
                    return reader.batch_without_data(WANTED, is_first).map_or(Ok(None), Err);
                }
                Ok(false) => return dangling.map_or(Ok(None), Err),
                Err(_) if self.has_failed => continue,
                Err(error) => return Err(error),
            }
            let mut numbers = [Number::default(); 4];
            let count = numbers::fill(reader.lines.line(), &mut numbers);
            if diagram::begins(&mut reader.lines, Place::Batch) {
                reader.lines.begin_input();
                break diagram::read(reading, reader, Place::Batch)
                    .and_then(|start| self.moves(reading, reader, start));
            }
            if let Ok(count @ 1..=2) = count {
                reader.mark_origin();
                reader.lines.begin_input();
                break reading
                    .size_from(reader.lines.line(), &numbers[..count])
                    .and_then(|size| self.moves(reading, reader, Position::new(size)));
            }
            if documents::begins(reader) {
                break documents::read(reading, reader, Place::Batch);
            }
            let taken = reading.take_caption(reader);
            let line = reader.lines.line();
            match count {
                _ if taken != Ok(false) => {
                    dangling = Some(line.error(
                        line.data,
                        "no record follows this caption: in a batch, each stands above its own".to_owned(),
                    ));
                    (misfit, self.has_failed) = (misfit.or(taken.err()), false);
                }
                _ if is_end(line) => (self.has_failed, self.uses_end) = (false, true),
                _ if self.has_failed && !(reading.is_named(line) && begins_numbering(line)) => {}
                _ if Columns::of(line).is_some() => break Err(other_columns(line)),
                _ if reading.is_named(line) => break self.named_without_size(reading, reader),
                _ if reading.is_title(line, Place::Batch) => reader.skip_title(),
                Ok(4) if self.has_begun => {
                    break Err(line.error(
                        line.data,
                        "a move after the end of a record: the next record begins with its size".to_owned(),
                    ));
                }
                Ok(_) => break Err(numbers::no_size(line)),
                Err(error) => break Err(error),
            }
        };
        misfit.map_or(record, Err).map(Some)
    }

    /// A record of moves by their letters, which may leave its size out.
    fn named_without_size(
        &mut self,
        reading: &mut Reading,
        reader: &mut AnyReader<'_>,
    ) -> Result<Record<Position>, ReadError> {
        reader.mark_origin();
        reader.lines.begin_input();
        let (size, is_numbered) = (reading.size_for_named(reader.lines.line())?, begins_numbering(reader.lines.line()));
        reader.lines.hold();
        let record = self.moves(reading, reader, Position::new(size))?;
        if !is_numbered
            && !self.uses_end
            && record.position().ending().is_none()
            && reader.lines.number() > reader.origin().0
        {
            let note = format!(
                "line {}: the moves from here on are read as one record; a line `end` parts records",
                reader.origin().0
            );
            reading.notes.push((note, None));
        }
        Ok(record)
    }

    /// Reads the moves that follow the line in hand.
    #[inline]
    fn moves(
        &mut self,
        reading: &mut Reading,
        reader: &mut AnyReader<'_>,
        start: Position,
    ) -> Result<Record<Position>, ReadError> {
        let mut recorder = Recorder::new(start);
        while recorder.position().ending().is_none() && reader.lines.advance()? {
            let line = reader.lines.line();
            match numbers::plain_move(line.data) {
                Some(ends) => recorder.play(line, line.data, ends)?,
                None if self.other_line(reading, reader, &mut recorder)? => {}
                None => break,
            }
        }
        Ok(recorder.into_record())
    }

    /// Takes a line that is no plain move. Returns false if the record is over.
    fn other_line(
        &mut self,
        reading: &mut Reading,
        reader: &mut AnyReader<'_>,
        recorder: &mut Recorder,
    ) -> Result<bool, ReadError> {
        if is_end(reader.lines.line()) {
            self.uses_end = true;
            return Ok(false);
        }
        let line = reader.lines.line();
        let restarts = reading.is_named(line) && begins_numbering(line) && !recorder.is_empty();
        if restarts
            || documents::begins(reader)
            || Caption::of(line, reading::player).is_some()
            || diagram::begins(&mut reader.lines, Place::Batch)
        {
            reader.lines.hold();
            return Ok(false);
        }
        let (line, mut numbers) = (reader.lines.line(), [Number::default(); 4]);
        let line = line.narrowed(line.after_moves_label().unwrap_or(line.data));
        match numbers::fill(line, &mut numbers) {
            Ok(count @ 1..=2) => return self.end_at_size(reading, reader, recorder, &numbers[..count]).map(|()| false),
            Err(_) if Columns::of(line).is_some() => return Err(other_columns(line)),
            Err(_) if reading.is_named(line) => recorder.play_named(line, &mut reading.notation.naming)?,
            Err(_) if recorder.is_empty() && reading.is_header(line) => reader.skip_title(),
            count => recorder.play_line(line, &numbers, count?)?,
        }
        Ok(true)
    }

    /// Ends an unfinished record at a line of one or two `numbers`. That is the next size, unless
    /// it is a move that was cut short, which would shift every later answer.
    fn end_at_size(
        &mut self,
        reading: &mut Reading,
        reader: &mut AnyReader<'_>,
        recorder: &Recorder,
        numbers: &[Number],
    ) -> Result<(), ReadError> {
        let (across, down) = recorder.position().size().in_dots();
        let could_be_a_move = reading.notation.naming != Naming::Numbers
            || numbers.iter().zip([across, down]).all(|(number, most)| (1..=most).contains(&number.value()));
        let is_no_size = numbers.iter().any(|number| number.value() == 1);
        let is_as_before = reader.lines.line().data == reader.origin().1;
        // Only the first record is worth the look ahead when the size repeats: the others know of `end`.
        let may_be_cut = !is_as_before || self.uses_end || !self.has_begun && reader.lines.has_more();
        if could_be_a_move && (is_no_size || may_be_cut && is_closed_by_end(reader)) {
            return Err(recorder.wrong_count(reader.lines.line(), numbers.len()).remedied_by(None));
        }
        if could_be_a_move && (!is_as_before || self.uses_end) {
            let line = reader.lines.line();
            let note = format!(
                "{} is read as the size of a new record, not as a move that is cut short; a line `end` after each record settles it",
                quoted(line.data)
            );
            reading.notes.push((format!("line {}: {note}", line.number), None));
        }
        reader.lines.hold();
        Ok(())
    }
}

/// Whether `end` closes the moves below the line in hand. None came before that line, so it is
/// then part of the record above.
fn is_closed_by_end(reader: &mut AnyReader<'_>) -> bool {
    reader.lines.look_ahead(|lines| {
        while lines.advance() == Ok(true) {
            if numbers::fill(lines.line(), &mut [Number::default(); 4]) != Ok(4) {
                return is_end(lines.line());
            }
        }
        false
    })
}
