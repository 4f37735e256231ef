//! Iteration over a bitmask.

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn set_bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set: u64 = set.into();
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}
