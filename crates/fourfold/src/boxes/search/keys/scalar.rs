//! The key of any graph, from a nearly canonical labelling.
//!
//! Colour refinement gives each joint a hash of its surroundings, called its colour. The joints are numbered
//! in order of colour, and the whole graph is encoded under those numbers. Joints of equal colour keep their
//! old order. So one shape can get two keys, which only costs a table hit, but two shapes never get the same
//! encoding.
//!
//! An encoding of up to 125 bits is the key itself. A longer one is hashed to 126 bits.

use xxhash_rust::xxh3::xxh3_128;

use crate::boxes::search::graph::{Graph, Storage};

/// The top two bits of a key are a tag for the method that made it, so that keys from different methods never
/// collide.
pub(crate) const TAG_SHIFT: u32 = 126;
const HASHED: u128 = 1 << TAG_SHIFT;
/// Each round lets a joint's colour see one edge further.
const ROUNDS: usize = 3;

/// A graph with more edges than this seldom fits in a key, so its edges are hashed without being sorted.
const MOST_PACKED_EDGES: usize = 14;
/// The low bits of a colour are replaced by the joint's index, which breaks ties.
const INDEX_BITS: u32 = 10;
/// The colour of a contracted joint, which sorts after all the others.
const GONE: u32 = i32::MAX as u32;

fn scramble(value: u32) -> u32 {
    let product = u64::from(value ^ 0x7F4A_7C15).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (product ^ product >> 32) as u32
}

/// Buffers that are kept from one key to the next.
#[derive(Default)]
pub(crate) struct Encoder {
    /// Each edge's two joints and its length. The ground is numbered one past the last joint.
    edges: Vec<[u16; 3]>,
    colours: Vec<u32>,
    next_colours: Vec<u32>,
    encoding: Vec<u16>,
}

impl Encoder {
    #[inline(never)]
    pub fn key<S: Storage>(&mut self, graph: &Graph<S>) -> u128 {
        let (storage, ground) = (&graph.storage, graph.storage.capacity());
        let joint = |end: usize| std::hint::select_unpredictable(end == S::GROUND, ground, S::joint(end)) as u16;
        self.edges.clear();
        self.edges
            .extend(storage.edges().map(|end| [joint(end), joint(storage.mate(end)), storage.length(end) as u16]));
        self.colour(ground);
        self.renumber_edges(ground);

        self.encoding.clear();
        self.encoding.extend((0..4).map(|part| (graph.pool.code() >> (12 * part)) as u16 & 0xFFF));
        let mut edge_hash = 0u128;
        if self.edges.len() > MOST_PACKED_EDGES {
            let hash = |&[a, b, length]: &[u16; 3]| {
                xxh3_128(&(u64::from(a) << 32 | u64::from(b) << 16 | u64::from(length)).to_le_bytes())
            };
            edge_hash = self.edges.iter().map(hash).fold(0, u128::wrapping_add);
        } else {
            self.edges
                .sort_unstable_by_key(|&[a, b, length]| u64::from(a) << 32 | u64::from(b) << 16 | u64::from(length));
            let mut last = 0;
            for &[higher, lower, length] in &self.edges {
                self.encoding.extend([higher - std::mem::replace(&mut last, higher), lower, length]);
            }
            if let Some(key) = packed(&self.encoding) {
                return key;
            }
        }
        // The pool's hash is rotated, so that it cannot equal the hash of an edge with the same bytes.
        HASHED | edge_hash.wrapping_add(xxh3_128(bytemuck::cast_slice(&self.encoding)).rotate_left(64)) >> 2
    }

    /// Runs colour refinement. A contracted joint has no edges, so it keeps the colour 0.
    fn colour(&mut self, ground: usize) {
        self.colours.clear();
        self.colours.resize(ground + 1, 0);
        for _ in 0..ROUNDS {
            self.colours[ground] = u32::MAX / 3;
            self.next_colours.clone_from(&self.colours);
            for &[a, b, length] in &self.edges {
                for (near, far) in [(a, b), (b, a)] {
                    let seen = scramble(self.colours[usize::from(far)].wrapping_add(length.into()));
                    let colour = &mut self.next_colours[usize::from(near)];
                    *colour = colour.wrapping_add(seen & !1) | 1;
                }
            }
            std::mem::swap(&mut self.colours, &mut self.next_colours);
        }
    }

    /// Renumbers the joints from 1 in order of colour, with the ground as 0. Each edge lists its higher joint
    /// first.
    fn renumber_edges(&mut self, ground: usize) {
        for (colour, index) in self.colours[..ground].iter_mut().zip(0..) {
            *colour = if *colour == 0 { GONE } else { *colour >> (INDEX_BITS + 1) << INDEX_BITS | index };
        }
        // Ranking by counting has no branches, so it is faster than sorting for any graph that a search can
        // finish.
        let colours = &self.colours[..ground];
        let place = |&own: &u32| colours.iter().map(|&other| u32::from(other as i32 <= own as i32)).sum::<u32>();
        self.next_colours.clear();
        if ground <= 64 {
            self.next_colours.extend(colours.iter().map(place));
        } else {
            let mut sorted = colours.to_vec();
            sorted.sort_unstable();
            self.next_colours.extend(colours.iter().map(|own| sorted.partition_point(|other| other <= own) as u32));
        }
        self.next_colours.push(0);
        for edge in &mut self.edges {
            let [a, b] = [edge[0], edge[1]].map(|joint| self.next_colours[usize::from(joint)] as u16);
            (edge[0], edge[1]) = (a.max(b), a.min(b));
        }
    }
}

/// Writes a leading 1 and then the numbers in Elias gamma code, if they fit in a key. The code is
/// prefix-free, so different lists give different keys.
fn packed(numbers: &[u16]) -> Option<u128> {
    let (mut bits, mut used) = (1, 1);
    for number in numbers.iter().map(|&number| u32::from(number) + 1) {
        let width = 2 * number.ilog2() + 1;
        used += width;
        if used > TAG_SHIFT {
            return None;
        }
        bits = bits << width | u128::from(number);
    }
    Some(bits)
}
