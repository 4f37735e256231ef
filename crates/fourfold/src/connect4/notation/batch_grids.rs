//! Grids of several lines in a batch, where one that has lost or gained a row must not shift the rest.
//!
//! Blank lines or titles between the grids show where each begins. Without them only gravity can:
//! rows that are taken out of step put a bottom row above a top one, and so a disc in the air.

use super::header::Header;
use super::reading::{self, Reading};
use super::rows::{self, Bits, Row};
use super::{grid, one_line};
use crate::connect4::{Grid, Size};
use crate::rules::grid_size::LIMIT;
use crate::text::{AnyLines, AnyReader, Block, Caption, Place, TextLine, openspiel};
use crate::{ReadError, Reader};

/// Whether the next row is known to be the top one of a grid.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Alignment {
    #[default]
    Kept,
    /// The grid that began at this line was refused.
    InDoubt(usize),
    Lost,
}

/// Takes the grid that begins at the line in hand, if it has all arrived, is written as the contest
/// task writes it, and raises no doubt. Large batches are all such, and are worth the short cut.
#[inline]
pub(super) fn plain(size: Size, reader: &mut AnyReader<'_>, set_apart: bool) -> Option<Grid> {
    let (first, unread) = (reader.lines.line(), reader.lines.unread().as_bytes());
    let (mut rows, width) = ([Bits::default(); LIMIT], size.width());
    rows[0] = Bits::plain(first.data.as_bytes()).filter(|_| first.data.len() == width)?;
    let mut rest = if reader.lines.is_after_return() { unread.strip_prefix(b"\n")? } else { unread };
    for row in &mut rows[1..size.height()] {
        let (cells, after) = rest.split_at_checked(width)?;
        (*row, rest) = (Bits::plain(cells)?, after.strip_prefix(b"\n").or_else(|| after.strip_prefix(b"\r\n"))?);
    }
    let ends_here = matches!(rest.first()?, b'\n' | b'\r') || !set_apart && matches!(rest[0], b'.' | b'R' | b'B');
    let (grid, bytes) =
        (grid::stack(size, &rows[..size.height()]).ok().filter(|_| ends_here)?, unread.len() - rest.len());
    reader.mark_origin();
    reader.lines.take_checked(size.height() - 1, bytes);
    Some(grid)
}

/// Whether the line is a border, or can only be the names of all the columns.
pub(super) fn is_frame(size: Size, line: TextLine<'_>) -> bool {
    let is_whole = || line.words().map(str::len).sum::<usize>() >= size.width();
    rows::is_border(line) || is_whole() && rows::is_ruler(size, line) && !Row::of(size, line).fits(size)
}

fn reads_alone(reading: &Reading, line: TextLine<'_>) -> bool {
    one_line::read(&mut Reading::new(&reading.notation), line, Header::None, Place::Batch).is_ok()
}

/// Takes the rows that follow without a gap, up to two grids' worth, and says whether that is all
/// of them. It waits for no more once they and the `rows_before` make whole grids.
fn run_of_rows(size: Size, lines: &mut AnyLines<'_>, rows_before: usize) -> (Vec<Option<Bits>>, bool) {
    let mut run = Vec::new();
    while run.len() <= 2 * size.height() {
        let may_wait = lines.has_more() || !(rows_before + run.len()).is_multiple_of(size.height());
        if !may_wait || lines.advance_one() != Ok(true) || lines.line().data.is_empty() {
            return (run, true);
        }
        let row = Row::of(size, lines.line());
        if is_frame(size, row.line) {
            continue;
        }
        if !row.nearly_fits(size) {
            return (run, true);
        }
        run.push(row.fits(size).then(|| row.bits()));
    }
    (run, false)
}

/// Whether the line in hand is the top row of a grid, perhaps a damaged one.
pub(super) fn begins(reading: &Reading, reader: &mut AnyReader<'_>, expects_grid: bool) -> bool {
    let (size, line) = (reading.size(), reader.lines.line());
    let row = Row::of(size, line);
    if row.cells.len() > 2 * size.width() + 1 && size.height() > 2 || Row::all_on(size, line).nth(1).is_some() {
        return false;
    }
    let (fits, nearly_fits, is_input) = (row.fits(size), row.nearly_fits(size), reads_alone(reading, line));
    if fits && (expects_grid || !is_input && size.height() == 1) {
        return true;
    }
    if is_input && !(expects_grid && nearly_fits)
        || size.height() == 1
        || !(fits && !line.data.starts_with(|c: char| c.is_ascii_digit()) || reader.lines.has_more())
    {
        return false;
    }
    if nearly_fits && !is_input {
        return reader.lines.peek(|next| {
            Row::of(size, next).nearly_fits(size) && !reads_alone(reading, next)
                || is_frame(size, next) && rows::is_border(next)
        }) == Some(true);
    }
    let (run, is_all) = reader.lines.look_ahead(|lines| run_of_rows(size, lines, 1));
    if is_all { (run.len() + 1).is_multiple_of(size.height()) } else { expects_grid }
}

/// Drops the rest of a grid whose top row could not even be read as text.
pub(super) fn after_unreadable_row(reading: &Reading, reader: &mut AnyReader<'_>, error: ReadError) -> ReadError {
    let size = reading.size();
    for _ in 1..size.height() {
        if reader.lines.peek(|next| Row::of(size, next).nearly_fits(size)) != Some(true)
            || reader.lines.advance().is_err()
        {
            break;
        }
    }
    error
}

