//! An input that stands alone.

use super::header::Header;
use super::reading::{Input, Reading, WANTED};
use super::rows::{self, Row};
use super::{cells, documents, grid, list, one_line};
use crate::connect4::Grid;
use crate::text::{AnyReader, Block, Place, TextLine, openspiel, other_game};
use crate::{ReadError, Record, Remedy};

/// The largest board has fewer cells, even with one on each line.
const MOST_LINES: usize = 1100;

pub(super) fn read(reading: &mut Reading, reader: &mut AnyReader<'_>) -> Result<Input, ReadError> {
    reader.lines.begin_input();
    let other_game = other_game::boxes(&mut reader.lines);
    let input = read_any(reading, reader).map_err(|error| other_game.unwrap_or(error))?;
    reading.pass_notes_to(reader);
    Ok(input)
}

fn read_any(reading: &mut Reading, reader: &mut AnyReader<'_>) -> Result<Input, ReadError> {
    let (mut header, mut block, mut bytes) = (Header::None, Block::default(), 0);
    while reader.lines.advance()? {
        let line = reader.lines.line();
        if block.len() == 0 && (reader.lines.at_document() || openspiel::begins(line)) {
            let input = documents::read(reading, reader, Place::Alone)?;
            return nothing_more(reader, "the document", Some(Remedy::Batch))
                .and(input.ok_or_else(|| reader.nothing_found(WANTED)));
        }
        if line.after_moves_label().is_some() {
            reader.lines.hold();
            break;
        }
        if reading.take_caption(reader)? {
            continue;
        }
        let line = reader.lines.line();
        if block.len() == 0 {
            let of_cells = Header::of_cells(reading.size(), line);
            if of_cells.is_some() || rows::is_title(reading.size(), line, Place::Alone) {
                header = of_cells.unwrap_or_else(|| Header::of_fields(line));
                reader.skip_title();
                continue;
            }
            reader.mark_origin();
        }
        let line = reader.lines.line();
        bytes += line.data.len();
        if block.len() == MOST_LINES || bytes > rows::LONGEST_POSITION || reader.lines.at_document() {
            return Err(line
                .error(line.data, "this is more than one position".to_owned())
                .remedied_by(Some(Remedy::Batch)));
        }
        block.push(line);
    }
    let (lines, has_moves) = (block.lines(), reader.lines.advance()?);
    let mut record = match (&lines[..], has_moves) {
        ([], false) => return Err(reader.nothing_found(WANTED)),
        (_, false) => return body(reading, &lines, header),
        ([], true) => {
            reader.mark_origin();
            reading.empty_board()
        }
        (_, true) => match body(reading, &lines, header)? {
            Input::Board(grid) => Record::new(reading.position(grid, reader)?),
            Input::Game(_) => {
                return Err(lines[0].error(lines[0].data, "only a grid may come before a `moves:` line".to_owned()));
            }
        },
    };
    let line = reader.lines.line();
    let moves = line.narrowed(line.after_moves_label().unwrap_or(line.data));
    if lines.is_empty() && crate::text::link::Link::of(moves).is_some() {
        return one_line::read(reading, moves, Header::None, Place::Alone).map(|(input, _)| input);
    }
    one_line::play(reading, moves, &mut record)?;
    if lines.is_empty() {
        reading.check_turn(&record, line.number);
    }
    nothing_more(reader, "the `moves:` line", None).map(|()| Input::Game(record))
}

fn nothing_more(reader: &mut AnyReader<'_>, after: &str, remedy: Option<Remedy>) -> Result<(), ReadError> {
    if !reader.lines.advance()? {
        return Ok(());
    }
    let line = reader.lines.line();
    Err(line.error(line.data, format!("nothing may follow {after}")).remedied_by(remedy))
}

