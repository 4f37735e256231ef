//! A batch, in which every input gives one result, in its place, however it is damaged.

use super::batch_grids::{self, Alignment};
use super::header::Header;
use super::reading::{Input, Reading, WANTED};
use super::rows::{self, Row};
use super::{cells, documents, list, one_line};
use crate::connect4::{Grid, Position};
use crate::text::{AnyLines, AnyReader, Block, Place, TextLine, is_blank, openspiel};
use crate::{ReadError, Record, Remedy};

/// What the caller answers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Boards,
    Games,
}

/// How the last input was laid out, which settles a line that could be a row or a move list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Last {
    #[default]
    Nothing,
    Line,
    Grid,
}

#[derive(Default)]
struct Batch {
    last: Last,
    /// The last input was a grid with a `moves:` line, which shows where it ends.
    had_moves: bool,
    header: Header,
    /// The last input had a caption that changed its size or its first column.
    was_captioned: bool,
    has_advised_zero_based: bool,
    alignment: Alignment,
}

pub(super) fn next(
    reading: &mut Reading,
    reader: &mut AnyReader<'_>,
    wanted: Wanted,
) -> Option<Result<Input, ReadError>> {
    reader.with_state(|reader, batch: &mut Batch| {
        let input = (batch.alignment != Alignment::Lost).then(|| batch.next(reading, reader, wanted))?.transpose();
        reader.lines.end_input();
        if batch.last == Last::Nothing {
            batch.last = Last::Line;
        }
        if !reading.notes.is_empty() {
            let advised = &mut batch.has_advised_zero_based;
            reading.notes.retain(|&(_, remedy)| remedy != Some(Remedy::ZeroBased) || !std::mem::replace(advised, true));
            reading.pass_notes_to(reader);
        }
        input
    })
}

impl Batch {
    #[inline]
    fn next(
        &mut self,
        reading: &mut Reading,
        reader: &mut AnyReader<'_>,
        wanted: Wanted,
    ) -> Result<Option<Input>, ReadError> {
        let (given, mut set_apart) =
            (reading.notation, std::mem::take(&mut self.had_moves) || self.last == Last::Nothing);
        // The errors for a caption that no input follows, and for one that does not fit.
        let (mut dangling, mut misfit) = (None, None);
        let is_first = reader.lines.number() == 0;
        loop {
            match reader.lines.advance() {
                Ok(true) => set_apart |= reader.lines.after_gap(),
                Ok(false) if self.last == Last::Nothing && dangling.is_none() => {
                    return reader.batch_without_data(WANTED, is_first).map_or(Ok(None), Err);
                }
                Ok(false) => return dangling.map_or(Ok(None), Err),
                Err(error) if self.last == Last::Grid => {
                    return Err(batch_grids::after_unreadable_row(reading, reader, error));
                }
                Err(error) => return Err(error),
            }
            if wanted == Wanted::Boards
                && (self.alignment, self.was_captioned, &dangling) == (Alignment::Kept, false, &None)
                && let Some(grid) = batch_grids::plain(reading.size(), reader, set_apart)
            {
                self.last = Last::Grid;
                return Ok(Some(Input::Board(grid)));
            }
            let line = reader.lines.line();
            if (self.last, self.header, self.was_captioned, &dangling) == (Last::Line, Header::None, false, &None)
                && let Some((record, bytes)) = list::plain(&reading.notation, line.data)
            {
                reader.mark_origin();
                reader.origin_text().truncate(bytes);
                return Ok(Some(Input::Game(record)));
            }
            if reader.lines.at_document() || openspiel::begins(line) || line.after_moves_label().is_some() {
                break;
            }
            match reading.take_caption(reader) {
                Ok(false) if self.passes_over(reading, reader) => {}
                Ok(false) => break,
                taken => {
                    let line = reader.lines.line();
                    dangling = Some(line.error(
                        line.data,
                        "no board follows this caption: in a batch, each stands above its own".to_owned(),
                    ));
                    if let Some(Remedy::Size(size)) = taken.as_ref().err().and_then(ReadError::remedy) {
                        reading.notation.size = size;
                    }
                    misfit = misfit.or(taken.err());
                }
            }
            set_apart |= !rows::is_border(reader.lines.line());
        }
        let is_captioned = (reading.size(), reading.notation.zero_based) != (given.size, given.zero_based);
        if std::mem::replace(&mut self.was_captioned, is_captioned) && dangling.is_none() {
            let number = reader.lines.number();
            reading.notes.push((
                format!("line {number}: this has no caption of its own, so the one above is not used for it"),
                None,
            ));
        }
        if dangling.is_some() && reader.lines.line().after_moves_label().is_some() {
            self.last = Last::Line;
        }
        let input = self.input(reading, reader, wanted, set_apart);
        misfit.map_or(input, Err).map(Some)
    }

