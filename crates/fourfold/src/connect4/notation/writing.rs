//! Writes a game as text.

use super::Notation;
use super::symbols::player_name;
use crate::connect4::{Position, Size};
use crate::{Game, Player, Record};

/// On a board of this width or more, a column's number can have two digits.
const WIDE: usize = 10;

pub(super) fn needs_separators(size: Size) -> bool {
    size.width() >= WIDE
}

/// Writes `record` in `notation`, with the caption that a reader with the notation `readers` needs.
pub(super) fn record(record: &Record<Position>, notation: &Notation, readers: &Notation) -> String {
    let start = record.start();
    let size = start.grid().size();
    let mut caption = Vec::new();
    if start.grid().turn_by_counts() != Some(start.to_move()) {
        caption.push(format!("{} to move", player_name(None, start.to_move())));
    }
    if size != readers.size {
        caption.push(format!("on {size} cells"));
    }
    if notation.zero_based && !readers.zero_based {
        caption.push("with columns from 0".to_owned());
    }

    let mut text = caption.join(", ");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
        text.push('\n');
    }
    if *start != Position::new(size) {
        text += &grid(start, readers);
        text += "\nmoves: ";
    } else if readers.lines_of(size) == 1 {
        text += "moves: "; // A bare list could be the grid's only line.
    }
    text + &moves(record, notation)
}

fn grid(position: &Position, notation: &Notation) -> String {
    let grid = position.grid();
    let size = grid.size();
    let order = notation.order.unwrap_or_default();
    let mut cells = vec![""; size.cells()];
    let symbols = notation.symbols.as_ref().map_or([".", "R", "B"], |symbols| symbols.names());
    for y in 0..size.height() {
        for x in 0..size.width() {
            cells[order.index(size, x, y)] = match grid.disc((x + 1, size.height() - y)) {
                None if symbols[0].is_empty() => " ",
                None => symbols[0],
                Some(Player::First) => symbols[1],
                Some(Player::Second) => symbols[2],
            };
        }
    }

    let line =
        |cells: &[&str]| if notation.symbols.is_some() { format!("|{}|", cells.join("|")) } else { cells.concat() };
    cells.chunks(size.cells() / notation.lines_of(size)).map(line).collect::<Vec<_>>().join("\n")
}

/// The moves as one word.
pub(super) fn moves(record: &Record<Position>, notation: &Notation) -> String {
    if record.moves().is_empty() {
        return "-".to_owned();
    }
    let numbers: Vec<String> = record.moves().iter().map(|&(_, column)| notation.number(column).to_string()).collect();
    numbers.join(if needs_separators(record.start().grid().size()) { "," } else { "" })
}
