//! The shortcuts on small graphs, against a search that takes none.

use std::collections::HashMap;

use fearless_simd::Simd;

use super::keys::smallest_graphs;
use crate::boxes::search::bounds::skeleton::Skeletons;
use crate::boxes::search::graph::packed::Small;
use crate::boxes::search::graph::{Cut, Graph, Stage};
use crate::boxes::search::kernel::INSTRUCTION_SETS;
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::keys::scalar::Encoder;
use crate::boxes::search::vectors::cut_list::CutList;
use crate::boxes::search::vectors::lanes::Lanes;
use crate::platform::{InstructionSet, with_instructions};
use crate::search::set_bits;
use crate::search::worker::Worker;

/// Tries every cut.
struct Minimax<V> {
    simd: V,
    values: HashMap<u128, i32>,
}

impl<V: Simd> Minimax<V> {
    fn value(&mut self, graph: &Graph<Small>) -> i32 {
        let key = graph.key(self.simd, &mut Encoder::default());
        self.values.get(&key).copied().unwrap_or_else(|| {
            let best = self.best_of(graph, graph.cuts());
            self.values.insert(key, best);
            best
        })
    }

    fn best_of(&mut self, graph: &Graph<Small>, cuts: impl Iterator<Item = Cut>) -> i32 {
        let net = |cut| {
            let mut rest = graph.clone();
            -rest.cut(cut).net_for_receiver(self.value(&rest))
        };
        cuts.map(net).max().unwrap_or(0)
    }
}

#[test]
fn a_best_cut_is_among_the_candidates() {
    fn check<V: Simd>(simd: V) {
        let (mut minimax, mut left_out) = (Minimax { simd, values: HashMap::new() }, 0);
        for graph in smallest_graphs(simd) {
            let late = graph.storage.late_edges(simd, graph.coins);
            let hopeful = graph.storage.early_edges(simd) | late.plain | late.self_edges;
            let kept =
                |cut: &Cut| !matches!(cut, Cut::Edge(end) if !set_bits(hopeful).any(|kept| kept == usize::from(*end)));
            assert_eq!(minimax.best_of(&graph, graph.cuts().filter(kept)), minimax.value(&graph));
            left_out += graph.cuts().filter(|cut| !kept(cut)).count();
        }
        assert!(left_out > 5000, "{left_out}");
    }
    with_instructions!(INSTRUCTION_SETS, InstructionSet::fastest(), simd => check(simd));
}

#[test]
fn the_costs_of_control_bound_the_value_and_often_give_it() {
    fn check<V: Simd>(simd: V) {
        let (skeletons, mut keep_going) = (Skeletons::new(16 << 20), |_| true);
        let (worker, graphs) = (&mut Worker::new(true, None, &mut keep_going), smallest_graphs(simd));
        let (mut minimax, mut all, mut exact) = (Minimax { simd, values: HashMap::new() }, 0, 0);
        for graph in &graphs {
            let edges = graph.storage.early_edges(simd) | graph.storage.late_edges(simd, graph.coins).plain;
            let mut cuts = CutList::new(graph, edges);
            graph.for_each_pool_candidate(Stage::Late, -graph.coins, |cut| cuts.push(cut, graph.length(cut)));
            for index in 0..cuts.len() {
                let (lane, child) = (index % Lanes::<V, 8>::COUNT, graph.after(cuts.cut(index)));
                let probes =
                    skeletons.prefetch(&ChildBatch::new(simd, graph, &cuts, index - lane), graph.pool, 1 << lane);
                let costs = skeletons.costs(simd, worker, &probes, lane, || child.clone()).unwrap();
                let bounds = probes.adjustment.bounds(lane, costs, graph.coins - cuts.sacrifice(index).coins);
                let value = minimax.value(&child);
                assert!((bounds.lower()..=bounds.upper()).contains(&value), "{value} is not in {bounds:?}");
                (all, exact) = (all + 1, exact + usize::from(bounds.lower() == value || bounds.upper() == value));
            }
        }
        assert!(all > 10_000 && 2 * exact > all, "{exact} of {all}");
    }
    for instructions in InstructionSet::all() {
        with_instructions!(INSTRUCTION_SETS, instructions, simd => check(simd));
    }
}
