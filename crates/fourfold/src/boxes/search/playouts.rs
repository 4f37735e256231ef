//! Monte Carlo tree search with random playouts, for the levels `club` and `expert`.
//!
//! A playout first cuts safe edges at random. After that each player sacrifices as little as possible, and
//! double-deals whenever that pays. The result mostly depends on who must open the first long chain, so the
//! search fights for the parity of long chains without counting them.

use std::ops::Range;

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::graph::board::{Board, ReducedPosition};
use super::graph::large::Large;
use super::graph::pool::{Component, LONG};
use super::graph::{Cut, Graph, Storage};
use crate::Game;
use crate::boxes::{Line, Position};
use crate::game::after;
use crate::search::worker::Worker;

/// Double-dealing costs more on a loop than on a chain, so a playout opens a loop as if it were this much shorter.
const LOOP_DISCOUNT: i32 = 3;

/// With at least this many safe edges, the tree leaves out sacrifices.
const SACRIFICE_BELOW: usize = 8;
const MOST_TREE_NODES: usize = 100_000;
/// A node grows children once it has been visited this often.
const EXPANSION_VISITS: f32 = 4.0;
/// How much `select` favours nodes with few visits.
const EXPLORATION: f32 = 0.6;
/// The final choice counts this many more visits without a reward, to discount a lucky first playout.
const DOUBTING_VISITS: f32 = 2.0;
/// The margins, in boxes, that earn half of the reward for winning and half of the reward for winning by much.
const NARROW_MARGIN: f32 = 0.5;
const WIDE_MARGIN: f32 = 12.0;

/// The index of the tree's root. Its children follow it.
const ROOT: usize = 0;

/// The position after a move.
pub(crate) struct Successor {
    position: ReducedPosition,
    /// The lead of the player who moves next.
    lead: i32,
    /// Whether that is the player who made the move.
    is_same_player: bool,
}

impl Successor {
    pub fn new(position: &Position, line: Line) -> Self {
        let next = after(position, line);
        let is_same_player = next.to_move() == position.to_move();
        Self { position: Board::new(&next).reduce(), lead: next.lead(), is_same_player }
    }

    /// Plays one game on from here, and returns the final margin of the player who made the move.
    pub fn play_out(self, rng: &mut Pcg64) -> i32 {
        let rest = playout(self.position.graph, rng);
        let margin = self.lead + self.position.sacrifice.net_for_receiver(rest);
        if self.is_same_player { margin } else { -margin }
    }

    /// Like `play_out`, but follows and grows the tree below `node`.
    fn play_through(self, tree: &mut Vec<TreeNode>, node: usize, rng: &mut Pcg64) -> i32 {
        // The tree has no node for the choice of whether to double-deal.
        if self.position.sacrifice.allows_double_dealing() {
            return self.play_out(rng);
        }
        let lead = self.lead + self.position.sacrifice.coins;
        let margin = lead + descend(tree, node, self.position.graph, lead, rng);
        if self.is_same_player { margin } else { -margin }
    }
}

/// What the mover nets from here on in one playout.
fn playout(mut graph: Graph<Large>, rng: &mut Pcg64) -> i32 {
    let mut sacrifices = Vec::new();

    // Edges only grow, so one pass for each length finds every edge that has it.
    for length in 0..LONG {
        let mut ends: Vec<usize> = graph.storage.edges().filter(|&end| graph.storage.length(end) == length).collect();
        ends.shuffle(rng);
        for end in ends {
            if graph.storage.is_linked(end) && graph.storage.length(end) == length {
                sacrifices.push(graph.cut(Cut::Edge(end as u16)));
            }
        }
        if length > 0 && graph.pool.shortest(Component::Short) == length {
            sacrifices.push(graph.cut(Cut::Shortest(Component::Short)));
        }
    }

    while let Some(cut) = graph.cuts().min_by_key(|&cut| price(&graph, cut)) {
        sacrifices.push(graph.cut(cut));
    }
    debug_assert_eq!(graph.coins, 0);

    // Whether to double-deal depends on what follows, so the game is scored from its end.
    let mut net = 0;
    for sacrifice in sacrifices.iter().rev() {
        net = -sacrifice.net_for_receiver(net);
    }
    net
}

