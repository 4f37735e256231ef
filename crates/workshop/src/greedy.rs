//! The usual Dots and Boxes player, which uses no search: it takes every box, avoids third
//! sides, and gives the shortest chain.

use fourfold::Game;
use fourfold::boxes::chains::{beside, open_sides, takes_a_box};
use fourfold::boxes::{Line, Position};
use rand::Rng;
use rand::seq::SliceRandom;

/// How many boxes can be taken, one after another, starting beside `line` once it is drawn.
pub fn boxes_given(position: &Position, line: Line) -> usize {
    let mut position = position.clone();
    let mut pending: Vec<_> = position.play(line).map(|()| beside(&position, line).collect()).unwrap_or_default();
    let (taker, before) = (position.to_move(), position.boxes(position.to_move()));
    while let Some(place) = pending.pop() {
        if let [last] = open_sides(&position, place).collect::<Vec<_>>()[..]
            && position.play(last).is_ok()
        {
            pending.extend(beside(&position, last));
        }
    }
    position.boxes(taker) - before
}

pub fn choose(position: &Position, rng: &mut impl Rng) -> Option<Line> {
    let mut lines = position.moves();
    lines.shuffle(rng);
    let closes = |&line: &Line| takes_a_box(position, line);
    lines.iter().copied().find(closes).or_else(|| lines.into_iter().min_by_key(|&line| boxes_given(position, line)))
}
