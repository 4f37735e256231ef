//! The rotations and reflections of a board.

use super::{Line, Size};

/// A rotation or reflection that maps a board onto another of the same shape.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    onto: Size,
    transposed: bool,
    mirrored: bool,
    upside_down: bool,
}

impl Size {
    /// The board's rotations and reflections, starting with the one that changes nothing. Each lists, for every line's
    /// [index](Self::index_of), the index of the line that it becomes.
    pub fn symmetries(self) -> Vec<Vec<usize>> {
        let lines = || (0..self.lines()).filter_map(|index| self.line_at(index));
        let permutation = |symmetry: Symmetry| lines().map(|line| self.index_of(symmetry.apply(line))).collect();
        Symmetry::all(self, self).map(permutation).collect()
    }
}

impl Symmetry {
    /// Every symmetry that maps a board of size `from` onto one of size `onto`. A square board has eight, and any
    /// other board has four.
    pub fn all(from: Size, onto: Size) -> impl Iterator<Item = Self> {
        let every_combination = (0..8).map(move |bits| Self {
            onto,
            mirrored: bits & 0b001 != 0,
            upside_down: bits & 0b010 != 0,
            transposed: bits & 0b100 != 0,
        });
        every_combination.filter(move |symmetry| symmetry.fits(from))
    }

    /// Whether a board of size `from` ends up with the size `onto`.
    fn fits(self, from: Size) -> bool {
        let (across, down) = from.in_boxes();
        let image = if self.transposed { (down, across) } else { (across, down) };
        image == self.onto.in_boxes()
    }

    /// Where `line` ends up.
    pub fn apply(self, line: Line) -> Line {
        let line = if self.transposed { Line { x: line.y, y: line.x, horizontal: !line.horizontal } } else { line };
        let (across, down) = self.onto.in_boxes();

        // A reflection turns the line's far end into its top or left one.
        let [x1, y1, x2, y2] = line.ends().map(|coordinate| coordinate - 1);
        let x = if self.mirrored { across - x2 } else { x1 };
        let y = if self.upside_down { down - y2 } else { y1 };
        Line::at(x, y, line.horizontal)
    }
}
