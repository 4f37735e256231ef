//! From rows or a flat run of cells to a grid.

use super::rows::{Bits, Cell, Row, is_ruler};
use crate::connect4::flat::{fits_on_its_side, floats};
use crate::connect4::{Grid, Size};
use crate::text::{TextLine, quoted};
use crate::{ReadError, Remedy, RuleErrorKind};

/// The grid of these rows from the top, or else the row and the column of a disc that floats.
#[inline]
pub(super) fn stack(size: Size, rows: &[Bits]) -> Result<Grid, (usize, usize)> {
    let mut grid = Grid::new(size);
    for (y, row) in rows.iter().rev().enumerate() {
        let floating = grid.lay_row(y, row.red, row.blue);
        if floating != 0 {
            return Err((rows.len() - 1 - y, floating.trailing_zeros() as usize));
        }
    }
    Ok(grid)
}

/// The grid of all its cells with their text, top row first. `line_of` gives the line of the cell with an index.
pub(super) fn from_written<'a>(
    size: Size,
    written: &[(Option<Cell>, &'a str)],
    line_of: impl Fn(usize) -> TextLine<'a>,
) -> Result<Grid, ReadError> {
    let fault = |index: usize, message| line_of(index).error(written[index].1, message);
    if let Some(index) = written.iter().position(|(cell, _)| cell.is_none()) {
        return Err(no_cell(line_of(index), written[index].1));
    }
    let first = |start| written.iter().position(|(_, text)| text.starts_with(start));
    if let Some((two, minus_one)) = first("2").zip(first("-1").or(first("−1"))) {
        return Err(fault(two.max(minus_one), "the second player's discs are both 2 and -1".to_owned()));
    }
    let cells: Vec<Cell> = written.iter().map(|(cell, _)| cell.flatten()).collect();
    Grid::arrange(size, &cells, |x, y| y * size.width() + x).map_err(|index| {
        fault(index, format!("this disc {}", floats(size, &cells))).breaking(RuleErrorKind::Impossible)
    })
}

fn no_cell(line: TextLine<'_>, text: &str) -> ReadError {
    let rest = &line.text[text.as_ptr().addr() - line.text.as_ptr().addr()..];
    match text.chars().count() == 1 || text.starts_with('#') {
        true => line.unknown_character(rest, "a cell is R for red, B for blue or `.` for empty"),
        false => line.error(text, format!("{} is no cell: as a number, a cell is 0, 1, or 2 or -1", quoted(text))),
    }
}

/// `rows` without the names of the columns above and below them.
pub(super) fn without_rulers<'r, 'a>(size: Size, mut rows: &'r [Row<'a>]) -> &'r [Row<'a>] {
    // `012` may be a row of cells, so it names the columns only if the grid has no room for it.
    let names_columns = |row: &Row<'_>, count: usize| {
        count > 1 && (row.unknown() > 0 || count > size.height()) && is_ruler(size, row.line)
    };
    if let [above, rest @ ..] = rows
        && names_columns(above, rows.len())
    {
        rows = rest;
    }
    if let [rest @ .., below] = rows
        && names_columns(below, rows.len())
    {
        rows = rest;
    }
    rows
}

/// The grid of `rows`, of which there is at least one.
pub(super) fn assemble(size: Size, rows: &[Row<'_>]) -> Result<Grid, ReadError> {
    if rows.len() != size.height() || !rows.iter().all(|row| row.fits(size)) {
        return Err(misshapen(size, rows));
    }
    check_labels(size, rows)?;
    let written: Vec<_> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    from_written(size, &written, |index| rows[index / size.width()].line)
}

/// Unless the numbers beside the rows count them, one may be a cell too many.
fn check_labels(size: Size, rows: &[Row<'_>]) -> Result<(), ReadError> {
    let last = rows.len() - 1;
    let ways: [&dyn Fn(usize) -> Option<usize>; 5] =
        [&|_| None, &|y| Some(y), &|y| Some(y + 1), &|y| Some(last - y), &|y| Some(last + 1 - y)];
    let fitting =
        |way: &&dyn Fn(usize) -> Option<usize>| (0..).zip(rows).take_while(|(y, row)| row.label == way(*y)).count();
    let Some(row) = rows.get(ways.iter().map(fitting).max().unwrap_or(0)) else { return Ok(()) };
    let message = format!(
        "this row does not fit the others: each has {} cells, and all or none have their number beside them",
        size.width()
    );
    Err(row.line.error(row.line.data, message))
}

#[cold]
fn misshapen(size: Size, rows: &[Row<'_>]) -> ReadError {
    if let Some((row, (_, text))) =
        rows.iter().find_map(|row| Some((row, row.cells.iter().find(|(cell, _)| cell.is_none())?)))
    {
        return no_cell(row.line, text);
    }
    let written = |row: &Row<'_>| {
        row.cells.len()
            + usize::from(row.label.is_some() && check_labels(size, rows).is_err() && rows.len() == size.height())
    };
    let width = written(&rows[0]);
    if let Some(row) =
        rows.iter().find(|row| written(row) != size.width()).filter(|_| rows.iter().any(|row| written(row) != width))
    {
        return row.line.error(
            row.line.data,
            format!("this row has {} cells, but a row of the {size} board has {}", written(row), size.width()),
        );
    }
    let cells = || rows.iter().flat_map(|row| &row.cells).map(|(cell, _)| cell.flatten()).collect::<Vec<_>>();
    let advice = match rows.len() {
        count if (count, width) == (size.width(), size.height()) && fits_on_its_side(size, &cells()) => {
            ": is it on its side?"
        }
        _ if width != size.width() => "",
        count if count < size.height() => ": is a row missing?",
        _ => ": it has too many rows",
    };
    let several = width == size.width() && rows.len().is_multiple_of(size.height());
    let remedy = if several { Some(Remedy::Batch) } else { Size::new(width, rows.len()).ok().map(Remedy::Size) };
    let line = rows[if width == size.width() { size.height().min(rows.len() - 1) } else { 0 }].line;
    line.error(line.data, format!("the grid is {width}x{}, but the board is {size}{advice}", rows.len()))
        .remedied_by(remedy)
}
