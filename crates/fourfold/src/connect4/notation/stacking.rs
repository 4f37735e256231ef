//! Finds the rows of one grid in a batch. A grid that has lost or gained a row must not shift the grids after it.
//!
//! Blank lines or titles between grids show where each one begins. Without them only gravity can show it: rows that
//! are taken out of step put a bottom row above a top row, and so leave a disc in the air.

use super::reading::Reading;
use super::rows::Row;
use super::{grid, list};
use crate::ReadError;
use crate::connect4::Grid;
use crate::text::{AnyLines, Place, Syntax, TextLine};

/// What a line could be in a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Row,
    /// A row with one cell that is wrong, lost or added.
    DamagedRow,
    Border,
    /// The labels of all the columns.
    Labels,
    /// The name or the number of the player to move.
    Mover,
    Other,
}

impl Kind {
    pub fn of(reading: &Reading<'_>, line: TextLine<'_>) -> Self {
        match Row::of(&reading.notation, line) {
            _ if line.opaque.is_some() => Self::Other,
            row if row.fits() => Self::Row,
            row if row.is_border(&reading.notation) => Self::Border,
            row if row.cells.len() >= reading.size().width() && row.first_column_label().is_some() => Self::Labels,
            _ if grid::names_mover(reading, line) => Self::Mover,
            row if row.nearly_fits() => Self::DamagedRow,
            _ => Self::Other,
        }
    }
}

/// Whether the next lines are a grid, perhaps a damaged one. `1212121` could be a row or a move list, and `1234567`
/// could be labels or a move list, so the last item and the next line decide.
pub(super) fn begins_grid(reading: &Reading<'_>, lines: &mut AnyLines<'_>) -> bool {
    let (notation, batch, size, line) = (&reading.notation, &reading.batch, reading.size(), lines.line(0));
    let is_item = |line: TextLine<'_>, kind| match kind {
        Kind::Row => Row::of(notation, line).label.is_none() && list::is_valid(notation, line),
        _ => reading.reads_alone(line),
    };
    if line.words().take(size.cells()).count() == size.cells() && size.height() > 4 {
        return false; // The line has enough words to be a whole board.
    }
    let (kind, expects_grid) = (Kind::of(reading, line), batch.is_grid || !batch.has_begun && batch.wants_boards);
    if kind == Kind::Row && (expects_grid || size.height() == 1) {
        return expects_grid || !is_item(line, kind);
    }
    if kind == Kind::Other && batch.has_begun && !batch.is_grid && list::looks_like_list(size, line) {
        return false;
    }
    let (first_is_item, is_digits) = (is_item(line, kind), line.data.starts_with(|c: char| c.is_ascii_digit()));
    let is_short = kind != Kind::Other || Row::of(notation, line).cells.len() <= 2 * size.width() + 1;
    let mut next_is_part = |gap, may_wait| {
        lines.look(1, gap, may_wait).is_some_and(|next| match (kind, Kind::of(reading, next)) {
            (_, Kind::Other | Kind::Mover) => false,
            (Kind::Border | Kind::Labels, _) if expects_grid || !first_is_item => true,
            (_, next_kind) => !is_item(next, next_kind),
        })
    };
    match (kind, first_is_item) {
        (Kind::Mover, _) => next_is_part(0, false),
        (Kind::Border | Kind::Labels, _) => next_is_part(usize::MAX, !first_is_item),
        (Kind::Row | Kind::DamagedRow, false) => next_is_part(usize::MAX, kind == Kind::Row && !is_digits),
        (Kind::Row | Kind::Other, true) => false,
        _ if !is_short || first_is_item && !expects_grid || lines.look(1, 0, false).is_none() => false,
        // The line could be a top row that is badly damaged.
        _ => {
            let run = Run::starting_at(reading, lines, 0, 0);
            let are_rows = run.rows.iter().skip(1).all(|&index| Row::of(notation, lines.line(index)).nearly_fits());
            size.height() > 1
                && are_rows
                && if run.is_whole { run.rows.len().is_multiple_of(size.height()) } else { expects_grid }
        }
    }
}

