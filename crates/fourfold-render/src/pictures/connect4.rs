//! Draws a Connect Four board for a terminal. A picture without marks can be read back as a grid.

use fourfold::connect4::{Column, Grid, Notation};
use fourfold::{Bounds, Player};

use crate::style::{FAINT, STRONG, painted, player_style, value_style};
use crate::words::{outcome, signed};

#[derive(Default)]
pub struct Marks<'a> {
    /// Discs to number 1, 2, 3 and so on, in this order.
    pub drops: &'a [(usize, usize)],
    /// Each player's threats.
    pub threats: [&'a [(usize, usize)]; 2],
    /// Empty cells that will be part of a four.
    pub four: &'a [(usize, usize)],
    /// Scores to write beneath their columns.
    pub values: &'a [(Column, Bounds)],
}

/// Draws the grid, with brackets around the cells of any four.
pub fn picture(grid: &Grid, notation: &Notation, marks: &Marks<'_>) -> String {
    let size = grid.size();
    let width = if !marks.values.is_empty() {
        5
    } else if marks.drops.len() > 9 {
        4
    } else {
        3
    };
    let margin = size.height().to_string().len();
    let winning = [Player::First, Player::Second].map(|player| grid.winning_cells(player)).concat();
    // The padding stays outside the colour, so that it can be trimmed from the end of a line.
    let centred = |style, text: &str| format!("{text:^width$}").replace(text, &painted(style, text));
    let cell = |cell: (usize, usize)| {
        let Some(player) = grid.disc(cell) else {
            let bracketed = |name: &str| if marks.four.contains(&cell) { format!("[{name}]") } else { name.to_owned() };
            return match marks.threats.map(|threats| threats.contains(&cell)) {
                [true, true] => centred(STRONG, "*"),
                [true, false] => centred(player_style(Player::First), &bracketed("r")),
                [false, true] => centred(player_style(Player::Second), &bracketed("b")),
                [false, false] => centred(FAINT, "."),
            };
        };
        let drop = marks.drops.iter().position(|&drop| drop == cell);
        let name = drop.map_or_else(|| ["R", "B"][player as usize].to_owned(), |index| (index + 1).to_string());
        let name = if winning.contains(&cell) { format!("[{name}]") } else { name };
        centred(player_style(player), &name)
    };
    let columns = || (1..=size.width()).filter_map(|number| Column::new(number).ok());
    let beneath = |text: &dyn Fn(Column) -> String| {
        format!("{:margin$}  {}", "", columns().map(text).collect::<String>()).trim_end().to_owned()
    };
    let row = |y: usize| format!("{y:margin$} |{}|", (1..=size.width()).map(|x| cell((x, y))).collect::<String>());
    let mut lines: Vec<String> = (1..=size.height()).rev().map(row).collect();
    lines.push(format!("{:margin$} +{}+", "", "-".repeat(width * size.width())));
    lines.push(beneath(&|column| format!("{:^width$}", notation.number(column))));
    if !marks.values.is_empty() {
        let valued = |column: Column, full: &str, text: fn(Bounds) -> String| match marks
            .values
            .iter()
            .find(|&&(other, _)| other == column)
        {
            Some(&(_, bounds)) => centred(value_style(bounds), &text(bounds)),
            None => format!("{full:^width$}"),
        };
        lines.push(beneath(&|column| valued(column, "full", outcome)));
        if marks.values.iter().any(|(_, bounds)| bounds.score().is_some()) {
            lines.push(beneath(&|column| {
                valued(column, "", |bounds| bounds.score().map_or_else(|| "?".to_owned(), signed))
            }));
        }
    }
    lines.join("\n")
}
