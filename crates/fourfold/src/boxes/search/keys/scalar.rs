//! The key of any graph, from a nearly canonical labelling.
//!
//! Colour refinement gives each joint a hash of its surroundings, called its colour. The joints are numbered
//! in order of colour, and the whole graph is encoded under those numbers. Joints of equal colour keep their
//! old order. So one shape can get two keys, which only costs a table hit, but two shapes never get the same
//! encoding.
//!
//! An encoding of up to 125 bits is the key itself. A longer one is hashed to 126 bits.

use std::hint::select_unpredictable;

use xxhash_rust::xxh3::xxh3_128;

use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::graph::{Graph, Storage};

/// The top two bits of a key are a tag for the method that made it, so that keys from different methods never
/// collide.
pub(crate) const TAG_BITS: u32 = 2;
pub(crate) const TAG_SHIFT: u32 = u128::BITS - TAG_BITS;
const HASHED: u128 = 1 << TAG_SHIFT;

/// Each round lets a joint's colour see one edge further.
const ROUNDS: usize = 3;
/// The ground keeps this arbitrary colour in every round.
const GROUND_COLOUR: u32 = 0x5555_5555;
/// The low bits of a colour are replaced by the joint's index, which breaks ties.
const INDEX_BITS: u32 = 10;
/// The colour of a contracted joint, which sorts after all the others.
const GONE: u32 = i32::MAX as u32;
/// Up to this many joints are ranked by counting, which has no branches, and so is faster than sorting.
const MOST_COUNTED_JOINTS: usize = 64;

/// A graph with more edges than this seldom fits in a key, so its edges are hashed without being sorted.
const MOST_PACKED_EDGES: usize = 14;
/// An encoding starts with the pool's code, in this many numbers of this many bits.
const POOL_PARTS: u32 = 4;
const POOL_PART_BITS: u32 = 12;

#[derive(Clone, Copy)]
struct Edge {
    /// At first the ground is numbered one past the last joint. `renumber_edges` makes it 0.
    joints: [u16; 2],
    length: u16,
}

impl Edge {
    /// The edge as one number, to sort by or to hash.
    fn code(self) -> u64 {
        u64::from(self.joints[0]) << 32 | u64::from(self.joints[1]) << 16 | u64::from(self.length)
    }
}

/// Buffers that are kept from one key to the next.
#[derive(Default)]
pub(crate) struct Encoder {
    edges: Vec<Edge>,
    colours: Vec<u32>,
    next_colours: Vec<u32>,
    /// The new number of each joint, and then of the ground.
    numbers: Vec<u32>,
    encoding: Vec<u16>,
}

impl Encoder {
    #[inline(never)]
    pub fn key<S: Storage>(&mut self, graph: &Graph<S>) -> u128 {
        let ground = graph.storage.capacity();
        self.list_edges(&graph.storage);
        self.colour_joints(ground);
        self.number_joints(ground);
        self.renumber_edges();

        self.encode_pool(graph.pool);
        if self.edges.len() > MOST_PACKED_EDGES {
            // A sum does not depend on the order of the edges.
            let hashes = self.edges.iter().map(|edge| xxh3_128(&edge.code().to_le_bytes()));
            return hashed(&self.encoding, hashes.fold(0, u128::wrapping_add));
        }

        self.encode_edges();
        packed(&self.encoding).unwrap_or_else(|| hashed(&self.encoding, 0))
    }

    fn list_edges<S: Storage>(&mut self, storage: &S) {
        let ground = storage.capacity();
        let joint = |end: usize| select_unpredictable(end == S::GROUND, ground, S::joint(end)) as u16;
        let edge = |end| Edge { joints: [joint(end), joint(storage.mate(end))], length: storage.length(end) as u16 };
        self.edges.clear();
        self.edges.extend(storage.edges().map(edge));
    }

