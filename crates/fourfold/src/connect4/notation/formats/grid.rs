//! A board that is written in rows. Its borders, labels and other decoration are removed here.

use super::{Format, Found};
use crate::connect4::flat::fits_on_its_side;
use crate::connect4::notation::board::{self, Board};
use crate::connect4::notation::rows::{self, Row};
use crate::connect4::notation::settings::Item;
use crate::connect4::notation::turn;
use crate::connect4::{Notation, Size};
use crate::text::format::Fit;
use crate::text::{Notes, TextLine};
use crate::{ReadError, Remedy};

pub const FORMAT: Format = Format { name: "a grid, which is clearer in `R`, `B` and `.`", fit, parse };

/// More than the tallest grid has, even with a rule below each row.
const MOST_LINES: usize = 200;

/// The rows of an item, and the decoration that says something about them.
struct Rows<'a> {
    rows: Vec<Row<'a>>,
    /// A line that labels the columns from 0.
    labels_from_zero: Option<TextLine<'a>>,
    /// A line below the grid that holds only the name of the player to move.
    mover: Option<TextLine<'a>>,
}

impl<'a> Rows<'a> {
    fn of(item: &Item<'a>) -> Self {
        let notation = &item.settings.notation;
        let mut rows: Vec<Row<'a>> = Vec::new();
        for &line in item.lines.iter().filter(|line| line.is_text()) {
            rows.extend(Row::all_on(notation, line));
            if rows.len() > MOST_LINES {
                break;
            }
        }
        if let Some(empty) = rows.iter().find_map(Row::empty_symbol) {
            rows.retain(|row| row.filler().is_none_or(|mark| mark == empty));
        }

        let mut mover = None;
        if rows.len() > notation.row_count() {
            mover = rows.pop_if(|row| rows::names_mover(notation, row.line)).map(|row| row.line);
        }
        let mut found = Self { rows, labels_from_zero: None, mover };
        found.remove_labels(notation, 0);
        while found.remove_labels(notation, found.rows.len().saturating_sub(1)) {}
        found
    }

    /// Removes the row at `index` if it labels the columns, and returns whether it does.
    fn remove_labels(&mut self, notation: &Notation, index: usize) -> bool {
        // `012` may be a row of cells, so it labels the columns only if the grid has no room for it.
        let is_spare =
            |row: &&Row<'_>| self.rows.len() > 1 && (row.unknown > 0 || self.rows.len() > notation.row_count());
        let Some(first) = self.rows.get(index).filter(is_spare).and_then(Row::first_column_label) else { return false };
        let line = self.rows.remove(index).line;
        if first == '0' && notation.is_by_rows() {
            self.labels_from_zero = Some(line);
        }
        true
    }
}

fn has_shape(notation: &Notation, rows: &[Row<'_>]) -> bool {
    rows.len() == notation.row_count() && rows.iter().all(Row::fits)
}

fn fit(item: &Item<'_>) -> Fit {
    let notation = &item.settings.notation;
    let is_one_row = item.only_line().is_some_and(|line| !line.data.contains('/') && !rows::is_nested(line));
    // A lone line of digits is more likely moves, and a long one a flat board.
    let is_digits_or_long = |line: TextLine<'_>| {
        line.data.contains(|c: char| c.is_ascii_digit()) || line.words().nth(3 * notation.row_length()).is_some()
    };
    if is_one_row && notation.row_count() > 1 && is_digits_or_long(item.first()) {
        return Fit::No;
    }
    let rows = Rows::of(item).rows;
    if has_shape(notation, &rows) {
        return Fit::Yes;
    }

    let is_row = |row: &&Row<'_>| {
        let is_in_known_symbols = row.unknown == 0 && row.cells.len() >= 2;
        is_in_known_symbols || row.nearly_fits() || (rows.len() > 1 && row.has_few_symbols())
    };
    let resembles = match &rows[..] {
        [] => false,
        [row] => {
            let is_short = row.cells.len() <= 3 * notation.row_length() && row.cells.len() + 1 < notation.size.cells();
            is_row(&row) && is_short
        }
        _ => 2 * rows.iter().filter(is_row).count() >= rows.len(),
    };
    if resembles { Fit::Roughly } else { Fit::No }
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let notation = &item.settings.notation;
    let Rows { rows, labels_from_zero, mover } = Rows::of(item);
    if !has_shape(notation, &rows) {
        return Err(misshapen(notation, &rows));
    }
    check_labels(notation, &rows)?;

    let written: Vec<_> = rows.iter().flat_map(|row| row.cells.iter().copied()).collect();
    let mut board = Board::new(notation, &written, &|index| rows[index / notation.row_length()].line)?;
    if let Some(line) = labels_from_zero.filter(|_| !notation.zero_based) {
        let note = "these labels count the columns from 0, but moves and answers count them from 1";
        notes.add_at(line, note, Some(Remedy::ZeroBased));
    }
    if let Some(line) = mover {
        board.stated = Some(turn::named(notation, line.data).ok_or_else(|| line.refuse("this names neither player"))?);
    }
    Ok(Found::Board(board))
}

