//! Describes a graph to the network.
//!
//! A feature is a row number in the network's table of embeddings. Every move has three features, and six more
//! describe the graph as a whole. None of them depends on the board's size or on where the graph is drawn.

use std::ops::Range;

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
/// A cycle's number of coins is clamped to this range. It is always even.
const FEWEST_CYCLE_COINS: i32 = 4;
const MOST_CYCLE_COINS: i32 = 10;
/// This code is greater than any cycle's.
const NO_CYCLE: u8 = u8::MAX;

/// The pool's controlled value is counted from here.
const LOWEST_CONTROLLED_VALUE: i32 = -8;
/// This many consecutive numbers of coins share a feature, and so do this many numbers of moves.
const COINS_PER_FEATURE: i32 = 2;
const MOVES_PER_FEATURE: i32 = 3;

/// What a move cuts. The network's weights depend on these numbers.
enum Kind {
    EdgeBetweenJoints = 0,
    EdgeToGround = 1,
    EdgeToSameJoint = 2,
    Chain = 3,
    Loop = 4,
}

/// What the network is told about one move.
pub struct MoveFeatures {
    /// The kind and length of the edge or component, and the two smallest cycles that it lies on.
    pub features: [u8; 3],
    /// The joint at each end. The ground, and both ends of a component in the pool, are `None`.
    pub joints: [Option<usize>; 2],
}

impl MoveFeatures {
    /// Whether the two are parallel edges of one length, and so are the same move.
    fn is_twin_of(&self, other: &Self) -> bool {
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
            feature(PARITIES..LONG_CHAINS, 2 * (moves_parity & 1) + (graph.coins & 1)),
            feature(LONG_CHAINS..LOOPS, pool.count(Component::LongChain)),
            feature(LOOPS..CONTROLLED_VALUE, pool.count(Component::Loop)),
            feature(CONTROLLED_VALUE..COINS, pool.controlled_value() - LOWEST_CONTROLLED_VALUE),
            feature(COINS..MOVES, graph.coins / COINS_PER_FEATURE),
            feature(MOVES..FEATURES, moves.len() as i32 / MOVES_PER_FEATURE),
        ];
        Self { whole, moves, joints: graph.joints as usize }
    }

    /// Whether the move at `index` is the same as an earlier one.
    pub(super) fn has_earlier_twin(&self, index: usize) -> bool {
        // The four edges of a joint are listed together, so a twin is among the three moves before.
        let earlier = &self.moves[index.saturating_sub(3)..index];
        earlier.iter().any(|other| other.is_twin_of(&self.moves[index]))
    }
}

/// The feature at `index` in a group. An index beyond either end gives the feature at that end.
fn feature(group: Range<usize>, index: i32) -> u8 {
    (group.start as i32 + index).clamp(group.start as i32, group.end as i32 - 1) as u8
}

fn describe_move(graph: &Graph<Large>, cut: Cut) -> MoveFeatures {
    let mut joints = [None; 2];
    let mut cycles = [NO_CYCLE; 2];
    if let Cut::Edge(end) = cut {
        let end = usize::from(end);
        let mate = graph.storage.mate(end);
        joints[0] = Some(Large::joint(end));
        joints[1] = if mate == Large::GROUND { None } else { Some(Large::joint(mate)) };
        cycles = CycleSearch::smallest_through(&graph.storage, end);
    }

    let kind = match cut {
        Cut::Edge(_) if joints[1].is_none() => Kind::EdgeToGround,
        Cut::Edge(_) if joints[0] == joints[1] => Kind::EdgeToSameJoint,
        Cut::Edge(_) => Kind::EdgeBetweenJoints,
        Cut::Shortest(Component::Short | Component::LongChain) => Kind::Chain,
        Cut::Shortest(Component::Loop) => Kind::Loop,
    };
    let lengths_start = KIND_AND_LENGTH + LENGTHS * kind as usize;
    let kind_and_length = feature(lengths_start..lengths_start + LENGTHS, graph.length(cut));

    // The first feature of the group stands for no cycle.
    let cycle_feature = |code: u8| feature(CYCLE..PARITIES, if code == NO_CYCLE { 0 } else { i32::from(code) + 1 });
    MoveFeatures { features: [kind_and_length, cycle_feature(cycles[0]), cycle_feature(cycles[1])], joints }
}

/// A search for the two smallest cycles through an edge, by their coins and then their edges.
///
/// A cycle can become a loop, which changes who has control, and message passing alone cannot see cycles.
struct CycleSearch<'a> {
    storage: &'a Large,
    /// The joint that a cycle must return to.
    start: usize,
    /// The codes of the smallest cycles so far, in ascending order.
    smallest: [u8; 2],
}

impl<'a> CycleSearch<'a> {
    fn smallest_through(storage: &'a Large, end: usize) -> [u8; 2] {
        let mut search = Self { storage, start: Large::joint(end), smallest: [NO_CYCLE; 2] };
        search.follow(end, 0, 0);
        search.smallest
    }

    /// Follows the edge at `end`, and every path from there. The path that led to `end` has these edges and coins.
    fn follow(&mut self, end: usize, edges_before: usize, coins_before: i32) {
        let storage = self.storage;
        let arrival = storage.mate(end);
        if arrival == Large::GROUND {
            return;
        }

        let joint = Large::joint(arrival);
        let edges = edges_before + 1;
        let coins = coins_before + storage.length(end) + 1;
        if joint == self.start {
            self.record(edges, coins);
        } else if edges < LONGEST_CYCLE && joint != Large::joint(end) {
            for next in storage.ends_at(joint).filter(|&next| next != arrival) {
                self.follow(next, edges, coins);
            }
        }
    }

    fn record(&mut self, edges: usize, coins: i32) {
        let size = (coins.clamp(FEWEST_CYCLE_COINS, MOST_CYCLE_COINS) - FEWEST_CYCLE_COINS) / 2;
        let code = (LONGEST_CYCLE * size as usize + edges - 1) as u8;
        let [first, second] = self.smallest;
        self.smallest = [code.min(first), code.clamp(first, second)];
    }
}
