//! Move generation, and the stack of generated moves.

use fearless_simd::Simd;

use super::tables::Tables;
use crate::boxes::search::bounds::skeleton::SkeletonProbes;
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::packed::{Medium, SMALL_JOINTS};
use crate::boxes::search::graph::{Cut, Graph, Sacrifice, Stage, Storage};
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::keys::scalar::Encoder;
use crate::search::transposition::seqlock::BucketIndex;
use crate::search::worker::{Stopped, Worker};

/// A move, with what the search needs to probe and rank it. It takes half a cache line.
#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub key: u128,
    pub bucket_index: BucketIndex,
    pub cut: Cut,
    pub rank: i32,
    /// The number of joints that the move leaves.
    pub joints: u8,
    double_dealing_cost: u8,
    coins_given: u16,
}

impl Child {
    #[inline(always)]
    pub fn new(cut: Cut, sacrifice: Sacrifice, key: u128, joints: u8) -> Self {
        Self {
            key,
            bucket_index: BucketIndex::default(),
            cut,
            rank: 0,
            joints,
            double_dealing_cost: sacrifice.double_dealing_cost as u8,
            coins_given: sacrifice.coins as u16,
        }
    }

    /// Describes a move by making it on a copy of the graph. This is the slow way, for moves that the lanes
    /// cannot make.
    #[inline(never)]
    pub fn of<S: Storage>(graph: &Graph<S>, cut: Cut, key: impl FnOnce(&Graph<S>) -> u128) -> Self {
        let mut rest = graph.clone();
        let sacrifice = rest.cut(cut);
        Self::new(cut, sacrifice, key(&rest), rest.joints as u8)
    }

    #[inline(always)]
    pub fn sacrifice(&self) -> Sacrifice {
        Sacrifice { coins: self.coins_given.into(), double_dealing_cost: self.double_dealing_cost.into() }
    }
}

/// A batch of a small graph's children, which waits while their skeletons' entries load.
pub(crate) struct WaitingBatch<V: Simd> {
    pub children: ChildBatch<V, SMALL_JOINTS>,
    pub probes: SkeletonProbes<V>,
}

/// The moves that a search has listed.
pub(crate) struct MoveStack<'a, V: Simd> {
    pub simd: V,
    pub tables: &'a Tables,
    pub encoder: Encoder,
    /// The untried moves of every node from the root to the current one. Each node's moves are on top of its
    /// parent's.
    pub open: Vec<Child>,
    /// A buffer that is reused from one node to the next.
    pub waiting: Vec<WaitingBatch<V>>,
}

impl<'a, V: Simd> MoveStack<'a, V> {
    pub fn new(simd: V, tables: &'a Tables) -> Self {
        Self { simd, tables, encoder: Encoder::default(), open: Vec::new(), waiting: Vec::new() }
    }

    /// Adds a move, and starts loading its entry in the transposition table.
    #[inline(always)]
    pub fn push(&mut self, child: Child) {
        self.open.push(Child { bucket_index: self.tables.transpositions.locate(child.key), ..child });
    }
}

/// A storage that can generate the moves of its graphs.
pub(crate) trait MoveGeneration: Storage {
    /// Pushes the moves of one stage that might reach `beta`, except those that the cost of control settles.
    /// A packed graph also leaves out each cut that another dominates (see `vectors/candidates.rs`).
    /// If a settled move reaches `beta`, returns its lower bound. Otherwise returns an upper bound on the
    /// settled moves, which is `i32::MIN` if there are none.
    fn add_children<V: Simd>(
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        moves: &mut MoveStack<V>,
        worker: &mut Worker<'_>,
    ) -> Result<i32, Stopped>;
}

impl Large {
    /// The graph's key, which is the same whichever storage holds the graph.
    pub fn key<V: Simd>(simd: V, encoder: &mut Encoder, graph: &Graph<Self>) -> u128 {
        match Medium::pack(graph) {
            Some(medium) => medium.key(simd, encoder),
            None => encoder.key(graph),
        }
    }
}

impl MoveGeneration for Large {
    fn add_children<V: Simd>(
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        moves: &mut MoveStack<V>,
        _: &mut Worker<'_>,
    ) -> Result<i32, Stopped> {
        graph.for_each_candidate(stage, beta, |cut| {
            let child = Child::of(graph, cut, |rest| Self::key(moves.simd, &mut moves.encoder, rest));
            moves.push(child);
        });
        Ok(i32::MIN)
    }
}
