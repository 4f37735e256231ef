//! A position drawn in text. Dots fix the columns, and what lies between them is read by its place.
//!
//! ```text
//! o---o   o    a row of dots
//! | A |        a row of boxes, which may be blank or left out
//! o---o---o
//! ```

use super::drawing::{Drawn, dot, is_across, is_down, is_stub, owner};
use crate::boxes::{Line, Size};
use crate::text::TextLine;
use crate::{Player, ReadError};

/// All that a diagram shows.
pub(super) struct Sketch {
    pub size: Size,
    pub lines: Vec<Line>,
    pub owners: Vec<((usize, usize), Player)>,
}

impl Sketch {
    pub fn of(lines: &[TextLine<'_>]) -> Result<Self, ReadError> {
        let rows: Vec<Drawn<'_>> = lines.iter().map(|&line| Drawn::of(line)).collect();
        let first = &rows[0];
        let mark = first.dot().ok_or_else(|| first.line.refuse("a diagram begins with a row of dots"))?;
        let columns = first.columns(mark);
        let across = columns.len();
        let step = columns[1] - columns[0];
        if step < 2 {
            return Err(first.stray(columns[1], "the dots of a diagram stand 2 or 4 characters apart"));
        }
        let is_dots = |row: &&Drawn<'_>| row.ink().next().and_then(dot) == Some(mark) && !row.ink().any(is_down);
        let down = rows.iter().filter(is_dots).count();
        let size = Size::dots(across, down).map_err(|error| first.line.breaks("", &error))?;

        let mut sketch = Self { size, lines: Vec::new(), owners: Vec::new() };
        let mut y = 0;
        let mut boxes = None;
        for row in rows.iter().filter(|row| row.ink().next().is_some()) {
            if !is_dots(&row) {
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
            if let Some(boxes) = boxes.take() {
                sketch.add_boxes(boxes, found[0], step, y - 1)?;
            }
            sketch.add_dots(row, &found, y)?;
            y += 1;
        }

        check_labels(&rows, &rows.iter().filter(is_dots).collect::<Vec<_>>())?;
        match boxes {
            Some(row) => Err(row.line.refuse("a diagram ends with a row of dots: is one missing?")),
            None => Ok(sketch),
        }
    }

    fn add_dots(&mut self, row: &Drawn<'_>, columns: &[usize], y: usize) -> Result<(), ReadError> {
        let mark = |at: usize| row.marks[at].0;
        for (x, pair) in columns.windows(2).enumerate() {
            let mut between = pair[0] + 1..pair[1];
            let is_stray = |c: char| !is_across(c) && !is_stub(c) && !matches!(c, ' ' | '.');
            if let Some(at) = between.clone().find(|&at| is_stray(mark(at))) {
                let rule = "only lines that are drawn may be shown, and the rest must be blank";
                return Err(row.stray(at, &format!("this mark is not part of a diagram: {rule}")));
            }
            if is_across(mark(pair[0].midpoint(pair[1]))) {
                self.lines.push(Line::at(x, y, true));
            } else if between.any(|at| is_across(mark(at))) {
                return Err(row.stray(pair[0] + 1, "this line is only partly drawn"));
            }
        }
        if row.marks.len() > columns[columns.len() - 1] + 1 {
            return Err(row.stray(row.marks.len() - 1, "this stands outside the board"));
        }
        Ok(())
    }

    fn add_boxes(&mut self, row: &Drawn<'_>, margin: usize, step: usize, y: usize) -> Result<(), ReadError> {
        if row.label_width > margin {
            return Err(row.stray(row.label_width - 1, "a row's number stands to the left of the board"));
        }
        let board = margin..=margin + (self.size.in_dots().0 - 1) * step;
        for (at, &(c, _)) in row.marks.iter().enumerate().filter(|(_, (c, _))| *c != ' ') {
            if !board.contains(&at) {
                return Err(row.stray(at, "this stands outside the board"));
            }
            let x = (at - margin) / step;
            let is_beneath_dot = (at - margin).is_multiple_of(step);
            if is_beneath_dot {
                if is_down(c) {
                    self.lines.push(Line::at(x, y, false));
                } else if c != '.' {
                    return Err(row.stray(at, "beneath a dot there is a line, `|`, or nothing"));
                }
            } else if let Some(owner) = owner(c) {
                self.owners.push(((x + 1, y + 1), owner));
            } else if !matches!(c, '*' | '.') {
                return Err(row.stray(at, "inside a box there is its owner, A or B, or nothing"));
            }
        }
        Ok(())
    }

    pub fn lines_left(&self) -> usize {
        self.size.lines() - self.lines.len()
    }
}

/// Checks that the numbers beside the rows of dots follow each other.
fn check_labels(rows: &[Drawn<'_>], rows_of_dots: &[&Drawn<'_>]) -> Result<(), ReadError> {
    // On Little Golem's lattice, the rows of boxes are numbered too.
    let is_lattice = rows.iter().filter_map(|row| row.label).rev().eq(1..2 * rows_of_dots.len());
    let pitch = if is_lattice { 2 } else { 1 };
    let mut above: Option<usize> = None;
    for row in rows_of_dots {
        let Some(label) = row.label else { continue };
        if above.replace(label).is_some_and(|above| above.abs_diff(label) != pitch) {
            return Err(row.line.refuse("this row's number does not follow the one above: is a row missing?"));
        }
    }
    Ok(())
}
