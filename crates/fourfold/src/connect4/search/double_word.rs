//! A bitboard of up to 128 bits, held in two words.
//!
//! SIMD instructions cannot operate on a `u128`, so the compiler would process the lanes one at a time. It
//! can vectorise the same operations on two `u64`s, as long as they have no branches.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::word::Word;

#[derive(Clone, Copy, Default, Eq)]
pub(crate) struct DoubleWord {
    low: u64,
    high: u64,
}

impl PartialEq for DoubleWord {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (self.low ^ other.low) | (self.high ^ other.high) == 0
    }
}

impl From<DoubleWord> for u128 {
    #[inline(always)]
    fn from(cells: DoubleWord) -> Self {
        Self::from(cells.high) << 64 | Self::from(cells.low)
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for DoubleWord {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for DoubleWord {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

impl Add for DoubleWord {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let low = self.low.wrapping_add(other.low);
        // The top bits carry if both are set, or if one is set and that of the sum is not.
        let carry = ((self.low & other.low) | ((self.low | other.low) & !low)) >> 63;
        Self { low, high: self.high.wrapping_add(other.high).wrapping_add(carry) }
    }
}

impl Sub for DoubleWord {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        !(!self + other)
    }
}

impl Shl<u32> for DoubleWord {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        // These are the bits that move into the other word. A shift by 64 or more gives 0, so no branch is needed.
        let crossing = self.low.unbounded_shr(64u32.wrapping_sub(by)) | self.low.unbounded_shl(by.wrapping_sub(64));
        Self { low: self.low.unbounded_shl(by), high: self.high.unbounded_shl(by) | crossing }
    }
}

impl Shr<u32> for DoubleWord {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        let crossing = self.high.unbounded_shl(64u32.wrapping_sub(by)) | self.high.unbounded_shr(by.wrapping_sub(64));
        Self { low: self.low.unbounded_shr(by) | crossing, high: self.high.unbounded_shr(by) }
    }
}

impl Word for DoubleWord {
    const NONE: Self = Self { low: 0, high: 0 };
    const ONE: Self = Self { low: 1, high: 0 };

    #[inline(always)]
    fn of(cells: u128) -> Self {
        Self { low: cells as u64, high: (cells >> 64) as u64 }
    }

    #[inline(always)]
    fn count(self) -> i32 {
        self.low.count() + self.high.count()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        Self { low: self.low.lowest(), high: if self.low == 0 { self.high.lowest() } else { 0 } }
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self ^ self.lowest()
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        let less = (self.high < other.high) | ((self.high == other.high) & (self.low < other.low));
        if less { self } else { other }
    }

    #[inline(always)]
    fn index(self) -> usize {
        u128::from(self).trailing_zeros() as usize
    }

    #[inline(always)]
    fn halves(self) -> (u64, u64) {
        (self.low, self.high)
    }
}
