//! The rotations and reflections of a board.

use super::{Line, Size};

/// A rotation or reflection that maps a board onto another of the same shape.
#[derive(Clone, Copy)]
pub struct Symmetry {
    onto: Size,
    transposed: bool,
    mirrored: bool,
    upside_down: bool,
}

impl Symmetry {
    /// Every symmetry that maps a board of size `from` onto one of size `onto`. A square board has eight, and any
    /// other board has four.
    pub fn all(from: Size, onto: Size) -> impl Iterator<Item = Self> {
        let (across, down) = from.in_boxes();
        (0..8)
            .map(move |bits| Self {
                onto,
                mirrored: bits & 1 != 0,
                upside_down: bits & 2 != 0,
                transposed: bits & 4 != 0,
            })
            .filter(move |symmetry| {
                onto.in_boxes() == if symmetry.transposed { (down, across) } else { (across, down) }
            })
    }

    /// Where `line` ends up.
    pub fn apply(self, line: Line) -> Line {
        let (x, y, (across, down)) = (usize::from(line.x), usize::from(line.y), self.onto.in_boxes());
        let (x, y, horizontal) = if self.transposed { (y, x, !line.horizontal) } else { (x, y, line.horizontal) };
        let x = if self.mirrored { across - x - usize::from(horizontal) } else { x };
        let y = if self.upside_down { down - y - usize::from(!horizontal) } else { y };
        Line::at(x, y, horizontal)
    }
}
