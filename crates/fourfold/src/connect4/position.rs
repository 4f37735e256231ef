//! The rules of play.

use super::grid::Grid;
use super::{Column, Size};
use crate::{Ending, Game, Player, RuleError, RuleErrorKind};

/// A [`Grid`] with a side to move, on which at most one player has a four.
///
/// Its score is 0 for a draw. A win scores `(cells + 2 - m) / 2`, rounded down, where `m` is the
/// number of discs on the board once it is won, and a loss is the negative of that.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    grid: Grid,
    to_move: Player,
    winner: Option<Player>,
    empty_cells: usize,
}

impl Position {
    /// The empty board, with Red to move.
    pub fn new(size: Size) -> Self {
        Self { grid: Grid::new(size), to_move: Player::First, winner: None, empty_cells: size.cells() }
    }

    /// A game that begins at `grid`.
    ///
    /// # Errors
    /// If both players have a four.
    pub fn from_grid(grid: Grid, to_move: Player) -> Result<Self, RuleError> {
        let winner = match (grid.has_four(Player::First), grid.has_four(Player::Second)) {
            (true, true) => return Err(RuleError::new(RuleErrorKind::Impossible, "both players have four in a row")),
            (true, false) => Some(Player::First),
            (false, true) => Some(Player::Second),
            (false, false) => None,
        };
        let empty_cells = grid.size().cells() - grid.count(Player::First) - grid.count(Player::Second);
        Ok(Self { grid, to_move, winner, empty_cells })
    }

    /// The discs on the board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The number of moves that the board still has room for.
    pub fn empty_cells(&self) -> usize {
        self.empty_cells
    }
}

impl Game for Position {
    type Move = Column;

    fn to_move(&self) -> Player {
        self.to_move
    }

    fn moves(&self) -> Vec<Column> {
        if self.winner.is_some() {
            return Vec::new();
        }
        let size = self.grid.size();
        (0..size.width()).filter(|&x| self.grid.height(x) < size.height()).map(Column::at).collect()
    }

    fn play(&mut self, column: Column) -> Result<(), RuleError> {
        if self.ending().is_some() {
            return Err(RuleError::game_over());
        }

        self.grid.drop_disc(column, self.to_move)?;
        if self.grid.has_four(self.to_move) {
            self.winner = Some(self.to_move);
        }
        self.to_move = !self.to_move;
        self.empty_cells -= 1;
        Ok(())
    }

    fn key(&self) -> Vec<u8> {
        super::key::key(self)
    }

    fn ending(&self) -> Option<Ending> {
        match self.winner {
            Some(winner) => Some(Ending::Won(winner)),
            None if self.empty_cells == 0 => Some(Ending::Draw),
            None => None,
        }
    }
}
