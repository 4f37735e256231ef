//! The picture of an explanation, as data. The text picture, the SVG and the page all draw this.

use std::ops::Range;

use fourfold::boxes::Square;
use fourfold::connect4::Cell;
use fourfold::{Game, Player};

/// The most moves that a picture numbers.
const MOST_NUMBERED: usize = 6;

/// A board to draw, and what to point out on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure<G: Game> {
    /// The position that is being explained.
    pub start: G,
    /// The moves that lead from `start` to the board to draw.
    pub moves: Vec<G::Move>,
    /// Which of those moves are numbered.
    pub numbered: Range<usize>,
    /// The cells or boxes to mark on that board.
    pub marks: Vec<Mark>,
    /// The mistake, if the picture points it out.
    pub mistake: Option<G::Move>,
    /// The better move, if the picture points it out.
    pub better: Option<G::Move>,
}

/// A cell, a four or a box that a [`Figure`] points out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// An empty cell where a player would make four.
    Threat {
        /// The cell.
        cell: Cell,
        /// Whose threat it is.
        player: Player,
    },
    /// An empty cell that a player gets when claimeven is played.
    Claimed {
        /// The cell.
        cell: Cell,
        /// Who gets it.
        player: Player,
        /// Whether it is part of the four that wins.
        wins: bool,
    },
    /// An empty cell that claimeven pairs with one in another column.
    Spare(Cell),
    /// One of the fours of a plan.
    Four {
        /// Its cells, some of which are still empty.
        cells: [Cell; 4],
        /// Whose plan it is.
        player: Player,
    },
    /// A box of a chain or a loop.
    Chain {
        /// The box.
        square: Square,
        /// The number of boxes in its chain.
        length: usize,
    },
    /// A box that becomes part of a long chain or a loop, in one variation.
    Region {
        /// The box.
        square: Square,
        /// The number of boxes in that chain or loop.
        length: usize,
        /// Whether it is a loop.
        is_loop: bool,
    },
}

impl<G: Game> Figure<G> {
    /// The board after `moves`, which must be legal. The last few of them are numbered.
    pub fn new(start: &G, moves: &[G::Move], marks: Vec<Mark>) -> Self {
        let numbered = moves.len().saturating_sub(MOST_NUMBERED)..moves.len();
        Self { start: start.clone(), moves: moves.to_vec(), numbered, marks, mistake: None, better: None }
    }

    /// The board to draw.
    pub fn board(&self) -> G {
        self.board_after(self.moves.len())
    }

    pub(crate) fn board_after(&self, made: usize) -> G {
        let mut board = self.start.clone();
        for &choice in &self.moves[..made] {
            board.play(choice).expect("a figure's moves are legal");
        }
        board
    }
}
