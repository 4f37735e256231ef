//! Splits a batch into items.

use super::header::Header;
use super::reading::{Input, Reading};
use super::stacking::{self, Kind};
use super::{Notation, cells, list};
use crate::ReadError;
use crate::connect4::{Grid, Position};
use crate::text::items::{self, MOST_LINES};
use crate::text::{AnyLines, is_blank, tokens};

/// What is remembered from one item to the next.
#[derive(Default)]
pub(super) struct Batch {
    pub header: Option<Header>,
    pub has_begun: bool,
    /// The caller wants boards, so a grid is answered without waiting for a `moves:` line.
    pub wants_boards: bool,
    /// The last item was a grid. This settles a line that could be a row or a move list.
    pub is_grid: bool,
    /// Something other than a blank line separates the next item from the last one.
    pub is_set_apart: bool,
    pub has_caption: bool,
    /// The last item had a caption that changed the notation.
    pub was_captioned: bool,
    /// The first line of the last grid, if that had the right number of rows but was refused.
    pub doubtful_grid: Option<usize>,
}

/// Reads the next item, and makes its origin one word, which an answer can begin with.
pub(super) fn next(reading: &mut Reading<'_>, lines: &mut AnyLines<'_>) -> Option<Result<Input, ReadError>> {
    let described = |notation: &Notation| (notation.size, notation.zero_based, notation.symbols);
    let given = described(&reading.notation);
    let input = items::read_next(reading, lines)?;
    let (batch, context) = (&mut *reading.batch, &mut *reading.context);
    let has_caption = std::mem::take(&mut batch.has_caption);
    if std::mem::replace(&mut batch.was_captioned, has_caption && described(&reading.notation) != given) && !has_caption
    {
        let note = "this has no caption of its own, so the one above is not used for it";
        context.add_note(format!("line {}: {note}", context.refuse("").line()), None);
    }
    batch.has_begun = true;
    batch.doubtful_grid.take_if(|_| input.is_ok());
    let rows = |grid: &Grid| grid.to_string().replace('\n', "/");
    match (reading.typed_bytes.filter(|&bytes| !context.origin_text[..bytes].contains(is_blank)), &input) {
        (Some(bytes), _) => context.origin_text.truncate(bytes),
        (_, Ok(Input::Board(grid))) if !(batch.is_grid && batch.wants_boards) => context.origin_text = rows(grid),
        (_, Ok(Input::Game(record))) if *record.start() == Position::new(reading.notation.size) => {
            context.origin_text = list::write(&reading.notation, record);
        }
        (_, Ok(Input::Game(record))) => context.origin_text = rows(record.position().grid()),
        _ => {}
    }
    Some(input)
}

/// Returns how many lines the next item has.
pub(super) fn split(reading: &mut Reading<'_>, lines: &mut AnyLines<'_>) -> Result<usize, ReadError> {
    let (first, batch) = (lines.line(0), &mut *reading.batch);
    let is_set_apart = std::mem::take(&mut batch.is_set_apart) || batch.has_caption || first.gap > 0;
    let (follows_grid, doubtful_grid) = (batch.is_grid && !is_set_apart, batch.doubtful_grid.take());
    if first.after_moves_label().is_some() {
        batch.is_grid &= !batch.has_caption;
        return Ok(1);
    }
    reading.batch.is_grid = reading.batch.header.is_none() && stacking::begins_grid(reading, lines);
    if !reading.batch.is_grid {
        return Ok(if cells::begins(lines.line(0)) { numbered_lines(lines) } else { 1 });
    }
    let rows = stacking::rows_of_grid(reading, lines, follows_grid, doubtful_grid)?;
    reading.batch.doubtful_grid = (rows.len() == reading.size().height()).then(|| lines.line(0).number);
    let gap = usize::from(rows.iter().skip(1).any(|&index| lines.line(index).gap > 0));
    // The grid's frame may follow its rows, and so may the player to move and a `moves:` line.
    let takes_mover = Kind::of(reading, lines.line(0)) != Kind::Mover;
    let mut end = rows.last().map_or(1, |last| last + 1);
    while let Some(line) = lines.look(end, gap, !reading.batch.wants_boards).filter(|_| end < MOST_LINES) {
        match Kind::of(reading, line) {
            Kind::Border | Kind::Labels => end += 1,
            Kind::Mover if takes_mover => end += 1,
            _ => {
                reading.batch.is_set_apart = line.after_moves_label().is_some();
                return Ok(end + usize::from(reading.batch.is_set_apart));
            }
        }
    }
    Ok(end)
}

/// A game in numbered cells runs on until the numbers begin again. It includes a damaged line if they go on after it.
fn numbered_lines(lines: &mut AnyLines<'_>) -> usize {
    let mut number = |index| lines.peek(index).and_then(|line| tokens::move_number(line.data));
    let is_numbered = number(0).is_some();
    (1..=MOST_LINES).find(|&index| !is_numbered || number(index).or_else(|| number(index + 1)) <= Some(1)).unwrap_or(1)
}
