//! Monte Carlo tree search with random playouts, for the levels `club` and `expert`.
//!
//! A playout first cuts safe edges at random. After that each player sacrifices as little as possible, and
//! double-deals whenever that pays. The result mostly depends on who must open the first long chain, so the
//! search fights for the parity of long chains without counting them.

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::graph::board::ReducedPosition;
use super::graph::large::Large;
use super::graph::pool::{Component, LONG};
use super::graph::{Cut, Graph, Sacrifice, Storage};
use crate::search::worker::Worker;

/// With at least this many safe edges, the tree leaves out sacrifices.
const SACRIFICE_BELOW: usize = 8;
const MOST_TREE_NODES: usize = 100_000;
/// A node grows children once it has been visited this often.
const EXPANSION_VISITS: f32 = 4.0;
const EXPLORATION: f32 = 0.6;

/// What the mover nets from here on in one playout.
pub(crate) fn playout(position: &ReducedPosition, rng: &mut Pcg64) -> i32 {
    position.sacrifice.net_for_receiver(playout_from(position.graph.clone(), rng))
}

fn playout_from(mut graph: Graph<Large>, rng: &mut Pcg64) -> i32 {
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
    // Double-dealing costs more on a loop than on a chain, so a loop is the better one to open.
    let price = |graph: &Graph<Large>, cut| {
        graph.length(cut) - if matches!(cut, Cut::Shortest(Component::Loop)) { 3 } else { 0 }
    };
    while let Some(cut) = graph.cuts().min_by_key(|&cut| price(&graph, cut)) {
        sacrifices.push(graph.cut(cut));
    }
    sacrifices.iter().rev().fold(0, |rest, sacrifice| -sacrifice.net_for_receiver(rest))
}

#[derive(Default)]
struct TreeNode {
    /// The move that leads here, below the root's children.
    cut: Option<Cut>,
    children: std::ops::Range<usize>,
    visits: f32,
    /// The sum of results, each from 0 to 1, for the player who chose this node.
    reward: f32,
}

/// Returns the index of the best looking of `count` moves, after up to `games` playouts.
///
/// `option` gives the position after a move, its mover's lead, and whether that is still the same
/// player.
pub(crate) fn tree_search(
    count: usize,
    option: impl Fn(usize) -> (ReducedPosition, i32, bool),
    games: u64,
    rng: &mut Pcg64,
    worker: &mut Worker<'_>,
) -> usize {
    let mut tree: Vec<TreeNode> = std::iter::repeat_with(TreeNode::default).take(1 + count).collect();
    tree[0].children = 1..1 + count;
    for _ in 0..games {
        if worker.count_node(1).is_err() {
            break;
        }
        let chosen = select(&tree, 0);
        let (ReducedPosition { sacrifice, graph }, lead, same_player) = option(chosen - 1);
        let margin = match sacrifice.double_dealing_cost {
            0 => lead + sacrifice.coins + descend(&mut tree, chosen, graph, lead + sacrifice.coins, rng),
            _ => lead + sacrifice.net_for_receiver(playout_from(graph, rng)),
        };
        add_result(&mut tree[chosen], if same_player { margin } else { -margin });
        tree[0].visits += 1.0;
    }
    // Ties go to the first move, which is the smallest sacrifice. The 2 added visits discount a lucky first
    // playout.
    let mean_reward = |node: &TreeNode| node.reward / (node.visits + 2.0);
    (0..count).rev().max_by(|&a, &b| mean_reward(&tree[1 + a]).total_cmp(&mean_reward(&tree[1 + b]))).unwrap_or(0)
}

/// Plays one game on from `node`, whose mover has `lead`, and returns what that mover nets.
fn descend(tree: &mut Vec<TreeNode>, node: usize, mut graph: Graph<Large>, lead: i32, rng: &mut Pcg64) -> i32 {
    if tree[node].visits == EXPANSION_VISITS && tree.len() < MOST_TREE_NODES {
        let safe = graph.cuts().filter(|&cut| graph.length(cut) == 0).count();
        let longest = if safe < SACRIFICE_BELOW { LONG - 1 } else { 0 };
        let mut cuts: Vec<Cut> = graph.cuts().filter(|&cut| graph.length(cut) <= longest).collect();
        cuts.sort_by_key(|&cut| graph.length(cut));
        tree[node].children = tree.len()..tree.len() + cuts.len();
        tree.extend(cuts.into_iter().map(|cut| TreeNode { cut: Some(cut), ..TreeNode::default() }));
    }
    if tree[node].children.is_empty() {
        return playout_from(graph, rng);
    }
    let child = select(tree, node);
    let sacrifice = tree[child].cut.map_or(Sacrifice::default(), |cut| graph.cut(cut));
    let net = -sacrifice.coins - descend(tree, child, graph, sacrifice.coins - lead, rng);
    add_result(&mut tree[child], lead + net);
    net
}

/// The child with the highest upper confidence bound (UCB1). Ties go to the first.
fn select(tree: &[TreeNode], parent: usize) -> usize {
    // Systems differ in the last bit of a logarithm. Rounding it from 64 bits hides that, so a seed repeats its move.
    let spread = EXPLORATION * (f64::from(tree[parent].visits + 1.0).ln() as f32).sqrt();
    let upper_confidence = |node: &TreeNode| {
        if node.visits == 0.0 { f32::MAX } else { node.reward / node.visits + spread / node.visits.sqrt() }
    };
    tree[parent]
        .children
        .clone()
        .rev()
        .max_by(|&a, &b| upper_confidence(&tree[a]).total_cmp(&upper_confidence(&tree[b])))
        .unwrap_or(parent)
}

/// The reward is mostly for winning, and a little for the margin, so that a decided game is still played
/// well.
fn add_result(node: &mut TreeNode, margin: i32) {
    let margin = margin as f32;
    node.visits += 1.0;
    node.reward += 0.5 + 0.25 * margin / (margin.abs() + 0.5) + 0.25 * margin / (margin.abs() + 12.0);
}
