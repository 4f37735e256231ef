//! Draws a Connect Four board for a terminal. A picture without marks can be read back as a grid.

use anstyle::Style;
use fourfold::Bounds;
use fourfold::connect4::{Grid, Notation};

use super::{Marks, Sign, columns};
use crate::scores::{outcome, signed};
use crate::style::{FAINT, STRONG, painted, player_style, value_style};

/// Draws the grid, with brackets around the cells of any four, made or planned.
pub fn board(grid: &Grid, notation: &Notation, marks: &Marks<'_>) -> String {
    let size = grid.size();
    let width = cell_width(marks);
    let margin = size.height().to_string().len();
    let mut winning = marks.winning_cells(grid);
    winning.extend(marks.fours().flat_map(|(cells, _)| cells));

    let mut lines = Vec::new();
    for y in (1..=size.height()).rev() {
        let mut cells = String::new();
        for x in 1..=size.width() {
            let (style, name) = match marks.sign(grid, notation, (x, y)) {
                Sign::Empty => (FAINT, ".".to_owned()),
                Sign::Disc(player, name) => (player_style(player), name),
                Sign::Claim(player, letter) => (player_style(player), letter),
                Sign::Shared => (STRONG, "*".to_owned()),
                Sign::Alternative(sign) => (STRONG, sign.to_owned()),
            };
            let name = if winning.contains(&(x, y)) { format!("[{name}]") } else { name };
            cells += &centred(style, &name, width);
        }
        lines.push(format!("{y:margin$} |{cells}|"));
    }
    lines.push(format!("{:margin$} +{}+", "", "-".repeat(width * size.width())));

    let mut footer = vec![columns(grid).map(|column| format!("{:^width$}", notation.column_name(column))).collect()];
    if !marks.values.is_empty() {
        footer.push(values_row(grid, marks, "full", outcome));
    }
    if marks.values.iter().any(|(_, bounds)| bounds.score().is_some()) {
        footer.push(values_row(grid, marks, "", |bounds| bounds.score().map_or_else(|| "?".to_owned(), signed)));
    }
    for row in footer {
        lines.push(format!("{:margin$}  {row}", "").trim_end().to_owned());
    }
    lines.join("\n")
}

/// The widest text in a cell is `loss` with a space, or else a number in brackets.
fn cell_width(marks: &Marks<'_>) -> usize {
    if !marks.values.is_empty() {
        5
    } else if marks.drops.len() > 9 {
        4
    } else {
        3
    }
}

/// The padding stays outside the colour, so that it can be trimmed from the end of a line.
fn centred(style: Style, text: &str, width: usize) -> String {
    format!("{text:^width$}").replace(text, &painted(style, text))
}

/// Writes each column's value with `describe`, and `if_full` for a column that has none.
fn values_row(grid: &Grid, marks: &Marks<'_>, if_full: &str, describe: fn(Bounds) -> String) -> String {
    let width = cell_width(marks);
    let mut row = String::new();
    for column in columns(grid) {
        row += &match marks.values.iter().find(|&&(valued, _)| valued == column) {
            Some(&(_, bounds)) => centred(value_style(bounds), &describe(bounds), width),
            None => format!("{if_full:^width$}"),
        };
    }
    row
}
