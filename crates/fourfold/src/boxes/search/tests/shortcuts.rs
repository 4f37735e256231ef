//! The shortcuts on small graphs, against a search that takes none.

use std::collections::HashMap;

use fearless_simd::Simd;

use super::keys::smallest_graphs;
use crate::boxes::search::bounds::skeleton::Skeletons;
use crate::boxes::search::graph::packed::{SMALL_JOINTS, Small};
use crate::boxes::search::graph::{Cut, Graph, Stage};
use crate::boxes::search::kernel::INSTRUCTION_SETS;
use crate::boxes::search::keys::child_batch::ChildBatch;
use crate::boxes::search::keys::scalar::Encoder;
use crate::boxes::search::vectors::cut_list::CutList;
use crate::boxes::search::vectors::lanes::Lanes;
use crate::platform::{InstructionSet, with_instructions};
use crate::search::worker::Worker;

/// Tries every cut.
struct Minimax<V> {
    simd: V,
    values: HashMap<u128, i32>,
}

impl<V: Simd> Minimax<V> {
    fn new(simd: V) -> Self {
        Self { simd, values: HashMap::new() }
    }

    fn value(&mut self, graph: &Graph<Small>) -> i32 {
        let key = graph.key(self.simd, &mut Encoder::default());
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        let best = self.best_of(graph, graph.cuts());
        self.values.insert(key, best);
        best
    }

    fn best_of(&mut self, graph: &Graph<Small>, cuts: impl Iterator<Item = Cut>) -> i32 {
        let net = |cut| {
            let mut rest = graph.clone();
            let sacrifice = rest.cut(cut);
            -sacrifice.net_for_receiver(self.value(&rest))
        };
        cuts.map(net).max().unwrap_or(0)
    }
}

#[test]
fn a_best_cut_is_among_the_candidates() {
    fn check<V: Simd>(simd: V) {
        let mut minimax = Minimax::new(simd);
        let mut left_out = 0;
        for graph in smallest_graphs(simd) {
            let late = graph.storage.late_edges(simd, graph.coins);
            let candidate_ends = graph.storage.early_edges(simd) | late.plain | late.self_edges;
            let is_candidate = |cut: &Cut| match cut {
                Cut::Edge(end) => candidate_ends >> end & 1 == 1,
                Cut::Shortest(_) => true,
            };
            assert_eq!(minimax.best_of(&graph, graph.cuts().filter(is_candidate)), minimax.value(&graph));
            left_out += graph.cuts().filter(|cut| !is_candidate(cut)).count();
        }
        assert!(left_out > 5000, "{left_out}");
    }
    with_instructions!(INSTRUCTION_SETS, InstructionSet::fastest(), simd => check(simd));
}

#[test]
fn the_costs_of_control_bound_the_value_and_often_give_it() {
    fn check<V: Simd>(simd: V) {
        let skeletons = Skeletons::new(16 << 20);
        let mut keep_going = |_| true;
        let worker = &mut Worker::new(true, None, &mut keep_going);
        let mut minimax = Minimax::new(simd);
        let mut all = 0;
        let mut exact = 0;
        for graph in &smallest_graphs(simd) {
            let edges = graph.storage.early_edges(simd) | graph.storage.late_edges(simd, graph.coins).plain;
            let mut cuts = CutList::new(graph, edges);
            graph.for_each_pool_candidate(Stage::Late, -graph.coins, |cut| cuts.push(cut, graph.length(cut)));

            for index in 0..cuts.len() {
                let child = graph.after(cuts.cut(index));
                let lane = index % Lanes::<V, SMALL_JOINTS>::COUNT;
                let batch = ChildBatch::new(simd, graph, &cuts, index - lane);
                let probes = skeletons.prefetch(&batch, graph.pool, 1 << lane);
                let costs = skeletons.costs(simd, worker, &probes, lane, || child.clone()).unwrap();
                let bounds = probes.adjustment.bounds(lane, costs, graph.coins - cuts.sacrifice(index).coins);

                let value = minimax.value(&child);
                assert!((bounds.lower()..=bounds.upper()).contains(&value), "{value} is not in {bounds:?}");
                all += 1;
                if value == bounds.lower() || value == bounds.upper() {
                    exact += 1;
                }
            }
        }
        assert!(all > 10_000 && 2 * exact > all, "{exact} of {all}");
    }
    for instructions in InstructionSet::all() {
        with_instructions!(INSTRUCTION_SETS, instructions, simd => check(simd));
    }
}
