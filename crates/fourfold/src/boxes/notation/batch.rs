//! Splits a batch into records. A damaged record must not shift the records after it.

use super::drawing::{self, Drawn};
use super::numbers::MoveTable;
use super::shapes::{self, is_end, is_named, sides};
use super::sketch::Sketch;
use super::{Naming, Notation, naming};
use crate::boxes::Size;
use crate::text::caption::{self, Caption};
use crate::text::link::Link;
use crate::text::result::Claim;
use crate::text::statement::Topic;
use crate::text::{AnyLines, MOST_LINES, Notes, Place, TextLine, Wait, openspiel, quoted, tokens};

/// What is remembered from one record to the next.
#[derive(Default)]
pub(crate) struct BatchState {
    /// The size and the naming of the last record that was read.
    pub(super) last: Option<(Size, Naming)>,
    /// The table whose header came last.
    pub(super) table: Option<MoveTable>,
    pub(super) has_begun: bool,
    /// The last record was refused, so anything that is left of it is skipped.
    pub(super) has_failed: bool,
    /// A line `end` has closed a record.
    pub(super) uses_end: bool,
}

/// Whether the line can only be the start of a record.
pub(super) fn begins_record(notation: &Notation, line: TextLine<'_>) -> bool {
    let is_first_move = is_named(notation, line) && tokens::move_number(line.data) == Some(1);
    is_first_move
        || sides(line).is_some()
        || Link::is_on(line)
        || (drawing::is_drawing(line) && line.words().next().is_some())
        || drawing::is_heading(line, Place::Batch)
}

/// Whether the line is a document, a caption or a statement, which always begins a new record.
fn is_above_record(line: TextLine<'_>) -> bool {
    let is_statement = || line.data.matches(char::is_alphabetic).count() >= 3 && Topic::of(line.data).is_some();
    line.is_document() || openspiel::begins(line) || Caption::of(line).is_some() || is_statement()
}

/// How a record begins.
struct Head {
    /// How many lines its size or its diagram takes.
    lines: usize,
    size: Option<Size>,
    /// How many moves the board has room for.
    moves: usize,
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

pub(super) struct Splitter<'a, 'b> {
    pub lines: &'a mut AnyLines<'b>,
    pub notation: &'a Notation,
    pub state: &'a mut BatchState,
    pub notes: &'a mut Notes,
}

impl Splitter<'_, '_> {
    /// Returns how many lines the next record has. It ends when its board is full, at `end`, or where another begins.
    pub fn split(&mut self) -> usize {
        if openspiel::begins(self.lines.line(0)) {
            return openspiel::length(self.lines);
        }
        let Some(head) = self.head() else { return 1 };
        let mut end = head.lines;
        let mut left = head.moves;
        // The size is known only while the moves are numbers.
        let mut size = head.size;
        while left > 0 && end <= MOST_LINES && self.lines.peek(end).is_some() {
            match self.part(end, size, left == head.moves) {
                Part::Numbers => left -= 1,
                Part::Named(moves) => {
                    left = left.saturating_sub(moves);
                    size = None;
                }
                Part::Nothing => {}
                Part::Last => left = 0,
                Part::NextRecord => break,
            }
            end += 1;
        }

        let first = self.lines.line(0);
        let is_unnumbered = head.lines == 0 && tokens::move_number(first.data).is_none() && self.game(0).is_none();
        if is_unnumbered && !self.state.uses_end && left > 0 && end > 1 {
            self.notes.add_at(
                first,
                "the moves from here on are read as one record; a line `end` separates records",
                None,
            );
        }
        end.max(1)
    }

    fn head(&mut self) -> Option<Head> {
        let first = self.lines.line(0);
        if let Some((across, down)) = sides(first) {
            let is_dabble = self.begins_dabble(0);
            if across >= 2 || is_dabble {
                let size = if is_dabble { Size::boxes(across, down) } else { Size::dots(across, down) }.ok();
                return Some(Head { lines: 1, size, moves: size.map_or(0, Size::lines) });
            }
        }
        if let Some(head) = self.diagram() {
            return Some(head);
        }
        let moves = self.notation.size.unwrap_or(Size::USUAL).lines();
        let first = self.lines.line(0);
        let is_row = self.state.table.as_ref().is_some_and(|table| table.read(first).is_ok());
        (is_row || is_named(self.notation, first)).then_some(Head { lines: 0, size: None, moves })
    }

    fn begins_dabble(&mut self, index: usize) -> bool {
        self.lines.line(index).data.contains(',')
            && self.lines.peek(index + 1).is_some()
            && shapes::begin_dabble(self.lines.line(index), self.lines.line(index + 1))
    }

