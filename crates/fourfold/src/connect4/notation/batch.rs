//! Splits a batch into items.

use super::header::Header;
use super::item;
use super::settings::Settings;
use super::stack::{self, Kind};
use crate::ReadError;
use crate::text::result::Claim;
use crate::text::{AnyLines, MOST_LINES, TextLine, Wait, openspiel, tokens};

/// What is remembered from one item to the next.
#[derive(Default)]
pub(crate) struct BatchState {
    pub(super) header: Option<Header>,
    pub(super) last: Last,
    /// How many of the next grids are already known to have the right number of rows.
    pub(super) whole_grids: usize,
    /// The last item had a caption that changed the notation.
    pub(super) was_captioned: bool,
    /// The symbols that name the players of the last item, unless they are colours.
    pub(super) discs: Option<[&'static str; 2]>,
    /// The last item's moves were written as cells.
    pub(super) names_cells: bool,
}

/// What the last item was. This settles a line that could be a row or a move list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Last {
    #[default]
    Nothing,
    Grid,
    Other,
}

/// What the caller reads the batch for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    /// A grid is answered at once.
    Boards,
    /// A grid is not answered until the next line shows that no `moves:` line follows.
    Games,
}

/// Returns how many lines the next item has, and updates `state`. An error means that the batch cannot go on.
pub(super) fn split(
    lines: &mut AnyLines<'_>,
    settings: &Settings,
    state: &mut BatchState,
    wanted: Wanted,
) -> Result<usize, ReadError> {
    let first = lines.line(0);
    let expects_grid = state.last == Last::Grid || (state.last == Last::Nothing && wanted == Wanted::Boards);
    state.last = Last::Other;
    if openspiel::begins(first) {
        return Ok(openspiel::length(lines));
    }
    if first.is_document()
        || first.after_moves_label().is_some()
        || state.header.as_ref().is_some_and(Header::is_binding)
    {
        return Ok(1);
    }
    if tokens::first_square(first.data).is_some() && tokens::move_number(first.data).is_some() {
        return Ok(numbered_lines(lines));
    }
    if !begins_grid(lines, settings, expects_grid) {
        return Ok(1);
    }
    state.last = Last::Grid;
    stack::length_of_grid(lines, settings, &mut state.whole_grids, wanted)
}

/// Whether the next lines are a grid, perhaps a damaged one. `1212121` could be a row or a move list, and `1234567`
/// could be labels or a move list, so the last item and the next line decide.
fn begins_grid(lines: &mut AnyLines<'_>, settings: &Settings, expects_grid: bool) -> bool {
    let notation = &settings.notation;
    let first = lines.line(0);
    // No row has so many words, even with its labels.
    if first.words().nth(2 * notation.row_length() + 2).is_some() {
        return false;
    }
    let kind = Kind::of(notation, first);
    if kind == Kind::Row && (expects_grid || notation.row_count() == 1) {
        return true;
    }

    let is_item = |line: TextLine<'_>| item::reads_alone(line, None, settings);
    let is_framing = matches!(kind, Kind::Row | Kind::Border | Kind::Labels);
    // Only a line that cannot be a move list is worth waiting after.
    let is_digits = first.data.bytes().all(|byte| byte.is_ascii_digit());
    let wait = if is_framing && !is_digits && !is_item(first) { Wait::Yes } else { Wait::No };
    let Some(next) = lines.look(1, if is_framing { usize::MAX } else { 0 }, wait) else { return false };
    let is_above_grid = match Kind::of(notation, next) {
        Kind::Row | Kind::DamagedRow | Kind::Labels => expects_grid || !is_item(next),
        Kind::Border => true,
        Kind::Mover | Kind::Other => false,
    };
    is_above_grid && !(matches!(kind, Kind::Row | Kind::Other) && is_item(lines.line(0)))
}

/// A game in numbered cells runs on to its result, or until the numbers begin again. It includes a damaged line if
/// they go on after it.
fn numbered_lines(lines: &mut AnyLines<'_>) -> usize {
    let number_at = |lines: &mut AnyLines<'_>, index| tokens::move_number(lines.peek(index)?.data);
    let mut end = 1;
    while end <= MOST_LINES && Claim::ending(lines.line(end - 1)).is_none() {
        let is_result =
            lines.peek(end).is_some_and(|line| Claim::ending(line).is_some_and(|claim| claim.text == line.data));
        let number = if is_result { None } else { number_at(lines, end).or_else(|| number_at(lines, end + 1)) };
        if !is_result && number.is_none_or(|number| number <= 1) {
            break;
        }
        end += 1;
    }
    end
}
