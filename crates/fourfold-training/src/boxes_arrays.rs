//! Dots and Boxes positions as flat arrays.
//!
//! An array has an entry for each line, in the order of the actions, which is 1 if the line is drawn. Then it has an
//! entry for each box, row by row from the top left: 0 if nobody owns it, 1 for A and 2 for B. Its last entry is the
//! player to move, 0 or 1.

use fourfold::boxes::{Position, Size};
use fourfold::{Game, Player};

/// The number of entries in the array of a board of this `size`.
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
    if let Some(size) = given {
        if shape != [length(size)] {
            return Err(format!("a position on {size} has the shape [{}], not {shape:?}", length(size)));
        }
        return Ok(size);
    }

    let mut square_sizes = (1..).map_while(|side| Size::boxes(side, side).ok());
    square_sizes.find(|&size| shape == [length(size)]).ok_or_else(|| {
        format!("no square board has an array of the shape {shape:?}: for a board of another size, pass size=")
    })
}

/// Reads a position from `values`, whose length must be `length(size)`.
pub fn read(size: Size, values: &[i8]) -> Result<Position, String> {
    let mut lines = Vec::new();
    for (index, &value) in values[..size.lines()].iter().enumerate() {
        match value {
            0 => {}
            1 => lines.extend(size.line_at(index)),
            _ => return Err(invalid_entry(index)),
        }
    }

    let mut owners = Vec::new();
    for (square, index) in squares(size).zip(size.lines()..) {
        match values[index] {
            0 => {}
            1 => owners.push((square, Player::First)),
            2 => owners.push((square, Player::Second)),
            _ => return Err(invalid_entry(index)),
        }
    }

    let last = values.len() - 1;
    let to_move = match values[last] {
        0 => Player::First,
        1 => Player::Second,
        _ => return Err(invalid_entry(last)),
    };
    Position::from_lines(size, lines, owners, to_move).map_err(|error| error.to_string())
}

fn invalid_entry(index: usize) -> String {
    format!("entry {index} is not valid: a line and the player to move are 0 or 1, and a box is 0, 1 or 2")
}

pub fn write(position: &Position) -> Vec<i8> {
    let size = position.size();
    let mut values = Vec::with_capacity(length(size));
    for line in (0..size.lines()).filter_map(|action| size.line_at(action)) {
        values.push(i8::from(position.is_drawn(line)));
    }
    for square in squares(size) {
        values.push(match position.owner(square) {
            None => 0,
            Some(Player::First) => 1,
            Some(Player::Second) => 2,
        });
    }
    values.push(position.to_move() as i8);
    values
}
