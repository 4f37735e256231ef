//! Storage for a graph of up to 8 joints, which copies in a few instructions. Nearly all nodes of
//! any search that can finish are this small.
//!
//! End `8 * i + j` belongs to joint `j`, so that a 64-bit lane holds one end of every joint.

use std::hint::select_unpredictable;

use super::graph::{Component, Graph, LONG, Remains, Stage, Storage};
use super::large::Large;

pub(super) const JOINTS: usize = 8;
pub(super) const ENDS: usize = 4 * JOINTS;
/// Keeps a pool within its word.
const MOST_COINS: i32 = 62;
/// A large graph with room for more joints than this is compacted before it is packed.
const MOST_ROOM: usize = 32;
/// One in each byte.
const ONES: u64 = 0x0101_0101_0101_0101;

#[derive(Clone)]
pub(super) struct Small {
    /// An unused end has the mate `GROUND`. Writes to the ground go past the ends, unread.
    pub mates: [u8; ENDS + 1],
    /// One more than the length, and 0 for an unused end.
    pub spans: [u8; ENDS + 1],
    /// Chains and loops. The component at index `i` in ascending order sets bit `length + i`.
    pub pool: [u64; 2],
    linked: u32,
}

impl Small {
    /// The same graph in small storage, if it fits.
    pub fn pack(graph: &Graph<Large>) -> Option<Graph<Self>> {
        if graph.joints > JOINTS as i32 || graph.coins > MOST_COINS {
            return None;
        }
        let large = &graph.storage;
        if large.room() > MOST_ROOM {
            return Self::pack(&graph.compacted());
        }
        let (mut joints, mut places) = ([0; JOINTS + 1], [0; MOST_ROOM]);
        let kept = large.each_place(|joint, place| (joints[place], places[joint]) = (joint, place as u8));
        let mut storage = Self { mates: [Self::GROUND as u8; ENDS + 1], spans: [0; ENDS + 1], pool: [0; 2], linked: 0 };
        for (place, joint) in joints[..kept].iter().enumerate() {
            for slot in 0..4 {
                let (from, to) = (4 * joint + slot, JOINTS * slot + place);
                let (mate, linked) = (large.mate(from), large.is_linked(from));
                let renumbered = (JOINTS * (mate % 4)) as u8 + places[Large::joint(mate) % MOST_ROOM];
                storage.mates[to] = select_unpredictable(mate < Large::GROUND, renumbered, Self::GROUND as u8);
                storage.spans[to] = large.length(from) as u8 + u8::from(linked);
                storage.linked |= u32::from(linked) << to;
            }
        }
        for kind in [Component::Chain, Component::Loop] {
            large.pooled(kind).for_each(|length| storage.add(kind, length));
        }
        Some(Graph { storage, shorts: graph.shorts, joints: graph.joints, coins: graph.coins })
    }

    /// The ends for which `test` sets the top bit of their byte, given their slot.
    #[inline(always)]
    fn ends_where(test: impl Fn(usize) -> u64) -> u32 {
        let gather = |tops: u64| ((tops >> 7 & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        (0..4).fold(0, |ends, slot| ends | gather(test(slot)) << (JOINTS * slot))
    }

    #[inline(always)]
    fn lower_ends(&self) -> u32 {
        // A mate is at most 128, so no byte carries into the next.
        let past = |slot: usize| 127 * ONES - (0x0706_0504_0302_0100 + (JOINTS * slot) as u64 * ONES);
        self.linked & Self::ends_where(|slot| lane(&self.mates, slot) + past(slot))
    }
}

#[inline(always)]
fn lane(bytes: &[u8; ENDS + 1], slot: usize) -> u64 {
    u64::from_le_bytes(bytes.as_chunks().0[slot])
}

#[inline(always)]
fn ends_in(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let end = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        end
    })
}

impl Storage for Small {
    /// The top bit of a byte, for which a vector shuffle gives zero.
    const GROUND: usize = 0x80;

    #[inline(always)]
    fn joint(end: usize) -> usize {
        end % JOINTS
    }

    #[inline(always)]
    fn room(&self) -> usize {
        JOINTS
    }

    #[inline(always)]
    fn edges(&self) -> impl Iterator<Item = usize> {
        ends_in(self.lower_ends())
    }

    /// Leaves out the commonest twins: the second of two equal edges from a joint to the ground.
    #[inline(always)]
    fn edges_of(&self, stage: Stage) -> impl Iterator<Item = usize> {
        let alike = |a: usize, b: usize| {
            let same_span = !((lane(&self.spans, a) ^ lane(&self.spans, b)) + 127 * ONES);
            same_span & lane(&self.mates, a) & lane(&self.mates, b)
        };
        let late =
            Self::ends_where(|slot| lane(&self.mates, slot) | (lane(&self.spans, slot) + (127 - LONG as u64) * ONES));
        let twins = || Self::ends_where(|slot| (0..slot).fold(0, |twins, earlier| twins | alike(slot, earlier)));
        ends_in(self.lower_ends() & if stage == Stage::Early { !late } else { late & !twins() })
    }

    #[inline(always)]
    fn mate(&self, end: usize) -> usize {
        self.mates[end % ENDS].into()
    }

    #[inline(always)]
    fn length(&self, end: usize) -> i32 {
        i32::from(self.spans[end % ENDS]) - 1
    }

    #[inline(always)]
    fn remains(&self, end: usize) -> Remains {
        let ends = self.linked & 0x0101_0101 << Self::joint(end);
        let rest = ends & ends.wrapping_sub(1);
        if (end == Self::GROUND) | (rest & rest.wrapping_sub(1) != 0) {
            Remains::Joint
        } else if rest != 0 {
            Remains::Two(ends.trailing_zeros() as usize, rest.trailing_zeros() as usize)
        } else {
            Remains::One(ends.trailing_zeros() as usize)
        }
    }

    #[inline(always)]
    fn link(&mut self, end: usize, mate: usize, length: i32) {
        let end = end.min(ENDS);
        (self.mates[end], self.spans[end]) = (mate as u8, length as u8 + 1);
        self.linked |= (1u64 << end) as u32;
    }

    #[inline(always)]
    fn unlink(&mut self, end: usize) {
        let end = end.min(ENDS);
        (self.mates[end], self.spans[end]) = (Self::GROUND as u8, 0);
        self.linked &= !(1u64 << end) as u32;
    }

    #[inline(always)]
    fn add(&mut self, kind: Component, length: i32) {
        let bit = 1 << (length as usize + self.pooled(kind).take_while(|&other| other < length).count());
        let pool = &mut self.pool[kind as usize];
        *pool = *pool & (bit - 1) | bit | (*pool & !(bit - 1)) << 1;
    }

    #[inline(always)]
    fn remove_shortest(&mut self, kind: Component) {
        let pool = &mut self.pool[kind as usize];
        *pool = (*pool & pool.wrapping_sub(1)) >> 1;
    }

    #[inline(always)]
    fn remove_longest(&mut self, kind: Component) {
        let pool = &mut self.pool[kind as usize];
        *pool ^= 1 << pool.ilog2();
    }

    #[inline(always)]
    fn pooled(&self, kind: Component) -> impl Iterator<Item = i32> {
        let mut pool = self.pool[kind as usize];
        std::iter::from_fn(move || {
            let length = (pool != 0).then(|| pool.trailing_zeros() as i32);
            pool = (pool & pool.wrapping_sub(1)) >> 1;
            length
        })
    }
}
