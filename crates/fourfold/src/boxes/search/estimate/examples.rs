//! Plays games, and labels their positions for training.

#![allow(missing_docs, reason = "the fields are public only for the trainer")]

use std::ops::Range;

use rand::Rng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64;

use super::features::Features;
use super::matrix::Row;
use super::network::{THRESHOLDS, forecast, threshold};
use super::tree::{Node, Tree, Value, select};
use super::weights::Weights;
use crate::boxes::search::graph::board::{Board, ReducedPosition};
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::pool::LONG;
use crate::boxes::search::graph::{Cut, Graph, Storage};
use crate::boxes::search::{Tables, null_window_search};
use crate::boxes::{Position, Size};
use crate::platform::InstructionSet;
use crate::search::Bounds;
use crate::search::worker::{Stopped, Worker};

/// Graphs of fewer edges are left out, because the tree search solves them exactly.
const FEWEST_EDGES: usize = 13;
/// A node of the tree with fewer visits knows little more than the network did.
const FEWEST_VISITS: u32 = 8;
/// The tree meets many graphs, so it solves only those with this many edges fewer than `Recipe::exact_edges`.
const EDGES_SPARED_IN_TREE: usize = 2;
/// Beyond `Recipe::frontier`, the share of graphs that are labelled falls with this power of their edges.
const FRONTIER_STEEPNESS: i32 = 6;

/// This share of the games starts with a handicap, of up to one in `COINS_PER_HANDICAP` coins.
const HANDICAP_SHARE: f64 = 0.2;
const COINS_PER_HANDICAP: i32 = 3;
/// The network takes over a game at a random number of edges in this range, and then makes this share of the moves.
const TAKEOVER_EDGES: Range<usize> = 24..70;
const NETWORK_SHARE: f64 = 0.9;
/// When the network plays, each move's chance gains up to this much noise, and loses this much for each coin given.
const NOISE: f32 = 0.15;
const PRICE_OF_A_COIN: f32 = 0.04;
/// This share of the random moves may be a small sacrifice, even if there is a safe move.
const SACRIFICE_SHARE: f64 = 0.1;

/// A position whose chance is outside this range is decided. Some share of those is skipped, and a greater share if
/// the lead is more than `CLOSE_LEAD`.
const UNDECIDED: Range<f32> = 0.02..0.98;
const CLOSE_LEAD: i32 = 3;
const SKIPPED_SHARE_IF_CLOSE: f64 = 0.5;
const SKIPPED_SHARE: f64 = 0.9;
/// This share of a position's moves is tried at random, or the network would never learn that it underrates one.
const EXPLORED_SHARE: f64 = 0.25;

/// How to play and label a game.
pub struct Recipe {
    /// Graphs with up to this many edges get the exact value of every move.
    pub exact_edges: usize,
    /// The visits of the tree search for a larger graph. With 0, the network is
    /// not used at all: the games are random, and larger graphs are left out.
    pub visits: usize,
    /// Graphs of more edges than this cost more and teach less, so only some of them are labelled.
    pub frontier: f64,
}

/// What the network should say about a graph or a move.
#[derive(Clone, Copy)]
pub enum Label {
    Missing,
    /// The mover reaches this many of the thresholds, and no more.
    Exact {
        reached: u8,
    },
    /// The tree search gives the mover this chance of reaching one threshold, in 255ths.
    Searched {
        threshold: u8,
        chance: u8,
    },
}

/// A graph with its labels.
pub struct Example {
    pub features: Features,
    pub label: Label,
    pub move_labels: Vec<Label>,
}

impl Example {
    /// The network's log-odds for the graph, and then for each move, as the search gets them.
    pub fn forecasts(&self, weights: &Weights) -> Vec<Row> {
        let forecasts = forecast(InstructionSet::fastest(), weights, &self.features);
        [forecasts.graph].into_iter().chain(forecasts.moves).map(|forecast| forecast.0).collect()
    }
}

/// A position of a game.
struct Turn {
    graph: Graph<Large>,
    /// The mover's lead.
    lead: i32,
}

