//! Sets of small numbers, with a bit for each.

/// The numbers in `set`, from the least.
#[inline(always)]
pub(crate) fn set_bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set: u64 = set.into();
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}
