//! Splits a batch into records. A damaged record must not shift the records after it.

use super::reading::{Reading, is_end};
use super::{Naming, diagram, naming, numbers};
use crate::boxes::{Line, Position, Size};
use crate::text::items::MOST_LINES;
use crate::text::link::Link;
use crate::text::table::Table;
use crate::text::{AnyLines, Context, Place, Syntax, TextLine, quoted, tokens};
use crate::{Game, Record};

/// What is remembered from one record to the next.
#[derive(Default)]
pub(super) struct Batch {
    /// The size and the naming of the last record that was read.
    pub last: Option<(Size, Naming)>,
    /// The table whose header came last, unless its fields are just `x1,y1,x2,y2`.
    pub table: Option<Table>,
    pub has_begun: bool,
    /// The last record was refused, so anything that is left of it is skipped.
    pub has_failed: bool,
    /// A line `end` has closed a record.
    pub uses_end: bool,
}

/// Takes a record that is written exactly as the contest task writes it, straight from the input's buffer.
#[inline]
pub(super) fn shortcut(
    given: Option<Size>,
    lines: &mut AnyLines<'_>,
    context: &mut Context,
    batch: &mut Batch,
) -> Option<Record<Position>> {
    (batch.has_begun && !batch.has_failed && batch.table.is_none()).then_some(())?;
    lines.shortcut(|first, text| {
        let dots = first.data.parse().ok()?;
        let size = Size::dots(dots, dots).ok().filter(|&size| given.is_none_or(|given| given == size))?;
        let (size_line, mut rest) = text.split_at_checked(first.text.len() + 1)?;
        let mut record = Record::with_room(Position::new(size), size.lines());
        while record.position().ending().is_none() {
            let Some((ends, [b'\n', after @ ..])) = numbers::plain_move(rest) else { break };
            record.play(Line::new(ends).ok()?).ok()?;
            rest = after;
        }
        // The general path reads the `end`, if there is one.
        let is_over = record.position().ending().is_some() || rest.starts_with(b"end\n");
        (is_over || rest.starts_with(size_line) && !batch.uses_end).then_some(())?;
        context.set_origin(first.number, first.data);
        batch.last = Some((size, Naming::Numbers));
        let lines = record.moves().len() + 1;
        Some((record, lines, text.len() - rest.len()))
    })
}

/// The one or two numbers on a line that could be a size.
fn sides(line: TextLine<'_>) -> Option<Vec<usize>> {
    let numbers = (line.words().take(3).count() <= 2).then(|| numbers::of(line).ok())??;
    (!numbers.is_empty()).then(|| numbers.iter().map(|number| number.value).collect())
}

/// Whether the line can only be the start of a record.
pub(super) fn begins_record(reading: &Reading<'_>, line: TextLine<'_>) -> bool {
    let is_first_move = reading.is_named(line) && tokens::move_number(line.data) == Some(1);
    is_first_move
        || sides(line).is_some()
        || Link::of(line).is_some()
        || diagram::is_drawing(line) && line.words().next().is_some()
        || diagram::is_heading(line, Place::Batch)
}

/// What a line is to the record above it.
enum Part {
    Numbers,
    /// This many moves that are named by letters.
    Named(usize),
    /// A header, or a line with no words.
    Nothing,
    /// A line `end`, a result or a move that is cut short, which is the record's last line.
    Last,
    NextRecord,
}