/// Makes examples, and keeps the exact search's tables from one game to the next.
pub struct Labeller<'a> {
    instructions: InstructionSet,
    tables: Tables,
    weights: &'a Weights,
}

impl<'a> Labeller<'a> {
    /// Creates a labeller whose tables take up to `memory_bytes`.
    pub fn new(weights: &'a Weights, memory_bytes: usize) -> Self {
        Self { instructions: InstructionSet::fastest(), tables: Tables::new(memory_bytes), weights }
    }

    /// Plays one game, and returns its examples.
    pub fn examples(&self, size: Size, recipe: &Recipe, rng: &mut Pcg64) -> Vec<Example> {
        let mut keep_going = |_| true;
        let worker = &mut Worker::new(true, None, &mut keep_going);
        let mut tree = Tree::new(self.instructions, &self.tables, self.weights);
        tree.exact_edges = recipe.exact_edges.saturating_sub(EDGES_SPARED_IN_TREE);

        // Going backward lets each position use what was found about the next.
        let mut examples = Vec::new();
        for turn in self.play(size, recipe, rng).iter().rev() {
            let edges = turn.graph.storage.edges().count();
            let share = (recipe.frontier / edges as f64).powi(FRONTIER_STEEPNESS).min(1.0);
            if edges <= recipe.exact_edges {
                examples.push(self.label_exactly(&turn.graph, worker).expect("nothing stops the search"));
            } else if recipe.visits > 0 && rng.random_bool(share) {
                search(&mut tree, turn, recipe.visits, rng, worker).expect("nothing stops the search");
            }
        }
        examples.extend(tree.nodes.iter().filter_map(label_by_search));
        examples
    }

    /// The positions of one game. It starts with random safe moves, and the network plays the rest.
    fn play(&self, size: Size, recipe: &Recipe, rng: &mut Pcg64) -> Vec<Turn> {
        let mut graph = Board::new(&Position::new(size)).reduce().graph;
        let mut lead = starting_lead(graph.coins, rng);
        let takeover_edges = if recipe.visits == 0 { 0 } else { rng.random_range(TAKEOVER_EDGES) };

        let mut game = Vec::new();
        loop {
            let edges = graph.storage.edges().count();
            if edges < FEWEST_EDGES {
                return game;
            }
            game.push(Turn { graph: graph.clone(), lead });

            let cut = if edges < takeover_edges && rng.random_bool(NETWORK_SHARE) {
                self.likely_cut(&graph, lead, rng)
            } else {
                random_cut(&graph, rng)
            };
            let sacrifice = graph.cut(cut.expect("the graph has edges"));
            graph = graph.compacted();
            lead = sacrifice.coins - lead;
        }
    }

    /// One of the network's best moves. It prefers small sacrifices, so that a lost game stays close.
    fn likely_cut(&self, graph: &Graph<Large>, lead: i32, rng: &mut Pcg64) -> Option<Cut> {
        let forecasts = forecast(self.instructions, self.weights, &Features::of(graph));
        let mut scored = Vec::new();
        for (cut, forecast) in graph.cuts().zip(forecasts.moves) {
            let noise = rng.random_range(0.0..NOISE);
            let score = forecast.chance(lead, graph.coins) + noise - PRICE_OF_A_COIN * graph.length(cut) as f32;
            scored.push((cut, score));
        }
        let (best, _) = scored.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        Some(best)
    }

    fn label_exactly(&self, graph: &Graph<Large>, worker: &mut Worker<'_>) -> Result<Example, Stopped> {
        let mut nets = Vec::new();
        for cut in graph.cuts() {
            nets.push(self.exact_net(graph, cut, worker)?);
        }

        let label = |net: i32| Label::Exact { reached: (threshold(net, graph.coins) + 1).clamp(0, THRESHOLDS) as u8 };
        Ok(Example {
            features: Features::of(graph),
            label: label(nets.iter().copied().max().unwrap_or(0)),
            move_labels: nets.into_iter().map(label).collect(),
        })
    }

