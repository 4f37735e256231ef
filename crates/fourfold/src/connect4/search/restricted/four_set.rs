//! A set of fours, as their indexes in some list.

use std::ops::{BitAnd, BitOrAssign};

/// It iterates from the lowest index up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::connect4) struct FourSet(u64);

impl FourSet {
    pub const CAPACITY: usize = u64::BITS as usize;
    pub const EMPTY: Self = Self(0);

    pub fn only(four: usize) -> Self {
        Self(1 << four)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_within(self, other: Self) -> bool {
        self.without(other).is_empty()
    }
}

impl BitAnd for FourSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOrAssign for FourSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Iterator for FourSet {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let four = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        four
    }
}

impl FromIterator<usize> for FourSet {
    fn from_iter<I: IntoIterator<Item = usize>>(fours: I) -> Self {
        Self(fours.into_iter().fold(0, |set, four| set | 1 << four))
    }
}
