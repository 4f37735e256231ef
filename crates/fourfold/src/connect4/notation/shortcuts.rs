//! Large batches are written exactly as the contest task or Pons's test sets write them. These parsers take only such
//! items, straight from the input's buffer, and leave anything else to the general path.

use super::Notation;
use super::batch::Batch;
use crate::Record;
use crate::connect4::{Column, Grid, Position};
use crate::text::{AnyLines, Context};

fn is_plain(notation: &Notation, batch: &Batch) -> bool {
    batch.has_begun
        && batch.header.is_none()
        && !batch.was_captioned
        && batch.doubtful_grid.is_none()
        && notation.symbols.is_none()
}

/// Takes a grid of `.`, `R` and `B` that is followed by a blank line or by another grid.
#[inline]
pub(super) fn grid(
    notation: &Notation,
    lines: &mut AnyLines<'_>,
    context: &mut Context,
    batch: &Batch,
) -> Option<Grid> {
    /// For each byte, 1 means red, 2 means blue, 0 means empty and 4 means anything else.
    const KINDS: [u8; 256] = {
        let mut kinds = [4; 256];
        (kinds[b'R' as usize], kinds[b'B' as usize], kinds[b'.' as usize]) = (1, 2, 0);
        kinds
    };
    let (width, height) = (notation.size.width(), notation.size.height());
    (is_plain(notation, batch) && batch.is_grid && !batch.is_set_apart).then_some(())?;
    lines.shortcut(|first, text| {
        let (rows, rest) = text.split_at_checked((width + 1) * height)?;
        (rest.first()? == &b'\n' || first.gap == 0 && KINDS[usize::from(rest[0])] < 4).then_some(())?;
        let mut grid = Grid::new(notation.size);
        for (y, row) in rows.rchunks_exact(width + 1).enumerate() {
            let (mut red, mut blue, mut seen) = (0, 0, 0);
            for kind in row[..width].iter().rev().map(|&byte| u32::from(KINDS[usize::from(byte)])) {
                (red, blue, seen) = (red << 1 | kind & 1, blue << 1 | kind >> 1, seen | kind);
            }
            (seen < 4 && row[width] == b'\n' && grid.lay_row(y, red, blue) == 0).then_some(())?;
        }
        context.set_origin(first.number, first.data);
        Some((grid, height, rows.len()))
    })
}

/// Takes a line that has a run of digits, and perhaps a score.
#[inline]
pub(super) fn list(
    notation: &Notation,
    lines: &mut AnyLines<'_>,
    context: &mut Context,
    batch: &Batch,
) -> Option<Record<Position>> {
    let (size, first_column) = (notation.size, usize::from(!notation.zero_based));
    (is_plain(notation, batch) && !batch.is_grid && notation.turn.is_none() && size.width() < super::list::WIDE)
        .then_some(())?;
    lines.shortcut(|line, text| {
        let (moves, score) = line.data.split_at(line.data.bytes().take_while(u8::is_ascii_digit).count());
        let is_score = score.is_empty() || score.strip_prefix(' ').is_some_and(|score| score.parse::<i8>().is_ok());
        // A row of cells has no digit above 2, and column labels count up.
        let is_list = moves.bytes().any(|digit| digit > b'2') && !moves.starts_with("123") && !moves.starts_with("012");
        (is_score && is_list && moves.len() > 1 && text.len() > line.text.len()).then_some(())?;
        let mut record = Record::with_room(Position::new(size), moves.len().min(size.cells()));
        for digit in moves.bytes() {
            record.play(Column::at(usize::from(digit - b'0').checked_sub(first_column)?)).ok()?;
        }
        context.set_origin(line.number, moves);
        Some((record, 1, line.text.len() + 1))
    })
}
