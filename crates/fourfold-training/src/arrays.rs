//! Connect Four boards as the arrays that learning environments use.

use std::str::FromStr;

use fourfold::connect4::{Grid, Position, Size};
use fourfold::{Game, Player};

/// The plane of OpenSpiel's layouts that marks the empty cells.
const EMPTY_PLANE: usize = 2;
/// The length of OpenSpiel's flat tensor for the standard board.
const OPENSPIEL_LENGTH: usize = 3 * 6 * 7;

/// A cell of the board. Both numbers count from 1, and the rows count from the bottom.
#[derive(Clone, Copy)]
struct Cell {
    column: usize,
    row: usize,
}

/// Every cell, row by row from the top left.
fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (1..=size.height()).rev().flat_map(move |row| (1..=size.width()).map(move |column| Cell { column, row }))
}

/// How an array represents a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Rows from the top. A cell is 0 if empty, 1 for the first player, and 2 or -1 for the second.
    Board,
    /// Rows from the top, with two planes for each cell: the mover's discs, then the opponent's.
    PettingZoo,
    /// The `PettingZoo` layout as the waiting player observes it, with the two planes swapped.
    PettingZooWaiting,
    /// Three planes of rows from the bottom: the first player's, the second's, and the empty cells.
    OpenSpiel,
    /// OpenSpiel's tensor for the player to move, with `egocentric_obs_tensor=True`. It has the opponent's discs in
    /// the first plane, and the mover's in the second.
    OpenSpielEgocentric,
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "board" => Ok(Self::Board),
            "pettingzoo" => Ok(Self::PettingZoo),
            "pettingzoo-waiting" => Ok(Self::PettingZooWaiting),
            "openspiel" => Ok(Self::OpenSpiel),
            "openspiel-egocentric" => Ok(Self::OpenSpielEgocentric),
            _ => {
                Err(format!("the layout is 'board', 'pettingzoo', 'openspiel' or 'openspiel-egocentric', not {name:?}"))
            }
        }
    }
}

impl Layout {
    pub fn shape(self, size: Size) -> Vec<usize> {
        match self {
            Self::Board => vec![size.height(), size.width()],
            Self::PettingZoo | Self::PettingZooWaiting => vec![size.height(), size.width(), 2],
            Self::OpenSpiel | Self::OpenSpielEgocentric => vec![3, size.height(), size.width()],
        }
    }

    /// The board size of an array with this `shape`. It is `given` if that is set. Otherwise an array with planes
    /// shows its own size, and any other array must be 7x6. A two-dimensional array's shape is not trusted, because
    /// a 7x6 board on its side would pass for 6x7.
    pub fn size(self, shape: &[usize], given: Option<Size>) -> Result<Size, String> {
        let size = given.or(self.size_shown_by(shape)).unwrap_or(Size::STANDARD);
        let wanted = self.shape(size);
        let flattened = [wanted.iter().product()];
        if shape == wanted || shape == flattened {
            return Ok(size);
        }
        Err(format!("a board has the shape {wanted:?}, not {shape:?}: {}", self.advice(shape, size)))
    }

    fn size_shown_by(self, shape: &[usize]) -> Option<Size> {
        match (self, shape) {
            (Self::PettingZoo | Self::PettingZooWaiting, &[height, width, 2])
            | (Self::OpenSpiel | Self::OpenSpielEgocentric, &[3, height, width]) => Size::new(width, height).ok(),
            _ => None,
        }
    }

