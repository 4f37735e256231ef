//! Draws a Dots and Boxes board for a terminal. A picture without labels can be read back as a diagram.

use anstyle::Style;
use fourfold::boxes::{Line, Notation, Position};

use super::axes::Axes;
use super::{Labels, Role};
use crate::Describe;
use crate::style::{FAINT, STRONG, painted, player_style, value_style};

/// The column of the first dot. The row labels go to the left of it.
const LEFT: usize = 5;
/// The columns from one dot to the next, without and with room for a label between them.
const NARROW_STEP: usize = 4;
const WIDE_STEP: usize = 6;

/// A row of text, onto which pieces are placed from left to right.
#[derive(Clone, Default)]
struct Row {
    text: String,
    /// The width of the text, without its colour codes.
    used: usize,
}

impl Row {
    fn centre(&mut self, column: usize, text: &str, style: Style) {
        let start = column.saturating_sub(text.len() / 2).max(self.used);
        self.text += &" ".repeat(start - self.used);
        self.text += &painted(style, text);
        self.used = start + text.len();
    }
}

pub(super) fn board(position: &Position, notation: &Notation, labels: &Labels) -> String {
    let (across, down) = position.size().in_dots();
    let axes = Axes::new(position.size(), notation);
    // Little Golem's lattice has two labels for each box, and after `z` they have two letters.
    let is_crowded = axes.columns.len() > across.max(26);
    let step = if labels.lines.is_empty() && !is_crowded { NARROW_STEP } else { WIDE_STEP };
    let across_line = "-".repeat(step - 1);

    let draw_line = |row: &mut Row, column: usize, ends: [usize; 4], drawn: &str| {
        let Ok(line) = Line::new(ends) else { return };
        match labels.lines.get(&line) {
            Some((text, role)) => row.centre(column, text, style_of(*role)),
            None if position.is_drawn(line) => row.centre(column, drawn, Style::new()),
            None => {}
        }
    };

    // The first row has the column labels. Rows of dots and rows of boxes then alternate.
    let mut rows = vec![Row::default(); 2 * down];
    for tick in &axes.columns {
        rows[0].centre(LEFT + tick.place * step / 2, &tick.name, FAINT);
    }
    for tick in &axes.rows {
        rows[tick.place + 1].centre(1, &format!("{:>2}", tick.name), FAINT);
    }
    for y in 1..=down {
        for x in 1..=across {
            let dot = LEFT + step * (x - 1);
            let middle = dot + step / 2;
            rows[2 * y - 1].centre(dot, "o", Style::new());
            draw_line(&mut rows[2 * y - 1], middle, [x, y, x + 1, y], &across_line);
            if y == down {
                continue;
            }
            draw_line(&mut rows[2 * y], dot, [x, y, x, y + 1], "|");
            if let Some(owner) = position.owner((x, y)) {
                rows[2 * y].centre(middle, Position::player_id(owner), player_style(owner));
            } else if let Some(text) = labels.boxes.get(&(x, y)) {
                rows[2 * y].centre(middle, text, FAINT);
            }
        }
    }
    rows.into_iter().map(|row| row.text).collect::<Vec<_>>().join("\n")
}

fn style_of(role: Role) -> Style {
    match role {
        Role::Valued(bounds) => value_style(bounds),
        Role::PlayedBy(player) => player_style(player),
        Role::Mistake | Role::Better => STRONG,
    }
}