/// Reads the grid that begins at the line in hand, and says whether blank lines part its rows.
/// It comes `after_grid` if nothing at all stands between it and another.
pub(super) fn read(
    reading: &Reading,
    reader: &mut AnyReader<'_>,
    alignment: &mut Alignment,
    after_grid: bool,
) -> (Result<Grid, ReadError>, bool) {
    let (size, first_line) = (reading.size(), reader.lines.number());
    let stop = |reader: &Reader<_>, cause: String| {
        let advice = "the batch stops here, and answers from the damaged grid on may be wrong; a blank line between grids keeps each in its place";
        reader.refuse(&format!("{cause}, so {advice}")).of_kind(crate::ReadErrorKind::Syntax)
    };
    if let Alignment::InDoubt(line) = std::mem::take(alignment)
        && after_grid
        && !is_in_step(size, &mut reader.lines)
    {
        *alignment = Alignment::Lost;
        return (
            Err(stop(reader, format!("the grid at line {line}, or one above it, has lost or gained a row"))),
            false,
        );
    }
    let gathered = gather(reading, &mut reader.lines, after_grid);
    let lines = gathered.block.lines();
    if after_grid && gathered.count < size.height() {
        *alignment = Alignment::Lost;
        return (
            Err(stop(
                reader,
                "these rows are left over: this grid or one above it has lost or gained a row".to_owned(),
            )),
            false,
        );
    }
    let rows: Vec<Row<'_>> = lines.iter().map(|&line| Row::of(size, line)).collect();
    let grid = gathered.failure.map_or_else(|| grid::assemble(size, &rows), Err);
    if grid.is_err() && gathered.count == size.height() {
        *alignment = Alignment::InDoubt(first_line);
    }
    (grid, gathered.double_spaced)
}

/// Whether a grid begins at the line in hand, by the rows from there on.
fn is_in_step(size: Size, lines: &mut AnyLines<'_>) -> bool {
    let (run, is_all) = lines.look_ahead(|lines| {
        lines.hold();
        run_of_rows(size, lines, 0)
    });
    let stands = |rows: &[Option<Bits>]| {
        rows.iter().copied().collect::<Option<Vec<_>>>().is_some_and(|rows| grid::stack(size, &rows).is_ok())
    };
    if is_all {
        run.len().is_multiple_of(size.height())
    } else {
        !run.windows(size.height()).take(size.height()).skip(1).any(stands)
    }
}

#[derive(Default)]
struct Gathered {
    block: Block,
    /// The rows in the block, and the lines that could not be read.
    count: usize,
    failure: Option<ReadError>,
    double_spaced: bool,
}

fn gather(reading: &Reading, lines: &mut AnyLines<'_>, after_grid: bool) -> Gathered {
    let (size, mut rows) = (reading.size(), Gathered::default());
    let mut wanted = size.height();
    lines.hold();
    while rows.count < wanted {
        match lines.advance() {
            Ok(false) => break,
            Ok(true) if is_frame(size, lines.line()) => continue,
            Ok(true) if (1..size.height()).contains(&rows.count) && begins_another(reading, lines, rows.count) => {
                lines.hold();
                break;
            }
            Ok(true) => rows.block.push(lines.line()),
            Err(error) => rows.failure = rows.failure.or(Some(error)),
        }
        rows.double_spaced |= rows.count > 0 && lines.after_gap();
        rows.count += 1;
        if rows.count == size.height() && !after_grid {
            wanted += lines.look_ahead(|lines| rows_too_many(size, lines));
        }
    }
    rows
}

/// Whether the line in hand, which comes after `count` rows of a grid, belongs to the next input.
fn begins_another(reading: &Reading, lines: &mut AnyLines<'_>, count: usize) -> bool {
    let (size, line) = (reading.size(), lines.line());
    let is_row = Row::of(size, line).nearly_fits(size);
    let is_heading = || {
        Caption::of(line, reading::player).is_some() || line.after_moves_label().is_some() || openspiel::begins(line)
    };
    if !is_row && (lines.at_document() || is_heading() || reads_alone(reading, line) && line.data.len() > 2) {
        return true;
    }
    if !lines.after_gap() && !rows::is_title(size, line, Place::Batch) {
        return false;
    }
    // A blank line may stray into a grid. It has, if the rows on both sides of it fit together.
    let here = usize::from(is_row);
    let (run, is_all) = lines.look_ahead(|lines| run_of_rows(size, lines, if is_row { count + 1 } else { 1 }));
    let total = count + 1 + run.len();
    is_all && (run.len() + here == size.height() || total > size.height() && !total.is_multiple_of(size.height()))
}

/// How many rows follow a whole grid in its block, if they are too few to be another.
fn rows_too_many(size: Size, lines: &mut AnyLines<'_>) -> usize {
    let (run, is_all) = run_of_rows(size, lines, 0);
    if !is_all || run.is_empty() || 2 * run.len() >= size.height() {
        return 0;
    }
    let next_block = lines.advance().map_or(0, |more| usize::from(more) * (1 + run_of_rows(size, lines, 1).0.len()));
    if (run.len() + next_block).is_multiple_of(size.height()) { 0 } else { run.len() }
}

/// Moves to the `moves:` line that follows a grid, if one does. Unless it `may_wait`, it looks only
/// at what has arrived.
pub(super) fn moves_follow(reading: &Reading, reader: &mut AnyReader<'_>, may_wait: bool, double_spaced: bool) -> bool {
    let find = |lines: &mut AnyLines<'_>| loop {
        if !(may_wait || lines.has_more()) || lines.advance_one() != Ok(true) {
            return false;
        }
        let line = lines.line();
        if !(if line.data.is_empty() { double_spaced } else { is_frame(reading.size(), line) }) {
            return line.after_moves_label().is_some();
        }
    };
    reader.lines.look_ahead(find) && find(&mut reader.lines)
}
