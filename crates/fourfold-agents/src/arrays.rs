//! Connect Four boards as the arrays that learning environments use.

use std::str::FromStr;

use fourfold::connect4::{Grid, Position, Size};
use fourfold::{Game, Player};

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
        let size = match (self, shape) {
            (Self::PettingZoo | Self::PettingZooWaiting, &[height, width, 2])
            | (Self::OpenSpiel | Self::OpenSpielEgocentric, &[3, height, width]) => Size::new(width, height).ok(),
            _ => None,
        };
        let size = given.or(size).unwrap_or(Size::STANDARD);
        let wanted = self.shape(size);
        let advice = match (self, shape) {
            _ if shape == wanted || shape == [wanted.iter().product()] => return Ok(size),
            (Self::Board, [_, _, 2]) => "if it is PettingZoo's, pass layout='pettingzoo'",
            (Self::Board, [3, _, _] | [126]) => "if it is OpenSpiel's, pass layout='openspiel'",
            (Self::Board, &[height, width]) if (width, height) == (size.height(), size.width()) => "is it on its side?",
            _ => "for a board of another size, pass size=",
        };
        Err(format!("a board has the shape {wanted:?}, not {shape:?}: {advice}"))
    }

    /// The array index of a cell in `plane`. `index` counts the cells row by row from the top left.
    fn array_index(self, size: Size, index: usize, plane: usize) -> usize {
        let (width, height) = (size.width(), size.height());
        match self {
            Self::Board => index,
            Self::PettingZoo | Self::PettingZooWaiting => 2 * index + plane,
            Self::OpenSpiel | Self::OpenSpielEgocentric => {
                (plane * height + height - 1 - index / width) * width + index % width
            }
        }
    }

    /// Reads a position from `values`, whose length must match `self.shape(size)`.
    pub fn read(self, size: Size, values: &[i8]) -> Result<Position, String> {
        if self == Self::Board && values.contains(&2) && values.contains(&-1) {
            return Err("the second player's discs are both 2 and -1".to_owned());
        }
        let grid = self.grid(size, values, self.owner_of_plane_0(size, values)?)?;
        let to_move = grid
            .turn_by_counts()
            .ok_or("one player has two or more discs more than the other, which does not show whose turn it is")?;
        Position::from_grid(grid, to_move).map_err(|error| error.to_string())
    }

    /// In some layouts the planes belong to the observer and the opponent, so their colours must be worked out.
    fn owner_of_plane_0(self, size: Size, values: &[i8]) -> Result<Player, String> {
        if matches!(self, Self::Board | Self::OpenSpiel) {
            return Ok(Player::First);
        }
        let grid = self.grid(size, values, Player::First)?;
        let discs = |plane| {
            (0..size.width() * size.height()).filter(|&index| values[self.array_index(size, index, plane)] == 1).count()
        };
        let surplus = discs(0) as isize - discs(1) as isize;
        // Either player may observe a game that is won. The winner moved last, which settles the colours.
        match (surplus, grid.has_four(Player::First), grid.has_four(Player::Second), self == Self::PettingZoo) {
            (1, true, ..) | (0, _, true, _) | (0, false, _, true) | (1, _, _, false) => Ok(Player::First),
            (-1, _, true, _) | (0, ..) | (-1, _, _, true) => Ok(Player::Second),
            _ => Err("by the numbers of discs, this is not the view of the player to move: observe for that player"
                .to_owned()),
        }
    }

    fn grid(self, size: Size, values: &[i8], owner_of_plane_0: Player) -> Result<Grid, String> {
        let cell = |index: usize| {
            let at = |plane| values[self.array_index(size, index, plane)];
            let planes = match self {
                Self::Board => [at(0) == 1, matches!(at(0), 2 | -1), at(0) == 0].map(i8::from),
                Self::OpenSpiel | Self::OpenSpielEgocentric => [at(0), at(1), at(2)],
                _ => [at(0), at(1), i8::from(at(0) == 0 && at(1) == 0)],
            };
            match planes {
                [1, 0, 0] => Ok(Some(owner_of_plane_0)),
                [0, 1, 0] => Ok(Some(!owner_of_plane_0)),
                [0, 0, 1] => Ok(None),
                _ => {
                    let wanted = if self == Self::Board { "0, 1, or 2 or -1" } else { "empty or one player's" };
                    Err(format!(
                        "the cell in column {}, row {} is not {wanted}",
                        index % size.width() + 1,
                        size.height() - index / size.width()
                    ))
                }
            }
        };
        let cells: Vec<_> = (0..size.width() * size.height()).map(cell).collect::<Result<_, _>>()?;
        Grid::from_cells(size, &cells).map_err(|error| error.to_string())
    }

    pub fn write(self, position: &Position) -> Vec<i8> {
        let (grid, size) = (position.grid(), position.grid().size());
        let mut values = vec![0; self.shape(size).iter().product()];
        for index in 0..size.width() * size.height() {
            let (plane, value) =
                match (self, grid.disc((index % size.width() + 1, size.height() - index / size.width()))) {
                    (Self::OpenSpiel, disc) => (disc.map_or(2, |player| player as usize), 1),
                    (Self::OpenSpielEgocentric, disc) => {
                        (disc.map_or(2, |player| usize::from(player == position.to_move())), 1)
                    }
                    (_, None) => continue,
                    (Self::Board, Some(player)) => (0, player as i8 + 1),
                    (_, Some(player)) => (usize::from((player == position.to_move()) != (self == Self::PettingZoo)), 1),
                };
            values[self.array_index(size, index, plane)] = value;
        }
        values
    }
}
