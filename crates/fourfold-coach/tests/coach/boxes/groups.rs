//! Finds chains by joining boxes into groups, and shares no code with the library's way.

use std::collections::BTreeSet;

use fourfold::Game;
use fourfold::boxes::{Line, Position};

use crate::common::after;

/// A box, as the set of its undrawn sides.
pub type Sides = BTreeSet<[usize; 4]>;

fn open_boxes(position: &Position) -> Vec<Sides> {
    let undrawn: Sides = position.moves().into_iter().map(Line::ends).collect();
    let around = |x, y| -> Sides {
        undrawn.iter().copied().filter(|&[x1, y1, x2, y2]| x1 >= x && y1 >= y && x2 <= x + 1 && y2 <= y + 1).collect()
    };
    let (across, down) = position.size().in_boxes();
    let boxes = (0..across * down).map(|index| around(index % across + 1, index / across + 1));
    boxes.filter(|sides| !sides.is_empty()).collect()
}

/// The boxes of at most two sides that hang together with `line`.
pub fn group(position: &Position, line: Line) -> Vec<Sides> {
    let thin: Vec<Sides> = open_boxes(position).into_iter().filter(|sides| sides.len() <= 2).collect();
    let mut lines = Sides::from([line.ends()]);
    loop {
        let touched: Vec<Sides> = thin.iter().filter(|sides| !sides.is_disjoint(&lines)).cloned().collect();
        let reached: Sides = touched.iter().flatten().copied().collect();
        if reached.is_subset(&lines) {
            return touched;
        }
        lines.extend(reached);
    }
}

pub fn is_loop(group: &[Sides]) -> bool {
    group.iter().flatten().all(|side| group.iter().filter(|sides| sides.contains(side)).count() == 2)
}

pub fn is_unopened_and_long(group: &[Sides]) -> bool {
    group.len() >= 3 && group.iter().all(|sides| sides.len() == 2)
}

pub fn takes(position: &Position, line: Line) -> bool {
    open_boxes(position).contains(&Sides::from([line.ends()]))
}

pub fn has_offer(position: &Position) -> bool {
    open_boxes(position).iter().any(|sides| sides.len() == 1)
}

/// How many boxes `line` hands back: it takes none, and leaves its group as pairs that one line takes.
pub fn handed_back(position: &Position, line: Line) -> usize {
    let group = group(position, line);
    let next = open_boxes(&after(position, &[line]));
    let is_paired = |sides: &Sides| {
        let rest: Sides = sides.iter().copied().filter(|&side| side != line.ends()).collect();
        rest.len() == 1 && next.iter().filter(|&other| *other == rest).count() == 2
    };
    if group.iter().all(is_paired) && group.iter().any(|sides| sides.len() == 1) { group.len() } else { 0 }
}
