//! The axis labels of a Dots and Boxes board, which match the notation's way of naming lines.

use fourfold::boxes::{Line, Naming, Notation, Size};

/// A label's distance from the top left dot in half boxes, and its text.
pub type Mark = (usize, String);

/// The column labels and the row labels.
pub fn of(size: Size, notation: &Notation) -> [Vec<Mark>; 2] {
    let (across, down) = size.in_dots();
    let mut by_dots = notation.with_size(size);
    by_dots.naming = Naming::Dots;
    let letters = |x: usize| {
        let name = Line::new([x + 1, 1, x + 1, 2]).map(|line| by_dots.name(line)).unwrap_or_default();
        name.chars().take_while(char::is_ascii_alphabetic).collect::<String>()
    };
    let marks =
        |count, shift, name: &dyn Fn(usize) -> String| (0..count).map(|at| (2 * at + shift, name(at))).collect();
    match notation.naming {
        Naming::Dots => [marks(across, 0, &letters), marks(down, 0, &|y| (down - y).to_string())],
        Naming::Sides => {
            [marks(across - 1, 1, &|x| letters(x).to_uppercase()), marks(down - 1, 1, &|y| (down - 1 - y).to_string())]
        }
        _ => [across, down].map(|count| marks(count, 0, &|at| (at + 1).to_string())),
    }
}