/// A playout ends by always making the cheapest cut.
fn price(graph: &Graph<Large>, cut: Cut) -> i32 {
    let discount = if cut == Cut::Shortest(Component::Loop) { LOOP_DISCOUNT } else { 0 };
    graph.length(cut) - discount
}

#[derive(Default)]
struct TreeNode {
    /// The move that leads here, below the root's children.
    cut: Option<Cut>,
    children: Range<usize>,
    visits: f32,
    /// The sum of results, each from 0 to 1, for the player who chose this node.
    reward: f32,
}

impl TreeNode {
    /// The reward is mostly for winning, and a little for the margin, so that a decided game is still played well.
    fn add_result(&mut self, margin: i32) {
        let margin = margin as f32;
        // Each part runs from -0.25 to 0.25.
        let part = |half_way: f32| 0.25 * margin / (margin.abs() + half_way);
        self.visits += 1.0;
        self.reward += 0.5 + part(NARROW_MARGIN) + part(WIDE_MARGIN);
    }
}

/// Returns the best looking of `lines`, after up to `playouts` games. Ties go to the first.
pub(crate) fn tree_search(
    position: &Position,
    lines: &[Line],
    playouts: u64,
    rng: &mut Pcg64,
    worker: &mut Worker<'_>,
) -> Line {
    let first_child = ROOT + 1;
    let mut tree = Vec::new();
    tree.resize_with(first_child + lines.len(), TreeNode::default);
    tree[ROOT].children = first_child..tree.len();

    for _ in 0..playouts {
        if worker.count_node(1).is_err() {
            break;
        }
        let chosen = select(&tree, ROOT);
        let margin = Successor::new(position, lines[chosen - first_child]).play_through(&mut tree, chosen, rng);
        tree[chosen].add_result(margin);
        tree[ROOT].visits += 1.0;
    }

    let best = best_child(&tree, ROOT, |node| node.reward / (node.visits + DOUBTING_VISITS));
    lines[best - first_child]
}

/// Plays one game on from `node`, whose mover has `lead`, and returns what that mover nets.
fn descend(tree: &mut Vec<TreeNode>, node: usize, mut graph: Graph<Large>, lead: i32, rng: &mut Pcg64) -> i32 {
    if tree[node].visits == EXPANSION_VISITS && tree.len() < MOST_TREE_NODES {
        add_children(tree, node, &graph);
    }
    if tree[node].children.is_empty() {
        return playout(graph, rng);
    }

    let child = select(tree, node);
    let cut = tree[child].cut.expect("a node below the root's children has a cut");
    let given = graph.cut(cut).coins;
    let net = -given - descend(tree, child, graph, given - lead, rng);
    tree[child].add_result(lead + net);
    net
}

/// Gives `node` a child for each safe move, and near the end of the game also for each short sacrifice.
fn add_children(tree: &mut Vec<TreeNode>, node: usize, graph: &Graph<Large>) {
    let safe = graph.cuts().filter(|&cut| graph.length(cut) == 0).count();
    let longest = if safe < SACRIFICE_BELOW { LONG - 1 } else { 0 };
    let mut cuts: Vec<Cut> = graph.cuts().filter(|&cut| graph.length(cut) <= longest).collect();
    cuts.sort_by_key(|&cut| graph.length(cut));

    tree[node].children = tree.len()..tree.len() + cuts.len();
    tree.extend(cuts.into_iter().map(|cut| TreeNode { cut: Some(cut), ..TreeNode::default() }));
}

/// The child with the highest upper confidence bound (UCB1).
fn select(tree: &[TreeNode], parent: usize) -> usize {
    // Systems differ in the last bit of a logarithm. Rounding it from 64 bits hides that, so a seed repeats its move.
    let log_visits = f64::from(tree[parent].visits + 1.0).ln() as f32;
    let spread = EXPLORATION * log_visits.sqrt();
    let upper_confidence = |node: &TreeNode| {
        if node.visits == 0.0 { f32::MAX } else { node.reward / node.visits + spread / node.visits.sqrt() }
    };
    best_child(tree, parent, upper_confidence)
}

/// The child with the highest `score`. Ties go to the first.
fn best_child(tree: &[TreeNode], parent: usize, score: impl Fn(&TreeNode) -> f32) -> usize {
    let last_to_first = tree[parent].children.clone().rev();
    last_to_first.max_by(|&a, &b| score(&tree[a]).total_cmp(&score(&tree[b]))).expect("the node has children")
}
