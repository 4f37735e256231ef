//! The method of `key`, for a small graph, in one vector of 32 bytes.
//!
//! The vector has a byte for each end: four 64-bit lanes, each with one end of every joint. A
//! value for each joint is repeated in all four lanes, so a byte shuffle by `mates` fetches it for
//! the far joint of every edge in one instruction.
//!
//! ```text
//!           joint 0 1 2 3 4 5 6 7
//! lane 0          a . . . . . . .      a, b, c and d are the ends of joint 0
//! lane 1          b . . . . . . .
//! lane 2          c . . . . . . .
//! lane 3          d . . . . . . .
//! ```

#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_feature = "simd128", path = "simd128.rs")]
mod bytes;

use bytemuck::cast;
use bytes::*;
use xxhash_rust::xxh3::xxh3_128;

use super::graph::Graph;
use super::key::MAKE_SHIFT;
use super::small::{ENDS, Small};

const PACKED: u128 = 2 << MAKE_SHIFT;
const HASHED: u128 = 3 << MAKE_SHIFT;
const JOINT_INDICES: u64 = 0x0706_0504_0302_0100;

/// Arbitrary bytes, looked up by each half of a byte to scramble it.
const NOISE: [[u64; 2]; 2] =
    [[0x9E37_79B9_7F4A_7C15, 0xBF58_476D_1CE4_E5B8], [0xA076_1D64_78BD_642F, 0xE703_7ED1_A0B4_28DB]];

#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn scramble(bytes: Bytes) -> Bytes {
    let half = |table: [u64; 2], bytes| shuffle(cast([table; 2]), and(bytes, splat(15)));
    xor(half(NOISE[0], bytes), half(NOISE[1], nibbles_down(bytes)))
}

/// The sum over each joint's four ends, in all four lanes.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn sum_by_joint(ends: Bytes) -> Bytes {
    let pairs = add(ends, swap_halves(ends));
    add(pairs, swap_neighbours(pairs))
}

/// For each joint, the joints `first`, `first + 1`, … places after it, one to a lane.
const fn rotation(first: u8) -> [u8; ENDS] {
    let mut joints = [0; ENDS];
    let mut end = 0;
    while end < ENDS {
        joints[end] = (end as u8 + end as u8 / 8 + first) % 8;
        end += 1;
    }
    joints
}

/// Each joint's number, from 0 in order of colour with those that are gone last; and the inverse.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn numbering(mates: Bytes, spans: Bytes) -> (Bytes, Bytes) {
    let edges = scramble(or(spans, and(mates, splat(0x80))));
    let near = sum_by_joint(edges);
    let colours = sum_by_joint(scramble(add(at_far_joints(near, mates), edges)));
    let gone = equal(sum_by_joint(spans), splat(0));
    let colours = select(gone, splat(126), signed_min(colours, splat(125)));

    let indices = cast([JOINT_INDICES; 4]);
    let rotations: [Bytes; 2] = cast([const { rotation(0) }, const { rotation(4) }]);
    let mut before = splat(0);
    for others in rotations {
        // Adding one against joints of lower index makes them win ties.
        let raised = subtract(colours, signed_greater(indices, others));
        before = subtract(before, signed_greater(raised, shuffle(colours, others)));
    }
    let numbers = sum_by_joint(before);
    let mut inverse = splat(0);
    for others in rotations {
        inverse = or(inverse, and(equal(shuffle(numbers, others), indices), others));
    }
    (numbers, sum_by_joint(inverse))
}

/// Each end's value for its far joint, and 0 for the ground.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn at_far_joints(by_joint: Bytes, mates: Bytes) -> Bytes {
    shuffle(by_joint, and(mates, splat(0x87)))
}

/// Sorts each joint's four ends across the lanes, the greatest first.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
fn sort_by_joint(ends: Bytes) -> Bytes {
    let order_neighbours = |ends| even_lanes(max(ends, swap_neighbours(ends)), min(ends, swap_neighbours(ends)));
    let ends = order_neighbours(ends);
    let reversed = reverse_lanes(ends);
    order_neighbours(low_and_high_half(max(ends, reversed), min(ends, reversed)))
}

/// The key, unless an edge is too long for its half of a byte.
#[inline]
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt"))]
pub(super) fn key(graph: &Graph<Small>) -> Option<u128> {
    let load = |bytes: &[u8; ENDS + 1]| cast::<[u8; ENDS], Bytes>(bytes.as_chunks().0[0]);
    let (mates, spans) = (load(&graph.storage.mates), load(&graph.storage.spans));
    if any_has(spans, 0xF0) {
        return None;
    }
    let (numbers, inverse) = numbering(mates, spans);

    // Each end becomes a byte: its span, then the number from 1 of the far joint, or 0 for ground.
    // An edge between two joints is encoded at the later one alone.
    let from_one = add(numbers, splat(1));
    let far = at_far_joints(from_one, mates);
    let ends = and_not(or(nibbles_up(spans), far), signed_greater(far, from_one));
    let within_lane = cast([[0u8; 8], [8; 8], [0; 8], [8; 8]]);
    let ends = shuffle(sort_by_joint(ends), or(inverse, within_lane));

    // Bits 0 to 2 of a pool are never set, nor bit 3 of the loops.
    let [chains, loops] = graph.storage.pool;
    let chains = chains | u64::from(graph.shorts);
    let places = !top_bits(equal(ends, splat(0)));
    let bits_needed = 32 + 6 * places.count_ones() + 3 + (64 - chains.leading_zeros());
    if (bits_needed > MAKE_SHIFT) | (chains >> 60 != 0) | (loops >= 1 << 7) | any_has(ends, 0x88) {
        let [a, b, c, d]: [u64; 4] = cast(ends);
        return Some(HASHED | xxh3_128(bytemuck::bytes_of(&[a, b, c, d, chains, loops])) >> 2);
    }
    // From the top: the pool, six bits for each edge, and a bit for each place that holds an edge.
    Some(PACKED | append_edges(chains << 3 | loops >> 4, ends, places) << 32 | u128::from(places))
}
