//! From rows to a grid.

use std::io::Read;

use super::rows::{Cells, Row, Rows, cell, is_title};
use super::{Notation, list};
use crate::connect4::{Grid, Size};
use crate::text::{TextLine, is_separator};
use crate::{ReadError, Reader, Remedy, RuleErrorKind};

/// Whether an input of one line is the row of a grid, and not a move list.
pub(super) fn is_lone_row(notation: &Notation, line: TextLine<'_>) -> Result<bool, ReadError> {
    let size = notation.size;
    let cells = || line.data.chars().filter(|&c| !is_separator(c));
    let all_cells = cells().all(|c| cell(c).is_some());
    if !list::looks_like_list(size, line) {
        return Ok(all_cells && !line.data.starts_with(|c: char| c.is_ascii_digit())
            || size.height() == 1 && cells().count() == size.width());
    }
    let whole_grid = all_cells && size.height() == 1 && cells().count() == size.width();
    if whole_grid && notation.game_from_empty(line).is_ok() {
        let message =
            "this could be a grid or a move list: write a grid with R, B and `.`, or put `moves:` before a list";
        return Err(line.error(line.data, message.to_owned()));
    }
    Ok(whole_grid)
}

/// The grid that all of `rows` make.
pub(super) fn whole(notation: &Notation, rows: &Rows) -> Result<Grid, ReadError> {
    let size = notation.size;
    let mut body = rows.all();
    // `012` may be a row of cells, so it names the columns only if the grid has no room for it.
    let names_columns =
        |row: &Row, count: usize| row.ruler && count > 1 && (row.cells.unknown > 0 || count > size.height());
    if let [above, rest @ ..] = body
        && names_columns(above, body.len())
    {
        body = rest;
    }
    if let [rest @ .., below] = body
        && names_columns(below, body.len())
    {
        body = rest;
    }
    let is_list = |row: &Row| {
        list::batch_field(notation, rows.line_of(row))
            .is_ok_and(|field| list::looks_like_list(size, rows.line_of(row).narrowed(field)))
    };
    if let [_, second, ..] = body
        && body.iter().all(is_list)
        && body.iter().any(|row| row.cells.unknown > 0 && row.cells.count != size.width() || row.cells.unknown > 2)
    {
        let line = rows.line_of(second);
        return Err(line
            .error(line.data, "a second move list: one game goes on one line".to_owned())
            .remedied_by(Some(Remedy::Batch)));
    }
    if let [first, second, ..] = body
        && body.len() != size.height()
        && first.cells.unknown > 1
        && notation.game_from_empty(rows.line_of(first)).is_ok()
    {
        let line = rows.line_of(second);
        return Err(line.error(line.data, "nothing may follow a move list".to_owned()));
    }
    assemble(size, rows, body)
}

/// Reads the next grid of a batch. `rows` holds any that were read ahead.
pub(super) fn next(size: Size, rows: &mut Rows, reader: &mut Reader<impl Read>) -> Option<Result<Grid, ReadError>> {
    let mut failure = gather(size, rows, reader, size.height()).err();
    let mut count = rows.len().min(size.height());
    // Blank lines mean nothing, except that a whole grid after one shows that the rows before it
    // lost a companion. Without this, one lost row would shift every later grid.
    if let Some(gap) =
        rows.all()[..count].iter().rposition(|row| row.after_gap).filter(|&gap| gap > 0 && failure.is_none())
    {
        failure = gather_block(size, rows, reader, gap + size.height() + 1).err();
        let block = 1 + rows.all()[gap + 1..].iter().take_while(|row| !row.after_gap).count();
        if block == size.height() {
            count = gap;
        }
    }
    reader.end_input();
    let grid = match (failure, rows.line(0)) {
        (Some(error), _) => Err(error),
        (None, None) => return None,
        (None, Some(first)) => {
            reader.set_origin(first.number, first.data);
            assemble(size, rows, &rows.all()[..count])
        }
    };
    rows.consume(count);
    Some(grid)
}

