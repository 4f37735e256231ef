//! What the search needs to know of a move before it makes it.

use fearless_simd::Simd;

use super::batch::{AT_JOINT, Batch};
use super::control::Stake;
use super::graph::{Cut, Gift, Graph, Stage, Storage, longest_hopeful};
use super::key::Encoder;
use super::large::Large;
use super::packed::{Medium, Packed, ends_in};
use super::pool::Component;
use super::skeleton::Skeleton;
use super::tables::Tables;
use crate::search::slots::Place;

/// A move, and the graph that it leads to, in half a cache line.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub key: u128,
    pub place: Place,
    pub cut: Cut,
    pub rank: i32,
    pub joints: u8,
    returnable: u8,
    given: u16,
}

impl Child {
    #[inline(always)]
    fn new(cut: Cut, gift: Gift, key: u128, joints: u8) -> Self {
        Self {
            key,
            place: Place::default(),
            cut,
            rank: 0,
            joints,
            returnable: gift.returnable as u8,
            given: gift.coins as u16,
        }
    }

    /// By making the move.
    #[inline(never)]
    pub fn of<S: Storage>(graph: &Graph<S>, cut: Cut, key: impl FnOnce(&Graph<S>) -> u128) -> Self {
        let mut rest = graph.clone();
        Self::new(cut, rest.cut(cut), key(&rest), rest.joints as u8)
    }

    #[inline(always)]
    pub fn gift(&self) -> Gift {
        Gift { coins: self.given.into(), returnable: self.returnable.into() }
    }
}

/// The moves that a search has listed.
pub(super) struct Moves<'a, V> {
    pub simd: V,
    pub tables: &'a Tables,
    pub encoder: Encoder,
    /// The untried moves of every node on the way to this one.
    pub open: Vec<Child>,
    /// New moves to graphs so small that their skeletons are asked about first.
    pub small: Vec<(Child, Skeleton)>,
}

impl<'a, V> Moves<'a, V> {
    pub fn new(simd: V, tables: &'a Tables) -> Self {
        Self { simd, tables, encoder: Encoder::default(), open: Vec::new(), small: Vec::new() }
    }

    /// Adds an open move, and starts loading its entry.
    #[inline(always)]
    pub fn push(&mut self, child: Child) {
        self.open.push(Child { place: self.tables.bounds.locate(child.key), ..child });
    }
}

/// A storage whose graphs can list their children.
pub(super) trait Parent: Storage {
    /// Adds the moves of one stage that might reach `beta`.
    fn add_children<V: Simd>(graph: &Graph<Self>, stage: Stage, beta: i32, moves: &mut Moves<V>);
}

impl Large {
    /// The same key as the graph has in any other storage.
    pub fn key<V: Simd>(simd: V, encoder: &mut Encoder, graph: &Graph<Self>) -> u128 {
        match Medium::pack(graph) {
            Some(medium) => medium.key(simd, encoder),
            None => encoder.key(graph),
        }
    }
}

impl Parent for Large {
    fn add_children<V: Simd>(graph: &Graph<Self>, stage: Stage, beta: i32, moves: &mut Moves<V>) {
        graph.each_hopeful_cut(stage, beta, |cut| {
            let child = Child::of(graph, cut, |rest| Self::key(moves.simd, &mut moves.encoder, rest));
            moves.push(child);
        });
    }
}

impl<const JOINTS: usize> Parent for Packed<JOINTS> {
    #[inline(never)]
    fn add_children<V: Simd>(graph: &Graph<Self>, stage: Stage, beta: i32, moves: &mut Moves<V>) {
        moves.simd.vectorize(
            #[inline(always)]
            || {
                // Room for every end and the pool, and to read a word from anywhere.
                let (mut cuts, mut count) = ([0; 80], 0);
                let stages = graph.storage.hopeful_edges(moves.simd, longest_hopeful(Component::Chain, beta));
                for end in ends_in(stages[stage as usize]) {
                    (cuts[count], count) = (to_byte(Cut::Edge(end as u16)), count + 1);
                }
                graph.each_hopeful_opening(
                    stage,
                    beta,
                    #[inline(always)]
                    |cut| (cuts[count], count) = (to_byte(cut), count + 1),
                );
                for first in (0..count).step_by(Batch::<V, JOINTS>::LANES) {
                    let cuts = cuts[first..].first_chunk().expect("there is room");
                    graph.add_batch(cuts, count - first, moves);
                }
            },
        );
    }
}

impl<const JOINTS: usize> Graph<Packed<JOINTS>> {
    /// The same in any storage.
    #[inline(never)]
    pub fn key<V: Simd>(&self, simd: V, encoder: &mut Encoder) -> u128 {
        let key = simd.vectorize(
            #[inline(always)]
            || Batch::new(simd, &self.storage, self.joints).encodings().key(0, self.pool),
        );
        key.unwrap_or_else(|| encoder.key(self))
    }

    /// Adds the first `count` of `cuts`, or as many as a batch has lanes.
    #[inline(always)]
    fn add_batch<V: Simd>(&self, cuts: &[u8; 8], count: usize, moves: &mut Moves<V>) {
        let mut batch = Batch::new(moves.simd, &self.storage, self.joints);
        let freed = batch.cut(u64::from_le_bytes(*cuts));
        let encodings = batch.encodings();
        for (lane, &byte) in cuts.iter().enumerate().take(count.min(Batch::<V, JOINTS>::LANES)) {
            let (cut, mut pool, mut cancelled) = (from_byte(byte), self.pool, 0);
            match cut {
                Cut::Edge(_) => cancelled = freed.add_to(&mut pool, lane),
                Cut::Shortest(kind) => pool.remove_shortest(kind),
            }
            if matches!(cut, Cut::Edge(end) if self.storage.is_loop(end.into())) {
                let child = Child::of(self, cut, |rest| rest.key(moves.simd, &mut moves.encoder));
                moves.push(child);
                continue;
            }
            let key =
                encodings.key(lane, pool).unwrap_or_else(|| Child::of(self, cut, |rest| moves.encoder.key(rest)).key);
            let child = Child::new(cut, Gift::new(cut, self.length(cut)), key, encodings.joints(lane));
            if JOINTS == 8 && encodings.edges(lane) <= moves.tables.skeletons.most_edges {
                let skeleton = moves.tables.skeletons.locate(encodings.skeleton(lane), Stake::new(pool, cancelled));
                moves.small.push((child, skeleton));
            } else {
                moves.push(child);
            }
        }
    }
}

/// As a batch takes it, which does nothing for a cut in the pool.
#[inline(always)]
fn to_byte(cut: Cut) -> u8 {
    match cut {
        Cut::Edge(end) => AT_JOINT | end as u8,
        Cut::Shortest(kind) => kind as u8,
    }
}

#[inline(always)]
fn from_byte(byte: u8) -> Cut {
    match byte.checked_sub(AT_JOINT) {
        Some(end) => Cut::Edge(end.into()),
        None => Cut::Shortest(Component::ALL[usize::from(byte)]),
    }
}
