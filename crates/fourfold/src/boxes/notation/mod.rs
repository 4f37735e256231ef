//! Dots and Boxes as text: a size, then a move on each line.

mod diagram;
mod numbers;
mod recorder;
mod strings;

use std::io::Read;

use numbers::{Number, Numbers};
use recorder::Recorder;

use super::{Position, Size};
use crate::text::TextLine;
use crate::{Game, ReadError, Reader, Record, Remedy};

/// How to read and write Dots and Boxes.
///
/// A record is the size in dots, `n` or `nx ny`, and then a move on each line: `x1 y1 x2 y2`,
/// counted from 1, with either end first. It may stop before the game does.
///
/// ```
/// use fourfold::boxes::Notation;
/// use fourfold::{Player, Reader};
///
/// let text = "2\n1 1 2 1\n2 1 2 2\n2 2 1 2\n1 2 1 1\n";
/// let record = Notation::default().read_record(&mut Reader::new(text.as_bytes()))?;
/// assert_eq!(record.position().boxes(Player::Second), 1);
/// # Ok::<(), fourfold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// The size of the board, if the text need not give it. A size in the text must then agree,
    /// and text that begins with `moves:` has none.
    pub size: Option<Size>,
}

fn is_title(line: TextLine<'_>) -> bool {
    line.is_title(|_| false)
}

/// Where no size need follow, to skip a damaged first move as a title would lose it unseen.
fn is_nearly_a_move(line: TextLine<'_>) -> bool {
    line.words().filter(|word| word.parse::<f64>().is_ok()).count() >= 3
}

/// A header such as `x1,y1,x2,y2` may also stand between the size and the moves.
fn is_header(line: TextLine<'_>) -> bool {
    line.words().all(|word| word.starts_with(char::is_alphabetic)) && !is_end(line)
}

fn is_end(line: TextLine<'_>) -> bool {
    line.data.eq_ignore_ascii_case("end")
}

fn size_from(line: TextLine<'_>, sides: &[Number]) -> Result<Size, ReadError> {
    let (across, down) = (sides[0], sides[sides.len() - 1]);
    Size::dots(across.value(), down.value()).map_err(|error| {
        line.error(&line.data[across.span().start..down.span().end], error.to_string()).breaking(error.kind())
    })
}

impl Notation {
    /// The same, for a board of this size.
    #[must_use]
    pub fn with_size(mut self, size: Size) -> Self {
        self.size = Some(size);
        self
    }

    /// Reads all of `reader` as one record.
    ///
    /// Line ends carry no meaning after a square size, as with C++ `cin`. After a first line of
    /// exactly two numbers, each line is one move.
    ///
    /// # Errors
    /// If the text is no record, or breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        reader.begin_input();
        loop {
            match (reader.advance()?, self.size) {
                (true, Some(size)) if reader.line().after_moves_label().is_some() => {
                    reader.mark_origin(reader.line().data.len());
                    return read_run(size, reader, reader.line().data.find(':').map_or(0, |colon| colon + 1));
                }
                (true, Some(_)) if is_nearly_a_move(reader.line()) => break,
                (true, _) if is_title(reader.line()) => reader.skip_title(),
                (true, _) => break,
                (false, Some(size)) => return Ok(Record::new(Position::new(size))),
                (false, None) => return Err(reader.nothing_found("the size in dots, and then the moves")),
            }
        }
        reader.mark_origin(reader.line().data.len());
        let line = reader.line();
        let numbers = Numbers::of(line).collect::<Result<Vec<_>, _>>()?;
        let size_numbers = match (numbers.len(), self.size) {
            (0, _) => return Err(line.error(line.data, "expected the size in dots".to_owned())),
            (3.., Some(_)) if numbers.len() % 4 != 1 => 0,
            (2, _) => 2,
            _ => 1,
        };
        // A first line that is a whole move may yet begin a run. If it does not, the size is missing.
        let ends = <[Number; 4]>::try_from(&numbers[..]).ok().filter(|_| size_numbers == 1);
        let size_missing = ends.and_then(|ends| super::Line::new(ends.map(Number::value)).ok()).map(|_| no_size(line));
        let size = match self.size {
            Some(size) if size_numbers == 0 => size,
            _ => size_from(line, &numbers[..size_numbers])
                .and_then(|size| self.agreed(line, size))
                .map_err(|error| size_missing.clone().unwrap_or(error))?,
        };
        match size_numbers {
            2 => read_lines(size, reader),
            _ => read_run(size, reader, numbers[..size_numbers].last().map_or(0, |number| number.span().end)),
        }
        .map_err(|error| size_missing.unwrap_or(error))
    }

    /// Reads the next record of a batch. It ends at its last possible move, at the next size, or at
    /// a line `end`. After an error the batch goes on with the record after.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        let record =
            self.next_size(reader).and_then(|size| size.map(|size| batch_moves(size, reader)).transpose()).transpose();
        reader.end_input();
        reader.carry.begun = true;
        reader.carry.failed = matches!(record, Some(Err(_)));
        record
    }

    /// The text of a record, as both `read_record` and `next_record` read it.
    pub fn write(&self, record: &Record<Position>) -> String {
        let size = match record.position().size().in_dots() {
            (across, down) if across == down => across.to_string(),
            (across, down) => format!("{across} {down}"),
        };
        record.moves().iter().fold(size, |text, (_, line)| text + "\n" + &line.to_string())
    }

    fn agreed(&self, line: TextLine<'_>, size: Size) -> Result<Size, ReadError> {
        match self.size {
            Some(given) if given != size => {
                Err(line
                    .error(line.data, format!("this reads as a size of {size}, but the board was given as {given}")))
            }
            _ => Ok(size),
        }
    }

    fn next_size(&self, reader: &mut Reader<impl Read>) -> Result<Option<Size>, ReadError> {
        loop {
            let mut numbers = [Number::default(); 4];
            let count = match reader.advance() {
                Ok(false) => return Ok(None),
                Ok(true) => numbers::fill(reader.line(), &mut numbers),
                Err(_) if reader.carry.failed => continue,
                Err(error) => return Err(error),
            };
            let line = reader.line();
            match count {
                Ok(count @ 1..=2) => {
                    let size = self.agreed(line, size_from(line, &numbers[..count])?)?;
                    reader.mark_origin(line.data.len());
                    reader.begin_input();
                    return Ok(Some(size));
                }
                _ if is_end(line) => reader.carry.failed = false,
                _ if reader.carry.failed => {}
                _ if is_title(line) => reader.skip_title(),
                Ok(4) if reader.carry.begun => {
                    return Err(line.error(
                        line.data,
                        "a move after the end of a record: the next record begins with its size".to_owned(),
                    ));
                }
                Ok(_) => return Err(no_size(line)),
                Err(error) => return Err(error),
            }
        }
    }
}

