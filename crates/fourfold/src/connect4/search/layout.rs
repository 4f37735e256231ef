//! How the cells of a board map to the bits of a word.
//!
//! Each column takes `stride` bits, with the bottom cell first. At least one spare bit lies above each
//! column, so that no shift or carry runs into the next one. On the standard board each column has a byte:
//!
//! ```text
//! 6 14 22 30 38 46 54   <- the roof, never occupied
//! 5 13 21 29 37 45 53
//! 4 12 20 28 36 44 52
//! 3 11 19 27 35 43 51
//! 2 10 18 26 34 42 50
//! 1  9 17 25 33 41 49
//! 0  8 16 24 32 40 48   <- the floor
//! ```

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

use super::word::Word;

/// The bit masks of one board size. The kernel is compiled once for each implementation.
pub(crate) trait Layout: Copy + Send + Sync {
    type Word: Word;
    /// One value for each lane.
    type Lanes<T: Copy + Default>: Copy + Index<usize, Output = T> + IndexMut<usize>;

    fn per_lane<T: Copy + Default>() -> Self::Lanes<T>;
    fn width(&self) -> usize;
    fn height(&self) -> u32;
    /// The number of SIMD lanes. It is the width, rounded up where that fills a register.
    fn lanes(&self) -> usize;
    fn floor(&self) -> Self::Word;
    /// The top row and every second row below it.
    fn upper_rows(&self) -> Self::Word;

    #[inline(always)]
    fn stride(&self) -> u32 {
        self.height() + 1
    }

    /// Runs `work` for each lane, in a loop that the compiler can turn into vector instructions.
    #[inline(always)]
    fn each_lane(&self, mut work: impl FnMut(usize)) {
        // The compiler does not vectorise a loop that ends with a partly filled register, so the rest is a
        // second loop.
        let whole = self.lanes() / 4 * 4;
        for lane in 0..whole {
            work(lane);
        }
        for lane in whole..self.lanes() {
            work(lane);
        }
    }

    /// The cells of one column. A padding lane past the last column has none.
    #[inline(always)]
    fn column(&self, index: usize) -> Self::Word {
        let first = (Self::Word::ONE << self.height()) - Self::Word::ONE;
        let column = first << (index.min(self.width() - 1) as u32 * self.stride());
        select_unpredictable(index < self.width(), column, Self::Word::NONE)
    }

    /// Whether each column is one byte, so that swapping the bytes mirrors the board.
    #[inline(always)]
    fn has_byte_columns(&self) -> bool {
        false
    }

    /// The mirror image of `cells`, including the roof.
    #[inline(always)]
    fn mirror(&self, cells: Self::Word) -> Self::Word {
        if self.has_byte_columns() {
            return cells.swap_bytes() >> (u8::BITS * (size_of::<Self::Word>() - self.width()) as u32);
        }
        let first_column = (Self::Word::ONE << self.stride()) - Self::Word::ONE;
        let (mut image, mut rest) = (Self::Word::NONE, cells);
        for _ in 0..self.width() {
            (image, rest) = (image << self.stride() | rest & first_column, rest >> self.stride());
        }
        image
    }

    #[inline(always)]
    fn roof(&self) -> Self::Word {
        self.floor() << self.height()
    }

    #[inline(always)]
    fn board(&self) -> Self::Word {
        self.roof() - self.floor()
    }

    /// The lowest free cell of each column that has one.
    #[inline(always)]
    fn playable(&self, filled: Self::Word) -> Self::Word {
        (filled + self.floor()) & self.board()
    }

    /// The transposition key, which a position shares only with its mirror image. It is the mover's discs,
    /// plus a marker bit just above the top disc of each column. The marker gives the column's height, so the
    /// key determines the whole position.
    #[inline(always)]
    fn key(&self, mine: Self::Word, filled: Self::Word) -> Self::Word {
        let key = mine | (filled + self.floor());
        key.lesser(self.mirror(key))
    }
}
