//! Describes a graph to the network.
//!
//! A feature is a row number in the network's table of embeddings. Every move has three features, and six more
//! describe the graph as a whole. None of them depends on the board's size or on where the graph is drawn.

use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::pool::Component;
use crate::boxes::search::graph::{Cut, Graph, Storage};

/// The number of different features.
pub(super) const FEATURES: usize = 192;

// Where each group of features starts.
const KIND_AND_LENGTH: usize = 0;
const CYCLE: usize = 80;
const PARITIES: usize = 100;
const LONG_CHAINS: usize = 104;
const LOOPS: usize = 108;
const CONTROLLED_VALUE: usize = 112;
const COINS: usize = 136;
const MOVES: usize = 164;

/// The number of lengths that have a feature. The last one stands for every greater length too.
const LENGTHS: usize = 16;
/// Cycles of more edges than this seldom become loops.
const LONGEST_CYCLE: usize = 4;

/// What the network is told about one move.
pub struct MoveFeatures {
    /// The kind and length of the edge or component, and the two smallest cycles that it lies on.
    pub features: [u8; 3],
    /// The joint at each end. The ground, and both ends of a component in the pool, are `None`.
    pub joints: [Option<usize>; 2],
}

impl MoveFeatures {
    /// Whether the two are parallel edges of one length, and so are the same move.
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        let is_length_known = usize::from(self.features[0]) % LENGTHS < LENGTHS - 1;
        is_length_known && self.features[0] == other.features[0] && self.joints == other.joints
    }
}

/// What the network is told about a graph.
pub struct Features {
    /// The features of the graph as a whole.
    pub whole: [u8; 6],
    /// The moves, in the order of `Graph::cuts`.
    pub moves: Vec<MoveFeatures>,
    /// The number of joints.
    pub joints: usize,
}

impl Features {
    /// `graph` must be compacted.
    pub(super) fn of(graph: &Graph<Large>) -> Self {
        let moves: Vec<MoveFeatures> = graph.cuts().map(|cut| describe_move(graph, cut)).collect();
        let pool = graph.pool;
        // Every move removes one edge more than it removes joints, or one short chain from the pool. So this
        // parity and the number of long chains to come decide who must open the first of them.
        let moves_parity = graph.storage.edges().count() as i32 - graph.joints + pool.count(Component::Short);
        let whole = [
            PARITIES + (2 * (moves_parity & 1) + (graph.coins & 1)) as usize,
            LONG_CHAINS + pool.count(Component::LongChain).min(3) as usize,
            LOOPS + pool.count(Component::Loop).min(3) as usize,
            CONTROLLED_VALUE + (pool.controlled_value().clamp(-8, 15) + 8) as usize,
            COINS + (graph.coins as usize / 2).min(27),
            MOVES + (moves.len() / 3).min(27),
        ];
        Self { whole: whole.map(|feature| feature as u8), moves, joints: graph.joints as usize }
    }
}

fn describe_move(graph: &Graph<Large>, cut: Cut) -> MoveFeatures {
    let (mut joints, mut cycles) = ([None; 2], [u8::MAX; 2]);
    let kind = match cut {
        Cut::Edge(end) => {
            let (end, mate) = (usize::from(end), graph.storage.mate(end.into()));
            joints = [Some(Large::joint(end)), (mate != Large::GROUND).then(|| Large::joint(mate))];
            find_cycles(&graph.storage, Large::joint(end), end, 1, 0, &mut cycles);
            joints[1].map_or(1, |far| if far == Large::joint(end) { 2 } else { 0 })
        }
        Cut::Shortest(Component::Short | Component::LongChain) => 3,
        Cut::Shortest(Component::Loop) => 4,
    };
    let [first, second] = cycles.map(|cycle| CYCLE as u8 + cycle.wrapping_add(1));
    let kind_and_length = KIND_AND_LENGTH + LENGTHS * kind + (graph.length(cut) as usize).min(LENGTHS - 1);
    MoveFeatures { features: [kind_and_length as u8, first, second], joints }
}

/// Follows the edge at `end`, and every path from there, back to the joint `start`. `smallest` keeps the two
/// smallest cycles, by their coins and then their edges.
///
/// A cycle can become a loop, which changes who has control, and message passing alone cannot see cycles.
fn find_cycles(storage: &Large, start: usize, end: usize, edges: usize, coins: i32, smallest: &mut [u8; 2]) {
    let (arrival, coins) = (storage.mate(end), coins + storage.length(end) + 1);
    if arrival == Large::GROUND {
        return;
    }
    let joint = Large::joint(arrival);
    if joint == start {
        let cycle = (LONGEST_CYCLE * (coins.clamp(4, 10) as usize / 2 - 2) + edges - 1) as u8;
        *smallest = [cycle.min(smallest[0]), cycle.clamp(smallest[0], smallest[1])];
    } else if edges < LONGEST_CYCLE && joint != Large::joint(end) {
        for next in (4 * joint..4 * joint + 4).filter(|&next| next != arrival && storage.is_linked(next)) {
            find_cycles(storage, start, next, edges + 1, coins, smallest);
        }
    }
}
