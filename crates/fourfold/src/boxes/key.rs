//! The key that a position shares with its rotations and reflections. Users store keys, so this encoding must not change.

use super::symmetry::Symmetry;
use super::{Position, Size};
use crate::Game;

pub(super) fn key(position: &Position) -> Vec<u8> {
    // A tall board is turned on its side.
    let (across, down) = position.size().in_boxes();
    let long_side = across.max(down);
    let short_side = across.min(down);
    let wide = Size::boxes(long_side, short_side).expect("both sides are within the limits");

    let lines = position.lines();
    let bitmap = |symmetry: Symmetry| {
        let mut drawn = vec![0; wide.lines().div_ceil(8)];
        for &line in &lines {
            let index = wide.index_of(symmetry.apply(line));
            drawn[index / 8] |= 1 << (index % 8);
        }
        drawn
    };

    let mut key = vec![long_side as u8, short_side as u8];
    key.extend(Symmetry::all(position.size(), wide).map(bitmap).min().unwrap_or_default());
    // The lines determine how many boxes are taken, so the mover's count also determines the opponent's.
    key.extend((position.boxes(position.to_move()) as u16).to_le_bytes());
    key
}
