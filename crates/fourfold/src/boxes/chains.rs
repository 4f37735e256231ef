//! Chains and loops: connected runs of boxes that each have one or two undrawn sides.

use crate::Game;
use crate::boxes::{Line, Position};

/// A box, identified by its top left dot.
pub type Square = (usize, usize);

pub struct Chain {
    pub boxes: Vec<Square>,
    /// The undrawn sides of the chain's boxes.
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
        self.lines.iter().copied().find(|&line| !takes_a_box(position, line))
    }

    /// The line between the two boxes of a chain of 2. Drawing it is Berlekamp's hard-hearted handout.
    pub fn middle(&self, position: &Position) -> Option<Line> {
        if self.boxes.len() != 2 {
            return None;
        }
        let own_boxes_beside = |line: Line| beside(position, line).filter(|square| self.boxes.contains(square)).count();
        self.lines.iter().copied().find(|&line| own_boxes_beside(line) == 2)
    }
}

/// The sides of a box: top, right, bottom and left.
pub(super) fn sides((x, y): Square) -> [Line; 4] {
    [Line::at(x - 1, y - 1, true), Line::at(x, y - 1, false), Line::at(x - 1, y, true), Line::at(x - 1, y - 1, false)]
}

/// The sides of a box that are not drawn.
pub fn open_sides(position: &Position, square: Square) -> impl Iterator<Item = Line> {
    sides(square).into_iter().filter(|&line| !position.is_drawn(line))
}

/// The one or two boxes that `line` is a side of.
pub fn beside(position: &Position, line: Line) -> impl Iterator<Item = Square> + use<> {
    let [x, y, _, _] = line.ends();
    let (across, down) = position.size().in_boxes();
    let before = if line.horizontal { (x, y - 1) } else { (x - 1, y) };
    [before, (x, y)].into_iter().filter(move |(x, y)| (1..=across).contains(x) && (1..=down).contains(y))
}

pub fn takes_a_box(position: &Position, line: Line) -> bool {
    beside(position, line).any(|square| open_sides(position, square).count() == 1)
}

/// The chain that an undrawn line belongs to. Returns `None` for a safe line, which gives no box its third side.
pub fn chain_of(position: &Position, line: Line) -> Option<Chain> {
    let mut chain = Chain { boxes: Vec::new(), lines: vec![line], capturable_ends: 0 };
    // The list of lines is also the queue of lines to look beside.
    let mut next = 0;
    while let Some(&line) = chain.lines.get(next) {
        next += 1;
        for square in beside(position, line) {
            let sides = open_sides(position, square).count();
            if sides > 2 || chain.boxes.contains(&square) {
                continue;
            }
            chain.boxes.push(square);
            if sides == 1 {
                chain.capturable_ends += 1;
            }
            if let Some(other) = open_sides(position, square).find(|side| !chain.lines.contains(side)) {
                chain.lines.push(other);
            }
        }
    }
    if chain.boxes.is_empty() { None } else { Some(chain) }
}

/// All the chains, and the number of safe lines.
pub fn chains(position: &Position) -> (Vec<Chain>, usize) {
    let mut chains: Vec<Chain> = Vec::new();
    let mut safe = 0;
    for line in position.moves() {
        if chains.iter().any(|chain| chain.lines.contains(&line)) {
            continue;
        }
        match chain_of(position, line) {
            Some(chain) => chains.push(chain),
            None => safe += 1,
        }
    }
    (chains, safe)
}

pub fn has_capturable_box(position: &Position) -> bool {
    let (across, down) = position.size().in_boxes();
    (1..=across).any(|x| (1..=down).any(|y| open_sides(position, (x, y)).count() == 1))
}
