//! The axis labels of a Dots and Boxes board, which match the notation's way of naming lines.

use fourfold::boxes::{Naming, Notation, Size};

/// A label's distance from the top left dot in half boxes, and its text.
pub type Mark = (usize, String);

/// The column labels and the row labels.
pub fn of(size: Size, notation: &Notation) -> [Vec<Mark>; 2] {
    let (across, down) = size.in_dots();
    let letter = |index: usize| char::from(b'a' + index as u8);
    let letters =
        |x: usize| (x / 26).checked_sub(1).map(letter).into_iter().chain([letter(x % 26)]).collect::<String>();
    let marks =
        |count, shift, name: &dyn Fn(usize) -> String| (0..count).map(|at| (2 * at + shift, name(at))).collect();
    match notation.naming {
        Naming::Dots => [marks(across, 0, &letters), marks(down, 0, &|y| (down - y).to_string())],
        Naming::Lattice => {
            let rows = 2 * down - 1;
            [
                (0..2 * across - 1).map(|x| (x, letters(x))).collect(),
                (0..rows).map(|y| (y, (rows - y).to_string())).collect(),
            ]
        }
        Naming::Sides => {
            [marks(across - 1, 1, &|x| letters(x).to_uppercase()), marks(down - 1, 1, &|y| (down - 1 - y).to_string())]
        }
        _ => [across, down].map(|count| marks(count, 0, &|at| (at + 1).to_string())),
    }
}
