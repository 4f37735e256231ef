//! Several copies of one packed graph side by side in SIMD vectors, so that each can make a different move at
//! once.
//!
//! Here a *lane* is a group of bytes that holds one copy, with one byte for each joint. A 32-byte vector has
//! four lanes of 8 joints, or two of 16. As in `packed`, there are four *rows*, and each is one vector.
//!
//! ```text
//!          lane 0           lane 1           …
//! joint    0 1 2 3 4 5 6 7  0 1 2 3 4 5 6 7
//! row 0    a . . . . . . .  a . . . . . . .       a, b, c and d are the ends of joint 0
//! row 1    b . . . . . . .  b . . . . . . .
//! row 2    c . . . . . . .  c . . . . . . .
//! row 3    d . . . . . . .  d . . . . . . .
//! ```
//!
//! Adding the four rows sums over each joint's ends. A byte shuffle by the mates fetches a value from the far
//! joint of every edge. A value that belongs to a whole graph is *broadcast*: it is repeated in every byte of
//! its lane.
//!
//! The rows are walked by plain loops, because `array::map` is not always inlined, and code that is not
//! inlined loses the SIMD instructions.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::boxes::search::graph::Storage;
use crate::boxes::search::graph::packed::Packed;
use crate::boxes::search::graph::pool::Pool;

pub(crate) type Vector<V> = <V as Simd>::u8s;

/// In the lanes, every end's number has this bit set. That leaves the mate 0 for the ground and for unused
/// ends, which makes masking cheap.
pub(crate) const AT_JOINT: u8 = 0x80;

pub(crate) struct Lanes<V: Simd, const JOINTS: usize> {
    pub simd: V,
    pub mates: [Vector<V>; 4],
    pub spans: [Vector<V>; 4],
    /// The number of joints, broadcast in each lane.
    pub joints: Vector<V>,
}

/// The chain and the loop that a cut adds to the pool at each of its two joints. Each is a length, or 0 for
/// none, broadcast in its lane.
pub(crate) struct NewComponents<V: Simd, const JOINTS: usize> {
    pub chains: [Vector<V>; 2],
    pub loops: [Vector<V>; 2],
    any: Vector<V>,
}

impl<V: Simd, const JOINTS: usize> NewComponents<V, JOINTS> {
    #[inline(always)]
    pub fn add_to(&self, pool: &mut Pool, lane: usize) {
        let length = |lengths: &Vector<V>| i32::from(lengths.as_slice()[lane * JOINTS]);
        if length(&self.any) != 0 {
            for (chains, loops) in self.chains.iter().zip(&self.loops) {
                pool.add_chain(length(chains));
                if length(loops) != 0 {
                    pool.add_loop(length(loops));
                }
            }
        }
    }
}

/// A constant array of 64 bytes, enough for any vector, with `$byte` at each `$index`.
///
/// `array::from_fn` would be simpler, but the compiler does not always evaluate it at compile time.
macro_rules! pattern {
    ($index:ident => $byte:expr) => {
        const {
            let (mut bytes, mut $index) = ([0; 64], 0);
            while $index < 64 {
                bytes[$index] = ($byte) as u8;
                $index += 1;
            }
            bytes
        }
    };
}
pub(crate) use pattern;

/// `bytes` where `mask` holds, and 0 elsewhere.
#[inline(always)]
pub(crate) fn only<V: Simd>(mask: V::mask8s, bytes: Vector<V>) -> Vector<V> {
    mask.select(bytes, Vector::<V>::splat(bytes.token(), 0))
}

impl<V: Simd, const JOINTS: usize> Lanes<V, JOINTS> {
    pub const COUNT: usize = Vector::<V>::LEN / JOINTS;

    /// The same graph in every lane.
    #[inline(always)]
    pub fn new(simd: V, storage: &Packed<JOINTS>, joints: i32) -> Self {
        let joints = Vector::<V>::splat(simd, joints as u8);
        let mut lanes = Self { simd, mates: [joints; 4], spans: [joints; 4], joints };
        for row in 0..4 {
            lanes.mates[row] = lanes.in_every_lane(&storage.mates[row]) ^ Packed::<JOINTS>::GROUND as u8;
            lanes.spans[row] = lanes.in_every_lane(&storage.spans[row]);
        }
        lanes
    }

    #[inline(always)]
    fn in_every_lane(&self, row: &[u8; JOINTS]) -> Vector<V> {
        match row.as_chunks().0 {
            &[word] => V::u64s::splat(self.simd, u64::from_le_bytes(word)).bitcast(),
            _ => Vector::<V>::block_splat(u8x16::from_slice(self.simd, row)),
        }
    }

