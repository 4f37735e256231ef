//! Several children of one packed graph, side by side in vectors, where they are all cut at once.
//!
//! Each child has a *lane*, with a byte for each joint. There are four *rows*, each a vector, with
//! one end of every joint. So a sum over a joint's ends adds the rows, and a byte shuffle by the
//! mates fetches a value from the far joint of every edge.
//!
//! ```text
//!          child 0          child 1          …
//! joint    0 1 2 3 4 5 6 7  0 1 2 3 4 5 6 7
//! row 0    a . . . . . . .  a . . . . . . .       a, b, c and d are the ends of joint 0
//! row 1    b . . . . . . .  b . . . . . . .
//! row 2    c . . . . . . .  c . . . . . . .
//! row 3    d . . . . . . .  d . . . . . . .
//! ```
//!
//! Rows are walked by plain loops, since `array::map` is not always inlined, and what is not
//! inlined loses the vector instructions.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::boxes::search::graph::Storage;
use crate::boxes::search::graph::packed::Packed;
use crate::boxes::search::graph::pool::Pool;

pub(crate) type Vector<V> = <V as Simd>::u8s;

/// Set in every end's number here, so that the ground and an unused end can have the mate 0.
pub(crate) const AT_JOINT: u8 = 0x80;

pub(crate) struct Lanes<V: Simd, const JOINTS: usize> {
    pub simd: V,
    pub mates: [Vector<V>; 4],
    pub spans: [Vector<V>; 4],
    /// How many each child has, throughout its lane.
    pub joints: Vector<V>,
}

/// The lengths of what a cut adds to the pool at each of its two joints, throughout each lane, or 0.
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

/// A constant vector of the widest kind, with `$byte` at each `$index`.
///
/// `from_fn` would be plainer, but is not always worked out at compile time.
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

    /// As much of a `pattern` as a vector holds.
    #[inline(always)]
    pub fn load(&self, pattern: &[u8; 64]) -> Vector<V> {
        Vector::<V>::from_slice(self.simd, &pattern[..Vector::<V>::LEN])
    }

    /// Each lane filled with its own byte of `word`.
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

    /// The `values` of the joints that `ends` are at, within each lane.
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

    /// As `Graph::cut` does for an edge that is no loop. Each lane of `ends` has an end, as
    /// they are numbered here, or a lesser number to leave the lane as it is.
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

    /// If the joint that lost `end` has only two left, joins their edges through it. Returns the length
    /// of the chain, and of the loop, that this frees.
    #[inline(always)]
    fn contract(&mut self, end: Vector<V>) -> [Vector<V>; 2] {
        let joint_bits = AT_JOINT | (JOINTS as u8 - 1);
        let falls = self.at(Self::count(self.spans), end).simd_eq(2) & !end.simd_eq(0);
        let fallen = falls.select(end & joint_bits, Vector::<V>::splat(self.simd, !0));
        // With two ends left, either mate turns this into the other, and the spans add up to the new one.
        let ([a, b, c, d], spans) = (self.mates, self.spans);
        let (difference, either) = (self.at(a ^ b ^ c ^ d, end), self.at(a | b | c | d, end));
        let span = self.at(spans[0] + spans[1] + spans[2] + spans[3], end);
        for row in 0..4 {
            let leads_there = (self.mates[row] & joint_bits).simd_eq(fallen);
            self.mates[row] = leads_there.select(difference ^ self.ends(row), self.mates[row]);
            self.spans[row] = leads_there.select(span, self.spans[row]);
            self.keep(row, !self.ends(0).simd_eq(fallen));
        }
        self.joints -= only::<V>(falls, Vector::<V>::splat(self.simd, 1));
        let closes = (difference & joint_bits).simd_eq(0) & (either & joint_bits).simd_eq(fallen);
        [only::<V>(falls & either.simd_eq(0), span - 1), only::<V>(closes, span >> 1)]
    }
}
