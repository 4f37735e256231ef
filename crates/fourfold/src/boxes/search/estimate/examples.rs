//! Plays games, and labels their positions for training.

#![allow(missing_docs, reason = "the fields are public only for the trainer")]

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
        let (whole, moves) = forecast(InstructionSet::fastest(), weights, &self.features);
        [whole].into_iter().chain(moves).map(|forecast| forecast.0).collect()
    }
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
        let (mut tree, mut examples) = (Tree::new(self.instructions, &self.tables, self.weights), Vec::new());
        let mut keep_going = |_| true;
        let worker = &mut Worker::new(true, None, &mut keep_going);
        tree.exact_edges = recipe.exact_edges.saturating_sub(2);
        // Going backward lets each position use what was found about the next.
        for (graph, lead) in self.play(size, recipe, rng).iter().rev() {
            let edges = graph.storage.edges().count();
            let share = (recipe.frontier / edges as f64).powi(6).min(1.0);
            if edges <= recipe.exact_edges {
                examples.push(self.label_exactly(graph, worker).expect("nothing stops the search"));
            } else if recipe.visits > 0 && rng.random_bool(share) {
                search(&mut tree, graph, *lead, recipe.visits, rng, worker).expect("nothing stops the search");
            }
        }
        examples.extend(tree.nodes.iter().filter_map(label_by_search));
        examples
    }

    /// The graphs of one game, each with its mover's lead. It starts with random safe moves, and the network
    /// plays the rest.
    fn play(&self, size: Size, recipe: &Recipe, rng: &mut Pcg64) -> Vec<(Graph<Large>, i32)> {
        let mut graph = Board::new(&Position::new(size)).reduce().graph;
        // A handicap teaches the other thresholds. Its parity rules out a draw, so that one threshold decides.
        let handicap = if rng.random_bool(0.2) { rng.random_range(-graph.coins / 3..=graph.coins / 3) } else { 0 };
        let mut lead = handicap + if (handicap + graph.coins) % 2 == 0 { 2 * rng.random_range(0..2) - 1 } else { 0 };
        let network_from = if recipe.visits == 0 { 0 } else { rng.random_range(24..70) };
        let mut game = Vec::new();
        while let edges @ FEWEST_EDGES.. = graph.storage.edges().count() {
            game.push((graph.clone(), lead));
            let cut = match edges < network_from && rng.random_bool(0.9) {
                true => self.likely_cut(&graph, lead, rng),
                false => random_cut(&graph, rng),
            };
            let Some(sacrifice) = cut.map(|cut| graph.cut(cut)) else { break };
            (graph, lead) = (graph.compacted(), sacrifice.coins - lead);
        }
        game
    }

    /// One of the network's best moves. It prefers small sacrifices, so that a lost game stays close.
    fn likely_cut(&self, graph: &Graph<Large>, lead: i32, rng: &mut Pcg64) -> Option<Cut> {
        let forecasts = forecast(self.instructions, self.weights, &Features::of(graph)).1;
        let scored = graph.cuts().zip(forecasts).map(|(cut, forecast)| {
            let noise = rng.random_range(0.0..0.15);
            (cut, forecast.chance(lead, graph.coins) + noise - 0.04 * graph.length(cut) as f32)
        });
        scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cut, _)| cut)
    }

    fn label_exactly(&self, graph: &Graph<Large>, worker: &mut Worker<'_>) -> Result<Example, Stopped> {
        let mut nets = Vec::new();
        for cut in graph.cuts() {
            let mut rest = graph.clone();
            let position = ReducedPosition { sacrifice: rest.cut(cut), graph: rest };
            let mut bounds = graph.range();
            while bounds.score().is_none() {
                let beta = graph.rounded_up(1.clamp(bounds.lower() + 1, bounds.upper()));
                let result = null_window_search(self.instructions, &self.tables, worker, &position, beta)?;
                let result = if result >= beta { graph.rounded_up(result) } else { graph.rounded_up(result - 1) };
                bounds = bounds.intersect(Bounds::from_null_window(beta, result));
            }
            nets.push(-bounds.lower());
        }
        let label = |net: i32| Label::Exact { reached: (threshold(net, graph.coins) + 1).clamp(0, THRESHOLDS) as u8 };
        Ok(Example {
            features: Features::of(graph),
            label: label(nets.iter().copied().max().unwrap_or(0)),
            move_labels: nets.into_iter().map(label).collect(),
        })
    }
}

/// A safe move, or now and then a small sacrifice.
fn random_cut(graph: &Graph<Large>, rng: &mut Pcg64) -> Option<Cut> {
    let least = graph.cuts().map(|cut| graph.length(cut)).min()?;
    let longest = if rng.random_bool(0.1) { least.max(LONG - 1) } else { least };
    graph.cuts().filter(|&cut| graph.length(cut) <= longest).choose(rng)
}

/// Grows the tree from one position of a game.
fn search(
    tree: &mut Tree<'_>,
    graph: &Graph<Large>,
    lead: i32,
    visits: usize,
    rng: &mut Pcg64,
    worker: &mut Worker<'_>,
) -> Result<(), Stopped> {
    let node = tree.node(graph, lead, worker)? as usize;
    // A game that is long decided teaches little.
    if !(0.02..0.98).contains(&tree.nodes[node].value.chance) && rng.random_bool(if lead.abs() > 3 { 0.9 } else { 0.5 })
    {
        return Ok(());
    }
    // Some moves are tried at random, or the network would never learn that it underrates one.
    for index in 0..tree.nodes[node].branches.len() {
        if !tree.nodes[node].branches[index].value.is_settled && rng.random_bool(0.25) {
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
    let label =
        |value: Value| Label::Searched { threshold: wanted as u8, chance: (255.0 * value.chance).round() as u8 };
    let label_move = |cut| {
        let branch = node.cuts.iter().position(|&other| other == cut).map(|index| node.branches[index]);
        let searched = branch.filter(|branch| branch.visits > 0 || branch.value.is_settled);
        searched.map_or(Label::Missing, |branch| label(branch.value))
    };
    (visits >= FEWEST_VISITS && (0..THRESHOLDS).contains(&wanted)).then(|| Example {
        features: Features::of(&node.graph),
        label: label(node.value),
        move_labels: node.graph.cuts().map(label_move).collect(),
    })
}
