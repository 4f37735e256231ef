//! The names of Connect Four's cells in a sentence.

use fourfold::connect4::{Cell, Column, Notation};

/// For example, `column 4, row 1`, or `d1` for someone who writes cells.
pub fn cell(notation: &Notation, (x, y): Cell) -> String {
    let column = notation.column_name(Column::new(x).expect("the cell is on the board"));
    if notation.names_cells { format!("{column}{y}") } else { format!("column {column}, row {y}") }
}

/// For example, `in column 4, row 1`, or `at d1`.
pub fn at(notation: &Notation, place: Cell) -> String {
    format!("{} {}", if notation.names_cells { "at" } else { "in" }, cell(notation, place))
}

/// For example, `from column 4, row 4 to column 7, row 1`, or `d4-g1`.
pub fn span(notation: &Notation, four: &[Cell; 4]) -> String {
    let [first, last] = [four[0], four[3]].map(|end| cell(notation, end));
    if notation.names_cells { format!("{first}-{last}") } else { format!("from {first} to {last}") }
}
