//! How the cells of a board map to the bits of a word.
//!
//! Each column takes `stride` bits, with the bottom cell first. In most layouts a spare bit lies above each column,
//! so that no row of discs can run on into the next column. On the standard board each column has a byte:
//!
//! ```text
//! 6 14 22 30 38 46 54   <- spare bits, never occupied
//! 5 13 21 29 37 45 53   <- the top row
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48   <- the floor
//! ```

use std::ops::{Index, IndexMut};

use super::word::Word;

/// A board's size, and some of its rows as masks.
#[derive(Clone, Copy)]
pub(crate) struct Shape<W> {
    pub width: usize,
    pub height: u32,
    /// The bits from one column to the next.
    pub stride: u32,
    /// The bottom row.
    pub floor: W,
    /// The top row.
    pub top: W,
    /// Every cell.
    pub board: W,
    /// The top row and every second row below it.
    pub upper_rows: W,
}

impl<W: Word> Shape<W> {
    #[inline(always)]
    pub fn new(width: usize, height: u32, stride: u32) -> Self {
        let floor: u128 = (0..width).fold(0, |floor, _| floor << stride | 1);
        // The pattern's highest bit is the top row.
        let rows = |pattern: u32| W::of(floor * u128::from(pattern >> (u32::BITS - height)));
        let top = rows(0x8000_0000);
        let board = rows(0xFFFF_FFFF);
        let upper_rows = rows(0xAAAA_AAAA);
        Self { width, height, stride, floor: W::of(floor), top, board, upper_rows }
    }
}

/// The bitboards of one board size. The kernel is compiled once for each implementation.
pub(crate) trait Layout: Copy + Send + Sync {
    type Word: Word;
    type Key: Word + From<Self::Word>;
    /// One value for each move of a node. Its length is 8, 16 or 32.
    type Lanes<T: Copy + Default>: Copy + Default + Index<usize, Output = T> + IndexMut<usize>;
    const LANES: usize = size_of::<Self::Lanes<u8>>();

    /// Any part of the result that is a constant makes the search faster.
    fn shape(&self) -> Shape<Self::Word>;

    #[inline(always)]
    fn width(&self) -> usize {
        self.shape().width
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        self.shape().height
    }

    #[inline(always)]
    fn stride(&self) -> u32 {
        self.shape().stride
    }

    #[inline(always)]
    fn board(&self) -> Self::Word {
        self.shape().board
    }

    /// The top row and every second row below it.
    #[inline(always)]
    fn upper_rows(&self) -> Self::Word {
        self.shape().upper_rows
    }

    /// A different number for every position. It is the mover's discs, plus a marker bit just above the top disc of
    /// each column. The marker gives the column's height, so the key determines the whole position.
    #[inline(always)]
    fn key(&self, mine: Self::Word, filled: Self::Word) -> Self::Key {
        (mine | (filled + self.shape().floor)).into()
    }

    /// Keeps the `cells` that can be part of a four with `below` of its cells on lower rows and the rest on higher
    /// ones. Spare bits make this unnecessary.
    #[inline(always)]
    fn with_room(&self, cells: Self::Word, _below: usize) -> Self::Word {
        cells
    }

    /// The mirror image of `cells`.
    #[inline(always)]
    fn mirror(&self, cells: Self::Word) -> Self::Word {
        let mut image = Self::Word::NONE;
        let mut rest = cells;
        for _ in 0..self.width() {
            image = (image << self.stride()) | (rest & self.column(0));
            rest = rest >> self.stride();
        }
        image
    }

    /// The key that a position shares with its mirror image, and with no other position.
    #[inline(always)]
    fn symmetric_key(&self, mine: Self::Word, filled: Self::Word) -> Self::Key {
        self.key(mine, filled).lesser(self.key(self.mirror(mine), self.mirror(filled)))
    }

    #[inline(always)]
    fn column(&self, index: usize) -> Self::Word {
        ((Self::Word::ONE << self.height()) - Self::Word::ONE) << (index as u32 * self.stride())
    }

    /// The lowest free cell of each column that has one.
    #[inline(always)]
    fn playable(&self, filled: Self::Word) -> Self::Word {
        (filled << 1 | self.shape().floor) & (self.board() ^ filled)
    }

    /// The cell just below each of `cells`.
    #[inline(always)]
    fn below(&self, cells: Self::Word) -> Self::Word {
        (cells & !self.shape().floor) >> 1
    }

    /// The cells of each column from the floor up to the lowest of `stops`, or to the top if the column has none.
    #[inline(always)]
    fn up_to(&self, stops: Self::Word) -> Self::Word {
        // Subtracting the floor borrows from the lowest stop of each column, and so flips the bits up to that stop.
        let stops = stops | self.shape().top;
        stops ^ (stops - self.shape().floor)
    }

    /// The whole columns of `cells`, none of which may be in the top row.
    #[inline(always)]
    fn columns_of(&self, cells: Self::Word) -> Self::Word {
        // Adding a cell to a column of ones carries into the top row.
        let tops = ((self.board() ^ self.shape().top) + cells) & self.shape().top;
        tops | (tops - (tops >> (self.height() - 1)))
    }
}
