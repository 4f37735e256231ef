//! Dots and Boxes by brute force, which shares no code with the solver.

use fourfold::{Game, boxes};

/// What the mover nets from every subset of a position's undrawn lines, by trying every line.
pub struct BruteForce {
    /// A set of lines is a bitmask of places in this list.
    lines: Vec<boxes::Line>,
    /// For each line, the undrawn sides of the boxes beside it.
    boxes: Vec<Vec<usize>>,
    /// What the mover nets from each set of undrawn lines.
    values: Vec<i8>,
}

impl BruteForce {
    pub fn new(position: &boxes::Position) -> Self {
        let lines = position.moves();
        let (across, down) = position.size().in_dots();
        let bit = |ends| lines.iter().position(|line| line.ends() == ends).map_or(0, |index| 1 << index);
        let sides = |x, y| {
            bit([x, y, x + 1, y])
                | bit([x, y, x, y + 1])
                | bit([x + 1, y, x + 1, y + 1])
                | bit([x, y + 1, x + 1, y + 1])
        };
        let all: Vec<usize> = (1..across).flat_map(|x| (1..down).map(move |y| sides(x, y))).collect();
        let boxes = (0..lines.len())
            .map(|index| all.iter().copied().filter(|sides| sides >> index & 1 == 1).collect())
            .collect();

        let mut table = Self { values: vec![0; 1 << lines.len()], lines, boxes };
        for undrawn in 1..table.values.len() {
            let mut rest = undrawn;
            let mut best = i8::MIN;
            while rest != 0 {
                best = best.max(table.net(undrawn, rest.trailing_zeros() as usize));
                rest &= rest - 1;
            }
            table.values[undrawn] = best;
        }
        table
    }

    /// What the mover nets by drawing the line at `index`.
    fn net(&self, undrawn: usize, index: usize) -> i8 {
        let rest = undrawn ^ 1 << index;
        let mut closed = 0;
        for sides in &self.boxes[index] {
            closed += i8::from(sides & rest == 0);
        }
        if closed > 0 { closed + self.values[rest] } else { -self.values[rest] }
    }

    /// The final margin of each line, in this position or a later one.
    pub fn scores(&self, position: &boxes::Position) -> Vec<(boxes::Line, i32)> {
        let open = || (0..self.lines.len()).filter(|&index| !position.is_drawn(self.lines[index]));
        let undrawn = open().map(|index| 1 << index).sum();
        let lead = position.boxes(position.to_move()) as i32 - position.boxes(!position.to_move()) as i32;
        open().map(|index| (self.lines[index], lead + i32::from(self.net(undrawn, index)))).collect()
    }
}