    /// Loads the start of a `pattern!` into a vector.
    #[inline(always)]
    pub fn load(&self, pattern: &[u8; 64]) -> Vector<V> {
        Vector::<V>::from_slice(self.simd, &pattern[..Vector::<V>::LEN])
    }

    /// Broadcasts byte i of `word` in lane i.
    #[inline(always)]
    pub fn spread(simd: V, word: u64) -> Vector<V> {
        let bytes: Vector<V> = V::u64s::splat(simd, word).bitcast();
        bytes.swizzle_dyn_within_blocks(Vector::<V>::from_slice(
            simd,
            &pattern!(index => index / JOINTS)[..Vector::<V>::LEN],
        ))
    }

    /// Each joint's index in its lane.
    #[inline(always)]
    pub fn indices(&self) -> Vector<V> {
        self.load(&pattern!(index => index % JOINTS))
    }

    /// For each byte of `ends`, fetches the value of that end's joint from the same lane of `values`.
    #[inline(always)]
    pub fn at(&self, values: Vector<V>, ends: Vector<V>) -> Vector<V> {
        let lanes = self.load(&pattern!(index => index % 16 - index % JOINTS));
        values.swizzle_dyn_within_blocks(ends & (JOINTS as u8 - 1) | lanes)
    }

    /// The numbers of the ends in a row.
    #[inline(always)]
    fn ends(&self, row: usize) -> Vector<V> {
        self.indices() | AT_JOINT | (row * JOINTS) as u8
    }

    /// How many of each joint's four bytes are not 0.
    #[inline(always)]
    pub fn count([a, b, c, d]: [Vector<V>; 4]) -> Vector<V> {
        a.min(1) + b.min(1) + c.min(1) + d.min(1)
    }

    /// Cuts one edge in each lane, as `Graph::cut` would. Each lane of `ends` broadcasts a code from a
    /// `CutList`. A code without `AT_JOINT` leaves its lane unchanged.
    #[inline(always)]
    pub fn cut(&mut self, ends: Vector<V>) -> NewComponents<V, JOINTS> {
        let ends = only::<V>(ends.simd_ge(AT_JOINT), ends);
        let mut mates = Vector::<V>::splat(self.simd, 0);
        for row in 0..4 {
            mates |= only::<V>(self.ends(row).simd_eq(ends), self.mates[row]);
        }
        let mates = self.at(mates, ends);
        for row in 0..4 {
            self.keep(row, !(self.ends(row).simd_eq(ends) | self.ends(row).simd_eq(mates)));
        }
        let ([a, b], [c, d]) = (self.contract(ends), self.contract(mates));
        NewComponents { chains: [a, c], loops: [b, d], any: a | b | c | d }
    }

    #[inline(always)]
    fn keep(&mut self, row: usize, kept: V::mask8s) {
        self.mates[row] = only::<V>(kept, self.mates[row]);
        self.spans[row] = only::<V>(kept, self.spans[row]);
    }

    /// The SIMD form of `Graph::contract`: if the joint that lost `end` has two edges left, merges them.
    /// Returns the lengths of the chain and of the loop that this adds to the pool.
    #[inline(always)]
    fn contract(&mut self, end: Vector<V>) -> [Vector<V>; 2] {
        let joint_bits = AT_JOINT | (JOINTS as u8 - 1);
        let contracts = self.at(Self::count(self.spans), end).simd_eq(2) & !end.simd_eq(0);
        let contracted = contracts.select(end & joint_bits, Vector::<V>::splat(self.simd, !0));
        // The joint has two mates left, so XOR with `difference` turns one into the other. The merged span is
        // the sum of the two spans.
        let ([a, b, c, d], spans) = (self.mates, self.spans);
        let (difference, either) = (self.at(a ^ b ^ c ^ d, end), self.at(a | b | c | d, end));
        let span = self.at(spans[0] + spans[1] + spans[2] + spans[3], end);
        for row in 0..4 {
            let leads_there = (self.mates[row] & joint_bits).simd_eq(contracted);
            self.mates[row] = leads_there.select(difference ^ self.ends(row), self.mates[row]);
            self.spans[row] = leads_there.select(span, self.spans[row]);
            self.keep(row, !self.ends(0).simd_eq(contracted));
        }
        self.joints -= only::<V>(contracts, Vector::<V>::splat(self.simd, 1));
        // The two ends were each other's mates if both mates are at this joint. That loop's span was counted
        // twice.
        let closes = (difference & joint_bits).simd_eq(0) & (either & joint_bits).simd_eq(contracted);
        [only::<V>(contracts & either.simd_eq(0), span - 1), only::<V>(closes, span >> 1)]
    }
}
