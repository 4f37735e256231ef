//! A board that is written as one run of cells: `0,0,0,…,2,1,1,0,0`.

use super::{Format, Found};
use crate::ReadError;
use crate::connect4::Notation;
use crate::connect4::notation::board::Board;
use crate::connect4::notation::rows;
use crate::connect4::notation::settings::Item;
use crate::connect4::notation::written::{self, Written};
use crate::text::format::Fit;
use crate::text::{Notes, TextLine};

pub const FORMAT: Format = Format { name: "a flat board", fit, parse };

/// On a board that is no wider than this, the digits of a board could all be moves, and a legal game comes first.
const NARROW: usize = 3;

/// The cells, each with its line.
fn cells<'a>(item: &Item<'a>) -> (Vec<Written<'a>>, Vec<TextLine<'a>>) {
    let on_line = |&line| written::cells_of(&item.settings.notation, line).into_iter().map(move |cell| (cell, line));
    item.lines.iter().flat_map(on_line).unzip()
}

/// A program may spread the cells over lines, in one pair of brackets or with a cell on each.
fn is_one_run(notation: &Notation, lines: &[TextLine<'_>]) -> bool {
    let first = lines[0];
    if lines.len() == 1 {
        return !first.data.contains('/') && !rows::is_nested(first);
    }
    let has_one_each = lines.iter().all(|&line| written::values(line).count() <= 1 && line.data.len() < 30);
    let brackets: usize = lines.iter().map(|line| line.data.matches('[').count()).sum();
    let begins_with_row = written::cells_of(notation, first).len() == notation.row_length();
    let are_numbers = lines.iter().any(|&line| written::is_numeric(notation, line));
    are_numbers && !begins_with_row && (has_one_each || brackets == 1)
}

/// Whether the last cell is really another field, such as the winner. Without a header, it is taken to come last.
fn has_extra_field(item: &Item<'_>, cells: &[Written<'_>]) -> bool {
    let notation = &item.settings.notation;
    let Some(line) = item.only_line() else { return false };
    let is_last_apart = line.words().last() == cells.last().map(|last| last.text);
    cells.len() == notation.size.cells() + 1
        && is_last_apart
        && line.words().count() > 2
        && !line.data.ends_with([']', ')'])
}

fn fit(item: &Item<'_>) -> Fit {
    let notation = &item.settings.notation;
    let size = notation.size;
    if notation.row_count() == 1 || !is_one_run(notation, item.lines) {
        return Fit::No;
    }

    let (mut cells, _) = cells(item);
    if has_extra_field(item, &cells) {
        cells.pop();
    }
    let texts: Vec<&str> = cells.iter().map(|cell| cell.text).collect();
    let known = written::known(&cells);
    if known == size.cells()
        && known == cells.len()
        && size.width() > NARROW
        && !written::b_is_blank(notation, &texts, false)
    {
        return Fit::Yes;
    }

    let is_damaged = 4 * known > 3 * size.cells() && cells.len() + 1 >= size.cells();
    let is_cut_short = known + 1 >= cells.len() && known > 3 * notation.row_length();
    let has_other_symbols =
        cells.len() == size.cells() && size.width() > NARROW && written::distinct(texts.into_iter()) <= 3;
    if is_damaged || is_cut_short || has_other_symbols { Fit::Roughly } else { Fit::No }
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let (mut cells, lines) = cells(item);
    if has_extra_field(item, &cells) && cells.pop().is_some_and(|last| last.cell.is_some()) {
        let note = "it has one field more than the board has cells, so the last is ignored; a header would say which";
        notes.add_at(item.first(), note, None);
    }
    Board::new(&item.settings.notation, &cells, &|index| lines[index]).map(Found::Board)
}
