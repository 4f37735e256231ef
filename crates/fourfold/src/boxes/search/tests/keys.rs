//! Graphs with one key have one shape, and graphs of one shape nearly always have one key.

use std::collections::{BTreeMap, HashMap};

use fearless_simd::Simd;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::Game;
use crate::boxes::search::bounds::skeleton::MOST_EDGE_BYTES;
use crate::boxes::search::graph::board::Board;
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::packed::{Medium, SMALL_JOINTS, Small};
use crate::boxes::search::graph::pool::{LONG, Pool};
use crate::boxes::search::graph::{Graph, Stage, Storage};
use crate::boxes::search::kernel::INSTRUCTION_SETS;
use crate::boxes::search::kernel::children::{Child, MoveStack};
use crate::boxes::search::kernel::negamax::Dispatch;
use crate::boxes::search::kernel::tables::Tables;
use crate::boxes::search::keys::encodings::Encodings;
use crate::boxes::search::keys::scalar::{Encoder, TAG_SHIFT};
use crate::boxes::search::vectors::lanes::Lanes;
use crate::boxes::{Position, Size};
use crate::platform::{InstructionSet, with_instructions};
use crate::search::worker::Worker;

fn keys_by(instructions: InstructionSet, graphs: &[Graph<Large>]) -> Vec<u128> {
    let encoder = &mut Encoder::default();
    graphs
        .iter()
        .map(|graph| with_instructions!(INSTRUCTION_SETS, instructions, simd => Large::key(simd, encoder, graph)))
        .collect()
}

fn keys(graphs: &[Graph<Large>]) -> Vec<u128> {
    keys_by(InstructionSet::fastest(), graphs)
}

/// The graphs of seeded games on boards small and large, and all that one cut makes of some.
fn graphs() -> Vec<Graph<Large>> {
    let mut rng = Pcg64::seed_from_u64(1);
    let mut graphs = Vec::new();
    for side in [2, 3, 4, 5, 6, 9].repeat(12) {
        let mut position = Position::new(Size::boxes(side, side).unwrap());
        while position.ending().is_none() {
            let graph = Board::new(&position).reduce().graph;
            if graph.joints < 16 {
                graphs.extend(graph.cuts().map(|cut| graph.after(cut).compacted()));
            }
            graphs.push(graph);

            let candidates = Board::new(&position).candidates();
            let least = candidates[0].boxes_given;
            let cheapest = candidates.iter().filter(|candidate| candidate.boxes_given == least).count();
            position.play(candidates[rng.random_range(0..cheapest)].line).unwrap();
        }
    }
    graphs
}

/// The encodings with this graph in every lane.
fn encodings<V: Simd>(simd: V, graph: &Graph<Small>) -> Encodings<V, SMALL_JOINTS> {
    Lanes::new(simd, &graph.storage, graph.joints).encodings()
}

/// Those of the `graphs` whose skeletons have a key.
pub(crate) fn smallest_graphs<V: Simd>(simd: V) -> Vec<Graph<Small>> {
    let small = graphs().into_iter().filter_map(|graph| Small::shrunk(simd, &Medium::pack(&graph)?));
    small.filter(|graph| usize::from(encodings(simd, graph).edge_bytes(0)) <= MOST_EDGE_BYTES).collect()
}

/// The sorted lengths of the edges between each two joints. The lower joint comes first.
struct Shape(BTreeMap<(usize, usize), Vec<i32>>);

impl Shape {
    const GROUND: usize = usize::MAX;

    fn of(graph: &Graph<Large>) -> Self {
        let storage = &graph.storage;
        let joint = |end: usize| if end == Large::GROUND { Self::GROUND } else { Large::joint(end) };
        let mut edges = BTreeMap::<_, Vec<i32>>::new();
        for end in storage.edges() {
            let lengths = edges.entry((joint(end), joint(storage.mate(end)))).or_default();
            lengths.push(storage.length(end));
            lengths.sort_unstable();
        }
        Self(edges)
    }

    fn between(&self, a: usize, b: usize) -> Option<&Vec<i32>> {
        self.0.get(&(a.min(b), a.max(b)))
    }