/// Reads the lines of data, of which there is at least one.
fn body(reading: &mut Reading, lines: &[TextLine<'_>], header: Header) -> Result<Input, ReadError> {
    let size = reading.size();
    let rows: Vec<Row<'_>> = lines.iter().flat_map(|&line| Row::all_on(size, line)).collect();
    let rows = grid::without_rulers(size, &rows);
    if let [line] = *lines
        && !is_lone_row(reading, line, rows)?
    {
        return one_line::read(reading, line, header, Place::Alone).map(|(input, _)| input);
    }
    if one_line::is_cells(lines[0]) && !rows.iter().any(|row| row.fits(size)) {
        let mut record = reading.empty_board();
        return cells::play(lines, &mut record).map(|()| Input::Game(record));
    }
    if let Some(input) = wrapped(reading, lines) {
        return input;
    }
    let alone = |line| one_line::read(&mut Reading::new(&reading.notation), line, header, Place::Batch).is_ok();
    if let [first, second, ..] = *lines
        && !Row::of(size, first).fits(size)
        && !rows::is_ruler(size, first)
        && rows.iter().filter(|row| row.fits(size)).count() * 2 < rows.len().max(lines.len())
        && (rows.len() != size.height() || rows[0].unknown() > 1 || rows[0].cells.len() > 2 * size.width())
        && alone(first)
    {
        return Err(match alone(second) {
            true => second
                .error(second.data, "a second position: one game goes on one line".to_owned())
                .remedied_by(Some(Remedy::Batch)),
            false => second.error(second.data, "nothing may follow a move list or a flat board".to_owned()),
        });
    }
    if rows.is_empty() {
        return Err(lines[0].error(lines[0].data, "this frame holds no grid".to_owned()));
    }
    let several = lines.len() > 1 && rows.len() != size.height() && lines.iter().all(|&line| alone(line));
    grid::assemble(size, rows).map(Input::Board).map_err(|error| match several {
        true => lines[1]
            .error(lines[1].data, "a second position: one game goes on one line".to_owned())
            .remedied_by(Some(Remedy::Batch)),
        false => error,
    })
}

/// Whether an input of one line is the one row of a grid, and not a move list.
fn is_lone_row(reading: &Reading, line: TextLine<'_>, rows: &[Row<'_>]) -> Result<bool, ReadError> {
    let (size, [row]) = (reading.size(), rows) else { return Ok(false) };
    let whole_grid = size.height() == 1 && row.fits(size);
    if whole_grid && list::is_valid(&reading.notation, line) {
        let message =
            "this could be a grid or a move list: write a grid with R, B and `.`, or put `moves:` before a list";
        return Err(line.error(line.data, message.to_owned()));
    }
    let is_short_row = row.unknown() == 0 && row.cells.len() <= 3 * size.width() && row.cells.len() < size.cells() - 1;
    Ok(whole_grid
        || is_short_row
            && !list::looks_like_list(size, line)
            && !line.data.starts_with(|c: char| c.is_ascii_digit() || c == '-')
            && !one_line::is_cells(line))
}

/// A flat board or a move list that a program has spread over lines: in one pair of brackets, as
/// NumPy does, or with a value on each line.
fn wrapped(reading: &mut Reading, lines: &[TextLine<'_>]) -> Option<Result<Input, ReadError>> {
    let size = reading.size();
    let brackets: usize = lines.iter().map(|line| line.data.matches('[').count()).sum();
    let one_each = size.width() > 1 && lines.iter().all(|&line| rows::values(line).count() <= 1);
    let written: Vec<_> =
        lines.iter().flat_map(|&line| rows::cells_of(line).into_iter().map(move |cell| (cell, line))).collect();
    let is_numeric = lines.iter().filter(|&&line| rows::is_numeric(line)).count() * 2 > lines.len();
    if is_numeric && (brackets == 1 || one_each) && written.len() > 3 * size.width()
        || is_numeric && one_each && written.len() == size.cells()
    {
        let cells: Vec<_> = written.iter().map(|&(cell, _)| cell).collect();
        let known = cells.iter().filter(|(cell, _)| cell.is_some()).count();
        if known + 2 >= cells.len() {
            let grid: Result<Grid, _> = match cells.len() == size.cells() {
                true => grid::from_written(size, &cells, |index| written[index].1),
                false => Err(one_line::miscounted(size, lines[0], cells.len())),
            };
            return Some(grid.map(Input::Board));
        }
    }
    let is_item = |line: &TextLine<'_>| line.data.ends_with(',') && line.words().all(|word| word.len() <= 2);
    (one_each && lines.len() > 1 && lines[..lines.len() - 1].iter().all(is_item)).then(|| {
        let mut record = reading.empty_board();
        lines.iter().try_for_each(|&line| list::play(&reading.notation, line, &mut record))?;
        reading.notes.extend(list::zero_based_note(&reading.notation, lines[0].number, &record));
        Ok(Input::Game(record))
    })
}
