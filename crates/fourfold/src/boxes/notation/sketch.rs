//! A position drawn in text. Dots fix the columns, and what lies between them is read by its place.
//!
//! ```text
//! o---o   o    a row of dots
//! | A |        a row of boxes, which may be blank or left out
//! o---o---o
//! ```

use super::reading::{self, Reading, name};
use crate::boxes::{Line, Position, Size};
use crate::text::{TextLine, is_blank};
use crate::{Player, ReadError, Remedy};

/// The mark that a character makes as a dot. All of the box-drawing corners are one mark.
fn dot(c: char) -> Option<char> {
    match c {
        'o' | 'O' | '+' | '*' | '.' | '•' | '·' | '●' => Some(c),
        '┌'..='╋' | '╭'..='╰' => Some('┼'),
        _ => None,
    }
}

/// A line's characters with their text, and with any number in front of them blanked out.
pub(super) struct Drawn<'a> {
    line: TextLine<'a>,
    marks: Vec<(char, &'a str)>,
    label: Option<usize>,
    /// The characters up to the end of the label.
    label_width: usize,
}

impl<'a> Drawn<'a> {
    pub fn of(line: TextLine<'a>) -> Self {
        /// The widest diagram is far narrower. A longer line is cut short, with a mark that no diagram has.
        const MOST_MARKS: usize = 1024;
        let line = line.with_indent();
        let text = line.data.trim_start_matches('\u{FEFF}');
        let digits = text.trim_start_matches(is_blank).split(is_blank).next().unwrap_or_default();
        let label = digits.parse().ok();
        let label_end = label.map_or(0, |_| text.len() - text.trim_start_matches(is_blank).len() + digits.len());
        let mark = |(at, c): (usize, char)| {
            (if at < label_end || is_blank(c) { ' ' } else { c }, &text[at..at + c.len_utf8()])
        };
        let mut marks: Vec<_> = text.char_indices().take(MOST_MARKS).map(mark).collect();
        marks.extend((marks.len() == MOST_MARKS).then_some(('…', text)));
        Self { line, marks, label, label_width: text[..label_end].chars().count() }
    }

    pub fn ink(&self) -> impl Iterator<Item = char> {
        self.marks.iter().map(|&(c, _)| c).filter(|&c| c != ' ')
    }

    pub fn indent(&self) -> usize {
        self.marks.iter().take_while(|(c, _)| *c == ' ').count()
    }

    /// The mark that its dots have, if it could be a row of them.
    pub fn dot(&self) -> Option<char> {
        let mark = dot(self.ink().next()?)?;
        let is_drawing = |c| dot(c).is_some() || is_across(c) || matches!(c, '╴' | '╶');
        (self.columns(mark).len() >= 2 && self.ink().filter(|&c| !is_drawing(c)).count() <= 1).then_some(mark)
    }

    fn columns(&self, mark: char) -> Vec<usize> {
        (0..self.marks.len()).filter(|&at| dot(self.marks[at].0) == Some(mark)).collect()
    }

    pub fn has_sides(&self) -> bool {
        self.ink().next().is_some_and(is_down)
            && self.ink().filter(|c| c.is_alphanumeric() && owner(*c).is_none()).count() <= 1
    }

    fn stray(&self, at: usize, message: &str) -> ReadError {
        self.line.error(self.marks[at].1, message)
    }
}

fn is_across(c: char) -> bool {
    matches!(c, '-' | '─' | '━' | '—' | '–' | '_' | '=')
}

fn is_down(c: char) -> bool {
    matches!(c, '|' | '│' | '┃')
}

fn owner(c: char) -> Option<Player> {
    reading::player(c.to_ascii_lowercase().encode_utf8(&mut [0; 4]))
}

/// All that a diagram shows.
pub(super) struct Sketch {
    pub size: Size,
    lines: Vec<Line>,
    owners: Vec<((usize, usize), Player)>,
}