    /// Whether the line in hand is a header, a title or part of a frame. Between move lists there
    /// are none, since any line there may be one that is damaged.
    fn passes_over(&mut self, reading: &Reading, reader: &mut AnyReader<'_>) -> bool {
        let (size, line) = (reading.size(), reader.lines.line());
        let of_cells = (self.last == Last::Nothing).then(|| Header::of_cells(size, line)).flatten();
        if of_cells.is_some() || self.last != Last::Line && rows::is_title(size, line, Place::Batch) {
            self.header = of_cells
                .unwrap_or_else(|| if self.last == Last::Nothing { Header::of_fields(line) } else { self.header });
            reader.skip_title();
            return true;
        }
        if !batch_grids::is_frame(size, line) {
            return false;
        }
        let (below_grid, is_list) = (
            self.last == Last::Grid && !reader.lines.after_gap(),
            list::is_valid(&reading.notation, line) && line.words().count() == 1,
        );
        let is_part = |next: TextLine<'_>| {
            (batch_grids::is_frame(size, next) || Row::of(size, next).fits(size))
                && !list::is_valid(&reading.notation, next)
        };
        below_grid
            || (!is_list || self.last != Last::Line && reader.lines.has_more())
                && reader.lines.peek(is_part) == Some(true)
    }

    /// Reads the input that begins at the line in hand.
    fn input(
        &mut self,
        reading: &mut Reading,
        reader: &mut AnyReader<'_>,
        wanted: Wanted,
        set_apart: bool,
    ) -> Result<Input, ReadError> {
        let last = std::mem::replace(&mut self.last, Last::Line);
        reader.lines.begin_input();
        if let Some(input) = documents::read(reading, reader, Place::Batch)? {
            return Ok(echoed(reading, reader, input, None));
        }
        reader.mark_origin();
        let line = reader.lines.line();
        if let Some(moves) = line.after_moves_label() {
            if last == Last::Grid {
                return Err(
                    line.error(line.data, "in a batch, a `moves:` line must follow its grid at once".to_owned())
                );
            }
            let mut record = reading.empty_board();
            one_line::play(reading, line.narrowed(moves), &mut record)?;
            return Ok(echoed(reading, reader, Input::Game(record), None));
        }
        let expects_grid = last == Last::Grid || last == Last::Nothing && wanted == Wanted::Boards;
        if self.header == Header::None && batch_grids::begins(reading, reader, expects_grid) {
            self.last = Last::Grid;
            let after_grid = last == Last::Grid && !set_apart;
            let (grid, double_spaced) = batch_grids::read(reading, reader, &mut self.alignment, after_grid);
            let input = match batch_grids::moves_follow(reading, reader, wanted == Wanted::Games, double_spaced) {
                false => Input::Board(grid?),
                true => {
                    self.had_moves = true;
                    let mut record = Record::new(reading.position(grid?, reader)?);
                    let line = reader.lines.line();
                    one_line::play(reading, line.narrowed(line.after_moves_label().unwrap_or(line.data)), &mut record)?;
                    Input::Game(record)
                }
            };
            return Ok(if wanted == Wanted::Games { echoed(reading, reader, input, None) } else { input });
        }
        if one_line::is_cells(reader.lines.line()) && cells::move_number(reader.lines.line()).is_some() {
            return numbered_cells(reading, reader).map(|record| echoed(reading, reader, Input::Game(record), None));
        }
        let line = reader.lines.line();
        let (input, typed) = one_line::read(reading, line, self.header, Place::Batch)?;
        let is_word = !typed.is_empty() && !typed.contains(is_blank) && typed.as_ptr() == line.data.as_ptr();
        let typed_bytes = is_word.then_some(typed.len());
        Ok(echoed(reading, reader, input, typed_bytes))
    }
}

/// A game in numbered cells, which runs on from the line in hand until the numbers begin again.
fn numbered_cells(reading: &Reading, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
    let mut block = Block::default();
    block.push(reader.lines.line());
    let goes_on = |lines: &mut AnyLines<'_>| lines.peek(cells::move_number).flatten().is_some_and(|number| number > 1);
    // A damaged line is part of the game too, if the numbers go on after it.
    while (goes_on(&mut reader.lines)
        || reader.lines.look_ahead(|lines| {
            lines.advance() == Ok(true) && cells::move_number(lines.line()).is_none() && goes_on(lines)
        }))
        && reader.lines.advance()?
    {
        block.push(reader.lines.line());
    }
    let mut record = reading.empty_board();
    cells::play(&block.lines(), &mut record).map(|()| record)
}

/// Makes the origin one word, for an answer to begin with: the first `typed_bytes` of it if those
/// are the input, or else the input written anew.
#[inline]
fn echoed(reading: &Reading, reader: &mut AnyReader<'_>, input: Input, typed_bytes: Option<usize>) -> Input {
    let rows = |grid: &Grid| grid.to_string().replace('\n', "/");
    match (typed_bytes, &input) {
        (Some(bytes), _) => reader.origin_text().truncate(bytes),
        (None, Input::Board(grid)) => *reader.origin_text() = rows(grid),
        (None, Input::Game(record)) if *record.start() == Position::new(reading.size()) => {
            *reader.origin_text() = list::write(&reading.notation, record);
        }
        (None, Input::Game(record)) => *reader.origin_text() = rows(record.position().grid()),
    }
    input
}
