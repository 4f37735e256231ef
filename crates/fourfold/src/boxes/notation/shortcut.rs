//! Large batches are written exactly as the contest task writes a record. This parser takes only such records, straight
//! from the input's buffer, and leaves anything else to the general path, which is many times slower.

use super::{Naming, Notation, numbers};
use crate::boxes::{Line, Position, Size};
use crate::reader::AnyReader;
use crate::{Game, Record};

#[inline]
pub(super) fn record(notation: &Notation, reader: &mut AnyReader<'_>) -> Option<Record<Position>> {
    let state = &mut reader.boxes;
    if !state.has_begun || state.has_failed || state.table.is_some() || notation.turn.is_some() || notation.zero_based {
        return None;
    }
    let (first, text) = reader.lines.buffered()?;
    let dots = first.data.parse().ok()?;
    let size = Size::dots(dots, dots).ok().filter(|&size| notation.size.is_none_or(|given| given == size))?;

    let (size_line, mut rest) = text.split_at_checked(first.text.len() + 1)?;
    let mut record = Record::with_room(Position::new(size), size.lines());
    while record.position().ending().is_none()
        && let Some((ends, [b'\n', after @ ..])) = numbers::plain_move(rest)
    {
        record.play(Line::new(ends).ok()?).ok()?;
        rest = after;
    }
    // The general path reads the `end`, if there is one.
    let is_over = record.position().ending().is_some() || rest.starts_with(b"end\n");
    if !is_over && (state.uses_end || !rest.starts_with(size_line)) {
        return None;
    }

    let bytes = text.len() - rest.len();
    reader.origin.set(first.number, first.data);
    reader.lines.consume_buffered(record.moves().len() + 1, bytes);
    state.last = Some((size, Naming::Numbers));
    Some(record)
}
