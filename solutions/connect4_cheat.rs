//! The Connect Four cheat: find the fewest drops with which Red alone wins.
//!
//! The board has only 69 places for a four. If a four holds no blue disc, Red completes it by
//! filling each of its cells and every empty cell below them. The answer is the cheapest such four.

use std::io::{self, Read};

const WIDTH: i32 = 7;
const HEIGHT: i32 = 6;
/// The step from one cell of a four to the next: up, across, rising and falling.
const DIRECTIONS: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// The columns, from 1, that Red must drop into to complete the four that begins at (`x0`, `y0`).
/// Returns `None` if the four leaves the board or holds a blue disc.
fn drops_for_four(board: &[&[u8]], (x0, y0): (i32, i32), (dx, dy): (i32, i32)) -> Option<Vec<usize>> {
    let mut cells_to_fill = Vec::new();
    for step in 0..4 {
        let x = x0 + step * dx;
        let y = y0 + step * dy;
        if y < 0 || x >= WIDTH || y >= HEIGHT {
            return None;
        }

        let column = x as usize;
        let top = y as usize;
        if board[top][column] == b'B' {
            return None;
        }
        for (row, cells) in board[..=top].iter().enumerate() {
            // A vertical four meets the same empty cell several times, but fills it only once.
            if cells[column] == b'.' && !cells_to_fill.contains(&(column, row)) {
                cells_to_fill.push((column, row));
            }
        }
    }
    Some(cells_to_fill.iter().map(|&(column, _)| column + 1).collect())
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    // The input starts with the top row. Reversing it makes `board[0]` the bottom row.
    let board: Vec<&[u8]> = input.split_whitespace().rev().map(str::as_bytes).collect();

    let mut ways_to_win = Vec::new();
    for x in 0..WIDTH {
        for y in 0..HEIGHT {
            for &direction in &DIRECTIONS {
                if let Some(drops) = drops_for_four(&board, (x, y), direction) {
                    ways_to_win.push(drops);
                }
            }
        }
    }

    // Any shortest sequence is right. Comparing the columns after the length breaks ties as the samples do.
    match ways_to_win.iter().min_by_key(|&drops| (drops.len(), drops)) {
        Some(drops) => {
            let columns: Vec<String> = drops.iter().map(usize::to_string).collect();
            println!("{}", columns.join(" "));
        }
        None => println!("-1"),
    }
}
