//! Finds where one grid of a batch ends. No answer may be given for the rows of two different grids.
//!
//! A blank line, a frame or a title shows where a grid ends. Without one, only gravity can show it: the next grid's top
//! row leaves this grid's bottom row with nothing to stand on. If that happens after the wrong number of rows, the
//! batch stops.

use super::batch::Wanted;
use super::rows::{self, Row};
use super::settings::Settings;
use super::{Notation, Order, item, preamble};
use crate::ReadError;
use crate::text::caption::{self, Caption};
use crate::text::{AnyLines, MOST_LINES, Place, TextLine, Wait, openspiel};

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
    pub fn of(notation: &Notation, line: TextLine<'_>) -> Self {
        Self::of_row(notation, &Row::of(notation, line))
    }

    fn of_row(notation: &Notation, row: &Row<'_>) -> Self {
        if !row.line.is_text() {
            Self::Other
        } else if row.fits() {
            Self::Row
        } else if row.is_border(notation) {
            Self::Border
        } else if row.cells.len() >= notation.row_length() && row.first_column_label().is_some() {
            Self::Labels
        } else if rows::names_mover(notation, row.line) {
            Self::Mover
        } else if row.nearly_fits() {
            Self::DamagedRow
        } else {
            Self::Other
        }
    }
}

/// Returns how many lines the grid at the front of the queue has. `whole_grids` counts the grids from here on that are
/// known to have the right number of rows.
pub(super) fn length_of_grid(
    lines: &mut AnyLines<'_>,
    settings: &Settings,
    whole_grids: &mut usize,
    wanted: Wanted,
) -> Result<usize, ReadError> {
    let mut stack =
        Stack { settings, empty_symbol: empty_symbol(lines, &settings.notation), rows: Vec::new(), next: 0 };
    let height = stack.height();
    while stack.rows.len() < height && stack.add_row(lines) {}

    let mut count = stack.rows.len();
    if count == height && *whole_grids == 0 {
        count = stack.find_end(lines).ok_or_else(|| {
            let cause = "this grid or one just below it has lost or gained a row, so the batch stops here";
            lines.line(0).refuse(format!("{cause}; a blank line between grids keeps each in its place"))
        })?;
        if count.is_multiple_of(height) {
            *whole_grids = count / height;
            count = height;
        }
    }
    *whole_grids = whole_grids.saturating_sub(1);
    Ok(stack.with_lines_below(lines, count, wanted))
}

/// The symbol of the grid's empty cells, which tells a row such as `-------` from a rule.
fn empty_symbol(lines: &mut AnyLines<'_>, notation: &Notation) -> Option<String> {
    let height = notation.row_count();
    // There may be a rule below each row, and labels and a frame above them all.
    for index in 0..2 * height + 3 {
        let most_gap = if index == 0 { usize::MAX } else { 0 };
        let line = lines.look(index, most_gap, if index < height { Wait::Yes } else { Wait::No })?;
        if let Some(symbol) = Row::of(notation, line).empty_symbol() {
            return Some(symbol.to_owned());
        }
    }
    None
}

struct StackedRow {
    /// The index of its line in the queue.
    index: usize,
    /// How many lines, blank or not, lie between it and the row above.
    distance: usize,
    /// A bit for each cell that has a disc. A damaged row has none.
    discs: Option<u32>,
}

/// The rows that follow each other from the front of the queue.
struct Stack<'a> {
    settings: &'a Settings,
    empty_symbol: Option<String>,
    rows: Vec<StackedRow>,
    /// The index of the next line to look at.
    next: usize,
}

