//! The header of a table, which says where on each line the position is.

use super::board::Board;
use super::written::{self, Written};
use super::{Notation, Order};
use crate::connect4::Size;
use crate::text::table::Table;
use crate::text::{TextLine, title, tokens};
use crate::{ReadError, Remedy};

/// The names of a column that holds the whole position.
const POSITION_NAMES: [&str; 7] = ["moves", "sequence", "seq", "position", "pos", "board", "grid"];
/// How many columns may come before those of the cells.
const MOST_LEADING_COLUMNS: usize = 8;
/// A header with this many names such as `a1` has a column for each cell of some board.
const MANY_CELLS: usize = 16;

#[derive(Clone)]
pub(super) struct Header {
    pub table: Table,
    pub layout: Layout,
}

#[derive(Clone)]
pub(super) enum Layout {
    /// Each of these columns holds the whole position.
    Whole(Vec<usize>),
    /// These columns hold one cell each.
    Cells(Vec<usize>, CellNames),
    /// Each cell seems to have a column, but the names do not fit the board.
    UnknownCells,
    /// No column has a name that is known.
    Unnamed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellNames {
    /// They say which cell each is, as `a6` and `r0c0` do. The layout lists them in rows from the top.
    Places,
    /// The same, but the header begins at the bottom. The numbers in such tables do not say who moved first.
    PlacesFromTheBottom,
    /// They only count the cells, as `pos_01` does.
    Numbers,
}

impl Header {
    /// The header of a table that has a column for each cell, if the line is one.
    pub fn of_cells(size: Size, line: TextLine<'_>) -> Option<Self> {
        if size.cells() < 4 || line.data.len() < 2 * size.cells() - 1 {
            return None;
        }
        let table = Table::new(line);
        let names: Vec<Name> = table.names.iter().map(|name| Name::of(name)).collect();
        let is_cell = |name: &&Name| name.stem.starts_with(char::is_alphabetic) && !name.numbers.is_empty();
        let layout = match squares(size, &table).or_else(|| counted(size, &names)) {
            Some(layout) => layout,
            None if names.iter().filter(is_cell).count() >= size.cells().max(MANY_CELLS) => Layout::UnknownCells,
            None => return None,
        };
        Some(Self { table, layout })
    }

    /// The header that a title could be.
    pub fn of_title(line: TextLine<'_>) -> Option<Self> {
        let table = Table::new(line);
        // Prose has spaces too, so they separate only the usual names of columns.
        let has_usual_names = table.names.iter().all(|name| title::is_heading(name));
        let has_moves = table.names.len() <= 3 && table.names.first().is_some_and(|name| name == "moves");
        if table.names.len() < 2 || (table.delimiter == ' ' && !has_usual_names && !has_moves) {
            return None;
        }
        let columns: Vec<usize> = POSITION_NAMES.iter().filter_map(|name| table.column(name)).collect();
        let layout = if columns.is_empty() { Layout::Unnamed } else { Layout::Whole(columns) };
        Some(Self { table, layout })
    }

    /// Whether every line below it must be a row. A header with no known name may be a mere title.
    pub fn is_binding(&self) -> bool {
        !matches!(self.layout, Layout::Unnamed)
    }

    pub fn has_row(&self, line: TextLine<'_>) -> bool {
        line.is_text() && self.table.fields(line).is_ok()
    }
}

/// A column's name, as its digits and the rest: `r0c1` has the stem `rc`, and the numbers 0 and 1.
struct Name {
    stem: String,
    numbers: Vec<usize>,
}

impl Name {
    fn of(name: &str) -> Self {
        let stem = name.replace(|c: char| c.is_ascii_digit(), "");
        Self { stem, numbers: name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect() }
    }

    fn comes_before(&self, next: &Self) -> bool {
        self.stem == next.stem && !self.numbers.is_empty() && self.numbers < next.numbers
    }
}

/// The layout, if every cell has a column with a name such as `a1`.
fn squares(size: Size, table: &Table) -> Option<Layout> {
    let mut columns = Vec::new();
    for row in (1..=size.height()).rev() {
        for x in 0..size.width() {
            columns.push(table.column(&format!("{}{row}", tokens::column_letters(x)))?);
        }
    }
    let names = if columns.is_sorted() { CellNames::Places } else { CellNames::PlacesFromTheBottom };
    Some(Layout::Cells(columns, names))
}

/// The layout, if a run of names are alike except for their numbers, which count up or down.
fn counted(size: Size, names: &[Name]) -> Option<Layout> {
    let last_start = names.len().checked_sub(size.cells())?.min(MOST_LEADING_COLUMNS);
    let runs = (0..=last_start).map(|start| start..start + size.cells());
    let mut runs = runs.clone().map(Vec::from_iter).chain(runs.map(|run| run.rev().collect()));
    let run = runs.find(|run| run.windows(2).all(|pair| names[pair[0]].comes_before(&names[pair[1]])))?;

    let row_of = |column: usize| names[column].numbers[0];
    if names[run[0]].numbers.len() == 1 {
        Some(Layout::Cells(run, CellNames::Numbers))
    } else if run.chunks(size.width()).all(|row| row_of(row[0]) == row_of(row[row.len() - 1])) {
        Some(Layout::Cells(run, CellNames::Places))
    } else {
        None
    }
}

pub(super) fn unnamed(row: TextLine<'_>) -> ReadError {
    row.refuse("the header does not say which column has the position: name that column `moves`, `position` or `board`")
}

pub(super) fn unknown_cells(size: Size, row: TextLine<'_>) -> ReadError {
    let cause = format!("the header does not name the cells of a {size} board, so their order is unknown");
    row.refuse(format!("{cause}: name them by column and row, with a1 at the bottom left"))
}

/// The board whose cells are these `fields` of `row`.
pub(super) fn board(
    given: &Notation,
    names: CellNames,
    fields: &[&str],
    row: TextLine<'_>,
) -> Result<Board, ReadError> {
    let mut notation = *given;
    if names != CellNames::Numbers {
        notation.order = Some(Order::RowsDown);
    }
    let is_from_the_bottom = names == CellNames::PlacesFromTheBottom;
    if written::b_is_blank(&notation, fields, is_from_the_bottom) {
        notation = notation.with_b_for_blank();
        notation.order.get_or_insert(Order::ColumnsUp);
        let cells: Vec<_> = fields.iter().map(|field| Written::in_any_case(&notation, field)).collect();
        return Board::new(&notation, &cells, &|_| row).map_err(|error| error.remedied_by(None));
    }
    if is_from_the_bottom && notation.symbols.is_none() {
        let message =
            "the header names the cells from the bottom, and in such a table the numbers do not say who moved first";
        return Err(row.refuse(message).remedied_by(Remedy::Symbols));
    }

    let mut cells = Vec::new();
    for &text in fields {
        cells.push(match written::cells_of(&notation, row.narrowed(text))[..] {
            [] => return Err(row.error(text, "the field of a cell is empty")),
            [cell] => cell,
            _ => Written { cell: None, text },
        });
    }
    Board::new(&notation, &cells, &|_| row)
}