/// Checks that the numbers beside the rows count them. If they do not, one of them may be an extra cell.
fn check_labels(notation: &Notation, rows: &[Row<'_>]) -> Result<(), ReadError> {
    let last = rows.len() - 1;
    let fitting =
        |label: &dyn Fn(usize) -> Option<usize>| (0..).zip(rows).take_while(|&(y, row)| row.label == label(y)).count();
    let mut most = fitting(&|_| None);
    for first in [0, 1] {
        most = most.max(fitting(&|y| Some(first + y))).max(fitting(&|y| Some(first + last - y)));
    }
    let Some(row) = rows.get(most) else { return Ok(()) };
    let rule = format!("each has {} cells, and all or none have their number beside them", notation.row_length());
    Err(row.line.refuse(format!("this row does not fit the others: {rule}")))
}

/// The error for rows that do not make the notation's board. There is at least one.
fn misshapen(notation: &Notation, rows: &[Row<'_>]) -> ReadError {
    let (fitting, others): (Vec<&Row<'_>>, Vec<&Row<'_>>) = rows.iter().partition(|row| row.fits());
    if fitting.len() == notation.row_count()
        && let Some(other) = others.iter().find(|row| !row.nearly_fits() && row.first_column_label().is_none())
    {
        return other.line.refuse("this line is no part of the grid, and is not a caption: put `#` before it");
    }
    for row in rows {
        if let Some(written) = row.cells.iter().find(|written| written.cell.is_none()) {
            return board::unknown_symbol(notation, row.line, written.text);
        }
    }

    let repeats_a_label = rows.windows(2).any(|pair| pair[0].label.is_some() && pair[0].label == pair[1].label);
    let labels_are_cells =
        repeats_a_label || (rows.len() == notation.row_count() && check_labels(notation, rows).is_err());
    let length = |row: &Row<'_>| row.cells.len() + usize::from(labels_are_cells && row.label.is_some());
    let is_ragged = rows.iter().any(|row| length(row) != length(&rows[0]));
    if is_ragged && let Some(row) = rows.iter().find(|row| length(row) != notation.row_length()) {
        let noun = if notation.is_by_rows() { "row" } else { "column" };
        let cells = if length(row) == 1 { "cell" } else { "cells" };
        let expected = format!("a {noun} of the {} board has {}", notation.size, notation.row_length());
        return row.line.refuse(format!("this {noun} has {} {cells}, but {expected}", length(row)));
    }
    wrong_size(notation, rows, length(&rows[0]))
}

/// The error for `rows` that all have this `length`.
fn wrong_size(notation: &Notation, rows: &[Row<'_>], length: usize) -> ReadError {
    let size = notation.size;
    let (width, height) = notation.sides(length, rows.len());
    let message = format!("the grid is {width}x{height}, but the board is {size}");
    let other_size = Size::new(width, height).ok().map(Remedy::Size);

    if length != notation.row_length() {
        let cells: Vec<_> = rows.iter().flat_map(|row| &row.cells).map(|written| written.cell.flatten()).collect();
        let is_turned = (height, width) == (size.width(), size.height()) && cells.len() == size.cells();
        let advice = if is_turned && fits_on_its_side(size, &cells) { ": is it on its side?" } else { "" };
        rows[0].line.refuse(message + advice).remedied_by(other_size)
    } else if let Some(extra) = rows.get(notation.row_count()) {
        let is_several = rows.len().is_multiple_of(notation.row_count());
        extra.line.refuse(message + ": it has too many rows").remedied_by(if is_several {
            Some(Remedy::Batch)
        } else {
            other_size
        })
    } else {
        rows[rows.len() - 1].line.refuse(message + ": is a row missing?").remedied_by(other_size)
    }
}
