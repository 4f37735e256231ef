//! The integer types that serve as bitboards.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A bitboard: an unsigned integer with one bit for each cell.
pub(crate) trait Word:
    Copy
    + Eq
    + Default
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Send
    + Sync
{
    const NONE: Self;
    const ONE: Self;

    /// The low bits of `cells`.
    fn of(cells: u128) -> Self;
    fn count(self) -> i32;
    /// The lowest cell alone, or no cell.
    fn lowest(self) -> Self;
    fn without_lowest(self) -> Self;
    fn lesser(self, other: Self) -> Self;
    /// The bit index of the lowest cell.
    fn index(self) -> usize;
    /// The low 64 bits, and the rest.
    fn halves(self) -> (u64, u64);

    /// The two halves folded into 64 bits, for uses where a collision is harmless. A one-word board is
    /// unchanged.
    #[inline(always)]
    fn folded(self) -> u64 {
        let (low, high) = self.halves();
        low ^ high
    }
}

macro_rules! word {
    ($word:ty) => {
        impl Word for $word {
            const NONE: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn of(cells: u128) -> Self {
                cells as Self
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn lesser(self, other: Self) -> Self {
                self.min(other)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline(always)]
            fn halves(self) -> (u64, u64) {
                (self as u64, (self as u128 >> 64) as u64)
            }
        }
    };
}
word!(u64);
word!(u128);
