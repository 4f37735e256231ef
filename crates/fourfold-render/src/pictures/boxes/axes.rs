//! The axis labels of a Dots and Boxes board, which match the notation's way of naming lines.

use fourfold::boxes::{Naming, Notation, Size};

pub struct Tick {
    /// The distance from the top left dot, in half boxes.
    pub place: usize,
    pub name: String,
}

pub struct Axes {
    pub columns: Vec<Tick>,
    pub rows: Vec<Tick>,
}

impl Axes {
    pub fn new(size: Size, notation: &Notation) -> Self {
        let (across, down) = size.in_dots();
        match notation.naming {
            Naming::Dots => Self { columns: at_dots(across, letters), rows: at_dots(down, |y| down - y) },
            Naming::Lattice => {
                let rows = 2 * down - 1;
                Self { columns: at_every_place(2 * across - 1, letters), rows: at_every_place(rows, |y| rows - y) }
            }
            Naming::Sides => Self {
                columns: at_boxes(across - 1, |x| letters(x).to_uppercase()),
                rows: at_boxes(down - 1, |y| down - 1 - y),
            },
            _ => {
                let number = |index| index + usize::from(!notation.zero_based);
                Self { columns: at_dots(across, number), rows: at_dots(down, number) }
            }
        }
    }
}

fn at_dots<T: ToString>(count: usize, name: impl Fn(usize) -> T) -> Vec<Tick> {
    (0..count).map(|index| Tick { place: 2 * index, name: name(index).to_string() }).collect()
}

fn at_boxes<T: ToString>(count: usize, name: impl Fn(usize) -> T) -> Vec<Tick> {
    (0..count).map(|index| Tick { place: 2 * index + 1, name: name(index).to_string() }).collect()
}

fn at_every_place<T: ToString>(count: usize, name: impl Fn(usize) -> T) -> Vec<Tick> {
    (0..count).map(|place| Tick { place, name: name(place).to_string() }).collect()
}

/// `a` to `z`, and then `aa`, `ab` and so on.
fn letters(index: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    match index / 26 {
        0 => letter(index).to_string(),
        round => format!("{}{}", letter(round - 1), letter(index % 26)),
    }
}
