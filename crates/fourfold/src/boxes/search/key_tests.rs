//! Graphs with one key have one shape, and graphs of one shape nearly always have one key.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::board::Board;
use super::dispatch::Dispatch;
use super::graph::{Component, Graph, Storage};
use super::kernel::{Kernel, Tables};
use super::key::MAKE_SHIFT;
use super::large::Large;
use crate::Game;
use crate::boxes::{Position, Size};
use crate::platform::InstructionSet;
use crate::search::Table;
use crate::search::wide_table::WideTable;
use crate::search::worker::Worker;

fn keys(instructions: InstructionSet, graphs: &[Graph<Large>]) -> Vec<u128> {
    let (table, mut go_on) = (WideTable::new(0), |_| true);
    let mut worker = Worker::new(true, None, &mut go_on);
    let mut kernel = Kernel::new(instructions, Tables { dense: &table, full: &table }, &mut worker);
    graphs.iter().map(|graph| Large::key(&mut kernel, graph)).collect()
}

/// The graphs of seeded games on boards small and large, and all that one cut makes of some.
fn graphs() -> Vec<Graph<Large>> {
    let (mut rng, mut graphs) = (Pcg64::seed_from_u64(1), Vec::new());
    for side in [2, 3, 4, 5, 6, 9].repeat(12) {
        let mut position = Position::new(Size::boxes(side, side).unwrap());
        while position.ending().is_none() {
            let (graph, lines) = (Board::new(&position).reduce().graph, Board::new(&position).candidates());
            graphs.extend(graph.cuts().filter(|_| graph.joints < 16).map(|cut| {
                let mut child = graph.clone();
                child.cut(cut);
                child.compacted()
            }));
            graphs.push(graph);
            let cheapest = lines.iter().filter(|line| line.1 == lines[0].1).count();
            position.play(lines[rng.random_range(0..cheapest)].0).unwrap();
        }
    }
    graphs
}

/// The lengths of the edges between each two joints, where the ground is one past the last joint.
fn edges(graph: &Graph<Large>) -> BTreeMap<(usize, usize), Vec<i32>> {
    let (storage, mut edges) = (&graph.storage, BTreeMap::<_, Vec<i32>>::new());
    for end in storage.edges() {
        let (a, b) = (end / 4, (storage.mate(end) / 4).min(storage.room()));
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
    let pool = |graph: &Graph<Large>| {
        [Component::Chain, Component::Loop].map(|kind| graph.storage.pooled(kind).collect::<Vec<_>>())
    };
    let (in_a, in_b) = (edges(a), edges(b));
    (a.shorts, a.joints, a.coins, pool(a)) == (b.shorts, b.joints, b.coins, pool(b))
        && extends(&mut Vec::new(), a.joints as usize, &|i, j, k, l| in_a.get(&(i, j)) == in_b.get(&(k, l)))
}

#[test]
fn graphs_with_one_key_have_one_shape() {
    let graphs = graphs();
    for instructions in [InstructionSet::PORTABLE, InstructionSet::fastest()] {
        let (mut first_with, mut repeats) = (HashMap::new(), [0; 4]);
        for (index, key) in keys(instructions, &graphs).into_iter().enumerate() {
            let first = *first_with.entry(key).or_insert(index);
            assert!(same_shape(&graphs[first], &graphs[index]), "graphs {first} and {index}");
            repeats[(key >> MAKE_SHIFT) as usize] += usize::from(first != index);
        }
        let makes = if instructions.has_avx2() { &repeats[1..] } else { &repeats[..2] };
        assert!(makes.iter().all(|&repeats| repeats > 50), "packed and hashed keys must both be met: {repeats:?}");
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
            None if rng.random() => changed.shorts ^= rng.random_range(1..4),
            None => {
                changed.storage.add([Component::Chain, Component::Loop][rng.random_range(0..2)], 4);
                changed.coins += 4;
            }
        }
        pairs.extend([graph, changed]);
    }
    for instructions in [InstructionSet::PORTABLE, InstructionSet::fastest()] {
        assert!(keys(instructions, &pairs).chunks(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn renumbering_the_joints_seldom_changes_a_key() {
    let (mut rng, graphs) = (Pcg64::seed_from_u64(3), graphs());
    let mut renumbered = |graph: &Graph<Large>| {
        let mut places: Vec<usize> = (0..graph.storage.room()).collect();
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
    for instructions in [InstructionSet::PORTABLE, InstructionSet::fastest()] {
        let kept =
            keys(instructions, &graphs).into_iter().zip(keys(instructions, &copies)).filter(|(a, b)| a == b).count();
        assert!(kept * 10 > graphs.len() * 8, "{kept} of {}", graphs.len());
    }
}