    fn diagram(&mut self) -> Option<Head> {
        let lines = &mut *self.lines;
        let has_next = drawing::is_heading(lines.line(0), Place::Batch) && lines.peek(1).is_some();
        let start = drawing::first_row(lines.line(0), has_next.then(|| lines.line(1)), Place::Batch)?;

        let indent = Drawn::of(lines.line(start)).indent();
        let is_other = |line: TextLine<'_>| {
            is_end(line) || is_above_record(line) || shapes::is_title(self.notation, line, Place::Batch)
        };
        let most_rows = self.notation.size.map(|size| size.in_dots().1);
        let part_at = |index| lines.look(index, 1, Wait::Yes).map(|line| drawing::Part::of(line, indent, is_other));
        let end = drawing::end(start, most_rows, part_at);

        let sketch = Sketch::of(&lines.first(end)[start..]).ok();
        let is_footer = lines.look(end, usize::MAX, Wait::No).map(drawing::is_footer);
        let has_footer =
            is_footer.is_some_and(|is_footer| is_footer || (start == 0 && caption::is_turn_of_board_above(lines, end)));
        let moves = sketch.as_ref().map_or(0, Sketch::lines_left);
        Some(Head { lines: end + usize::from(has_footer), size: sketch.map(|sketch| sketch.size), moves })
    }

    /// The game that a table says the line at `index` is from.
    fn game(&self, index: usize) -> Option<&str> {
        self.state.table.as_ref()?.game(self.lines.line(index))
    }

    /// Classifies the line at `index`.
    fn part(&mut self, index: usize, size: Option<Size>, is_first_move: bool) -> Part {
        if !is_first_move && self.game(index).zip(self.game(index - 1)).is_some_and(|(one, other)| one != other) {
            return Part::NextRecord;
        }
        let line = self.lines.line(index);
        let line = line.after_moves_label().unwrap_or(line);
        let is_heading = drawing::is_heading(line, Place::Batch);
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let is_row = || self.state.table.as_ref().is_some_and(|table| table.read(line).is_ok());
        if (line.words().all(is_number) && line.words().count() == 4 && !is_heading) || is_row() {
            return Part::Numbers;
        }
        if is_end(line) {
            self.state.uses_end = true;
            return Part::Last;
        }

        let is_named = is_named(self.notation, line);
        if is_named && !is_first_move && tokens::move_number(line.data) == Some(1) {
            return Part::NextRecord;
        }
        if Claim::ending(line).is_some() && !drawing::is_drawing(line) {
            return Part::Last;
        }
        if is_named {
            return Part::Named(naming::count(line));
        }
        if let Some(sides) = sides(line) {
            return if self.is_next_size(index, sides, size) { Part::NextRecord } else { Part::Last };
        }
        if let Some(table) = MoveTable::of(line) {
            if !is_first_move {
                return Part::NextRecord;
            }
            self.state.table = table.if_needed();
            return Part::Nothing;
        }

        let is_nothing = shapes::is_subtitle(self.notation, line) || (line.is_text() && line.words().next().is_none());
        let begins_another = if is_heading {
            self.lines.peek(index + 1).is_some_and(drawing::is_drawing)
        } else {
            is_above_record(line) || begins_record(self.notation, line)
        };
        match (begins_another, is_nothing) {
            (true, _) => Part::NextRecord,
            (false, true) => Part::Nothing,
            (false, false) => Part::Numbers,
        }
    }

    /// Whether the one or two numbers at `index` are the next size. They could also be a move that is cut short, which
    /// would shift every later answer.
    fn is_next_size(&mut self, index: usize, (x, y): (usize, usize), size: Option<Size>) -> bool {
        let (across, down) = size.map_or((usize::MAX, usize::MAX), Size::in_dots);
        let is_single = self.lines.line(index).words().count() == 1;
        let shift = usize::from(self.notation.zero_based);
        let is_dot = (1..=across).contains(&(x + shift)) && (is_single || (1..=down).contains(&(y + shift)));
        if !is_dot || self.begins_dabble(index) {
            return true;
        }
        if x < 2 || y < 2 {
            return false;
        }

        let is_doubtful = self.lines.line(index).data != self.lines.line(0).data || self.state.uses_end;
        // Records after the first already know whether the batch uses `end`, so they need not look ahead for it.
        let is_first = !self.state.has_begun && self.lines.look(index + 1, usize::MAX, Wait::No).is_some();
        // No `end` came before this line, so an `end` after its moves closes the record above.
        if (is_doubtful || is_first) && self.end_follows_moves(index + 1) {
            return false;
        }
        if is_doubtful {
            let line = self.lines.line(index);
            let note = "is read as the size of a new record, not as a move that is cut short";
            self.notes.add_at(
                line,
                format!("{} {note}; a line `end` after each record settles it", quoted(line.data)),
                None,
            );
        }
        true
    }

    fn end_follows_moves(&mut self, start: usize) -> bool {
        for index in start..start + MOST_LINES {
            let Some(line) = self.lines.peek(index) else { break };
            if !shapes::is_move(line) {
                return is_end(line);
            }
        }
        false
    }
}
