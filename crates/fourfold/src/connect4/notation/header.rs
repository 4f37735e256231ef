//! The header of a table, which says where on each line the position is.

use super::board::{self, Written};
use super::reading::Reading;
use super::{flat, rows};
use crate::ReadError;
use crate::connect4::{Grid, Size};
use crate::text::table::Table;
use crate::text::{TextLine, tokens};

/// Names for the field that holds the position, with the likeliest first.
const POSITION_NAMES: [&str; 9] = ["moves", "sequence", "seq", "position", "pos", "board", "grid", "record", "game"];

#[derive(Clone)]
pub(super) struct Header {
    table: Table,
    pub layout: Layout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// One field holds the whole position.
    OneField,
    /// Each cell has a field, whose name says which cell it is, as `a6` and `r0c0` do.
    Named,
    /// The same, but starting at `a1`. The numbers in such tables do not say who moved first.
    NamedFromTheBottom,
    /// Each cell has a field, and the fields are only numbered.
    Numbered,
    /// Each cell seems to have a field, but the names do not fit the board.
    Unknown,
}

impl Header {
    /// The header of a table that has a field for each cell, if the line is one.
    pub fn of_cells(size: Size, line: TextLine<'_>) -> Option<Self> {
        let (width, count) = (size.width(), size.cells());
        let mut table = (line.data.len() >= 2 * count - 1 && count >= 4).then(|| Table::new(line))?;
        let square = |at: usize| {
            table.index_of(&format!("{}{}", tokens::column_letters(at % width), size.height() - at / width))
        };
        // Names such as `0`, `pos_01` or `r0c0` are alike except for their numbers.
        let stem = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
        let parsed =
            |name: &String| (stem(name), name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect());
        let names: Vec<(String, Vec<usize>)> = table.names.iter().map(parsed).collect();
        let in_order = |fields: &Vec<usize>| {
            fields.iter().map(|&at| &names[at]).is_sorted_by(|a, b| a.0 == b.0 && !a.1.is_empty() && a.1 < b.1)
        };
        let runs = (0..(names.len() + 1).saturating_sub(count)).take(9).map(|first| first..first + count);
        let run = runs.clone().map(Vec::from_iter).chain(runs.map(|run| run.rev().collect())).find(in_order);
        let is_by_rows = |run: &[usize]| run.chunks(width).all(|row| names[row[0]].1[0] == names[row[width - 1]].1[0]);
        let is_name =
            |(stem, numbers): &&(String, Vec<usize>)| stem.starts_with(char::is_alphabetic) && !numbers.is_empty();
        let (wanted, layout) = match ((0..count).map(square).collect::<Option<Vec<_>>>(), run) {
            (Some(squares), _) if squares.is_sorted() => (squares, Layout::Named),
            (Some(squares), _) => (squares, Layout::NamedFromTheBottom),
            (None, Some(run)) if names[run[0]].1.len() == 1 => (run, Layout::Numbered),
            (None, Some(run)) if is_by_rows(&run) => (run, Layout::Named),
            _ if names.iter().filter(is_name).count() >= count.max(16) => (Vec::new(), Layout::Unknown),
            _ => return None,
        };
        table.wanted = wanted;
        Some(Self { table, layout })
    }

    /// The header of a table that has the position in one field, if this title is one.
    pub fn of_fields(title: TextLine<'_>) -> Option<Self> {
        let mut table = Table::new(title);
        table.wanted = vec![POSITION_NAMES.iter().find_map(|name| table.index_of(name))?];
        // Prose has spaces too, so only a header such as `moves score` may be separated by them.
        let is_prose = table.delimiter == ' ' && (table.names.len() > 3 || table.index_of("moves").is_none());
        (table.names.len() > 1 && !is_prose).then_some(Self { table, layout: Layout::OneField })
    }

    /// The field of `row` that holds the position. It is `None` if the position comes first and the rest is left out.
    pub fn field<'a>(&self, row: TextLine<'a>) -> Result<Option<TextLine<'a>>, ReadError> {
        let Table { wanted, delimiter, .. } = &self.table;
        match self.table.pick(row).map(|fields| fields[0]) {
            Ok("") => Err(row.refuse("the position's field is empty: write `-` for the empty board")),
            Err(_) if wanted[0] == 0 && (*delimiter == ' ' || !row.data.contains(*delimiter)) => Ok(None),
            field => Ok(Some(row.narrowed(field?))),
        }
    }

    /// Reads a row that has a field for each cell.
    pub fn board(&self, reading: &mut Reading<'_>, row: TextLine<'_>) -> Result<Grid, ReadError> {
        if self.layout == Layout::Unknown {
            let expected =
                format!("the header does not name the cells of a {} board, so their order is unknown", reading.size());
            return Err(row.refuse(format!("{expected}: name them by column and row, with a1 at the bottom left")));
        }
        let (fields, notation) = (self.table.pick(row)?, reading.notation);
        if flat::uses_uci_symbols(&notation, &fields, self.layout == Layout::NamedFromTheBottom) {
            return flat::read_uci(reading, row, &fields, self.layout != Layout::Numbered);
        } else if self.layout == Layout::NamedFromTheBottom && notation.symbols.is_none() {
            let message = "the header names the cells from the bottom, and in such a table the numbers do not say who \
                moved first";
            return Err(row.refuse(message).remedied_by(crate::Remedy::Symbols));
        }
        let written = |&text| match rows::cells_of(&notation, row.narrowed(text))[..] {
            [written] => Ok(written),
            [] => Err(row.error(text, "the field of a cell is empty")),
            _ => Ok(Written { cell: None, text }),
        };
        board::build(reading, &fields.iter().map(written).collect::<Result<Vec<_>, _>>()?, &|_| row)
    }
}