    /// Whether all `joints` can be mapped onto those of `other`, given the `images` of the first few.
    fn maps_onto(&self, other: &Self, joints: usize, images: &mut Vec<usize>) -> bool {
        let next = images.len();
        if next == joints {
            return true;
        }
        for image in 0..joints {
            if images.contains(&image) || self.between(next, Self::GROUND) != other.between(image, Self::GROUND) {
                continue;
            }
            images.push(image);
            let edges_agree = (0..=next).all(|joint| self.between(next, joint) == other.between(image, images[joint]));
            if edges_agree && self.maps_onto(other, joints, images) {
                return true;
            }
            images.pop();
        }
        false
    }
}

/// Whether some renumbering of the joints makes one compacted graph the other, by trying them all.
fn same_shape(a: &Graph<Large>, b: &Graph<Large>) -> bool {
    let same_totals = a.joints == b.joints && a.coins == b.coins && a.pool.code() == b.pool.code();
    same_totals && Shape::of(a).maps_onto(&Shape::of(b), a.joints as usize, &mut Vec::new())
}

#[test]
fn graphs_with_one_key_have_one_shape() {
    let graphs = graphs();
    let mut first_with = HashMap::new();
    // This counts the repeated keys with each tag.
    let mut repeats = [0; 4];
    for (index, key) in keys(&graphs).into_iter().enumerate() {
        let first = *first_with.entry(key).or_insert(index);
        assert!(same_shape(&graphs[first], &graphs[index]), "graphs {first} and {index}");
        repeats[(key >> TAG_SHIFT) as usize] += usize::from(first != index);
    }
    assert!(repeats[1..].iter().all(|&repeats| repeats > 50), "packed and hashed keys must both be met: {repeats:?}");
}

#[test]
fn every_processor_gives_the_same_keys() {
    let graphs = graphs();
    for instructions in InstructionSet::all() {
        let sum = keys_by(instructions, &graphs).into_iter().fold(0, u128::wrapping_add);
        // There is one number for all, so that a test on one kind of processor compares it with the other kinds.
        assert_eq!(sum, 0x745F_FF7E_EB3D_4079_E00A_F2D2_CFBB_8C61, "{instructions:?}");
    }
}

#[test]
fn a_batch_foresees_what_each_cut_does() {
    /// Checks each child that is generated against the cut made on a copy. Returns the number of children.
    fn check<V: Simd, S: Dispatch>(simd: V, graph: &Graph<S>, key: impl Fn(&Graph<S>) -> u128) -> usize {
        // The tables are too small for any skeleton with an edge, which would settle some of the children.
        let tables = Tables::new(1 << 10);
        let mut keep_going = |_| true;
        let worker = &mut Worker::new(true, None, &mut keep_going);
        let mut moves = MoveStack::new(simd, &tables);
        for stage in [Stage::Early, Stage::Late] {
            S::add_children(graph, stage, -graph.coins, &mut moves, worker).unwrap();
        }

        for child in &moves.open {
            let expected = Child::of(graph, child.cut, &key);
            assert_eq!(child.key, expected.key);
            assert_eq!(child.joints, expected.joints);
            assert_eq!(child.sacrifice().coins, expected.sacrifice().coins);
            assert_eq!(child.sacrifice().double_dealing_cost, expected.sacrifice().double_dealing_cost);
        }
        moves.open.len()
    }

    fn check_all<V: Simd>(simd: V, graphs: &[Graph<Medium>]) {
        let medium_key = |graph: &Graph<Medium>| graph.key(simd, &mut Encoder::default());
        let small_key = |graph: &Graph<Small>| graph.key(simd, &mut Encoder::default());
        let mut medium_children = 0;
        let mut small_children = 0;
        for medium in graphs {
            medium_children += check(simd, medium, medium_key);
            if let Some(small) = Small::shrunk(simd, medium) {
                assert_eq!(small_key(&small), medium_key(medium));
                small_children += check(simd, &small, small_key);
            }
        }
        assert!(medium_children > 5000 && small_children > 5000, "{medium_children} and {small_children}");
    }

    let graphs: Vec<_> = graphs().iter().step_by(3).filter_map(Medium::pack).collect();
    for instructions in InstructionSet::all() {
        with_instructions!(INSTRUCTION_SETS, instructions, simd => check_all(simd, &graphs));
    }
}

