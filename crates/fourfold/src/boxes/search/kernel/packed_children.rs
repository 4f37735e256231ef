//! Move generation for packed graphs, a batch of children at a time. A small graph also tries to settle each
//! child by its skeleton.

use fearless_simd::Simd;

use super::children::{Child, MoveGeneration, MoveStack, WaitingBatch};
use crate::boxes::search::graph::packed::{MEDIUM_JOINTS, Medium, Packed, SMALL_JOINTS, Small};
use crate::boxes::search::graph::pool::Component;
use crate::boxes::search::graph::{Cut, Graph, Stage, longest_candidate};
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::keys::scalar::Encoder;
use crate::boxes::search::vectors::candidates::CandidateEdges;
use crate::boxes::search::vectors::cut_list::CutList;
use crate::boxes::search::vectors::lanes::Lanes;
use crate::search::set_bits;
use crate::search::worker::{Stopped, Worker};

impl MoveGeneration for Medium {
    #[inline(never)]
    fn add_children<V: Simd>(
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        moves: &mut MoveStack<V>,
        _: &mut Worker<'_>,
    ) -> Result<i32, Stopped> {
        moves.simd.vectorize(
            #[inline(always)]
            || {
                let lanes = Lanes::<V, MEDIUM_JOINTS>::COUNT;
                let cuts = graph.candidate_cuts(stage, beta, moves);
                for first in (0..cuts.len()).step_by(lanes) {
                    let batch = ChildBatch::new(moves.simd, graph, &cuts, first);
                    for index in (first..cuts.len()).take(lanes) {
                        graph.add_child(&batch, &cuts, index, moves);
                    }
                }
            },
        );
        Ok(i32::MIN)
    }
}

impl MoveGeneration for Small {
    #[inline(never)]
    fn add_children<V: Simd>(
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        moves: &mut MoveStack<V>,
        worker: &mut Worker<'_>,
    ) -> Result<i32, Stopped> {
        let mut batches = std::mem::take(&mut moves.waiting);
        let result = moves.simd.vectorize(
            #[inline(always)]
            || {
                let lanes = Lanes::<V, SMALL_JOINTS>::COUNT;
                let cuts = graph.candidate_cuts(stage, beta, moves);
                let has_skeleton = graph.prefetch_skeletons(&cuts, moves, &mut batches);

                // Push the children without a stored skeleton first. That gives the skeletons' entries time
                // to load.
                for index in set_bits(cuts.all() & !has_skeleton) {
                    graph.add_child(&batches[index / lanes].children, &cuts, index, moves);
                }

                let mut upper = i32::MIN;
                for index in set_bits(has_skeleton) {
                    let WaitingBatch { children, probes } = &batches[index / lanes];
                    let lane = index % lanes;
                    let sacrifice = cuts.sacrifice(index);
                    let costs = moves.tables.skeletons.costs(
                        moves.simd,
                        worker,
                        probes,
                        lane,
                        #[inline(always)]
                        || graph.after(cuts.cut(index)),
                    )?;
                    let rest = probes.adjustment.bounds(lane, costs, graph.coins - sacrifice.coins);
                    let net = sacrifice.net_for_mover(rest);

                    if net.lower() >= beta {
                        return Ok(net.lower());
                    }
                    if net.upper() < beta {
                        upper = upper.max(net.upper());
                    } else {
                        graph.add_child(children, &cuts, index, moves);
                    }
                }
                Ok(upper)
            },
        );
        batches.clear();
        moves.waiting = batches;
        result
    }
}

impl Graph<Small> {
    /// Makes all the `cuts` in `batches`, and prefetches their skeletons' entries. Returns a bitmask of the
    /// cuts whose skeletons are small enough for the table.
    #[inline(always)]
    fn prefetch_skeletons<V: Simd>(
        &self,
        cuts: &CutList,
        moves: &MoveStack<V>,
        batches: &mut Vec<WaitingBatch<V>>,
    ) -> u64 {
        let skeletons = &moves.tables.skeletons;
        let lanes = Lanes::<V, SMALL_JOINTS>::COUNT;
        let mut has_skeleton = 0;
        for first in (0..cuts.len()).step_by(lanes) {
            let children = ChildBatch::new(moves.simd, self, cuts, first);
            has_skeleton |= children.encodings.lanes_with_at_most(skeletons.most_edge_bytes) << first;
            has_skeleton &= cuts.all();

            let probes = skeletons.prefetch(&children, self.pool, has_skeleton >> first);
            batches.push(WaitingBatch { children, probes });
        }
        has_skeleton
    }
}

impl<const JOINTS: usize> Graph<Packed<JOINTS>> {
    /// The graph's key, which is the same whichever storage holds the graph.
    #[inline(never)]
    pub fn key<V: Simd>(&self, simd: V, encoder: &mut Encoder) -> u128 {
        let key = simd.vectorize(
            #[inline(always)]
            || Lanes::new(simd, &self.storage, self.joints).encodings().key(0, self.pool),
        );
        key.unwrap_or_else(|| encoder.key(self))
    }

    /// The moves of one stage that might reach `beta`. A move that the lanes cannot make is pushed straight
    /// onto `moves` instead.
    #[inline(always)]
    fn candidate_cuts<V: Simd>(&self, stage: Stage, beta: i32, moves: &mut MoveStack<V>) -> CutList {
        let edges = match stage {
            Stage::Early => CandidateEdges { plain: self.storage.early_edges(moves.simd), self_edges: 0 },
            Stage::Late => self.storage.late_edges(moves.simd, longest_candidate(Component::LongChain, beta)),
        };
        for end in set_bits(edges.self_edges) {
            let child = Child::of(self, Cut::Edge(end as u16), |rest| rest.key(moves.simd, &mut moves.encoder));
            moves.push(child);
        }

        let mut cuts = CutList::new(self, edges.plain);
        self.for_each_pool_candidate(
            stage,
            beta,
            #[inline(always)]
            |cut| cuts.push(cut, self.length(cut)),
        );
        cuts
    }

    /// Pushes the cut at `index`, which must be one of the cuts in `batch`.
    #[inline(always)]
    fn add_child<V: Simd>(
        &self,
        batch: &ChildBatch<V, JOINTS>,
        cuts: &CutList,
        index: usize,
        moves: &mut MoveStack<V>,
    ) {
        let cut = cuts.cut(index);
        let lane = index % Lanes::<V, JOINTS>::COUNT;
        let key = match batch.key(lane, cut, self.pool) {
            Some(key) => key,
            // An edge is too long for the lanes to encode.
            None => Child::of(self, cut, |rest| moves.encoder.key(rest)).key,
        };
        moves.push(Child::new(cut, cuts.sacrifice(index), key, batch.encodings.joints(lane)));
    }
}
