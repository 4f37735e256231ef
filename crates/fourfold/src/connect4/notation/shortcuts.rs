//! Large batches are written exactly as the contest task or Pons's test sets write them. These parsers take only such
//! items, straight from the input's buffer, and leave anything else to the general path, which is many times slower.

use super::batch::{BatchState, Last};
use super::second_field::possible_scores;
use super::{Notation, writing};
use crate::Record;
use crate::connect4::{Column, Grid, Position, Size};
use crate::reader::AnyReader;

const RED: u8 = 1;
const BLUE: u8 = 2;
const NO_CELL: u8 = 4;
/// What each byte is as a cell. An empty cell is 0.
const CELLS: [u8; 256] = {
    let mut cells = [NO_CELL; 256];
    cells[b'.' as usize] = 0;
    cells[b'R' as usize] = RED;
    cells[b'B' as usize] = BLUE;
    cells
};

/// Whether nothing but the item's own text can affect it, and the last item was of this kind.
fn is_plain(notation: &Notation, state: &BatchState, last: Last) -> bool {
    let has_options = notation.symbols.is_some() || notation.order.is_some() || notation.turn_symbol.is_some();
    state.last == last && state.header.is_none() && state.whole_grids == 0 && !state.was_captioned && !has_options
}

/// Takes a grid of `.`, `R` and `B` whose end is shown by a blank line or by gravity.
#[inline]
pub(super) fn grid(notation: &Notation, reader: &mut AnyReader<'_>) -> Option<Grid> {
    if !is_plain(notation, &reader.connect4, Last::Grid) {
        return None;
    }
    let size = notation.size;
    let (first, text) = reader.lines.buffered()?;
    let (rows, rest) = text.split_at_checked((size.width() + 1) * size.height())?;

    let mut grid = Grid::new(size);
    let mut bottom = 0;
    for (y, row) in rows.rchunks_exact(size.width() + 1).enumerate() {
        let (red, blue) = discs(size, row)?;
        if grid.lay_row(y, red, blue) != 0 {
            return None;
        }
        bottom |= red | blue;
    }
    if rest.first() != Some(&b'\n') {
        let (red, blue) = discs(size, rest)?;
        if bottom & !(red | blue) == 0 {
            return None;
        }
    }

    let bytes = rows.len();
    reader.origin.set(first.number, first.data);
    reader.lines.consume_buffered(size.height(), bytes);
    reader.connect4.discs = None;
    reader.connect4.names_cells = false;
    Some(grid)
}

/// The red and the blue discs of the row that `text` begins with, as a bit for each column.
#[inline]
fn discs(size: Size, text: &[u8]) -> Option<(u32, u32)> {
    let [row @ .., b'\n'] = text.get(..=size.width())? else { return None };
    let mut red = 0;
    let mut blue = 0;
    let mut seen = 0;
    for cell in row.iter().rev().map(|&byte| CELLS[usize::from(byte)]) {
        red = red << 1 | u32::from(cell == RED);
        blue = blue << 1 | u32::from(cell == BLUE);
        seen |= cell;
    }
    if seen < NO_CELL { Some((red, blue)) } else { None }
}

/// Takes a line that has a run of digits, and perhaps a score.
#[inline]
pub(super) fn list(notation: &Notation, reader: &mut AnyReader<'_>) -> Option<Record<Position>> {
    let size = notation.size;
    if !is_plain(notation, &reader.connect4, Last::Other) || notation.turn.is_some() || writing::needs_separators(size)
    {
        return None;
    }
    let (line, text) = reader.lines.buffered()?;
    let (moves, rest) = line.data.split_at(line.data.bytes().take_while(u8::is_ascii_digit).count());
    // A row of cells has no digit above 2, and column labels count up.
    let is_list = moves.bytes().any(|digit| digit > b'2') && !moves.starts_with("123") && !moves.starts_with("012");
    if !is_list || moves.len() == 1 || text.len() == line.text.len() {
        return None;
    }

    let first_column = usize::from(!notation.zero_based);
    let mut record = Record::with_room(Position::new(size), moves.len().min(size.cells()));
    for digit in moves.bytes() {
        record.play(Column::at(usize::from(digit - b'0').checked_sub(first_column)?)).ok()?;
    }
    if !rest.is_empty() && !possible_scores(record.position().grid()).contains(&rest.strip_prefix(' ')?.parse().ok()?) {
        return None;
    }

    let bytes = line.text.len() + 1;
    reader.origin.set(line.number, moves);
    reader.lines.consume_buffered(1, bytes);
    reader.connect4.discs = None;
    reader.connect4.names_cells = false;
    Some(record)
}
