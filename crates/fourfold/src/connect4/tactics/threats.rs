//! Threats: the empty cells where a player would make four.

use crate::Player;
use crate::connect4::{Column, Grid};

/// A column and a row, from 1 at the bottom left.
pub type Cell = (usize, usize);

/// The columns to the right and the rows up, from one cell of a four to the next.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub fn column_of((x, _): Cell) -> Column {
    Column::new(x).expect("the cell is on the board")
}

pub fn above((x, y): Cell) -> Cell {
    (x, y + 1)
}

/// Every cell of the board, column by column from the left, and upward in each.
pub fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let width = grid.size().width();
    let height = grid.size().height();
    (1..=width).flat_map(move |x| (1..=height).map(move |y| (x, y)))
}

/// Where a disc would land, which is above the board if the column is full.
pub fn landing(grid: &Grid, column: Column) -> Cell {
    let x = column.number();
    let mut y = 1;
    while grid.disc((x, y)).is_some() {
        y += 1;
    }
    (x, y)
}

/// Every group of four cells in a row that includes `cell`, whatever discs they hold.
pub fn fours_through(grid: &Grid, (x, y): Cell) -> impl Iterator<Item = [Cell; 4]> + use<> {
    let width = grid.size().width();
    let height = grid.size().height();
    let is_on_board = move |(x, y): Cell| (1..=width).contains(&x) && (1..=height).contains(&y);

    // A four starts up to three steps before the cell.
    DIRECTIONS.into_iter().flat_map(move |(right, up)| {
        let step = move |steps: isize| (x.wrapping_add_signed(steps * right), y.wrapping_add_signed(steps * up));
        let starts = (-3..=0).filter(move |&start| is_on_board(step(start)) && is_on_board(step(start + 3)));
        starts.map(move |start| [start, start + 1, start + 2, start + 3].map(step))
    })
}

/// Whether `cell` is empty, and a disc there would give `player` a four.
pub fn is_threat(grid: &Grid, player: Player, cell: Cell) -> bool {
    let is_theirs = |other: &Cell| *other == cell || grid.disc(*other) == Some(player);
    grid.disc(cell).is_none() && fours_through(grid, cell).any(|four| four.iter().all(is_theirs))
}

pub fn threats(grid: &Grid, player: Player) -> Vec<Cell> {
    cells(grid).filter(|&cell| is_threat(grid, player, cell)).collect()
}

/// The threats that are directly playable: the next disc in their column lands on them.
pub fn playable_threats(grid: &Grid, player: Player) -> Vec<Cell> {
    let landings = (1..=grid.size().width()).map(|x| landing(grid, column_of((x, 1))));
    landings.filter(|&cell| is_threat(grid, player, cell)).collect()
}

/// Two threats that the opponent, who is to move, cannot both stop. Either both are playable, or one is directly
/// above a playable one.
pub fn double_threat(grid: &Grid, player: Player) -> Option<[Cell; 2]> {
    match playable_threats(grid, player)[..] {
        [one, other, ..] => Some([one, other]),
        [only] if is_threat(grid, player, above(only)) => Some([only, above(only)]),
        _ => None,
    }
}
