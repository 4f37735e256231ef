//! Draws a Dots and Boxes board for a terminal. A picture without scores can be read back as a diagram.

use std::collections::BTreeMap;

use anstyle::Style;
use fourfold::Analysis;
use fourfold::boxes::{Line, Notation, Position};

use super::axes;
use crate::estimates::value_or_chance;
use crate::style::{FAINT, painted, player_style, value_style};

/// Rows of text, onto which pieces are placed from left to right.
struct Canvas {
    rows: Vec<(String, usize)>,
}

impl Canvas {
    fn centre(&mut self, row: usize, column: usize, text: &str, style: Style) {
        let (line, used) = &mut self.rows[row];
        let start = column.saturating_sub(text.len() / 2).max(*used);
        *line += &" ".repeat(start - *used);
        *line += &painted(style, text);
        *used = start + text.len();
    }
}

/// Draws the board, with each move's score or chance written where its line would go.
pub fn picture(position: &Position, notation: &Notation, analysis: Option<&Analysis<Line>>) -> String {
    let chance = |line| analysis?.estimate.as_ref()?.after(line);
    let label = |&(line, bounds): &_| (line, (value_or_chance(bounds, chance(line)), value_style(bounds)));
    let lines = analysis.iter().flat_map(|analysis| &analysis.moves).map(label).collect();
    labelled(position, notation, &Labels { lines, ..Labels::default() })
}

/// Text to show in place of lines and in unowned boxes. A box is identified by its top left dot.
#[derive(Default)]
pub struct Labels {
    pub lines: BTreeMap<Line, (String, Style)>,
    pub boxes: BTreeMap<(usize, usize), String>,
}

pub fn labelled(position: &Position, notation: &Notation, labels: &Labels) -> String {
    let (across, down) = position.size().in_dots();
    let [columns, rows] = axes::of(position.size(), notation);
    // Little Golem's lattice has two labels for each box, and after `z` they have two letters.
    let is_crowded = columns.len() > across.max(26);
    let step = if labels.lines.is_empty() && !is_crowded { 4 } else { 6 };
    let column = |x: usize| 5 + step * (x - 1);
    let mut canvas = Canvas { rows: vec![Default::default(); 2 * down] };
    let side = |canvas: &mut Canvas, row: usize, column: usize, ends: [usize; 4], drawn: &str| {
        let Ok(line) = Line::new(ends) else { return };
        match labels.lines.get(&line) {
            Some((text, style)) => canvas.centre(row, column, text, *style),
            None if position.is_drawn(line) => canvas.centre(row, column, drawn, Style::new()),
            None => {}
        }
    };
    columns.iter().for_each(|(place, name)| canvas.centre(0, column(1) + place * step / 2, name, FAINT));
    rows.iter().for_each(|(place, name)| canvas.centre(place + 1, 1, &format!("{name:>2}"), FAINT));
    for y in 1..=down {
        for x in 1..=across {
            canvas.centre(2 * y - 1, column(x), "o", Style::new());
            side(&mut canvas, 2 * y - 1, column(x) + step / 2, [x, y, x + 1, y], &"-".repeat(step - 1));
            if y < down {
                side(&mut canvas, 2 * y, column(x), [x, y, x, y + 1], "|");
            }
            if let Some(owner) = position.owner((x, y)) {
                canvas.centre(2 * y, column(x) + step / 2, ["A", "B"][owner as usize], player_style(owner));
            } else if let Some(text) = labels.boxes.get(&(x, y)) {
                canvas.centre(2 * y, column(x) + step / 2, text, FAINT);
            }
        }
    }
    canvas.rows.into_iter().map(|(line, _)| line).collect::<Vec<_>>().join("\n")
}
