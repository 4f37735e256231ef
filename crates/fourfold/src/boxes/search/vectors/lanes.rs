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

/// A shuffle moves bytes only within a *block* of this many.
pub(crate) const BLOCK: usize = 16;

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
    /// This is not 0 in the lanes that have any of them.
    any: Vector<V>,
}

/// The chain and the loop that come of contracting one joint, as in `NewComponents`.
struct Contraction<V: Simd> {
    chains: Vector<V>,
    loops: Vector<V>,
}

impl<V: Simd, const JOINTS: usize> NewComponents<V, JOINTS> {
    #[inline(always)]
    pub fn add_to(&self, pool: &mut Pool, lane: usize) {
        let length = |lengths: &Vector<V>| i32::from(lengths.as_slice()[lane * JOINTS]);
        if length(&self.any) == 0 {
            return;
        }
        for (chains, loops) in self.chains.iter().zip(&self.loops) {
            pool.add_chain(length(chains));
            if length(loops) != 0 {
                pool.add_loop(length(loops));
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
            let mut bytes = [0; 64];
            let mut $index = 0;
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
    // WebAssembly would take three instructions to select between these and 0.
    mask.to_vector().bitcast::<Vector<V>>() & bytes
}

impl<V: Simd, const JOINTS: usize> Lanes<V, JOINTS> {
    /// The number of lanes.
    pub const COUNT: usize = Vector::<V>::LEN / JOINTS;
    /// The bits of an end's number that give its joint.
    pub const JOINT_MASK: u8 = JOINTS as u8 - 1;

    /// The same graph in every lane.
    #[inline(always)]
    pub fn new(simd: V, storage: &Packed<JOINTS>, joints: i32) -> Self {
        let joints = Vector::<V>::splat(simd, joints as u8);
        let mut lanes = Self { simd, mates: [joints; 4], spans: [joints; 4], joints };
        for row in 0..4 {
            // `GROUND` is the same bit as `AT_JOINT`, so this turns the ground into 0 and marks every other mate.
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

    /// The same byte for every joint in every lane.
    #[inline(always)]
    pub fn splat(&self, byte: u8) -> Vector<V> {
        Vector::<V>::splat(self.simd, byte)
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
        let lane_numbers = Vector::<V>::from_slice(simd, &pattern!(index => index / JOINTS)[..Vector::<V>::LEN]);
        bytes.swizzle_dyn_within_blocks(lane_numbers)
    }

    /// Each joint's index in its lane.
    #[inline(always)]
    pub fn indices(&self) -> Vector<V> {
        self.load(&pattern!(index => index % JOINTS))
    }

    /// For each byte of `ends`, fetches the value of that end's joint from the same lane of `values`.
    #[inline(always)]
    pub fn at(&self, values: Vector<V>, ends: Vector<V>) -> Vector<V> {
        let lane_starts = self.load(&pattern!(index => index % BLOCK - index % JOINTS));
        values.swizzle_dyn_within_blocks((ends & Self::JOINT_MASK) | lane_starts)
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

    /// Cuts one edge in each lane, as `Graph::cut` would. Each lane of `codes` broadcasts a code from a
    /// `CutList`. A code without `AT_JOINT` leaves its lane unchanged.
    #[inline(always)]
    pub fn cut(&mut self, codes: Vector<V>) -> NewComponents<V, JOINTS> {
        let ends = only::<V>(codes.simd_ge(AT_JOINT), codes);
        let mates = self.mates_of(ends);
        for row in 0..4 {
            let is_cut = self.ends(row).simd_eq(ends) | self.ends(row).simd_eq(mates);
            self.unlink(row, is_cut);
        }

        let near = self.contract(ends);
        let far = self.contract(mates);
        NewComponents {
            chains: [near.chains, far.chains],
            loops: [near.loops, far.loops],
            any: near.chains | near.loops | far.chains | far.loops,
        }
    }

    /// The mate of the end that each lane broadcasts, also broadcast.
    #[inline(always)]
    fn mates_of(&self, ends: Vector<V>) -> Vector<V> {
        let mut mates = self.splat(0);
        for row in 0..4 {
            mates |= only::<V>(self.ends(row).simd_eq(ends), self.mates[row]);
        }
        self.at(mates, ends)
    }

    /// Removes some of the ends in a row.
    #[inline(always)]
    fn unlink(&mut self, row: usize, is_removed: V::mask8s) {
        self.mates[row] = only::<V>(!is_removed, self.mates[row]);
        self.spans[row] = only::<V>(!is_removed, self.spans[row]);
    }

    /// The SIMD form of `Graph::contract`: if the joint that lost `end` has two edges left, merges them.
    #[inline(always)]
    fn contract(&mut self, end: Vector<V>) -> Contraction<V> {
        // No end is at this joint, so the lanes that get it stay as they are.
        const NO_JOINT: u8 = u8::MAX;
        let joint_bits = AT_JOINT | Self::JOINT_MASK;
        let contracts = self.at(Self::count(self.spans), end).simd_eq(2) & !end.simd_eq(0);
        let contracted = contracts.select(end & joint_bits, self.splat(NO_JOINT));

        // The joint's unused ends are 0, so combining all four rows combines the two ends that are left.
        let [a, b, c, d] = self.mates;
        let mates_xor = self.at(a ^ b ^ c ^ d, end);
        let mates_or = self.at(a | b | c | d, end);
        let merged_span = self.at(self.spans[0] + self.spans[1] + self.spans[2] + self.spans[3], end);

        // The joint's two mates become each other's mates. XOR with `mates_xor` turns one into the other.
        for row in 0..4 {
            let leads_there = (self.mates[row] & joint_bits).simd_eq(contracted);
            self.mates[row] = leads_there.select(mates_xor ^ self.ends(row), self.mates[row]);
            self.spans[row] = leads_there.select(merged_span, self.spans[row]);
            self.unlink(row, self.ends(0).simd_eq(contracted));
        }
        self.joints -= only::<V>(contracts, self.splat(1));

        // If both mates are the ground, the merged edge is a chain. If both are at this joint, the two ends belonged
        // to one edge, which is now a loop, and its span was counted twice.
        let is_chain = contracts & mates_or.simd_eq(0);
        let is_loop = (mates_xor & joint_bits).simd_eq(0) & (mates_or & joint_bits).simd_eq(contracted);
        Contraction { chains: only::<V>(is_chain, merged_span - 1), loops: only::<V>(is_loop, merged_span >> 1) }
    }
}
