//! The shortcuts on small graphs, against a search that takes none.

use std::collections::HashMap;

use fearless_simd::Simd;

use super::control::Stake;
use super::graph::{Cut, Graph};
use super::key::Encoder;
use super::key_tests::smallest_graphs;
use super::packed::{Small, ends_in};
use super::skeleton::Skeletons;
use crate::platform::{InstructionSet, with_instructions};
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
            -rest.cut(cut).worth(self.value(&rest))
        };
        cuts.map(net).max().unwrap_or(0)
    }
}

#[test]
fn a_best_cut_is_among_the_hopeful() {
    fn check<V: Simd>(simd: V) {
        let (mut minimax, mut left_out) = (Minimax { simd, values: HashMap::new() }, 0);
        for graph in smallest_graphs(simd) {
            let [early, late] = graph.storage.hopeful_edges(simd, graph.coins);
            let kept = |cut: &Cut| !matches!(cut, Cut::Edge(end) if !ends_in(early | late).any(|kept| kept == usize::from(*end)));
            assert_eq!(minimax.best_of(&graph, graph.cuts().filter(kept)), minimax.value(&graph));
            left_out += graph.cuts().filter(|cut| !kept(cut)).count();
        }
        assert!(left_out > 5000, "{left_out}");
    }
    with_instructions!(up to avx2, InstructionSet::fastest(), simd => check(simd));
}

#[test]
fn the_costs_of_control_bound_the_value_and_often_give_it() {
    fn check<V: Simd>(simd: V) {
        let (skeletons, mut go_on) = (Skeletons::new(16 << 20), |_| true);
        let (worker, graphs) = (&mut Worker::new(true, None, &mut go_on), smallest_graphs(simd));
        let (mut minimax, mut exact) = (Minimax { simd, values: HashMap::new() }, 0);
        for graph in &graphs {
            let value = minimax.value(graph);
            let skeleton = skeletons.locate(graph.skeleton(simd), Stake::new(graph.pool, 0));
            let bounds = skeletons.costs(simd, worker, &skeleton).unwrap().bounds(skeleton.stake, graph.coins);
            assert!((bounds.lower()..=bounds.upper()).contains(&value), "{value} is not in {bounds:?}");
            exact += usize::from(bounds.lower() == value || bounds.upper() == value);
        }
        assert!(graphs.len() > 2000 && 2 * exact > graphs.len(), "{exact} of {}", graphs.len());
    }
    with_instructions!(up to avx2, InstructionSet::fastest(), simd => check(simd));
}
