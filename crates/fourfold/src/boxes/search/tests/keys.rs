//! Graphs with one key have one shape, and graphs of one shape nearly always have one key.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fearless_simd::Simd;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::Game;
use crate::boxes::search::bounds::skeleton::MOST_EDGES;
use crate::boxes::search::graph::board::Board;
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::packed::{Medium, Small};
use crate::boxes::search::graph::pool::{LONG, Pool};
use crate::boxes::search::graph::{Graph, Stage, Storage};
use crate::boxes::search::kernel::INSTRUCTION_SETS;
use crate::boxes::search::kernel::children::{Child, MoveStack};
use crate::boxes::search::kernel::negamax::Dispatch;
use crate::boxes::search::kernel::tables::Tables;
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
    let (mut rng, mut graphs) = (Pcg64::seed_from_u64(1), Vec::new());
    for side in [2, 3, 4, 5, 6, 9].repeat(12) {
        let mut position = Position::new(Size::boxes(side, side).unwrap());
        while position.ending().is_none() {
            let (graph, lines) = (Board::new(&position).reduce().graph, Board::new(&position).candidates());
            graphs.extend(graph.cuts().filter(|_| graph.joints < 16).map(|cut| graph.after(cut).compacted()));
            graphs.push(graph);
            let cheapest = lines.iter().filter(|line| line.1 == lines[0].1).count();
            position.play(lines[rng.random_range(0..cheapest)].0).unwrap();
        }
    }
    graphs
}

/// Those whose skeletons have a key.
pub(crate) fn smallest_graphs<V: Simd>(simd: V) -> Vec<Graph<Small>> {
    let small = graphs().into_iter().filter_map(|graph| Small::shrunk(simd, &Medium::pack(&graph)?));
    small
        .filter(|graph| usize::from(Lanes::new(simd, &graph.storage, graph.joints).encodings().edges(0)) <= MOST_EDGES)
        .collect()
}

/// The lengths of the edges between each two joints, where the ground is one past the last joint.
fn edges(graph: &Graph<Large>) -> BTreeMap<(usize, usize), Vec<i32>> {
    let (storage, mut edges) = (&graph.storage, BTreeMap::<_, Vec<i32>>::new());
    for end in storage.edges() {
        let (a, b) = (end / 4, (storage.mate(end) / 4).min(storage.capacity()));
        for pair in BTreeSet::from([(a, b), (b, a)]) {
            edges.entry(pair).or_default().push(storage.length(end));
        }
    }
    edges.values_mut().for_each(|lengths| lengths.sort_unstable());
    edges
}

/// Whether some renumbering of the joints makes one graph the other, by trying them all.
fn same_shape(a: &Graph<Large>, b: &Graph<Large>) -> bool {
    fn extends(images: &mut Vec<usize>, joints: usize, fits: &dyn Fn(usize, usize, usize, usize) -> bool) -> bool {
        let next = images.len();
        next == joints
            || (0..joints).any(|image| {
                let free = !images.contains(&image);
                images.push(image);
                let found = free
                    && fits(next, joints, image, joints)
                    && (0..=next).all(|other| fits(next, other, image, images[other]))
                    && extends(images, joints, fits);
                images.pop();
                found
            })
    }
    let (in_a, in_b) = (edges(a), edges(b));
    (a.joints, a.coins, a.pool.code()) == (b.joints, b.coins, b.pool.code())
        && extends(&mut Vec::new(), a.joints as usize, &|i, j, k, l| in_a.get(&(i, j)) == in_b.get(&(k, l)))
}

#[test]
fn graphs_with_one_key_have_one_shape() {
    let graphs = graphs();
    let (mut first_with, mut repeats) = (HashMap::new(), [0; 4]);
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
        // One number for all, so that a test on one kind of processor compares it with the other kinds.
        assert_eq!(sum, 0x745F_FF7E_EB3D_4079_E00A_F2D2_CFBB_8C61, "{instructions:?}");
    }
}

