//! Chains and loops: connected runs of boxes that each have one or two undrawn sides.

use crate::Game;
use crate::boxes::{Line, Position};

/// A box, identified by its top left dot.
pub type Square = (usize, usize);

/// A connected run of boxes that each have one or two undrawn sides. It is a loop if it closes on itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Its boxes, in no particular order.
    pub boxes: Vec<Square>,
    /// The undrawn sides of those boxes.
    pub lines: Vec<Line>,
    /// How many of the boxes can be captured at once: 0 if the chain is not opened, usually 1 if it is, and 2 for
    /// an opened loop.
    pub capturable_ends: usize,
}

impl Chain {
    /// Whether it is a loop that nobody has opened.
    pub fn is_loop(&self) -> bool {
        self.capturable_ends == 0 && self.lines.len() == self.boxes.len()
    }

    /// Whether it has three boxes or more.
    pub fn is_long(&self) -> bool {
        self.boxes.len() >= 3
    }

    /// The double-dealing move, which declines the last two boxes of an opened chain or the last four of an opened
    /// loop. Returns `None` for any other chain.
    pub fn double_dealing_move(&self, position: &Position) -> Option<Line> {
        let is_last = matches!((self.capturable_ends, self.boxes.len()), (1, 2) | (2, 4));
        if !is_last {
            return None;
        }
        self.lines.iter().copied().find(|&line| !position.takes_a_box(line))
    }

    /// The line between the two boxes of a chain of 2. Drawing it is Berlekamp's hard-hearted handout.
    pub fn middle(&self, position: &Position) -> Option<Line> {
        if self.boxes.len() != 2 {
            return None;
        }
        let own_boxes_beside = |line| position.boxes_beside(line).filter(|square| self.boxes.contains(square)).count();
        self.lines.iter().copied().find(|&line| own_boxes_beside(line) == 2)
    }
}

/// The sides of a box: top, right, bottom and left.
pub(super) fn sides((x, y): Square) -> [Line; 4] {
    [Line::at(x - 1, y - 1, true), Line::at(x, y - 1, false), Line::at(x - 1, y, true), Line::at(x - 1, y - 1, false)]
}

impl Position {
    /// The sides of a box that are not drawn. A box that is off the board has none.
    pub fn open_sides(&self, square: Square) -> impl Iterator<Item = Line> {
        let sides = self.has_box(square).then(|| sides(square));
        sides.into_iter().flatten().filter(|&line| !self.is_drawn(line))
    }

    fn has_box(&self, (x, y): Square) -> bool {
        let (across, down) = self.size().in_boxes();
        (1..=across).contains(&x) && (1..=down).contains(&y)
    }

    /// The one or two boxes that `line` is a side of.
    pub fn boxes_beside(&self, line: Line) -> impl Iterator<Item = Square> {
        let [x, y, _, _] = line.ends();
        let before = if line.horizontal { (x, y - 1) } else { (x - 1, y) };
        [before, (x, y)].into_iter().filter(|&square| self.has_box(square))
    }

    /// Whether `line` is the last undrawn side of a box.
    pub fn takes_a_box(&self, line: Line) -> bool {
        !self.is_drawn(line) && self.boxes_beside(line).any(|square| self.open_sides(square).count() == 1)
    }

    /// Whether any box has exactly three sides drawn.
    pub fn has_capturable_box(&self) -> bool {
        let (across, down) = self.size().in_boxes();
        (1..=across).any(|x| (1..=down).any(|y| self.open_sides((x, y)).count() == 1))
    }

    /// The undrawn lines that give no box its third or fourth side.
    pub fn safe_lines(&self) -> Vec<Line> {
        let is_safe = |&line: &Line| self.boxes_beside(line).all(|square| self.open_sides(square).count() > 2);
        self.moves().into_iter().filter(is_safe).collect()
    }

    /// The chain that `line` belongs to. Returns `None` if the line is drawn or [safe](Self::safe_lines).
    pub fn chain_of(&self, line: Line) -> Option<Chain> {
        if self.is_drawn(line) {
            return None;
        }
        let mut chain = Chain { boxes: Vec::new(), lines: vec![line], capturable_ends: 0 };
        // The list of lines is also the queue of lines to look beside.
        let mut next = 0;
        while let Some(&line) = chain.lines.get(next) {
            next += 1;
            for square in self.boxes_beside(line) {
                let sides = self.open_sides(square).count();
                if sides > 2 || chain.boxes.contains(&square) {
                    continue;
                }
                chain.boxes.push(square);
                if sides == 1 {
                    chain.capturable_ends += 1;
                }
                if let Some(other) = self.open_sides(square).find(|side| !chain.lines.contains(side)) {
                    chain.lines.push(other);
                }
            }
        }
        if chain.boxes.is_empty() { None } else { Some(chain) }
    }

    /// All the chains and loops.
    ///
    /// ```
    /// let position: fourfold::boxes::Position = "3 2\n1 1 2 1\n2 1 3 1\n1 2 2 2\n2 2 3 2".parse()?;
    /// let lengths: Vec<usize> = position.chains().iter().map(|chain| chain.boxes.len()).collect();
    /// assert_eq!(lengths, [2]);
    /// # Ok::<(), fourfold::ReadError>(())
    /// ```
    pub fn chains(&self) -> Vec<Chain> {
        let mut chains: Vec<Chain> = Vec::new();
        for line in self.moves() {
            if !chains.iter().any(|chain| chain.lines.contains(&line)) {
                chains.extend(self.chain_of(line));
            }
        }
        chains
    }
}
