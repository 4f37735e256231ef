//! Converts a position to bitboards.

use super::fours;
use super::layout::Layout;
use super::node::Node;
use super::word::Word;
use crate::connect4::Position;
use crate::{Game, Player};

/// The discs of a position.
pub(in crate::connect4) struct Discs<W> {
    /// The mover's discs.
    pub mine: W,
    /// Both players' discs.
    pub filled: W,
}

impl<W: Word> Discs<W> {
    pub fn of<L: Layout<Word = W>>(layout: &L, position: &Position) -> Self {
        debug_assert_eq!(position.grid().size().width(), layout.width());
        debug_assert_eq!(position.grid().size().height(), layout.height() as usize);
        let mine = bitboard(layout, position, position.to_move());
        let theirs = bitboard(layout, position, !position.to_move());
        Self { mine, filled: mine | theirs }
    }
}

fn bitboard<L: Layout>(layout: &L, position: &Position, player: Player) -> L::Word {
    let columns = position.grid().columns(player).iter().rev();
    columns.fold(L::Word::NONE, |cells, &rows| cells << layout.stride() | L::Word::of(rows.into()))
}

/// The position where a search starts. It can only be a `Node` if the mover has no immediate win.
pub(super) enum Start<W> {
    /// The mover wins at once on any of these cells.
    Wins(W),
    Node(Node<W>),
}

impl<W: Word> Start<W> {
    /// The game must not be over.
    pub fn of<L: Layout<Word = W>>(layout: &L, position: &Position) -> Self {
        debug_assert!(position.ending().is_none());
        let Discs { mine, filled } = Discs::of(layout, position);
        let wins = fours::threats(layout, mine, layout.playable(filled));
        if wins != W::NONE {
            return Self::Wins(wins);
        }
        Self::Node(Node::new(layout, mine, filled, position.empty_cells() as i32))
    }
}