/// Reads until there are `count` rows. A line that cannot be read counts as one of them.
fn gather(size: Size, rows: &mut Rows, reader: &mut Reader<impl Read>, count: usize) -> Result<(), ReadError> {
    let (mut failure, mut unreadable) = (None, 0);
    while rows.len() + unreadable < count {
        match reader.advance() {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) => {
                failure.get_or_insert(error);
                unreadable += 1;
                continue;
            }
        }
        if reader.after_gap() && failure.is_some() {
            reader.hold();
            break;
        }
        if rows.is_empty() {
            if Cells::plain(size, reader.line().data).is_none() && is_title(size, reader.line()) {
                reader.skip_title();
                continue;
            }
            reader.begin_input();
        }
        rows.push(size, reader.line(), reader.after_gap());
        rows.drop_plain_ruler();
        if rows.is_empty() {
            reader.end_input();
        }
    }
    failure.map_or(Ok(()), Err)
}

/// Reads on to the next blank line or title, but to no more than `most` rows.
fn gather_block(size: Size, rows: &mut Rows, reader: &mut Reader<impl Read>, most: usize) -> Result<(), ReadError> {
    while rows.len() < most && reader.advance_one()? {
        if reader.line().data.is_empty() {
            reader.mark_gap();
            break;
        }
        if is_title(size, reader.line()) {
            reader.hold();
            break;
        }
        rows.push(size, reader.line(), false);
        rows.drop_plain_ruler();
    }
    Ok(())
}

/// The grid of the rows in `body`, of which there is at least one.
fn assemble(size: Size, rows: &Rows, body: &[Row]) -> Result<Grid, ReadError> {
    if body.len() != size.height() || body.iter().any(|row| row.cells.unknown > 0 || row.cells.count != size.width()) {
        return Err(misshapen(size, rows, body));
    }
    let mut grid = Grid::new(size);
    for (y, row) in body.iter().rev().enumerate() {
        let floating = grid.lay_row(y, row.cells.red, row.cells.blue);
        if floating != 0 {
            let (line, x) = (rows.line_of(row), floating.trailing_zeros() as usize);
            let disc = line.data.matches(|c| !is_separator(c)).nth(x).unwrap_or(line.data);
            let upside_down = body[0].cells.red | body[0].cells.blue != 0 && y == 1;
            let advice = if upside_down { "; a grid has its top row first" } else { "" };
            return Err(line
                .error(disc, format!("this disc floats above an empty cell{advice}"))
                .breaking(RuleErrorKind::Impossible));
        }
    }
    Ok(grid)
}

#[cold]
fn misshapen(size: Size, rows: &Rows, body: &[Row]) -> ReadError {
    for line in body.iter().map(|row| rows.line_of(row)) {
        if let Some(at) = line.data.find(|c| !is_separator(c) && cell(c).is_none()) {
            return line.unknown_character(&line.data[at..], "a cell is R for red, B for blue or `.` for empty");
        }
    }
    let width = body[0].cells.count;
    let rectangular = body.iter().all(|row| row.cells.count == width);
    if let Some(row) = body.iter().find(|row| !rectangular && row.cells.count != size.width()) {
        let line = rows.line_of(row);
        return line.error(
            line.data,
            format!("this row has {} cells, but a row of the {size} board has {}", row.cells.count, size.width()),
        );
    }
    let advice = match body.len() {
        _ if width != size.width() => "",
        count if count < size.height() => ": is a row missing?",
        _ => ": it has too many rows",
    };
    let several = width == size.width() && body.len().is_multiple_of(size.height());
    let remedy = if several { Some(Remedy::Batch) } else { Size::new(width, body.len()).ok().map(Remedy::Size) };
    let line = rows.line_of(&body[if width == size.width() { size.height().min(body.len() - 1) } else { 0 }]);
    line.error(line.data, format!("the grid is {width}x{}, but the board is {size}{advice}", body.len()))
        .remedied_by(remedy)
}
