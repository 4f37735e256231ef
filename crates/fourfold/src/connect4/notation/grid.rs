//! A board that is written in rows. Its borders, labels and other decoration are removed here.

use super::board::{self, Written};
use super::reading::Reading;
use super::rows::Row;
use crate::connect4::flat::fits_on_its_side;
use crate::connect4::{Grid, Size};
use crate::text::{Caption, Syntax, TextLine};
use crate::{ReadError, Remedy};

/// The rows on some lines, and the decoration that says something about them.
pub(super) struct Rows<'a> {
    pub rows: Vec<Row<'a>>,
    /// A line that labels the columns from 0.
    labels_from_zero: Option<TextLine<'a>>,
    /// A line below the grid that holds only the name of the player to move.
    mover: Option<TextLine<'a>>,
}

impl<'a> Rows<'a> {
    pub fn of(reading: &Reading<'_>, lines: &[TextLine<'a>]) -> Self {
        let (notation, height) = (&reading.notation, reading.size().height());
        let mut rows: Vec<Row<'a>> = lines.iter().take(200).flat_map(|&line| Row::all_on(notation, line)).collect();
        remove_rules(&mut rows, |row| row);
        let mover = (rows.len() > height).then(|| rows.pop_if(|row| names_mover(reading, row.line))).flatten();
        let mut labels_from_zero = None;
        for is_top in [true, false] {
            let (index, count) = (if is_top { 0 } else { rows.len().saturating_sub(1) }, rows.len());
            // `012` may be a row of cells, so it labels the columns only if the grid has no room for it.
            let row = rows.get(index).filter(|row| count > 1 && (row.unknown > 0 || count > height));
            if let Some(first) = row.and_then(Row::first_column_label) {
                labels_from_zero = Some(rows.remove(index).line).filter(|_| first == '0').or(labels_from_zero);
            }
        }
        Self { rows, labels_from_zero, mover: mover.map(|row| row.line) }
    }

    /// Builds the grid. `first` is the line where it begins.
    pub fn read(&self, reading: &mut Reading<'_>, first: TextLine<'_>) -> Result<Grid, ReadError> {
        let (size, rows) = (reading.size(), &self.rows);
        if rows.is_empty() {
            return Err(first.refuse("this frame holds no grid"));
        } else if rows.len() != size.height() || !rows.iter().all(Row::fits) {
            return Err(misshapen(reading, rows));
        }
        check_labels(size, rows)?;
        let written: Vec<Written<'_>> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
        let grid = board::build(reading, &written, &|index| rows[index / size.width()].line)?;
        if let Some(line) = self.labels_from_zero.filter(|_| !reading.notation.zero_based) {
            let note = "these labels count the columns from 0, but moves and answers count them from 1";
            reading.context.note(line, note, Some(Remedy::ZeroBased));
        }
        if let Some(line) = self.mover {
            let to_move =
                reading.player(&line.data.to_lowercase()).ok_or_else(|| line.refuse("this names neither player"))?;
            let is_numbered = line.data.parse::<i8>().is_ok();
            reading
                .apply(Caption { to_move: Some(to_move), is_numbered, is_title: true, ..Caption::default() }, line)?;
        }
        Ok(grid)
    }
}

/// Whether the line could be the name or the number of the player to move, and nothing else.
pub(super) fn names_mover(reading: &Reading<'_>, line: TextLine<'_>) -> bool {
    reading.size().width() > 2
        && line.data.len() <= 24
        && (line.data == "0" || reading.player(&line.data.to_lowercase()).is_some())
}

/// Removes the rows that are really rules or spacers. `-------` is one, if the grid writes an empty cell in another
/// way.
pub(super) fn remove_rules<'a, T>(items: &mut Vec<T>, row: impl Fn(&T) -> &Row<'a>) {
    let filler = |row: &Row<'_>| {
        ["-", "_", ""].into_iter().find(|&mark| row.fits() && row.cells.iter().all(|cell| cell.text == mark))
    };
    let cells = items.iter().map(&row).filter(|row| row.fits() && filler(row).is_none()).flat_map(|row| &row.cells);
    if let Some(empty) = cells.into_iter().find(|written| written.cell == Some(None)).map(|written| written.text) {
        items.retain(|item| filler(row(item)).is_none_or(|mark| mark == empty));
    }
}

/// Checks that the numbers beside the rows count them. If they do not, one of them may be an extra cell.
fn check_labels(size: Size, rows: &[Row<'_>]) -> Result<(), ReadError> {
    let last = rows.len() - 1;
    let label = |way: usize, y: usize| [None, Some(y), Some(y + 1), Some(last - y), Some(last + 1 - y)][way];
    let fitting = |way| (0..).zip(rows).take_while(|&(y, row)| row.label == label(way, y)).count();
    let Some(row) = rows.get((0..5).map(fitting).max().unwrap_or(0)) else { return Ok(()) };
    let rule = format!("each has {} cells, and all or none have their number beside them", size.width());
    Err(row.line.refuse(format!("this row does not fit the others: {rule}")))
}

#[cold]
fn misshapen(reading: &Reading<'_>, rows: &[Row<'_>]) -> ReadError {
    let size = reading.size();
    if let Some((row, written)) =
        rows.iter().find_map(|row| Some((row, row.cells.iter().find(|it| it.cell.is_none())?)))
    {
        return board::unknown_symbol(reading, row.line, written.text);
    }
    let labels_are_cells = rows.len() == size.height() && check_labels(size, rows).is_err();
    let count = |row: &Row<'_>| row.cells.len() + usize::from(labels_are_cells && row.label.is_some());
    let (width, height) = (count(&rows[0]), rows.len());
    let is_ragged = rows.iter().any(|row| count(row) != width);
    if let Some(row) = rows.iter().find(|row| is_ragged && count(row) != size.width()) {
        return row.line.refuse(format!(
            "this row has {} cells, but a row of the {size} board has {}",
            count(row),
            size.width()
        ));
    }
    let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).map(|written| written.cell.flatten()).collect();
    let other_size = Size::new(width, height).ok().map(Remedy::Size);
    let (advice, remedy) = match width == size.width() {
        false if (height, width) == (size.width(), size.height()) && fits_on_its_side(size, &cells) => {
            (": is it on its side?", other_size)
        }
        false => ("", other_size),
        true if height < size.height() => (": is a row missing?", other_size),
        true => (
            ": it has too many rows",
            if height.is_multiple_of(size.height()) { Some(Remedy::Batch) } else { other_size },
        ),
    };
    let line = rows[if width == size.width() { size.height().min(height - 1) } else { 0 }].line;
    line.refuse(format!("the grid is {width}x{height}, but the board is {size}{advice}")).remedied_by(remedy)
}
