//! The implementations of `Layout`. The kernel is compiled once for each, so each serves a whole family of sizes.

use super::layout::{Layout, Shape};
use super::word::Word;
use crate::connect4::Size;

/// Boards of up to 8x7, with a byte for each column. The constant stride makes every shift cheaper.
#[derive(Clone, Copy)]
pub(crate) struct ByteColumns(Shape<u64>);

impl ByteColumns {
    pub fn new(width: usize, height: u32) -> Self {
        assert!(width <= 8 && height < u8::BITS);
        Self(Shape::new(width, height, u8::BITS))
    }
}

impl Layout for ByteColumns {
    type Word = u64;
    type Key = u64;
    type Lanes<T: Copy + Default> = [T; 8];

    #[inline(always)]
    fn shape(&self) -> Shape<u64> {
        Shape { stride: u8::BITS, ..self.0 }
    }
}

/// The standard 7x6 board. It is laid out like `ByteColumns`, and its masks are constants too.
#[derive(Clone, Copy)]
pub(crate) struct Standard;

impl Layout for Standard {
    type Word = u64;
    type Key = u64;
    type Lanes<T: Copy + Default> = [T; 8];

    #[inline(always)]
    fn shape(&self) -> Shape<u64> {
        Shape::new(7, 6, u8::BITS)
    }
}

/// Boards of up to 16 columns of 15 cells, with one spare bit above each column.
#[derive(Clone, Copy)]
pub(crate) struct Spaced<W>(Shape<W>);

impl<W: Word> Spaced<W> {
    pub fn new(width: usize, height: u32) -> Self {
        assert!(width <= Self::LANES && height <= 15);
        Self(Shape::new(width, height, height + 1))
    }
}

impl<W: Word> Layout for Spaced<W> {
    type Word = W;
    type Key = W;
    type Lanes<T: Copy + Default> = [T; 16];

    #[inline(always)]
    fn shape(&self) -> Shape<W> {
        // The height is already in this range. Saying so lets the compiler leave out the code for shifts of 64 bits
        // or more.
        let height = self.0.height.clamp(4, 15);
        Shape { height, stride: height + 1, ..self.0 }
    }
}

/// Boards of up to 64 cells, with no spare bits. This fits 10x6, 9x7 and 8x8 into one word, at the price of a mask
/// for each pattern that could run on into the next column.
#[derive(Clone, Copy)]
pub(crate) struct Dense {
    shape: Shape<u64>,
    /// The masks for `with_room`.
    with_room: [u64; 4],
}

impl Dense {
    pub fn new(width: usize, height: u32) -> Self {
        assert!(width <= Self::LANES && width as u32 * height <= u64::BITS);
        let shape = Shape::<u64>::new(width, height, height);
        // These are the cells with at least three rows above them.
        let lowest_cells = shape.floor * ((1 << (height - 3)) - 1);
        Self { shape, with_room: [0, 1, 2, 3].map(|below| lowest_cells << below) }
    }
}

impl Layout for Dense {
    type Word = u64;
    type Key = u128;
    type Lanes<T: Copy + Default> = [T; 16];

    #[inline(always)]
    fn shape(&self) -> Shape<u64> {
        self.shape
    }

    /// A full column has no room for a marker, so the key holds both bitboards.
    #[inline(always)]
    fn key(&self, mine: u64, filled: u64) -> u128 {
        u128::from(filled) << u64::BITS | u128::from(mine)
    }

    #[inline(always)]
    fn with_room(&self, cells: u64, below: usize) -> u64 {
        cells & self.with_room[below]
    }
}

/// The slowest layout, which holds every size that the solver accepts. It has one spare bit above each column.
#[derive(Clone, Copy)]
pub(crate) struct Wide(Shape<u128>);

impl Wide {
    pub fn of(size: Size) -> Self {
        let height = size.height() as u32;
        Self(Shape::new(size.width(), height, height + 1))
    }
}

impl Layout for Wide {
    type Word = u128;
    type Key = u128;
    type Lanes<T: Copy + Default> = [T; 32];

    #[inline(always)]
    fn shape(&self) -> Shape<u128> {
        self.0
    }
}
