//! Fits the search to a board size, and takes positions from the rules to bitboards.

use super::children::Children;
use super::history::History;
use super::kernel::Lookups;
use super::layout::Layout;
use super::layouts::{Custom, Fixed, Standard, Wide};
use super::node::Node;
use super::weights::WEIGHTS;
use super::word::Word;
use super::{dispatch, lines, order};
use crate::connect4::book::Book;
use crate::connect4::{Column, Position, Size};
use crate::platform::InstructionSet;
use crate::search::Bounds;
use crate::search::Table;
use crate::search::packed_table::PackedTable;
use crate::search::tiers::Tiers;
use crate::search::wide_table::WideTable;
use crate::search::worker::{Stopped, Worker};
use crate::{Game, Settings};

/// The search for one board size. Every position given to it is of that size, and not over.
pub(in crate::connect4) trait SizedSearch: Send + Sync {
    /// What is known without a search.
    fn known(&self, position: &Position) -> Bounds;
    /// See `Kernel::test`.
    fn test(&self, position: &Position, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped>;
    /// Some legal moves, the most promising first. One of them is a best move.
    fn candidates(&self, position: &Position, beta: i32) -> Vec<Column>;
}

pub(in crate::connect4) fn search_for(size: Size, settings: &Settings) -> Box<dyn SizedSearch> {
    search_with(InstructionSet::fastest(), size, settings)
}

pub(super) fn search_with(instructions: InstructionSet, size: Size, settings: &Settings) -> Box<dyn SizedSearch> {
    let (width, height) = (size.width(), size.height() as u32);
    let parts = Parts { instructions, bytes: settings.memory_bytes, book: Book::NONE };
    match ((width, height), key_bits(size)) {
        ((7, 6), _) if settings.book => Parts { book: Book::at_hand(), ..parts }.with::<_, PackedTable<56>>(Standard),
        ((7, 6), _) => parts.with::<_, PackedTable<56>>(Standard),
        ((8, 7), _) => parts.with::<_, PackedTable<64>>(Fixed::<u64, 8, 7>::default()),
        ((9, 4), _) => parts.with::<_, PackedTable<56>>(Fixed::<u64, 9, 4>::default()),
        ((9, 6), _) => parts.with::<_, PackedTable<64>>(Fixed::<u64, 9, 6>::default()),
        ((9, 7), _) => parts.with::<_, WideTable>(Fixed::<u128, 9, 7>::default()),
        ((8, 8), _) => parts.with::<_, WideTable>(Fixed::<u128, 8, 8>::default()),
        ((..=8, _), ..=64) => parts.with::<_, PackedTable<64>>(Custom::<u64, 8>::new(width, height)),
        (_, ..=64) => parts.with::<_, PackedTable<64>>(Custom::<u64, 12>::new(width, height)),
        _ => parts.with::<_, WideTable>(Wide::new(width, height)),
    }
}

fn key_bits(size: Size) -> usize {
    size.width() * (size.height() + 1)
}

/// What a search has besides its layout and its kind of table.
struct Parts {
    instructions: InstructionSet,
    bytes: usize,
    book: Book,
}

impl Parts {
    fn with<L: Layout + 'static, T: Table<Key = L::Word> + 'static>(self, layout: L) -> Box<dyn SizedSearch> {
        Box::new(LayoutSearch {
            instructions: self.instructions,
            layout,
            book: self.book,
            tables: Tiers::<T>::new(self.bytes),
        })
    }
}

/// The stack that the search takes for each move that it looks ahead, with some to spare.
pub(in crate::connect4) fn frame_bytes(size: Size) -> usize {
    match size {
        Size::STANDARD => 1160,
        _ if key_bits(size) <= 64 => 3000,
        _ => 7000,
    }
}

/// The mover's discs, and all discs.
pub(in crate::connect4) fn bitboards<L: Layout>(layout: &L, position: &Position) -> (L::Word, L::Word) {
    let pack = |player| {
        let columns = position.grid().columns(player).iter().rev();
        columns.fold(L::Word::NONE, |cells, &rows| cells << layout.stride() | L::Word::from(rows))
    };
    let mine = pack(position.to_move());
    (mine, mine | pack(!position.to_move()))
}

struct LayoutSearch<L, T> {
    instructions: InstructionSet,
    layout: L,
    book: Book,
    tables: Tiers<T>,
}

impl<L: Layout, T> LayoutSearch<L, T> {
    /// The position as a node, or else the cells where the mover wins at once.
    fn node(&self, position: &Position) -> Result<Node<L::Word>, L::Word> {
        let (mine, filled) = bitboards(&self.layout, position);
        let wins = lines::threats(&self.layout, mine, self.layout.playable(filled));
        if wins == L::Word::NONE {
            Ok(Node::new(&self.layout, mine, filled, position.empty_cells() as i32))
        } else {
            Err(wins)
        }
    }
}

fn win_at_once(position: &Position) -> i32 {
    position.empty_cells().div_ceil(2) as i32
}

impl<L: Layout, T: Table<Key = L::Word>> SizedSearch for LayoutSearch<L, T> {
    fn known(&self, position: &Position) -> Bounds {
        match self.node(position) {
            Err(_) => Bounds::exactly(win_at_once(position)),
            Ok(node) if node.moves == L::Word::NONE => Bounds::exactly(node.lost_score()),
            Ok(node) => {
                let key = self.layout.key(node.mine, node.filled);
                self.book.score(key.folded(), node.empties).map_or(node.range(), Bounds::exactly)
            }
        }
    }

    fn test(&self, position: &Position, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        let Ok(node) = self.node(position) else { return Ok(win_at_once(position)) };
        let shared = self.tables.shared(worker.warm);
        self.tables.with_private(|private| {
            let lookups = Lookups { private, shared, weights: &WEIGHTS, book: self.book };
            dispatch::test(self.instructions, self.layout, lookups, worker, node, beta)
        })
    }

    fn candidates(&self, position: &Position, beta: i32) -> Vec<Column> {
        let layout = &self.layout;
        let columns = |cells: L::Word| -> Vec<Column> {
            (0..layout.width()).filter(|&x| cells & layout.column(x) != L::Word::NONE).map(Column::at).collect()
        };
        let node = match self.node(position) {
            Err(wins) => return columns(wins),
            Ok(node) => node,
        };
        if node.moves == L::Word::NONE {
            // All moves lose at once. A block at least asks the other player to see the second win.
            let blocks = columns(layout.playable(node.filled) & node.their_threats);
            return if blocks.is_empty() { position.moves() } else { blocks };
        }
        let ranks = order::ranks(layout, &WEIGHTS, &History::BLANK, &node, &Children::of(layout, &node), beta);
        let mut candidates = columns(node.moves);
        candidates.sort_by_key(|column| -ranks[column.index()]);
        candidates
    }
}