/// Returns how many lines the next record has. It ends when its board is full, at `end`, or where another begins.
pub(super) fn split(reading: &mut Reading<'_>, lines: &mut AnyLines<'_>) -> usize {
    let (mut end, mut size, mut left) = if let Some(sides) = sides(lines.line(0)).filter(|sides| sides[0] >= 2) {
        let size = Size::dots(sides[0], sides[sides.len() - 1]).ok();
        (1, size, size.map_or(0, |size| size.lines()))
    } else if let Some(extent) = diagram::extent(reading, lines) {
        extent
    } else if reading.is_named(lines.line(0)) {
        (0, None, reading.notation.size.unwrap_or(Size::USUAL).lines())
    } else {
        return 1;
    };
    let (all, is_unnumbered) = (left, end == 0 && tokens::move_number(lines.line(0).data).is_none());
    while left > 0 && end <= MOST_LINES && lines.peek(end).is_some() {
        match part(reading, lines, end, size, left == all) {
            Part::Numbers => left -= 1,
            Part::Named(moves) => (left, size) = (left.saturating_sub(moves), None),
            Part::Nothing => {}
            Part::Last => left = 0,
            Part::NextRecord => break,
        }
        end += 1;
    }
    if is_unnumbered && !reading.batch.uses_end && left > 0 && end > 1 {
        let note = "the moves from here on are read as one record; a line `end` separates records";
        reading.context.note(lines.line(0), note, None);
    }
    end
}

/// Classifies the line at `index`. `size` is given while the record's moves are numbers.
fn part(
    reading: &mut Reading<'_>,
    lines: &mut AnyLines<'_>,
    index: usize,
    size: Option<Size>,
    is_first_move: bool,
) -> Part {
    let line = lines.line(index).after_moves_label().unwrap_or(lines.line(index));
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_move = line.words().all(is_number) && line.words().count() == 4;
    if is_move && !diagram::is_heading(line, Place::Batch) {
        return Part::Numbers;
    } else if is_end(line) {
        reading.batch.uses_end = true;
        return Part::Last;
    } else if (size.is_none() || reading.is_named(line)) && naming::result(line).is_some() {
        return Part::Last;
    } else if reading.is_named(line) {
        let restarts = !is_first_move && tokens::move_number(line.data) == Some(1);
        return if restarts { Part::NextRecord } else { Part::Named(naming::count(line)) };
    } else if sides(line).is_some() {
        return if is_next_size(reading, lines, index, size) { Part::NextRecord } else { Part::Last };
    }
    let is_nothing = reading.is_header(line) || line.words().next().is_none() && line.opaque.is_none();
    let begins_another = match diagram::is_heading(line, Place::Batch) {
        true => lines.peek(index + 1).is_some_and(diagram::is_drawing),
        false => reading.is_heading(line) || begins_record(reading, line),
    };
    match (begins_another, is_nothing) {
        (true, _) => Part::NextRecord,
        (false, true) => Part::Nothing,
        (false, false) => Part::Numbers,
    }
}

/// Whether the one or two numbers at `index` are the next size. They could also be a move that is cut short, which
/// would shift every later answer.
fn is_next_size(reading: &mut Reading<'_>, lines: &mut AnyLines<'_>, index: usize, size: Option<Size>) -> bool {
    let (numbers, batch) = (sides(lines.line(index)).unwrap_or_default(), &reading.batch);
    let (across, down) = size.map_or((usize::MAX, usize::MAX), |size| size.in_dots());
    if numbers.iter().zip([across, down]).any(|(&number, most)| !(1..=most).contains(&number)) {
        return true;
    }
    let is_doubtful = lines.line(index).data != lines.line(0).data || batch.uses_end;
    // Records after the first already know whether the batch uses `end`, so they need not look ahead for it.
    let looks_ahead = is_doubtful || !batch.has_begun && lines.look(index + 1, usize::MAX, false).is_some();
    let is_move = |line: TextLine<'_>| numbers::of(line).is_ok_and(|numbers| numbers.len() == 4);
    let after = (index + 1..index + MOST_LINES).find(|&index| !looks_ahead || !lines.peek(index).is_some_and(is_move));
    // No `end` came before this line, so an `end` after its moves closes the record above.
    if numbers.contains(&1) || looks_ahead && after.and_then(|after| lines.peek(after)).is_some_and(is_end) {
        return false;
    }
    if is_doubtful {
        let line = lines.line(index);
        let note = "is read as the size of a new record, not as a move that is cut short; a line `end` after each \
            record settles it";
        reading.context.note(line, format!("{} {note}", quoted(line.data)), None);
    }
    true
}
