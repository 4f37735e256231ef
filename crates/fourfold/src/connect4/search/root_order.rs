//! The order of the moves at the root. It is needed once for each search, so it is compiled for only two layouts.

use super::children::Children;
use super::discs::Start;
use super::history::History;
use super::layout::Layout;
use super::layouts::{Standard, Wide};
use super::order::Order;
use super::weights::weights_for;
use super::word::Word;
use crate::Game;
use crate::connect4::{Column, Position, Size};

/// Some legal moves, the most promising first. One of them is a best move.
pub(in crate::connect4) fn candidates(position: &Position, beta: i32) -> Vec<Column> {
    match position.grid().size() {
        Size::STANDARD => candidates_in(&Standard, position, beta),
        size => candidates_in(&Wide::of(size), position, beta),
    }
}

fn candidates_in<L: Layout>(layout: &L, position: &Position, beta: i32) -> Vec<Column> {
    let columns = |cells: L::Word| -> Vec<Column> {
        (0..layout.width()).filter(|&x| cells & layout.column(x) != L::Word::NONE).map(Column::at).collect()
    };
    let node = match Start::of(layout, position) {
        Start::Wins(cells) => return columns(cells),
        Start::Node(node) => node,
    };
    if node.moves == L::Word::NONE {
        // Every move loses at once. A block at least makes the opponent find the second win.
        let blocks = columns(layout.playable(node.filled) & node.their_threats);
        return if blocks.is_empty() { position.moves() } else { blocks };
    }

    let order = Order::new(layout, weights_for(position.grid().size()));
    let mut children = Children::blank(&node);
    children.play(layout, &node);
    let ranks = order.case(node.empties, beta).ranks(layout, &History::BLANK, &node, &children);

    let mut lanes: Vec<(usize, Column)> = columns(node.moves).into_iter().enumerate().collect();
    lanes.sort_by_key(|&(lane, _)| -ranks[lane]);
    lanes.into_iter().map(|(_, column)| column).collect()
}
