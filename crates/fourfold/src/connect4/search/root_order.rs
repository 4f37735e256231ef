//! The order of the moves at the root. It is needed once for each search, so one layout serves every size.

use super::children::Children;
use super::history::History;
use super::layout::Layout;
use super::layouts::Wide;
use super::order;
use super::sized::root_node;
use super::weights::weights_for;
use crate::Game;
use crate::connect4::{Column, Position};

/// Some legal moves, the most promising first. One of them is a best move.
pub(in crate::connect4) fn candidates(position: &Position, beta: i32) -> Vec<Column> {
    let size = position.grid().size();
    let layout = &Wide::new(size.width(), size.height() as u32);
    let columns = |cells: u128| -> Vec<Column> {
        (0..layout.width()).filter(|&x| cells & layout.column(x) != 0).map(Column::at).collect()
    };
    let node = match root_node(layout, position) {
        Err(wins) => return columns(wins),
        Ok(node) => node,
    };
    if node.moves == 0 {
        // Every move loses at once. A block at least makes the opponent find the second win.
        let blocks = columns(layout.playable(node.filled) & node.their_threats);
        return if blocks.is_empty() { position.moves() } else { blocks };
    }
    let ranks = order::ranks(layout, weights_for(size), &History::BLANK, &node, &Children::of(layout, &node), beta);
    let mut candidates = columns(node.moves);
    candidates.sort_by_key(|column| -ranks[column.index()]);
    candidates
}
