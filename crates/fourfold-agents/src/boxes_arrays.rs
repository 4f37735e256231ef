//! Dots and Boxes positions as flat arrays.
//!
//! An array has an entry for each line, in the order of the actions, which is 1 if the line is drawn. Then it has an
//! entry for each box, row by row from the top left: 0 if nobody owns it, 1 for A and 2 for B. Its last entry is the
//! player to move, 0 or 1.

use fourfold::boxes::{Position, Size};
use fourfold::{Game, Player};

pub fn length(size: Size) -> usize {
    size.lines() + squares(size).count() + 1
}

/// The top left dot of each box.
fn squares(size: Size) -> impl Iterator<Item = (usize, usize)> {
    let (across, down) = size.in_boxes();
    (1..=down).flat_map(move |y| (1..=across).map(move |x| (x, y)))
}

/// The board size of an array with this `shape`. Unless it is `given`, the board is square.
pub fn size(shape: &[usize], given: Option<Size>) -> Result<Size, String> {
    let fits = |&size: &Size| shape == [length(size)];
    match given {
        Some(size) if fits(&size) => Ok(size),
        Some(size) => Err(format!("a position on {size} has the shape [{}], not {shape:?}", length(size))),
        None => (1..).map_while(|side| Size::boxes(side, side).ok()).find(fits).ok_or_else(|| {
            format!("no square board has an array of the shape {shape:?}: for a board of another size, pass size=")
        }),
    }
}

/// Reads a position from `values`, whose length must be `length(size)`.
pub fn read(size: Size, values: &[i8]) -> Result<Position, String> {
    let (drawn, owned) = values[..values.len() - 1].split_at(size.lines());
    let is_valid = |index: usize| {
        values[index] >= 0 && values[index] <= 1 + i8::from(index >= drawn.len() && index < values.len() - 1)
    };
    if let Some(index) = (0..values.len()).find(|&index| !is_valid(index)) {
        return Err(format!(
            "entry {index} is not valid: a line and the player to move are 0 or 1, and a box is 0, 1 or 2"
        ));
    }
    let player = |number: i8| if number == 0 { Player::First } else { Player::Second };
    let lines = (0..drawn.len()).filter(|&action| drawn[action] == 1).filter_map(|action| size.line_at(action));
    let owners = squares(size).zip(owned).filter(|&(_, &owner)| owner > 0).map(|(at, &owner)| (at, player(owner - 1)));
    Position::from_lines(size, lines, owners, player(values[values.len() - 1])).map_err(|error| error.to_string())
}

pub fn write(position: &Position) -> Vec<i8> {
    let size = position.size();
    let drawn =
        (0..size.lines()).filter_map(|action| size.line_at(action)).map(|line| i8::from(position.is_drawn(line)));
    let owned = squares(size).map(|at| position.owner(at).map_or(0, |owner| owner as i8 + 1));
    drawn.chain(owned).chain([position.to_move() as i8]).collect()
}