fn no_size(line: TextLine<'_>) -> ReadError {
    line.error(line.data, "a record begins with its size in dots, `n` or `nx ny`, on a line of its own".to_owned())
}

fn batch_moves(size: Size, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
    let mut recorder = Recorder::new(size);
    while recorder.position().ending().is_none() && reader.advance()? {
        let line = reader.line();
        if let Some(ends) = numbers::plain_move(line.data) {
            recorder.play(line, line.data, ends)?;
            continue;
        }
        let mut numbers = [Number::default(); 4];
        match numbers::fill(line, &mut numbers) {
            Ok(1..=2) => {
                reader.hold();
                break;
            }
            Err(_) if is_end(line) => break,
            Err(_) if recorder.is_empty() && is_header(line) => reader.skip_title(),
            count => recorder.play_line(line, &numbers, count?)?,
        }
    }
    Ok(recorder.into_record())
}

/// Moves to the next line of moves in a lone record, and returns whether there is one.
fn advance_to_moves(recorder: &Recorder, reader: &mut Reader<impl Read>) -> Result<bool, ReadError> {
    while reader.advance()? {
        if is_end(reader.line()) {
            if reader.advance()? {
                let line = reader.line();
                return Err(line
                    .error(line.data, "nothing may follow `end`".to_owned())
                    .remedied_by(Some(Remedy::Batch)));
            }
            break;
        }
        if !recorder.is_empty() || !is_header(reader.line()) {
            return Ok(true);
        }
        reader.skip_title();
    }
    Ok(false)
}

fn read_lines(size: Size, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
    let mut recorder = Recorder::new(size);
    while advance_to_moves(&recorder, reader)? {
        let mut numbers = [Number::default(); 4];
        let count = numbers::fill(reader.line(), &mut numbers)?;
        recorder.play_line(reader.line(), &numbers, count)?;
    }
    Ok(recorder.into_record())
}

/// Reads moves without regard to line ends, from the line in hand less its first `skip` bytes.
fn read_run(size: Size, reader: &mut Reader<impl Read>, mut skip: usize) -> Result<Record<Position>, ReadError> {
    let mut recorder = Recorder::new(size);
    let (mut ends, mut filled) = ([0; 4], 0);
    // A line that left a move open. If the moves then go wrong, it is the likelier cause.
    let mut ragged = None;
    loop {
        let line = reader.line().narrowed(&reader.line().data[std::mem::take(&mut skip)..]);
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
        if !advance_to_moves(&recorder, reader)? {
            return open.map_or(Ok(recorder.into_record()), Err);
        }
        // One number on each line is a run as well, and says nothing of where a fault lies.
        ragged = open.filter(|_| Numbers::of(reader.line()).take(5).count() == 4);
    }
}
