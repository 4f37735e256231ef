//! The method of `key`, for a small graph, in one vector register.
//!
//! The register has a byte for each end: four 64-bit lanes, each with one end of every joint. A
//! value for each joint is repeated in all four lanes, so a byte shuffle by `mates` fetches it for
//! the far joint of every edge in one instruction.

use std::arch::x86_64::*;

use bytemuck::cast;
use xxhash_rust::xxh3::xxh3_128;

use super::graph::Graph;
use super::key::MAKE_SHIFT;
use super::small::{ENDS, Small};

const PACKED: u128 = 2 << MAKE_SHIFT;
const HASHED: u128 = 3 << MAKE_SHIFT;
const JOINT_INDICES: i64 = 0x0706_0504_0302_0100;

/// Arbitrary bytes, looked up by each half of a byte to scramble it.
const NOISE: [[u64; 2]; 2] =
    [[0x9E37_79B9_7F4A_7C15, 0xBF58_476D_1CE4_E5B8], [0xA076_1D64_78BD_642F, 0xE703_7ED1_A0B4_28DB]];

#[inline]
#[target_feature(enable = "avx2")]
fn scramble(bytes: __m256i) -> __m256i {
    let half =
        |table: [u64; 2], bytes| _mm256_shuffle_epi8(cast([table; 2]), _mm256_and_si256(bytes, _mm256_set1_epi8(15)));
    _mm256_xor_si256(half(NOISE[0], bytes), half(NOISE[1], _mm256_srli_epi16::<4>(bytes)))
}

/// Lanes 0 and 1 change places, and so do 2 and 3.
#[inline]
#[target_feature(enable = "avx2")]
fn neighbours(lanes: __m256i) -> __m256i {
    _mm256_shuffle_epi32::<0b0100_1110>(lanes)
}

/// The sum over each joint's four ends, in all four lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn sum_by_joint(ends: __m256i) -> __m256i {
    let pairs = _mm256_add_epi8(ends, neighbours(ends));
    _mm256_add_epi8(pairs, _mm256_permute2x128_si256::<1>(pairs, pairs))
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
#[target_feature(enable = "avx2")]
fn numbering(mates: __m256i, spans: __m256i) -> (__m256i, __m256i) {
    let edges = scramble(_mm256_or_si256(spans, _mm256_and_si256(mates, _mm256_set1_epi8(-128))));
    let near = sum_by_joint(edges);
    let colours = sum_by_joint(scramble(_mm256_add_epi8(_mm256_shuffle_epi8(near, mates), edges)));
    let gone = _mm256_cmpeq_epi8(sum_by_joint(spans), _mm256_setzero_si256());
    let colours = _mm256_blendv_epi8(_mm256_min_epi8(colours, _mm256_set1_epi8(125)), _mm256_set1_epi8(126), gone);

    let indices = _mm256_set1_epi64x(JOINT_INDICES);
    let rotations: [__m256i; 2] = cast([const { rotation(0) }, const { rotation(4) }]);
    let mut before = _mm256_setzero_si256();
    for others in rotations {
        // Adding one against joints of lower index makes them win ties.
        let raised = _mm256_sub_epi8(colours, _mm256_cmpgt_epi8(indices, others));
        before = _mm256_sub_epi8(before, _mm256_cmpgt_epi8(raised, _mm256_shuffle_epi8(colours, others)));
    }
    let numbers = sum_by_joint(before);
    let mut inverse = _mm256_setzero_si256();
    for others in rotations {
        inverse = _mm256_or_si256(
            inverse,
            _mm256_and_si256(_mm256_cmpeq_epi8(_mm256_shuffle_epi8(numbers, others), indices), others),
        );
    }
    (numbers, sum_by_joint(inverse))
}

/// Sorts each joint's four ends across the lanes.
#[inline]
#[target_feature(enable = "avx2")]
fn sort_by_joint(mut ends: __m256i) -> __m256i {
    let order_neighbours =
        |ends| _mm256_unpacklo_epi64(_mm256_max_epu8(ends, neighbours(ends)), _mm256_min_epu8(ends, neighbours(ends)));
    ends = order_neighbours(ends);
    let reversed = _mm256_permute4x64_epi64::<0b0001_1011>(ends);
    order_neighbours(_mm256_blend_epi32::<0xF0>(_mm256_max_epu8(ends, reversed), _mm256_min_epu8(ends, reversed)))
}

/// The key, unless an edge is too long for its half of a byte.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
pub(super) fn key(graph: &Graph<Small>) -> Option<u128> {
    let load = |bytes: &[u8; ENDS + 1]| cast::<[u8; ENDS], __m256i>(bytes.as_chunks().0[0]);
    let (mates, spans) = (load(&graph.storage.mates), load(&graph.storage.spans));
    if _mm256_testz_si256(spans, _mm256_set1_epi8(-16)) == 0 {
        return None;
    }
    let (numbers, inverse) = numbering(mates, spans);

    // Each end becomes a byte: its span, then the number from 1 of the far joint, or 0 for ground.
    // An edge between two joints is encoded at the later one alone.
    let from_one = _mm256_add_epi8(numbers, _mm256_set1_epi8(1));
    let far = _mm256_shuffle_epi8(from_one, mates);
    let ends =
        _mm256_andnot_si256(_mm256_cmpgt_epi8(far, from_one), _mm256_or_si256(_mm256_slli_epi16::<4>(spans), far));
    let within_lane = _mm256_setr_epi64x(0, 0x0808_0808_0808_0808, 0, 0x0808_0808_0808_0808);
    let ends = _mm256_shuffle_epi8(sort_by_joint(ends), _mm256_or_si256(inverse, within_lane));

    // Bits 0 to 2 of a pool are never set, nor bit 3 of the loops.
    let [chains, loops] = graph.storage.pool;
    let chains = chains | u64::from(graph.shorts);
    let unused = _mm256_cmpeq_epi8(ends, _mm256_setzero_si256());
    let places = !_mm256_movemask_epi8(unused) as u32;
    let bits_needed = 32 + 6 * places.count_ones() + 3 + (64 - chains.leading_zeros());
    if (bits_needed > MAKE_SHIFT)
        | (chains >> 60 != 0)
        | (loops >= 1 << 7)
        | (_mm256_testz_si256(ends, _mm256_set1_epi8(0x88_u8 as i8)) == 0)
    {
        let [a, b, c, d]: [u64; 4] = cast(ends);
        return Some(HASHED | xxh3_128(bytemuck::bytes_of(&[a, b, c, d, chains, loops])) >> 2);
    }
    // From the top: the pool, six bits for each edge, and a bit for each place that holds an edge.
    let masks: [u64; 4] = cast(_mm256_andnot_si256(unused, _mm256_set1_epi8(0x77)));
    let mut bits = u128::from(chains << 3 | loops >> 4);
    for (lane, mask) in cast::<_, [u64; 4]>(ends).into_iter().zip(masks) {
        bits = bits << (mask.count_ones() % 64) | u128::from(_pext_u64(lane, mask));
    }
    Some(PACKED | bits << 32 | u128::from(places))
}
