//! Iterating over bits, and mixing them.

/// 2^64 divided by the golden ratio. Multiplying by it mixes a key's bits into the top of the product. It is odd, so
/// no two keys have the same product.
pub(crate) const SCRAMBLER: u64 = 0x9E37_79B9_7F4A_7C15;

/// The indices of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn set_bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set: u64 = set.into();
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