impl Stack<'_> {
    fn height(&self) -> usize {
        self.settings.notation.row_count()
    }

    fn kind(&self, row: &Row<'_>) -> Kind {
        let is_rule = row.filler().zip(self.empty_symbol.as_deref()).is_some_and(|(mark, empty)| mark != empty);
        if is_rule { Kind::Border } else { Kind::of_row(&self.settings.notation, row) }
    }

    /// Finds the next row, and returns whether there is one. It waits for input only within a grid.
    fn add_row(&mut self, lines: &mut AnyLines<'_>) -> bool {
        let is_between_grids = !self.rows.is_empty() && self.rows.len().is_multiple_of(self.height());
        let wait = if is_between_grids { Wait::No } else { Wait::Yes };
        let mut distance = 0;
        for index in self.next..MOST_LINES {
            let Some(line) = lines.look(index, usize::MAX, wait) else { break };
            let row = Row::of(&self.settings.notation, line);
            distance += line.gap;
            let is_row = match self.kind(&row) {
                Kind::Row | Kind::DamagedRow => true,
                Kind::Border | Kind::Labels => false,
                Kind::Mover if index == 0 => false,
                Kind::Mover | Kind::Other if index == 0 => true,
                Kind::Mover | Kind::Other if is_between_grids || line.gap > 0 || self.begins_another(line) => break,
                Kind::Mover | Kind::Other => true,
            };
            if is_row {
                self.rows.push(StackedRow { index, distance, discs: discs(&row) });
                self.next = index + 1;
                return true;
            }
            distance += 1;
        }
        false
    }

    /// Whether a line within a grid that is not a row belongs to the next item. A line in doubt is a damaged row.
    fn begins_another(&self, line: TextLine<'_>) -> bool {
        line.is_document()
            || openspiel::begins(line)
            || line.after_moves_label().is_some()
            || Caption::of(line).is_some()
            || preamble::is_title(&self.settings.notation, line, Place::Batch)
            || (line.data.len() > 2 && item::reads_alone(line, None, self.settings))
    }

    /// Whether gravity shows that a grid ends above the row at `index`.
    fn breaks_gravity(&self, index: usize) -> bool {
        let (Some(earlier), Some(later)) = (self.rows[index - 1].discs, self.rows[index].discs) else { return false };
        match self.settings.notation.order.unwrap_or_default() {
            Order::RowsDown => earlier & !later != 0,
            Order::RowsUp => later & !earlier != 0,
            Order::ColumnsDown | Order::ColumnsUp => false,
        }
    }

    /// Looks on from a grid's worth of rows to the first place where a grid surely ends, and returns how many rows
    /// come before it. That is whole grids, or one damaged grid. It returns `None` if the rows may be neither.
    fn find_end(&mut self, lines: &mut AnyLines<'_>) -> Option<usize> {
        let height = self.height();
        if !self.add_row(lines) {
            return Some(height);
        }
        // A grid may have a rule or a blank line below each row.
        let spacing = self.rows[1..].iter().map(|row| row.distance).min().unwrap_or(0);
        if self.rows[height].distance > spacing || self.breaks_gravity(height) {
            return Some(height);
        }
        if let Some(short) = (1..height).find(|&index| self.rows[index].distance > spacing) {
            return Some(short);
        }

        let mut count = height + 1;
        while self.add_row(lines) && self.rows[count].distance <= spacing && !self.breaks_gravity(count) {
            count += 1;
        }
        if self.next >= MOST_LINES {
            // Rows that are all alike make the same grids wherever those end.
            let are_alike = self.rows.iter().all(|row| row.discs == Some(0));
            return if are_alike { Some(count - count % height) } else { None };
        }
        let is_set_apart = self.rows.get(count).is_none_or(|row| row.distance > spacing);
        let is_one_grid = is_set_apart && count < 2 * height && !(1..height).any(|index| self.breaks_gravity(index));
        if count.is_multiple_of(height) || is_one_grid { Some(count) } else { None }
    }

    /// Returns how many lines a grid of `count` rows has, with its frame, the player to move and a `moves:` line.
    fn with_lines_below(&self, lines: &mut AnyLines<'_>, count: usize, wanted: Wanted) -> usize {
        let notation = &self.settings.notation;
        let rows = &self.rows[..count];
        let most_gap = usize::from(rows.iter().skip(1).any(|row| lines.line(row.index).gap > 0));
        let has_mover_above = Kind::of(notation, lines.line(0)) == Kind::Mover;
        let wait = if wanted == Wanted::Games { Wait::Yes } else { Wait::No };

        let mut end = rows.last().map_or(1, |last| last.index + 1);
        while end < MOST_LINES
            && let Some(line) = lines.look(end, most_gap, wait)
        {
            match self.kind(&Row::of(notation, line)) {
                Kind::Border | Kind::Labels => end += 1,
                Kind::Mover if !has_mover_above => end += 1,
                _ if line.after_moves_label().is_some() => return end + 1,
                _ => {
                    let has_turn = self.settings.turns.is_empty() && caption::is_turn_of_board_above(lines, end);
                    return end + usize::from(has_turn);
                }
            }
        }
        end
    }
}

fn discs(row: &Row<'_>) -> Option<u32> {
    if !row.fits() {
        return None;
    }
    Some(row.cells.iter().fold(0, |discs, written| discs << 1 | u32::from(written.cell != Some(None))))
}
