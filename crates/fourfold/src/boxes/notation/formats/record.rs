//! The contest task's record: the size in dots, and then the moves. If the caller gives a size, the record need not.

use super::{Format, Found};
use crate::boxes::notation::moves::{self, Layout};
use crate::boxes::notation::numbers::{self, Number};
use crate::boxes::notation::settings::Item;
use crate::boxes::notation::{drawing, shapes};
use crate::boxes::{Line, Position, Size};
use crate::text::format::Fit;
use crate::text::{Notes, Place, TextLine};
use crate::{ReadError, Remedy};

pub const FORMAT: Format = Format { name: "a record, whose size is clearer without a comma", fit, parse };

fn fit(item: &Item<'_>) -> Fit {
    let first = item.first();
    let next = item.lines.get(1).copied();
    let is_row = item.settings.table.is_some() && first.words().count() > 2;
    if !first.is_text() || is_row || drawing::first_row(first, next, item.place).is_some() {
        return Fit::No;
    }
    // A size with a comma and moves with a spaced dash are never ours.
    let is_spaced = |&line: &TextLine<'_>| shapes::begin_dabble(first, line) && !line.data.contains(")-(");
    if item.lines.iter().any(is_spaced) {
        return Fit::No;
    }

    let begins_with_number = first.words().next().is_some_and(|word| numbers::of(first.narrowed(word)).is_ok());
    let moves = item.lines.iter().filter(|&&line| shapes::is_move(line)).count();
    if begins_with_number && numbers::of(first).is_ok() {
        Fit::Yes
    } else if begins_with_number || 2 * moves >= item.lines.len() {
        Fit::Roughly
    } else {
        Fit::No
    }
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let first = item.first();
    let numbers = numbers::of(first)?;
    let is_alone = item.place == Place::Alone;
    let sides = match (numbers.len(), item.settings.notation.size) {
        (count @ 1..=2, _) => &numbers[..count],
        (count, _) if count == 0 || !is_alone => return Err(no_size(first)),
        (count, Some(size)) if count % 4 != 1 => {
            return moves::read(Position::new(size), item.lines, Layout::Free, item.settings, notes).map(Found::from);
        }
        _ => &numbers[..1],
    };

    let mut rest = item.lines.to_vec();
    rest[0] = first.narrowed(first.around(sides[sides.len() - 1].text).1);
    let layout = if sides.len() == 1 && is_alone { Layout::Free } else { Layout::ByLines };
    let recorder =
        size(item, sides).and_then(|size| moves::read(Position::new(size), &rest, layout, item.settings, notes));
    recorder.map(Found::from).map_err(|error| missing_size(item, &numbers).unwrap_or(error))
}

fn no_size(first: TextLine<'_>) -> ReadError {
    first.refuse("a record begins with its size in dots, `n` or `nx ny`, on a line of its own")
}

/// The size that one or two `sides` give.
fn size(item: &Item<'_>, sides: &[Number<'_>]) -> Result<Size, ReadError> {
    let across = sides[0];
    let down = sides[sides.len() - 1];
    let line = item.first().narrowed(item.first().spanning(across.text, down.text));
    if line.data.len() >= 4 && line.data.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
        let cause = "this looks like a bit for each line, which gives neither the size nor the turn";
        return Err(line.refuse(format!("{cause}: give a diagram, or the moves")));
    }
    if sides.len() == 1 && across.value > 99 {
        let error = line.refuse("this looks like a Connect Four move list, not a size in dots");
        return Err(error.remedied_by(Remedy::OtherGame));
    }
    let size = Size::dots(across.value, down.value).map_err(|error| line.breaks("", &error))?;
    item.settings.check_size(size, line)
}

/// A first line of several `numbers` may hold the size and then moves. If that fails, the size is probably missing.
fn missing_size(item: &Item<'_>, numbers: &[Number<'_>]) -> Option<ReadError> {
    let first = item.first();
    let is_move = numbers::ends(numbers).is_some_and(|ends| Line::new(ends).is_ok());
    let is_above_move = numbers.len() == 4 && item.lines.get(1).is_some_and(|&line| shapes::is_move(line));
    if is_move || is_above_move {
        Some(no_size(first))
    } else if numbers.len() > 2 && numbers.len() % 4 != 1 && first.data.contains(',') {
        let advice = "for OpenSpiel's actions, give the serialised game or the episode";
        Some(first.refuse(format!("a bare list of numbers gives no size: {advice}")))
    } else {
        None
    }
}
