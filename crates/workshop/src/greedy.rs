//! The usual Dots and Boxes player, which uses no search: it takes every box, avoids third
//! sides, and gives the shortest chain.

use fourfold::Game;
use fourfold::boxes::{Line, Position};
use rand::Rng;
use rand::seq::SliceRandom;

use crate::child;

/// How many boxes can be taken, one after another, starting beside `line` once it is drawn.
pub fn boxes_given(position: &Position, line: Line) -> usize {
    let mut position = child(position, line);
    let taker = position.to_move();
    let before = position.boxes(taker);

    let mut pending: Vec<_> = position.boxes_beside(line).collect();
    while let Some(square) = pending.pop() {
        let sides: Vec<Line> = position.open_sides(square).collect();
        if let [last] = sides[..] {
            position.play(last).expect("the side is undrawn");
            pending.extend(position.boxes_beside(last));
        }
    }
    position.boxes(taker) - before
}

pub fn choose(position: &Position, rng: &mut impl Rng) -> Option<Line> {
    let mut lines = position.moves();
    lines.shuffle(rng);
    if let Some(&capture) = lines.iter().find(|&&line| position.takes_a_box(line)) {
        return Some(capture);
    }
    lines.into_iter().min_by_key(|&line| boxes_given(position, line))
}