/// Returns the indexes of the lines that are the next grid's rows. It `follows_grid` if nothing separates it from the
/// last one, and `doubtful_grid` is the line where that one began, if it was refused.
pub(super) fn rows_of_grid(
    reading: &Reading<'_>,
    lines: &mut AnyLines<'_>,
    follows_grid: bool,
    doubtful_grid: Option<usize>,
) -> Result<Vec<usize>, ReadError> {
    let (height, mut run) = (reading.size().height(), Run::starting_at(reading, lines, 0, 0));
    let is_out_of_step = follows_grid && doubtful_grid.is_some() && !run.is_in_step(reading, lines);
    // A blank line may stray into a grid. It has done so if the rows on both sides of it fit together.
    while run.rows.len() < height {
        let more = Run::starting_at(reading, lines, run.end, run.rows.len());
        let total = run.rows.len() + more.rows.len();
        let is_another = more.rows.len() == height || total > height && !total.is_multiple_of(height);
        if more.rows.is_empty() || more.is_whole && is_another {
            break;
        }
        run = Run { rows: [run.rows, more.rows].concat(), ..more };
    }
    if is_out_of_step || follows_grid && run.rows.len() < height {
        let grid = doubtful_grid.map_or("this grid".to_owned(), |line| format!("the grid at line {line}"));
        return Err(lines.line(0).refuse(format!(
            "{grid}, or one above it, has lost or gained a row, so the batch stops here, and answers from the \
             damaged grid on may be wrong; a blank line between grids keeps each in its place"
        )));
    }
    // A few rows that follow a whole grid are part of it, unless they make a grid with the next rows.
    let extra = run.rows.len().saturating_sub(height);
    let has_extra = run.is_whole && !follows_grid && extra > 0 && 2 * extra < height;
    if !has_extra || (extra + Run::starting_at(reading, lines, run.end, 1).rows.len()).is_multiple_of(height) {
        run.rows.truncate(height);
    }
    Ok(run.rows)
}

/// Rows that follow each other with no blank line or title between them.
struct Run {
    /// The index of each row's line.
    rows: Vec<usize>,
    end: usize,
    /// This is false if the run goes on for more than two grids.
    is_whole: bool,
}

impl Run {
    /// Finds the run that begins at `start`. It waits for more input only until it and `rows_before` make whole grids.
    fn starting_at(reading: &Reading<'_>, lines: &mut AnyLines<'_>, start: usize, rows_before: usize) -> Self {
        let (height, mut rows, mut end) = (reading.size().height(), Vec::new(), start);
        // Some of the rows may turn out to be rules, and the run must then be longer.
        let mut may_have_rules = false;
        while rows.len() <= if may_have_rules { 4 * height } else { 2 * height } && end < start + 8 * height {
            let is_between_grids = end > 0 && (rows_before + rows.len()).is_multiple_of(height);
            let gap = if rows.is_empty() { usize::MAX } else { 0 };
            let Some(line) = lines.look(end, gap, rows.is_empty() || !is_between_grids) else { break };
            match Kind::of(reading, line) {
                Kind::Border | Kind::Labels => {}
                Kind::Mover if end == 0 => {}
                Kind::Mover | Kind::Other if is_between_grids || end > 0 && begins_another(reading, line) => break,
                _ => rows.push(end),
            }
            may_have_rules |= line.words().all(|word| word.starts_with(['-', '_']));
            end += 1;
        }
        if may_have_rules {
            let mut parsed = rows.iter().map(|&index| (index, Row::of(&reading.notation, lines.line(index)))).collect();
            grid::remove_rules(&mut parsed, |(_, row)| row);
            rows = parsed.into_iter().map(|(index, _)| index).collect();
        }
        Self { is_whole: rows.len() <= 2 * height, rows, end }
    }

    /// Whether a grid begins at the first row, and not at a later one.
    fn is_in_step(&self, reading: &Reading<'_>, lines: &AnyLines<'_>) -> bool {
        let (size, cells) = (reading.size(), |&index: &usize| Row::of(&reading.notation, lines.line(index)).cells);
        let stands = |rows: &[usize]| {
            let cells: Option<Vec<_>> = rows.iter().flat_map(cells).map(|written| written.cell).collect();
            cells.is_some_and(|cells| Grid::from_cells(size, &cells).is_ok())
        };
        match self.is_whole {
            true => self.rows.len().is_multiple_of(size.height()),
            false => !self.rows.windows(size.height()).take(size.height()).skip(1).any(stands),
        }
    }
}

/// Whether a line within a grid that is not a row belongs to the next item. A line in doubt is a damaged row.
fn begins_another(reading: &Reading<'_>, line: TextLine<'_>) -> bool {
    let is_item = || line.after_moves_label().is_some() || reading.reads_alone(line) && line.data.len() > 2;
    reading.is_heading(line) || reading.is_title(line, Place::Batch) || is_item()
}
