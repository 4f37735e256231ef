//! The Dots and Boxes replay: say who made each move of a record, and the score.
//!
//! Count the drawn sides of every box. A line adds a side to the two boxes that it separates, and a
//! box is closed when it gets its fourth side. The turn passes unless the line closed a box.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().expect("a number")).collect();
    let dots = numbers[0];

    // `sides[x][y]` belongs to the box between the dots (x, y) and (x + 1, y + 1). Indices 0 and
    // `dots` are boxes outside the board. They get one side at most, so they are never closed.
    let mut sides = vec![vec![0; dots + 1]; dots + 1];
    let mut movers = String::new();
    let mut score = [0, 0];
    let mut player = 0;

    for line in numbers[1..].chunks(4) {
        // A line is `x1 y1 x2 y2`, and the record may give either end first.
        let x = line[0].min(line[2]);
        let y = line[1].min(line[3]);
        let is_vertical = line[0] == line[2];
        let neighbours = if is_vertical { [(x - 1, y), (x, y)] } else { [(x, y - 1), (x, y)] };

        let mut closed = 0;
        for &(x, y) in &neighbours {
            sides[x][y] += 1;
            if sides[x][y] == 4 {
                closed += 1;
            }
        }

        movers.push(['A', 'B'][player]);
        score[player] += closed;
        if closed == 0 {
            player = 1 - player;
        }
    }

    println!("{}", movers);
    println!("{} {}", score[0], score[1]);
}
