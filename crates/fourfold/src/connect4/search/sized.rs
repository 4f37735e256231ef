//! Picks the compiled copy of the kernel for a board size, and holds its tables.

use std::sync::{Mutex, PoisonError};

use super::discs::Start;
use super::double_word::DoubleWord;
use super::history::History;
use super::kernel::{Kernel, Lookups, Window};
use super::layout::Layout;
use super::layouts::{ByteColumns, Dense, Spaced, Standard, Wide};
use super::local_table::LocalTable;

use super::order::Order;
use super::weights::{Weights, weights_for};
use super::word::Word;
use crate::Settings;
use crate::connect4::book::Book;
use crate::connect4::{Position, Size};
use crate::platform::{AVX2, AVX512, InstructionSet, SSE2, with_instructions};
use crate::search::Bounds;
use crate::search::transposition::TranspositionTable;
use crate::search::transposition::packed::PackedTable;
use crate::search::transposition::tiers::TableTiers;
use crate::search::transposition::wide::WideTable;
use crate::search::worker::{Stopped, Worker};

/// The search for one board size. Every position that it is given has that size, and is not over.
pub(in crate::connect4) trait SizedSearch: Send + Sync {
    /// What is known without a search.
    fn known(&self, position: &Position) -> Bounds;
    /// See `Kernel::null_window_search`.
    fn null_window_search(&self, position: &Position, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped>;
}

pub(in crate::connect4) fn search_for(size: Size, settings: &Settings) -> Box<dyn SizedSearch> {
    SearchConfig::new(size, settings).search()
}

/// Everything that a search is built from, apart from its layout and its type of table.
pub(super) struct SearchConfig {
    pub size: Size,
    pub instructions: InstructionSet,
    pub bytes: usize,
    pub book: Book,
    pub weights: Weights,
}

impl SearchConfig {
    pub fn new(size: Size, settings: &Settings) -> Self {
        let book = if settings.book && size == Size::STANDARD { Book::available() } else { Book::NONE };
        let instructions = InstructionSet::fastest();
        let weights = *weights_for(size);
        Self { size, instructions, bytes: settings.memory_bytes, book, weights }
    }

    /// The search with the fastest layout that fits the board.
    pub fn search(self) -> Box<dyn SizedSearch> {
        // `Standard`, `Spaced<u64>` and `Wide` hold every size between them, so only they are compiled for a
        // processor without AVX2. `Wide` cannot use vectors, but AVX2 also brings the instructions that count bits.
        const EVERY_SET: u8 = SSE2 | AVX2 | AVX512;
        const UP_TO_AVX2: u8 = SSE2 | AVX2;
        const FROM_AVX2: u8 = AVX2 | AVX512;

        let size = self.size;
        let width = size.width();
        let height = size.height() as u32;
        let has_every_layout = !self.instructions.is_sse2();
        if size == Size::STANDARD {
            self.with::<_, PackedTable<56>, EVERY_SET>(Standard)
        } else if has_every_layout && width <= 8 && height <= 7 {
            self.with::<_, PackedTable<64>, FROM_AVX2>(ByteColumns::new(width, height))
        } else if key_bits(size) <= 64 {
            self.with::<_, PackedTable<64>, EVERY_SET>(Spaced::<u64>::new(width, height))
        } else if has_every_layout && size.cells() <= 64 {
            self.with::<_, WideTable, FROM_AVX2>(Dense::new(width, height))
        } else if has_every_layout && width <= 16 && height <= 15 {
            self.with::<_, WideTable, FROM_AVX2>(Spaced::<DoubleWord>::new(width, height))
        } else {
            self.with::<_, WideTable, UP_TO_AVX2>(Wide::of(size))
        }
    }

    /// The search with this layout and the table `T`, compiled for the instruction `SETS`.
    fn with<L: Layout + 'static, T: TranspositionTable<Key: From<L::Key>> + 'static, const SETS: u8>(
        self,
        layout: L,
    ) -> Box<dyn SizedSearch> {
        let Self { instructions, bytes, book, weights, .. } = self;
        Box::new(LayoutSearch::<L, T, SETS> {
            instructions,
            layout,
            book,
            order: Order::new(&layout, &weights),
            tables: TableTiers::new(bytes, T::new),
            idle_tables: Mutex::default(),
        })
    }
}

/// The bits that a board takes, with a spare one above each column.
pub(in crate::connect4) fn key_bits(size: Size) -> usize {
    size.width() * (size.height() + 1)
}

/// The stack that the search takes for each ply, with some to spare.
pub(in crate::connect4) fn frame_bytes(size: Size) -> usize {
    const STANDARD_BYTES: usize = 1700;
    const ONE_WORD_BYTES: usize = 3000;
    const TWO_WORD_BYTES: usize = 7000;

    if size == Size::STANDARD {
        STANDARD_BYTES
    } else if key_bits(size) <= 64 {
        ONE_WORD_BYTES
    } else {
        TWO_WORD_BYTES
    }
}

struct LayoutSearch<L: Layout, T, const SETS: u8> {
    instructions: InstructionSet,
    layout: L,
    book: Book,
    order: Order,
    tables: TableTiers<T>,
    /// The local tables that no thread is using.
    idle_tables: Mutex<Vec<LocalTable<L::Key>>>,
}

/// The score of a mover who makes four with its next disc.
fn win_at_once(position: &Position) -> i32 {
    position.empty_cells().div_ceil(2) as i32
}

impl<L: Layout, T: TranspositionTable<Key: From<L::Key>>, const SETS: u8> SizedSearch for LayoutSearch<L, T, SETS> {
    fn known(&self, position: &Position) -> Bounds {
        let Start::Node(node) = Start::of(&self.layout, position) else {
            return Bounds::exactly(win_at_once(position));
        };
        if node.moves == L::Word::NONE {
            return Bounds::exactly(node.lost_score());
        }

        let key = self.layout.symmetric_key(node.mine, node.filled).folded();
        if let Some(score) = self.book.score(key, node.empties) {
            return Bounds::exactly(score);
        }
        match self.book.least_score(key, node.empties) {
            Some(least) => node.range().intersect(Bounds::at_least(least)),
            None => node.range(),
        }
    }

    fn null_window_search(&self, position: &Position, beta: i32, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        let Start::Node(node) = Start::of(&self.layout, position) else { return Ok(win_at_once(position)) };

        let shared = self.tables.shared(worker.uses_full_table);
        let idle_tables = || self.idle_tables.lock().unwrap_or_else(PoisonError::into_inner);
        let mut local = idle_tables().pop().unwrap_or_else(LocalTable::new);
        let lookups = Lookups { local: &mut local, shared, order: &self.order, book: self.book };

        let layout = &self.layout;
        let window = Window { beta, cut_node: true };
        let result = with_instructions!(SETS, self.instructions, simd => {
            Kernel { simd, layout, lookups, history: History::BLANK, worker }.null_window_search(node, window)
        });
        idle_tables().push(local);
        result
    }
}