/// A copy with one edge made longer, or with one more component in the pool.
fn changed(graph: &Graph<Large>, rng: &mut Pcg64) -> Graph<Large> {
    let mut copy = graph.clone();
    let ends: Vec<usize> = graph.storage.edges().collect();
    match ends.get(rng.random_range(0..ends.len() + 3)) {
        Some(&end) => {
            let mate = graph.storage.mate(end);
            let added = 1 << rng.random_range(0..5);
            let length = graph.storage.length(end) + added;
            copy.storage.link(end, mate, length);
            copy.storage.link(mate, end, length);
            copy.coins += added;
        }
        None if rng.random() => copy.add_chain(rng.random_range(1..4)),
        None if rng.random() => copy.add_chain(rng.random_range(5..9)),
        None => copy.add_loop([4, 6, 10][rng.random_range(0..3)]),
    }
    copy
}

#[test]
fn any_change_to_a_graph_changes_its_key() {
    let mut rng = Pcg64::seed_from_u64(2);
    let graphs: Vec<_> = graphs().into_iter().step_by(5).collect();
    let copies: Vec<_> = graphs.iter().map(|graph| changed(graph, &mut rng)).collect();
    for (before, after) in keys(&graphs).into_iter().zip(keys(&copies)) {
        assert_ne!(before, after);
    }
}

/// A copy with its joints in a random order.
fn renumbered(graph: &Graph<Large>, rng: &mut Pcg64) -> Graph<Large> {
    let old = &graph.storage;
    let mut numbers: Vec<usize> = (0..old.capacity()).collect();
    numbers.shuffle(rng);
    let moved = |end: usize| if end == Large::GROUND { end } else { 4 * numbers[Large::joint(end)] + end % 4 };

    let mut storage = Large::with_capacity(old.capacity());
    for end in (0..old.capacity()).flat_map(|joint| old.ends_at(joint)) {
        storage.link(moved(end), moved(old.mate(end)), old.length(end));
    }
    Graph { storage, ..*graph }
}

#[test]
fn renumbering_the_joints_seldom_changes_a_key() {
    let mut rng = Pcg64::seed_from_u64(3);
    let graphs = graphs();
    let copies: Vec<_> = graphs.iter().map(|graph| renumbered(graph, &mut rng)).collect();
    let kept = keys(&graphs).into_iter().zip(keys(&copies)).filter(|(a, b)| a == b).count();
    assert!(kept * 10 > graphs.len() * 8, "{kept} of {}", graphs.len());
}

#[test]
fn skeletons_with_one_key_have_one_shape() {
    /// The graph with no pool, and with all long edges alike.
    fn skeleton(graph: &Graph<Small>) -> Graph<Large> {
        let moved = |end: usize| {
            let row = end / SMALL_JOINTS;
            if end == Small::GROUND { Large::GROUND } else { 4 * Small::joint(end) + row }
        };
        let mut storage = Large::with_capacity(SMALL_JOINTS);
        for end in graph.storage.edges() {
            let mate = graph.storage.mate(end);
            let length = graph.storage.length(end).min(LONG);
            storage.link(moved(end), moved(mate), length);
            storage.link(moved(mate), moved(end), length);
        }
        Graph { storage, pool: Pool::default(), joints: graph.joints, coins: 0 }.compacted()
    }

    fn check<V: Simd>(simd: V) {
        let graphs = smallest_graphs(simd);
        let mut first_with = HashMap::new();
        for graph in &graphs {
            let key = encodings(simd, graph).skeletons.bytes(0);
            let first = first_with.entry(key).or_insert_with(|| skeleton(graph));
            assert!(same_shape(first, &skeleton(graph)));
        }
        assert!(graphs.len() > first_with.len() + 1000, "{} keys for {}", first_with.len(), graphs.len());
    }
    for instructions in InstructionSet::all() {
        with_instructions!(INSTRUCTION_SETS, instructions, simd => check(simd));
    }
}
