//! The implementations of `Layout`. A search is several times as fast if its board size is a compile-time
//! constant, so the most common sizes each have their own.

use std::marker::PhantomData;

use super::layout::Layout;
use super::word::Word;

/// The standard 7x6 board, with a byte for each column.
#[derive(Clone, Copy)]
pub(crate) struct Standard;

impl Layout for Standard {
    type Word = u64;
    type Lanes<T: Copy + Default> = [T; 8];

    #[inline(always)]
    fn per_lane<T: Copy + Default>() -> [T; 8] {
        [T::default(); 8]
    }

    #[inline(always)]
    fn width(&self) -> usize {
        7
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        6
    }

    #[inline(always)]
    fn stride(&self) -> u32 {
        8
    }

    #[inline(always)]
    fn lanes(&self) -> usize {
        8
    }

    #[inline(always)]
    fn has_byte_columns(&self) -> bool {
        true
    }

    #[inline(always)]
    fn column(&self, index: usize) -> u64 {
        0x3F << (8 * index) & self.board()
    }

    #[inline(always)]
    fn floor(&self) -> u64 {
        0x0001_0101_0101_0101
    }

    #[inline(always)]
    fn upper_rows(&self) -> u64 {
        self.floor() * 0b10_1010
    }
}

const fn floor_of(width: usize, height: u32) -> u128 {
    if width == 0 { 0 } else { floor_of(width - 1, height) << (height + 1) | 1 }
}

const fn upper_rows_of(width: usize, height: u32) -> u128 {
    floor_of(width, height) * (0xAAAA_AAAA_AAAA_AAAA >> (64 - height))
}

/// A size that is fixed at compile time, with one spare bit above each column.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fixed<W, const WIDTH: usize, const HEIGHT: u32>(PhantomData<W>);

impl<W: Word, const WIDTH: usize, const HEIGHT: u32> Layout for Fixed<W, WIDTH, HEIGHT> {
    type Word = W;
    type Lanes<T: Copy + Default> = [T; WIDTH];

    #[inline(always)]
    fn per_lane<T: Copy + Default>() -> [T; WIDTH] {
        [T::default(); WIDTH]
    }

    #[inline(always)]
    fn width(&self) -> usize {
        WIDTH
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        HEIGHT
    }

    #[inline(always)]
    fn lanes(&self) -> usize {
        WIDTH
    }

    #[inline(always)]
    fn has_byte_columns(&self) -> bool {
        HEIGHT == 7
    }

    #[inline(always)]
    fn floor(&self) -> W {
        W::of(const { floor_of(WIDTH, HEIGHT) })
    }

    #[inline(always)]
    fn upper_rows(&self) -> W {
        W::of(const { upper_rows_of(WIDTH, HEIGHT) })
    }
}

/// Any size that fits the word and the lanes. Its masks are computed at run time.
#[derive(Clone, Copy)]
pub(crate) struct Custom<W, const LANES: usize, const TALLEST: u32 = 31> {
    width: usize,
    height: u32,
    floor: W,
    upper_rows: W,
}

/// The slowest layout, which holds every size that the solver accepts.
pub(crate) type Wide = Custom<u128, 25>;

impl<W: Word, const LANES: usize, const TALLEST: u32> Custom<W, LANES, TALLEST> {
    pub fn new(width: usize, height: u32) -> Self {
        assert!(width <= LANES && (4..=TALLEST).contains(&height));
        Self { width, height, floor: W::of(floor_of(width, height)), upper_rows: W::of(upper_rows_of(width, height)) }
    }
}

impl<W: Word, const LANES: usize, const TALLEST: u32> Layout for Custom<W, LANES, TALLEST> {
    type Word = W;
    type Lanes<T: Copy + Default> = [T; LANES];

    #[inline(always)]
    fn per_lane<T: Copy + Default>() -> [T; LANES] {
        [T::default(); LANES]
    }

    #[inline(always)]
    fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    fn height(&self) -> u32 {
        // The height is already in this range. Saying so lets the compiler leave out the code for shifts of
        // 64 bits or more.
        self.height.clamp(4, TALLEST)
    }

    /// Padding lanes are only worthwhile if they fill a SIMD register.
    #[inline(always)]
    fn lanes(&self) -> usize {
        if size_of::<W>() == size_of::<u64>() { LANES } else { self.width.next_multiple_of(4).min(LANES) }
    }

    #[inline(always)]
    fn floor(&self) -> W {
        self.floor
    }

    #[inline(always)]
    fn upper_rows(&self) -> W {
        self.upper_rows
    }
}