    /// What the mover nets by making `cut`.
    fn exact_net(&self, graph: &Graph<Large>, cut: Cut, worker: &mut Worker<'_>) -> Result<i32, Stopped> {
        let mut rest = graph.clone();
        let sacrifice = rest.cut(cut);
        let position = ReducedPosition { sacrifice, graph: rest };

        // These are bounds on what the receiver nets. Most nets are small, so the tests start near 0 and work outward.
        let mut bounds = graph.range();
        while bounds.score().is_none() {
            let beta = graph.rounded_up(1.clamp(bounds.lower() + 1, bounds.upper()));
            let result = null_window_search(self.instructions, &self.tables, worker, &position, beta)?;
            let result = if result >= beta { graph.rounded_up(result) } else { graph.rounded_down(result) };
            bounds = bounds.intersect(Bounds::from_null_window(beta, result));
        }
        Ok(-bounds.lower())
    }
}

/// The first player's lead on a board of `coins` coins. A handicap teaches the thresholds far from 0.
fn starting_lead(coins: i32, rng: &mut Pcg64) -> i32 {
    let most = coins / COINS_PER_HANDICAP;
    let handicap = if rng.random_bool(HANDICAP_SHARE) { rng.random_range(-most..=most) } else { 0 };
    if (handicap + coins) % 2 != 0 {
        return handicap;
    }
    // One coin more or less rules out a draw, so that one threshold decides the game.
    let step = 2 * rng.random_range(0..2) - 1;
    handicap + step
}

/// A safe move, or now and then a small sacrifice.
fn random_cut(graph: &Graph<Large>, rng: &mut Pcg64) -> Option<Cut> {
    let least = graph.cuts().map(|cut| graph.length(cut)).min()?;
    let longest = if rng.random_bool(SACRIFICE_SHARE) { least.max(LONG - 1) } else { least };
    graph.cuts().filter(|&cut| graph.length(cut) <= longest).choose(rng)
}

/// Grows the tree from one position of a game.
fn search(
    tree: &mut Tree<'_>,
    turn: &Turn,
    visits: usize,
    rng: &mut Pcg64,
    worker: &mut Worker<'_>,
) -> Result<(), Stopped> {
    let node = tree.node(&turn.graph, turn.lead, worker)? as usize;

    // A game that is long decided teaches little.
    let is_decided = !UNDECIDED.contains(&tree.nodes[node].value.chance);
    let skipped_share = if turn.lead.abs() <= CLOSE_LEAD { SKIPPED_SHARE_IF_CLOSE } else { SKIPPED_SHARE };
    if is_decided && rng.random_bool(skipped_share) {
        return Ok(());
    }

    for index in 0..tree.nodes[node].branches.len() {
        if !tree.nodes[node].branches[index].value.is_settled && rng.random_bool(EXPLORED_SHARE) {
            tree.visit(node, index, worker)?;
        }
    }

    // The search goes on after one move is found to win, since the others need labels too.
    for _ in 0..visits {
        let Some(index) = select(&tree.nodes[node].branches) else { break };
        tree.visit(node, index, worker)?;
    }
    Ok(())
}

/// The example for a node that has been searched enough. Only the moves that were visited get a label.
fn label_by_search(node: &Node) -> Option<Example> {
    let wanted = threshold(-node.lead, node.graph.coins);
    let visits: u32 = node.branches.iter().map(|branch| branch.visits).sum();
    if visits < FEWEST_VISITS || !(0..THRESHOLDS).contains(&wanted) {
        return None;
    }

    let label = |value: Value| {
        let chance = (f32::from(u8::MAX) * value.chance).round() as u8;
        Label::Searched { threshold: wanted as u8, chance }
    };
    let label_move = |cut| {
        let Some(index) = node.cuts.iter().position(|&other| other == cut) else { return Label::Missing };
        let branch = node.branches[index];
        if branch.visits > 0 || branch.value.is_settled { label(branch.value) } else { Label::Missing }
    };
    Some(Example {
        features: Features::of(&node.graph),
        label: label(node.value),
        move_labels: node.graph.cuts().map(label_move).collect(),
    })
}
