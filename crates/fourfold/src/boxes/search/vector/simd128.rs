//! The key's vector as two WebAssembly registers. `avx2.rs` says what each operation does.

use std::arch::wasm32::*;

use bytemuck::cast;

pub type Bytes = [v128; 2];

macro_rules! on_each_half {
    ($(fn $name:ident($($argument:ident),+) = $body:expr;)+) => {$(
        #[inline(always)]
        pub fn $name($($argument: Bytes),+) -> Bytes {
            let half = |$($argument),+| $body;
            [half($($argument[0]),+), half($($argument[1]),+)]
        }
    )+};
}

on_each_half! {
    fn and(a, b) = v128_and(a, b);
    fn and_not(a, b) = v128_andnot(a, b);
    fn or(a, b) = v128_or(a, b);
    fn xor(a, b) = v128_xor(a, b);
    fn add(a, b) = u8x16_add(a, b);
    fn subtract(a, b) = u8x16_sub(a, b);
    fn min(a, b) = u8x16_min(a, b);
    fn max(a, b) = u8x16_max(a, b);
    fn signed_min(a, b) = i8x16_min(a, b);
    fn equal(a, b) = u8x16_eq(a, b);
    fn signed_greater(a, b) = i8x16_gt(a, b);
    fn select(holds, then, otherwise) = v128_bitselect(then, otherwise, holds);
    fn shuffle(table, indices) = u8x16_swizzle(table, indices);
    fn nibbles_down(a) = u16x8_shr(a, 4);
    fn nibbles_up(a) = u16x8_shl(a, 4);
    fn swap_neighbours(a) = u64x2_shuffle::<1, 0>(a, a);
    fn even_lanes(a, b) = u64x2_shuffle::<0, 2>(a, b);
}

#[inline(always)]
pub fn splat(byte: u8) -> Bytes {
    [u8x16_splat(byte); 2]
}

#[inline(always)]
pub fn swap_halves([low, high]: Bytes) -> Bytes {
    [high, low]
}

#[inline(always)]
pub fn reverse_lanes(a: Bytes) -> Bytes {
    swap_halves(swap_neighbours(a))
}

#[inline(always)]
pub fn low_and_high_half([low, _]: Bytes, [_, high]: Bytes) -> Bytes {
    [low, high]
}

#[inline(always)]
pub fn any_has([low, high]: Bytes, bits: u8) -> bool {
    v128_any_true(v128_and(v128_or(low, high), u8x16_splat(bits)))
}

#[inline(always)]
pub fn top_bits([low, high]: Bytes) -> u32 {
    u32::from(u8x16_bitmask(low)) | u32::from(u8x16_bitmask(high)) << 16
}

/// For each set of a lane's bytes, the shuffle that moves them to its low end and clears the rest.
static GATHERS: [[u8; 8]; 256] = {
    let (mut gathers, mut set) = ([[0x80; 8]; 256], 0);
    while set < 256 {
        let (mut rest, mut place) = (set as u8, 0);
        while rest != 0 {
            gathers[set][place] = rest.trailing_zeros() as u8;
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        set += 1;
    }
    gathers
};

#[inline(always)]
pub fn append_edges(head: u64, ends: Bytes, places: u32) -> u128 {
    let sets = places.to_le_bytes();
    let gathers = or(cast(sets.map(|set| GATHERS[usize::from(set)])), cast([[0u8; 8], [8; 8], [0; 8], [8; 8]]));
    // Each step joins neighbours: two fields of 3 bits, then of 6, 12 and 24.
    let squeezed = shuffle(ends, gathers).map(|half| {
        let join = |fields, lower: u64, gap| {
            let lower = u64x2_splat(lower);
            v128_or(v128_and(fields, lower), u64x2_shr(v128_andnot(fields, lower), gap))
        };
        let sixes = join(half, 0x0F0F_0F0F_0F0F_0F0F, 1);
        let twelves = join(sixes, 0x00FF_00FF_00FF_00FF, 2);
        join(join(twelves, 0x0000_FFFF_0000_FFFF, 4), 0xFFFF_FFFF, 8)
    });
    let (mut high, mut low) = (0, head);
    for (lane, set) in cast::<_, [u64; 4]>(squeezed).into_iter().zip(sets) {
        // By hand, since a shift of 128 bits is a call here.
        let width = 6 * set.count_ones();
        (high, low) = (high << width | low >> 1 >> (63 - width), low << width | lane);
    }
    u128::from(high) << 64 | u128::from(low)
}
