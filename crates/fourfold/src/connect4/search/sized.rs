//! Fits the search to a board size, and takes positions from the rules to bitboards.

use std::sync::{Mutex, PoisonError};

use super::children::Children;
use super::double_word::DoubleWord;
use super::history::History;
use super::kernel::{Kernel, Lookups, Window};
use super::layout::Layout;
use super::layouts::{Custom, Fixed, Standard, Wide};
use super::local_table::Recent;
use super::node::Node;
use super::order::Weights;
use super::weights::weights_for;
use super::word::Word;
use super::{fours, order};
use crate::connect4::book::Book;
use crate::connect4::{Column, Position, Size};
use crate::platform::{InstructionSet, with_instructions};
use crate::search::Bounds;
use crate::search::transposition::Table;
use crate::search::transposition::packed::PackedTable;
use crate::search::transposition::tiers::Tiers;
use crate::search::transposition::wide::WideTable;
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
    Parts::new(size, settings).search()
}

/// What a search has besides its layout and its kind of table.
pub(super) struct Parts {
    pub size: Size,
    pub instructions: InstructionSet,
    pub bytes: usize,
    pub book: Book,
    pub weights: Weights,
}

impl Parts {
    pub fn new(size: Size, settings: &Settings) -> Self {
        let book = if settings.book && size == Size::STANDARD { Book::at_hand() } else { Book::NONE };
        let (instructions, weights) = (InstructionSet::fastest(), *weights_for(size));
        Self { size, instructions, bytes: settings.memory_bytes, book, weights }
    }

    pub fn search(self) -> Box<dyn SizedSearch> {
        let (width, height) = (self.size.width(), self.size.height() as u32);
        match ((width, height), key_bits(self.size)) {
            ((7, 6), _) => self.with::<_, PackedTable<56>>(Standard),
            ((8, 7), _) => self.with::<_, PackedTable<64>>(Fixed::<u64, 8, 7>::default()),
            ((9, 4), _) => self.with::<_, PackedTable<56>>(Fixed::<u64, 9, 4>::default()),
            ((9, 6), _) => self.with::<_, PackedTable<64>>(Fixed::<u64, 9, 6>::default()),
            ((9, 7), _) => self.with::<_, WideTable>(Fixed::<DoubleWord, 9, 7>::default()),
            ((8, 8), _) => self.with::<_, WideTable>(Fixed::<DoubleWord, 8, 8>::default()),
            ((..=8, _), ..=64) => self.with::<_, PackedTable<64>>(Custom::<u64, 8>::new(width, height)),
            (_, ..=64) => self.with::<_, PackedTable<64>>(Custom::<u64, 12>::new(width, height)),
            ((..=12, ..=15), _) => self.with::<_, WideTable>(Custom::<DoubleWord, 12, 15>::new(width, height)),
            _ => self.with::<_, WideTable>(Wide::new(width, height)),
        }
    }

    fn with<L: Layout + 'static, T: Table<Key: From<L::Word>> + 'static>(self, layout: L) -> Box<dyn SizedSearch> {
        let Self { instructions, bytes, book, weights, .. } = self;
        Box::new(LayoutSearch {
            instructions,
            layout,
            book,
            weights,
            tables: Tiers::new(bytes, T::new),
            spare: Mutex::default(),
        })
    }
}

/// The bits that a board takes, with a spare one above each column.
pub(in crate::connect4) fn key_bits(size: Size) -> usize {
    size.width() * (size.height() + 1)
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
        columns.fold(L::Word::NONE, |cells, &rows| cells << layout.stride() | L::Word::of(rows.into()))
    };
    let mine = pack(position.to_move());
    (mine, mine | pack(!position.to_move()))
}

struct LayoutSearch<L: Layout, T> {
    instructions: InstructionSet,
    layout: L,
    book: Book,
    weights: Weights,
    tables: Tiers<T>,
    /// The tables of recent positions that no thread is using.
    spare: Mutex<Vec<Recent<L::Word>>>,
}

impl<L: Layout, T> LayoutSearch<L, T> {
    /// The position as a node, or else the cells where the mover wins at once.
    fn node(&self, position: &Position) -> Result<Node<L::Word>, L::Word> {
        let (mine, filled) = bitboards(&self.layout, position);
        let wins = fours::threats(&self.layout, mine, self.layout.playable(filled));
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

impl<L: Layout, T: Table<Key: From<L::Word>>> SizedSearch for LayoutSearch<L, T> {
    fn known(&self, position: &Position) -> Bounds {
        match self.node(position) {
            Err(_) => Bounds::exactly(win_at_once(position)),
            Ok(node) if node.moves == L::Word::NONE => Bounds::exactly(node.lost_score()),
            Ok(node) => {
                let (key, range) = (self.layout.key(node.mine, node.filled).folded(), node.range());
                let least = self.book.least_score(key, node.empties).unwrap_or(range.lower());
                self.book
                    .score(key, node.empties)
                    .map_or(range.meet(Bounds::new(least, range.upper())), Bounds::exactly)
            }
        }
    }

    fn test(&self, position: &Position, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        let Ok(node) = self.node(position) else { return Ok(win_at_once(position)) };
        let shared = self.tables.shared(worker.warm);
        let spare = || self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let mut recent = spare().pop().unwrap_or_else(Recent::new);
        let lookups = Lookups { recent: &mut recent, shared, weights: &self.weights, book: self.book };
        let (layout, window) = (self.layout, Window { beta, cut_node: true });
        let result = with_instructions!(self.instructions, simd => {
            Kernel { simd, layout, lookups, history: History::BLANK, worker }.test(node, window)
        });
        spare().push(recent);
        result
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
        let ranks = order::ranks(layout, &self.weights, &History::BLANK, &node, &Children::of(layout, &node), beta);
        let mut candidates = columns(node.moves);
        candidates.sort_by_key(|column| -ranks[column.index()]);
        candidates
    }
}