#[test]
fn a_batch_foresees_what_each_cut_does() {
    fn check<V: Simd, S: Dispatch>(simd: V, graph: &Graph<S>, key: impl Fn(&Graph<S>) -> u128) -> usize {
        // Too small for any skeleton with an edge, which would settle some of the children.
        let (tables, mut keep_going) = (Tables::new(1 << 10), |_| true);
        let (mut moves, worker) = (MoveStack::new(simd, &tables), &mut Worker::new(true, None, &mut keep_going));
        for stage in [Stage::Early, Stage::Late] {
            S::add_children(graph, stage, -graph.coins, &mut moves, worker).unwrap();
        }
        let children = moves.open;
        let facts =
            |child: &Child| (child.key, child.joints, child.sacrifice().coins, child.sacrifice().double_dealing_cost);
        children.iter().for_each(|child| assert_eq!(facts(child), facts(&Child::of(graph, child.cut, &key))));
        children.len()
    }
    fn check_both<V: Simd>(simd: V, medium: &Graph<Medium>) -> [usize; 2] {
        let small = Small::shrunk(simd, medium);
        let encoder = Encoder::default;
        assert!(small.iter().all(|small| small.key(simd, &mut encoder()) == medium.key(simd, &mut encoder())));
        let few = small.map_or(0, |small| check(simd, &small, |rest| rest.key(simd, &mut encoder())));
        [few, check(simd, medium, |rest| rest.key(simd, &mut encoder()))]
    }
    let graphs: Vec<_> = graphs().iter().step_by(3).filter_map(Medium::pack).collect();
    for instructions in InstructionSet::all() {
        let counts: Vec<_> = graphs
            .iter()
            .map(|graph| with_instructions!(INSTRUCTION_SETS, instructions, simd => check_both(simd, graph)))
            .collect();
        assert!((0..2).all(|storage| counts.iter().map(|counts| counts[storage]).sum::<usize>() > 5000));
    }
}

#[test]
fn any_change_to_a_graph_changes_its_key() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut pairs = Vec::new();
    for graph in graphs().into_iter().step_by(5) {
        let mut changed = graph.clone();
        let ends: Vec<usize> = graph.storage.edges().collect();
        match ends.get(rng.random_range(0..ends.len() + 3)) {
            Some(&end) => {
                let (mate, longer) =
                    (graph.storage.mate(end), graph.storage.length(end) + (1 << rng.random_range(0..5)));
                changed.storage.link(end, mate, longer);
                changed.storage.link(mate, end, longer);
                changed.coins += longer - graph.storage.length(end);
            }
            None if rng.random() => changed.add_chain(rng.random_range(1..4)),
            None if rng.random() => changed.add_chain(rng.random_range(5..9)),
            None => changed.add_loop([4, 6, 10][rng.random_range(0..3)]),
        }
        pairs.extend([graph, changed]);
    }
    assert!(keys(&pairs).chunks(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn renumbering_the_joints_seldom_changes_a_key() {
    let (mut rng, graphs) = (Pcg64::seed_from_u64(3), graphs());
    let mut renumbered = |graph: &Graph<Large>| {
        let mut places: Vec<usize> = (0..graph.storage.capacity()).collect();
        places.shuffle(&mut rng);
        let (mut copy, moved) =
            (graph.clone(), |end: usize| places.get(end / 4).map_or(end, |place| 4 * place + end % 4));
        (0..4 * places.len()).for_each(|end| copy.storage.unlink(end));
        for end in (0..4 * places.len()).filter(|&end| graph.storage.is_linked(end)) {
            copy.storage.link(moved(end), moved(graph.storage.mate(end)), graph.storage.length(end));
        }
        copy
    };
    let copies: Vec<_> = graphs.iter().map(&mut renumbered).collect();
    let kept = keys(&graphs).into_iter().zip(keys(&copies)).filter(|(a, b)| a == b).count();
    assert!(kept * 10 > graphs.len() * 8, "{kept} of {}", graphs.len());
}

#[test]
fn skeletons_with_one_key_have_one_shape() {
    /// With no pool, and all long edges alike.
    fn bare(graph: &Graph<Small>) -> Graph<Large> {
        let (storage, mut bare) = (&graph.storage, Large::with_capacity(8));
        let moved = |end: usize| if end == Small::GROUND { Large::GROUND } else { 4 * Small::joint(end) + end / 8 };
        for end in storage.edges() {
            let (a, b, length) = (moved(end), moved(storage.mate(end)), storage.length(end).min(LONG));
            bare.link(a, b, length);
            bare.link(b, a, length);
        }
        Graph { storage: bare, pool: Pool::default(), joints: graph.joints, coins: 0 }.compacted()
    }
    fn check<V: Simd>(simd: V) {
        let (graphs, mut first_with) = (smallest_graphs(simd), HashMap::new());
        for graph in &graphs {
            let key = Lanes::new(simd, &graph.storage, graph.joints).encodings().skeletons.bytes(0);
            assert!(same_shape(first_with.entry(key).or_insert_with(|| bare(graph)), &bare(graph)));
        }
        assert!(graphs.len() > first_with.len() + 1000, "{} keys for {}", first_with.len(), graphs.len());
    }
    for instructions in InstructionSet::all() {
        with_instructions!(INSTRUCTION_SETS, instructions, simd => check(simd));
    }
}