    /// Advice for a user whose array has the wrong `shape` for a board of this `size`.
    fn advice(self, shape: &[usize], size: Size) -> &'static str {
        match (self, shape) {
            (Self::Board, [_, _, 2]) => "if it is PettingZoo's, pass layout='pettingzoo'",
            (Self::Board, [3, _, _] | [OPENSPIEL_LENGTH]) => "if it is OpenSpiel's, pass layout='openspiel'",
            (Self::Board, _) if shape == [size.width(), size.height()] => "is it on its side?",
            _ => "for a board of another size, pass size=",
        }
    }

    /// Where a flattened array has the value of `cell` in `plane`.
    fn index(self, size: Size, cell: Cell, plane: usize) -> usize {
        let from_top_left = (size.height() - cell.row) * size.width() + cell.column - 1;
        let from_bottom_left = (cell.row - 1) * size.width() + cell.column - 1;
        match self {
            Self::Board => from_top_left,
            Self::PettingZoo | Self::PettingZooWaiting => 2 * from_top_left + plane,
            Self::OpenSpiel | Self::OpenSpielEgocentric => plane * size.width() * size.height() + from_bottom_left,
        }
    }

    /// Reads a position from `values`, whose length must match `self.shape(size)`.
    pub fn read(self, size: Size, values: &[i8]) -> Result<Position, String> {
        if self == Self::Board && values.contains(&2) && values.contains(&-1) {
            return Err("the second player's discs are both 2 and -1".to_owned());
        }

        let owner_of_plane_0 = self.infer_owner_of_plane_0(size, values)?;
        let grid = self.read_grid(size, values, owner_of_plane_0)?;
        let to_move = grid
            .turn_by_counts()
            .ok_or("one player has two or more discs more than the other, which does not show whose turn it is")?;
        Position::from_grid(grid, to_move).map_err(|error| error.to_string())
    }

    /// In some layouts the planes belong to the observer and the opponent, so their colours must be worked out.
    fn infer_owner_of_plane_0(self, size: Size, values: &[i8]) -> Result<Player, String> {
        if matches!(self, Self::Board | Self::OpenSpiel) {
            return Ok(Player::First);
        }

        // The colours of this grid only stand for the planes.
        let grid = self.read_grid(size, values, Player::First)?;
        let plane_0_has_won = grid.has_four(Player::First);
        let plane_1_has_won = grid.has_four(Player::Second);
        let plane_0_is_to_move = self == Self::PettingZoo;
        let discs = |plane| cells(size).filter(|&cell| values[self.index(size, cell, plane)] == 1).count() as isize;

        // Either player may observe a game that is won. The winner moved last, which settles the colours.
        match discs(0) - discs(1) {
            1 if plane_0_has_won || !plane_0_is_to_move => Ok(Player::First),
            0 if plane_1_has_won || (plane_0_is_to_move && !plane_0_has_won) => Ok(Player::First),
            0 => Ok(Player::Second),
            -1 if plane_1_has_won || plane_0_is_to_move => Ok(Player::Second),
            _ => Err("by the numbers of discs, this is not the view of the player to move: observe for that player"
                .to_owned()),
        }
    }

    fn read_grid(self, size: Size, values: &[i8], owner_of_plane_0: Player) -> Result<Grid, String> {
        let mut discs = Vec::with_capacity(size.width() * size.height());
        for cell in cells(size) {
            let at = |plane| values[self.index(size, cell, plane)];
            let disc = match self {
                Self::Board => match at(0) {
                    0 => None,
                    1 => Some(Player::First),
                    2 | -1 => Some(Player::Second),
                    _ => return Err(self.invalid(cell)),
                },
                Self::PettingZoo | Self::PettingZooWaiting => match [at(0), at(1)] {
                    [0, 0] => None,
                    [1, 0] => Some(owner_of_plane_0),
                    [0, 1] => Some(!owner_of_plane_0),
                    _ => return Err(self.invalid(cell)),
                },
                Self::OpenSpiel | Self::OpenSpielEgocentric => match [at(0), at(1), at(EMPTY_PLANE)] {
                    [0, 0, 1] => None,
                    [1, 0, 0] => Some(owner_of_plane_0),
                    [0, 1, 0] => Some(!owner_of_plane_0),
                    _ => return Err(self.invalid(cell)),
                },
            };
            discs.push(disc);
        }
        Grid::from_cells(size, &discs).map_err(|error| error.to_string())
    }

    /// The error for a cell whose values mean nothing in this layout.
    fn invalid(self, cell: Cell) -> String {
        let wanted = if self == Self::Board { "0, 1, or 2 or -1" } else { "empty or one player's" };
        format!("the cell in column {}, row {} is not {wanted}", cell.column, cell.row)
    }

    /// The position as a flattened array.
    pub fn write(self, position: &Position) -> Vec<i8> {
        let grid = position.grid();
        let size = grid.size();
        let owner_of_plane_0 = match self {
            Self::Board | Self::OpenSpiel => Player::First,
            Self::PettingZoo => position.to_move(),
            Self::PettingZooWaiting | Self::OpenSpielEgocentric => !position.to_move(),
        };

        let mut values = vec![0; self.shape(size).iter().product()];
        for cell in cells(size) {
            let mut set = |plane, value| values[self.index(size, cell, plane)] = value;
            match (self, grid.disc((cell.column, cell.row))) {
                (Self::OpenSpiel | Self::OpenSpielEgocentric, None) => set(EMPTY_PLANE, 1),
                (_, None) => {}
                (Self::Board, Some(Player::Second)) => set(0, 2),
                (_, Some(player)) if player == owner_of_plane_0 => set(0, 1),
                (_, Some(_)) => set(1, 1),
            }
        }
        values
    }
}
