//! How a packed graph lists its children, and how a small one settles them by their skeletons.

use fearless_simd::Simd;

use super::children::{Child, Moves, Parent};
use crate::boxes::search::bounds::skeleton::Outlines;
use crate::boxes::search::graph::packed::{Medium, Packed, Small};
use crate::boxes::search::graph::pool::Component;
use crate::boxes::search::graph::{Cut, Graph, Stage, longest_hopeful};
use crate::boxes::search::keys::child_batch::Brood;
use crate::boxes::search::keys::scalar::Encoder;
use crate::boxes::search::vectors::candidates::Hopeful;
use crate::boxes::search::vectors::cut_list::Cuts;
use crate::boxes::search::vectors::lanes::Batch;
use crate::search::members;
use crate::search::worker::{Stopped, Worker};

impl Parent for Medium {
    #[inline(never)]
    fn add_children<V: Simd>(
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        moves: &mut Moves<V>,
        _: &mut Worker<'_>,
    ) -> Result<i32, Stopped> {
        moves.simd.vectorize(
            #[inline(always)]
            || {
                let (cuts, lanes) = (graph.batch_cuts(stage, beta, moves), Batch::<V, 16>::LANES);
                for first in (0..cuts.len()).step_by(lanes) {
                    let brood = Brood::new(moves.simd, graph, &cuts, first);
                    for index in (first..cuts.len()).take(lanes) {
                        graph.add_child(&brood, &cuts, index, moves);
                    }
                }
            },
        );
        Ok(i32::MIN)
    }
}

impl Parent for Small {
    #[inline(never)]
    fn add_children<V: Simd>(
        graph: &Graph<Self>,
        stage: Stage,
        beta: i32,
        moves: &mut Moves<V>,
        worker: &mut Worker<'_>,
    ) -> Result<i32, Stopped> {
        let (mut batches, lanes) = (std::mem::take(&mut moves.waiting), Batch::<V, 8>::LANES);
        let result = moves.simd.vectorize(
            #[inline(always)]
            || {
                let cuts = graph.batch_cuts(stage, beta, moves);
                let outlined = graph.outline(&cuts, moves, &mut batches);
                // The others come first, so that each table's entries load during work for the other.
                for index in members(cuts.all() & !outlined) {
                    graph.add_child(&batches[index / lanes].0, &cuts, index, moves);
                }
                let mut upper = i32::MIN;
                for index in members(outlined) {
                    let ((brood, outlines), lane, gift) = (&batches[index / lanes], index % lanes, cuts.gift(index));
                    let costs = moves.tables.skeletons.costs(
                        moves.simd,
                        worker,
                        outlines,
                        lane,
                        #[inline(always)]
                        || graph.after(cuts.cut(index)),
                    )?;
                    let net = gift.givers_net(outlines.stakes.bounds(lane, costs, graph.coins - gift.coins));
                    if net.lower() >= beta {
                        return Ok(net.lower());
                    } else if net.upper() < beta {
                        upper = upper.max(net.upper());
                    } else {
                        graph.add_child(brood, &cuts, index, moves);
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
    /// Makes all the `cuts`, in `batches`. Returns a bit for each that leaves a skeleton small enough for the table.
    #[inline(always)]
    fn outline<V: Simd>(&self, cuts: &Cuts, moves: &Moves<V>, batches: &mut Vec<(Brood<V, 8>, Outlines<V>)>) -> u64 {
        let (skeletons, lanes, mut outlined) = (&moves.tables.skeletons, Batch::<V, 8>::LANES, 0);
        for first in (0..cuts.len()).step_by(lanes) {
            let brood = Brood::new(moves.simd, self, cuts, first);
            for lane in 0..lanes {
                outlined |= u64::from(brood.encodings.edges(lane) <= skeletons.most_edges) << (first + lane);
            }
            outlined &= cuts.all();
            let outlines = skeletons.locate(&brood, self.pool, outlined >> first);
            batches.push((brood, outlines));
        }
        outlined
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

    /// The moves of one stage that might reach `beta`. Those that a batch cannot make go straight to `moves`.
    #[inline(always)]
    fn batch_cuts<V: Simd>(&self, stage: Stage, beta: i32, moves: &mut Moves<V>) -> Cuts {
        let edges = match stage {
            Stage::Early => Hopeful { plain: self.storage.early_edges(moves.simd), loops: 0 },
            Stage::Late => self.storage.late_edges(moves.simd, longest_hopeful(Component::Chain, beta)),
        };
        for end in members(edges.loops) {
            let child = Child::of(self, Cut::Edge(end as u16), |rest| rest.key(moves.simd, &mut moves.encoder));
            moves.push(child);
        }
        let mut cuts = Cuts::new(self, edges.plain);
        self.each_hopeful_opening(
            stage,
            beta,
            #[inline(always)]
            |cut| cuts.push(cut, self.length(cut)),
        );
        cuts
    }

    /// Adds the cut at `index`, which is one of those that made `brood`.
    #[inline(always)]
    fn add_child<V: Simd>(&self, brood: &Brood<V, JOINTS>, cuts: &Cuts, index: usize, moves: &mut Moves<V>) {
        let (cut, lane) = (cuts.cut(index), index % Batch::<V, JOINTS>::LANES);
        let key =
            brood.key(lane, cut, self.pool).unwrap_or_else(|| Child::of(self, cut, |rest| moves.encoder.key(rest)).key);
        moves.push(Child::new(cut, cuts.gift(index), key, brood.encodings.joints(lane)));
    }
}
