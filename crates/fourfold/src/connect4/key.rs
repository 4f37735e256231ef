//! The key that a position shares with its mirror image. Users store keys, so this encoding must not change.

use super::Position;
use crate::Game;

const EMPTY: u8 = 0;
const OPPONENTS: u8 = 1;
const MOVERS: u8 = 2;

pub(super) fn key(position: &Position) -> Vec<u8> {
    let size = position.grid().size();
    let code = |cell| match position.grid().disc(cell) {
        None => EMPTY,
        Some(player) if player == position.to_move() => MOVERS,
        Some(_) => OPPONENTS,
    };
    let cells: Vec<u8> = position.grid().cells().map(code).collect();
    let mirrored: Vec<u8> = cells.chunks(size.height()).rev().flatten().copied().collect();

    let mut key = vec![size.width() as u8, size.height() as u8];
    // A cell needs two bits, so four of them share a byte.
    for cells in cells.min(mirrored).chunks(4) {
        key.push(cells.iter().fold(0, |byte, cell| byte << 2 | cell));
    }
    key
}