    /// Runs colour refinement. A contracted joint has no edges, so it keeps the colour 0. Any other colour is odd.
    fn colour_joints(&mut self, ground: usize) {
        self.colours.clear();
        self.colours.resize(ground + 1, 0);
        for _ in 0..ROUNDS {
            self.colours[ground] = GROUND_COLOUR;
            self.next_colours.clone_from(&self.colours);
            for &Edge { joints: [a, b], length } in &self.edges {
                for (near, far) in [(a, b), (b, a)] {
                    let seen = scramble(self.colours[usize::from(far)].wrapping_add(length.into()));
                    let colour = &mut self.next_colours[usize::from(near)];
                    *colour = colour.wrapping_add(seen & !1) | 1;
                }
            }
            std::mem::swap(&mut self.colours, &mut self.next_colours);
        }
    }

    /// Numbers the joints from 1 in order of colour, and the ground as 0.
    fn number_joints(&mut self, ground: usize) {
        debug_assert!(ground <= 1 << INDEX_BITS);
        // The shifts also clear the top bit, so that the colours can be compared as signed numbers, which is faster.
        for (colour, index) in self.colours[..ground].iter_mut().zip(0..) {
            *colour = if *colour == 0 { GONE } else { *colour >> (INDEX_BITS + 1) << INDEX_BITS | index };
        }

        let colours = &self.colours[..ground];
        self.numbers.clear();
        if colours.len() <= MOST_COUNTED_JOINTS {
            let rank = |&own: &u32| colours.iter().map(|&other| u32::from(other as i32 <= own as i32)).sum::<u32>();
            self.numbers.extend(colours.iter().map(rank));
        } else {
            let mut sorted = colours.to_vec();
            sorted.sort_unstable();
            let rank = |own: &u32| sorted.partition_point(|other| other <= own) as u32;
            self.numbers.extend(colours.iter().map(rank));
        }
        self.numbers.push(0);
    }

    /// Gives each edge its joints' new numbers, with the higher one first.
    fn renumber_edges(&mut self) {
        for edge in &mut self.edges {
            let [a, b] = edge.joints.map(|joint| self.numbers[usize::from(joint)] as u16);
            edge.joints = [a.max(b), a.min(b)];
        }
    }

    /// Starts a new encoding with the pool.
    fn encode_pool(&mut self, pool: Pool) {
        debug_assert!(pool.code() >> (POOL_PARTS * POOL_PART_BITS) == 0);
        let part = |index: u32| (pool.code() >> (POOL_PART_BITS * index)) as u16 & ((1 << POOL_PART_BITS) - 1);
        self.encoding.clear();
        self.encoding.extend((0..POOL_PARTS).map(part));
    }

    /// Adds the edges in order. Each higher joint is written as a step from the previous one, which keeps it small.
    fn encode_edges(&mut self) {
        self.edges.sort_unstable_by_key(|edge| edge.code());
        let mut previous = 0;
        for &Edge { joints: [higher, lower], length } in &self.edges {
            self.encoding.extend([higher - previous, lower, length]);
            previous = higher;
        }
    }
}

/// A quick hash. Its constants are arbitrary.
fn scramble(value: u32) -> u32 {
    let product = u64::from(value ^ 0x7F4A_7C15).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (product ^ product >> 32) as u32
}

/// Writes a leading 1 and then the numbers in Elias gamma code, if they fit in a key. The code is
/// prefix-free, so different lists give different keys.
fn packed(numbers: &[u16]) -> Option<u128> {
    let mut bits = 1;
    let mut used = 1;
    for &number in numbers {
        let positive = u32::from(number) + 1;
        let width = 2 * positive.ilog2() + 1;
        used += width;
        if used > TAG_SHIFT {
            return None;
        }
        bits = bits << width | u128::from(positive);
    }
    Some(bits)
}

/// The key for an `encoding` that is too long, or that leaves out edges whose hashes add up to `edge_hashes`.
fn hashed(encoding: &[u16], edge_hashes: u128) -> u128 {
    // The rotation keeps the hash of a pool from equalling that of an edge with the same bytes.
    let encoding_hash = xxh3_128(bytemuck::cast_slice(encoding)).rotate_left(64);
    HASHED | edge_hashes.wrapping_add(encoding_hash) >> TAG_BITS
}