impl Sketch {
    pub fn of(lines: &[TextLine<'_>]) -> Result<Self, ReadError> {
        let rows: Vec<Drawn<'_>> = lines.iter().map(|&line| Drawn::of(line)).collect();
        let first = &rows[0];
        let mark = first.dot().ok_or_else(|| first.line.refuse("a diagram begins with a row of dots"))?;
        let columns = first.columns(mark);
        let (across, step) = (columns.len(), columns[1] - columns[0]);
        if step < 2 {
            return Err(first.stray(columns[1], "the dots of a diagram stand 2 or 4 characters apart"));
        }
        let is_dots = |row: &Drawn<'_>| row.ink().next().and_then(dot) == Some(mark) && !row.ink().any(is_down);
        let size = Size::dots(across, rows.iter().filter(|row| is_dots(row)).count());
        let size = size.map_err(|error| first.line.breaks("", &error))?;
        let mut sketch = Self { size, lines: Vec::new(), owners: Vec::new() };
        let (mut y, mut boxes, mut labels) = (0, None, Vec::new());
        for row in rows.iter().filter(|row| row.ink().next().is_some()) {
            if !is_dots(row) {
                if boxes.replace(row).is_some() || y == 0 {
                    return Err(row.line.refuse("expected a row of dots: is one missing?"));
                }
                continue;
            }
            // Each row has its own margin, since a paste often loses the first one's.
            let found = row.columns(mark);
            if found.len() != across || found.windows(2).any(|pair| pair[1] - pair[0] != step) {
                return Err(row.line.refuse(format!("expected {across} dots, {step} characters apart")));
            }
            labels.extend(row.label.map(|label| (label, row)));
            boxes.take().map_or(Ok(()), |boxes| sketch.add_boxes(boxes, found[0], step, y - 1))?;
            sketch.add_dots(row, &found, y)?;
            y += 1;
        }
        // On Little Golem's lattice, the rows of boxes are numbered too.
        let pitch = if rows.iter().filter_map(|row| row.label).rev().eq(1..2 * y) { 2 } else { 1 };
        if let Some(pair) = labels.windows(2).find(|pair| pair[0].0.abs_diff(pair[1].0) != pitch) {
            return Err(pair[1].1.line.refuse("this row's number does not follow the one above: is a row missing?"));
        }
        boxes.map_or(Ok(sketch), |row| Err(row.line.refuse("a diagram ends with a row of dots: is one missing?")))
    }

    fn add_dots(&mut self, row: &Drawn<'_>, columns: &[usize], y: usize) -> Result<(), ReadError> {
        for (x, pair) in columns.windows(2).enumerate() {
            let between = || (pair[0] + 1..pair[1]).map(|at| (at, row.marks[at].0));
            if let Some((at, _)) = between().find(|&(_, c)| !is_across(c) && !matches!(c, ' ' | '.' | '╴' | '╶')) {
                return Err(row.stray(
                    at,
                    "this mark is not part of a diagram: only lines that are drawn may be shown, \
                    and the rest must be blank",
                ));
            }
            match (between().any(|(_, c)| is_across(c)), is_across(row.marks[(pair[0] + pair[1]) / 2].0)) {
                (true, true) => self.lines.push(Line::at(x, y, true)),
                (true, false) => return Err(row.stray(pair[0] + 1, "this line is only partly drawn")),
                _ => {}
            }
        }
        let end = columns[columns.len() - 1] + 1;
        if row.marks.len() > end {
            Err(row.stray(row.marks.len() - 1, "this stands outside the board"))
        } else {
            Ok(())
        }
    }

    fn add_boxes(&mut self, row: &Drawn<'_>, margin: usize, step: usize, y: usize) -> Result<(), ReadError> {
        if row.label_width > margin {
            return Err(row.stray(row.label_width - 1, "a row's number stands to the left of the board"));
        }
        let last = (self.size.in_dots().0 - 1) * step;
        for (at, &(c, _)) in row.marks.iter().enumerate().filter(|(_, (c, _))| *c != ' ') {
            let offset = at
                .checked_sub(margin)
                .filter(|&offset| offset <= last)
                .ok_or_else(|| row.stray(at, "this stands outside the board"))?;
            match (offset % step == 0, owner(c)) {
                (true, _) if is_down(c) => self.lines.push(Line::at(offset / step, y, false)),
                (false, Some(owner)) => self.owners.push(((offset / step + 1, y + 1), owner)),
                (true, _) if c == '.' => {}
                (false, _) if matches!(c, '*' | '.') => {}
                (true, _) => return Err(row.stray(at, "beneath a dot there is a line, `|`, or nothing")),
                (false, _) => return Err(row.stray(at, "inside a box there is its owner, A or B, or nothing")),
            }
        }
        Ok(())
    }

    pub fn lines_left(&self) -> usize {
        self.size.lines() - self.lines.len()
    }

    /// Decides whose turn it is, and checks the captions. The diagram begins at `first`.
    pub fn position(self, reading: &mut Reading<'_>, first: TextLine<'_>) -> Result<Position, ReadError> {
        let is_over = self.lines_left() == 0;
        let (given, stated) = (reading.notation.turn, reading.to_move.or(reading.moved_last.filter(|_| is_over)));
        // The players alternate until a box is taken. Once the game is over, the turn only says whose score is given.
        let by_count =
            (self.owners.is_empty() || is_over).then(|| [Player::First, Player::Second][self.lines.len() % 2]);
        let note = match (given, stated, by_count) {
            (Some(given), Some(stated), _) if given != stated => {
                Some(format!("the input gives {} the move, but {} was asked for", name(stated), name(given)))
            }
            (None, None, Some(player)) if is_over => {
                Some(format!("this game is over, and nothing says who moved last, so scores are for {}", name(player)))
            }
            _ => None,
        };
        note.into_iter().for_each(|note| reading.context.add_note(note, None));
        let to_move = given.or(stated).or(by_count);
        let position = Position::from_lines(self.size, self.lines, self.owners, to_move.unwrap_or(Player::First));
        let position = position.map_err(|error| first.breaks("", &error))?;
        let [a, b] = [Player::First, Player::Second].map(|player| position.boxes(player));
        if reading.tally.iter().zip([a, b]).any(|(stated, boxes)| stated.is_some_and(|stated| stated != boxes)) {
            return Err(first
                .refuse(format!("in the diagram A has {a} boxes and B has {b}, which is not what its caption says")));
        }
        let unknown = "a box is taken, so the lines do not show whose turn it is: put `A to move` or `B to move` \
            above the diagram";
        to_move.map(|_| position).ok_or_else(|| first.refuse(unknown).remedied_by(Remedy::BoxesTurn))
    }
}
