//! The key's vector as one AVX2 register.

use std::arch::x86_64::*;

use bytemuck::cast;

pub type Bytes = __m256i;

macro_rules! operations {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $kind:ty),+) -> $result:ty = $body:expr;)+) => {$(
        $(#[$doc])*
        #[inline]
        #[target_feature(enable = "avx2")]
        pub fn $name($($argument: $kind),+) -> $result {
            $body
        }
    )+};
}

operations! {
    fn splat(byte: u8) -> Bytes = _mm256_set1_epi8(byte as i8);
    fn and(a: Bytes, b: Bytes) -> Bytes = _mm256_and_si256(a, b);
    fn and_not(a: Bytes, b: Bytes) -> Bytes = _mm256_andnot_si256(b, a);
    fn or(a: Bytes, b: Bytes) -> Bytes = _mm256_or_si256(a, b);
    fn xor(a: Bytes, b: Bytes) -> Bytes = _mm256_xor_si256(a, b);
    fn add(a: Bytes, b: Bytes) -> Bytes = _mm256_add_epi8(a, b);
    fn subtract(a: Bytes, b: Bytes) -> Bytes = _mm256_sub_epi8(a, b);
    fn min(a: Bytes, b: Bytes) -> Bytes = _mm256_min_epu8(a, b);
    fn max(a: Bytes, b: Bytes) -> Bytes = _mm256_max_epu8(a, b);
    fn signed_min(a: Bytes, b: Bytes) -> Bytes = _mm256_min_epi8(a, b);
    /// All ones in each byte where it holds, as for `signed_greater`.
    fn equal(a: Bytes, b: Bytes) -> Bytes = _mm256_cmpeq_epi8(a, b);
    fn signed_greater(a: Bytes, b: Bytes) -> Bytes = _mm256_cmpgt_epi8(a, b);
    fn select(holds: Bytes, then: Bytes, otherwise: Bytes) -> Bytes = _mm256_blendv_epi8(otherwise, then, holds);
    /// Looks each index up in its own half of `table`. An index is below 16, or else 128 or more for a 0.
    fn shuffle(table: Bytes, indices: Bytes) -> Bytes = _mm256_shuffle_epi8(table, indices);
    /// Shifts by four bits, which spill from one byte into the next. So does `nibbles_up`.
    fn nibbles_down(a: Bytes) -> Bytes = _mm256_srli_epi16::<4>(a);
    fn nibbles_up(a: Bytes) -> Bytes = _mm256_slli_epi16::<4>(a);
    /// Lanes 1, 0, 3, 2.
    fn swap_neighbours(a: Bytes) -> Bytes = _mm256_shuffle_epi32::<0b0100_1110>(a);
    /// Lanes 2, 3, 0, 1.
    fn swap_halves(a: Bytes) -> Bytes = _mm256_permute2x128_si256::<1>(a, a);
    fn reverse_lanes(a: Bytes) -> Bytes = _mm256_permute4x64_epi64::<0b0001_1011>(a);
    /// Lanes a0, b0, a2, b2.
    fn even_lanes(a: Bytes, b: Bytes) -> Bytes = _mm256_unpacklo_epi64(a, b);
    /// Lanes a0, a1, b2, b3.
    fn low_and_high_half(a: Bytes, b: Bytes) -> Bytes = _mm256_blend_epi32::<0xF0>(a, b);
    fn any_has(a: Bytes, bits: u8) -> bool = _mm256_testz_si256(a, splat(bits)) == 0;
    fn top_bits(a: Bytes) -> u32 = _mm256_movemask_epi8(a) as u32;
}

/// Shifts in below `head` the bits 0x77 of each byte that is not 0, lane 0 first. `places` has a
/// bit for each such byte, and the result must fit 96 bits.
#[inline]
#[target_feature(enable = "avx2,bmi2,popcnt")]
pub fn append_edges(head: u64, ends: Bytes, _places: u32) -> u128 {
    let masks: [u64; 4] = cast(and_not(splat(0x77), equal(ends, splat(0))));
    let mut bits = u128::from(head);
    for (lane, mask) in cast::<_, [u64; 4]>(ends).into_iter().zip(masks) {
        bits = bits << (mask.count_ones() % 64) | u128::from(_pext_u64(lane, mask));
    }
    bits
}
