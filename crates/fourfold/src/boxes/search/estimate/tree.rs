//! Monte Carlo tree search, with the network in place of random playouts.
//!
//! A node is a graph and its mover's lead. Transpositions share a node, so a node's chance is recomputed from its
//! moves after each visit, and is not a running total. A small graph is solved exactly. Its node is then *settled*,
//! and so is any node that settled nodes decide.

use std::collections::HashMap;

use super::features::Features;
use super::network::{Forecast, forecast};
use super::weights::Weights;
use crate::boxes::search::Tables;
use crate::boxes::search::graph::board::ReducedPosition;
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::{Cut, Graph, Sacrifice, Storage};
use crate::boxes::search::kernel::{graph_key, null_window_search};
use crate::boxes::search::keys::scalar::Encoder;
use crate::platform::InstructionSet;
use crate::search::Bounds;
use crate::search::transposition::TranspositionTable;
use crate::search::worker::{Stopped, Worker};

/// How much `select` favours moves with few visits.
const EXPLORATION: f32 = 0.6;
/// `select` adds this to the sum of the priors that it divides by, which can be 0.
const PRIOR_SMOOTHING: f32 = 0.05;
/// How much `back_up` favours the better moves. A move that is worse by 0.1 counts e^(0.1 x this) times less.
const SHARPNESS: f32 = 20.0;
/// In `back_up`, the network's first chance for a node counts as this many visits, and that for a move as this many.
const VISITS_OF_FIRST_CHANCE: f32 = 1.0;
const VISITS_OF_PRIOR: f32 = 0.25;
/// The tree stops growing at this many moves, which take about 8 MiB with their nodes. A node counts as at least
/// `SMALLEST_NODE` moves, so that a tree of solved nodes does not grow for far longer.
const MOST_BRANCHES: usize = 150_000;
const SMALLEST_NODE: usize = 24;
/// The network takes about as long for each move of a graph as the exact search takes for this many nodes.
const NODES_PER_MOVE: u64 = 8;

/// A player's chance of winning, with a draw as half.
#[derive(Clone, Copy)]
pub(super) struct Value {
    pub chance: f32,
    /// Whether the chance is exact, so that more visits would not change it.
    pub is_settled: bool,
}

impl Value {
    pub fn guess(chance: f32) -> Self {
        Self { chance, is_settled: false }
    }

    fn of_margin(margin: i32) -> Self {
        Self { chance: (margin.signum() + 1) as f32 / 2.0, is_settled: true }
    }

    pub fn for_opponent(self) -> Self {
        Self { chance: 1.0 - self.chance, ..self }
    }

    pub fn is_won(self) -> bool {
        self.is_settled && self.chance == 1.0
    }
}

/// What the search knows about one move.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// The value for the player who makes the move.
    pub value: Value,
    /// The first chance that the move was given. It decides how much the move is explored.
    pub prior: f32,
    pub visits: u32,
    /// Where the move leads, once it has been visited.
    pub target: Option<Target>,
}

impl Branch {
    pub fn new(value: Value) -> Self {
        Self { value, prior: value.chance, visits: 0, target: None }
    }
}

/// The nodes between which the receiver of a sacrifice chooses.
#[derive(Clone, Copy)]
pub(super) struct Target {
    /// The node after taking every coin, where the receiver moves.
    pub taking: u32,
    /// The node after double-dealing, where the other player moves.
    double_dealing: Option<u32>,
}

pub(super) struct Node {
    pub graph: Graph<Large>,
    pub lead: i32,
    pub value: Value,
    /// The network's chance for the graph, before any search.
    first_chance: f32,
    pub cuts: Vec<Cut>,
    pub branches: Vec<Branch>,
}

pub(crate) struct Tree<'a> {
    instructions: InstructionSet,
    tables: &'a Tables,
    weights: &'a Weights,
    /// A graph with at most this many edges is solved exactly. The tree's user sets this.
    pub(super) exact_edges: usize,
    pub(super) nodes: Vec<Node>,
    /// The index in `nodes` for each graph's key and lead.
    numbers: HashMap<(u128, i32), u32>,
    /// The size of the tree, counted as for `MOST_BRANCHES`.
    branches: usize,
    encoder: Encoder,
}

impl<'a> Tree<'a> {
    pub fn new(instructions: InstructionSet, tables: &'a Tables, weights: &'a Weights) -> Self {
        Self {
            instructions,
            tables,
            weights,
            exact_edges: 0,
            nodes: Vec::new(),
            numbers: HashMap::new(),
            branches: 0,
            encoder: Encoder::default(),
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.branches >= MOST_BRANCHES
    }

    /// The network's forecast for a graph. This makes no node.
    pub(super) fn first_sight(&self, graph: &Graph<Large>) -> Forecast {
        forecast(self.instructions, self.weights, &Features::of(&graph.compacted())).graph
    }

    /// Finds or adds the nodes for a position whose mover has `lead`.
    pub(super) fn target(
        &mut self,
        position: &ReducedPosition,
        lead: i32,
        worker: &mut Worker<'_>,
    ) -> Result<Target, Stopped> {
        let Sacrifice { coins, double_dealing_cost } = position.sacrifice;
        let taking = self.node(&position.graph, lead + coins, worker)?;
        if !position.sacrifice.allows_double_dealing() {
            return Ok(Target { taking, double_dealing: None });
        }

        // The other player moves after a double-deal, so that node has the other player's lead.
        let lead_after_double_dealing = lead + coins - 2 * double_dealing_cost;
        let double_dealing = self.node(&position.graph, -lead_after_double_dealing, worker)?;
        Ok(Target { taking, double_dealing: Some(double_dealing) })
    }

    /// The value for the player who chooses between a target's nodes.
    pub(super) fn value(&self, target: Target) -> Value {
        let taking = self.nodes[target.taking as usize].value;
        let Some(node) = target.double_dealing else { return taking };
        let declining = self.nodes[node as usize].value.for_opponent();
        if taking.is_won() || declining.is_won() || (taking.is_settled && declining.is_settled) {
            return Value { chance: taking.chance.max(declining.chance), is_settled: true };
        }
        // One choice wins if the rest is good for its mover, and the other if it is bad, so their chances add up.
        Value::guess((taking.chance + declining.chance).min(1.0))
    }

    /// Searches a little further below a target that is not settled.
    pub(super) fn deepen(&mut self, target: Target, visits: u32, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        let is_open = |node: u32| !self.nodes[node as usize].value.is_settled;
        // While both choices are open, they take turns.
        let node = match target.double_dealing {
            Some(node) if is_open(node) && (visits % 2 == 1 || !is_open(target.taking)) => node,
            _ => target.taking,
        };
        if is_open(node)
            && let Some(index) = select(&self.nodes[node as usize].branches)
        {
            self.visit(node as usize, index, worker)?;
        }
        Ok(())
    }

    /// Visits one move of a node, and updates the node's value.
    pub(super) fn visit(&mut self, node: usize, index: usize, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        let Branch { target, visits, .. } = self.nodes[node].branches[index];
        match target {
            Some(target) => self.deepen(target, visits, worker)?,
            None => self.add_target(node, index, worker)?,
        }
        self.nodes[node].branches[index].visits += 1;
        self.update_value(node);
        Ok(())
    }

    /// Makes one move of a node for the first time.
    fn add_target(&mut self, node: usize, index: usize, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        let parent = &self.nodes[node];
        let mut graph = parent.graph.clone();
        let sacrifice = graph.cut(parent.cuts[index]);
        let receivers_lead = -parent.lead;

        let target = self.target(&ReducedPosition { sacrifice, graph }, receivers_lead, worker)?;
        self.nodes[node].branches[index].target = Some(target);
        Ok(())
    }

    /// Recomputes the values of a node and of all its moves, since other paths may have changed the nodes below any.
    fn update_value(&mut self, node: usize) {
        for index in 0..self.nodes[node].branches.len() {
            if let Some(target) = self.nodes[node].branches[index].target {
                self.nodes[node].branches[index].value = self.value(target).for_opponent();
            }
        }
        let node = &mut self.nodes[node];
        node.value = back_up(node.first_chance, &node.branches);
    }

    /// Finds or adds the node for a graph whose mover has `lead`, and returns its index.
    pub(super) fn node(&mut self, graph: &Graph<Large>, lead: i32, worker: &mut Worker<'_>) -> Result<u32, Stopped> {
        let key = graph_key(self.instructions, &mut self.encoder, graph);
        if let Some(&number) = self.numbers.get(&(key, lead)) {
            return Ok(number);
        }

        let node = match self.exact_value(graph, key, lead, worker)? {
            Some(value) => {
                // A solved node is never visited, so it does not keep its edges.
                let graph = Graph { storage: Large::default(), ..*graph };
                Node { graph, lead, value, first_chance: value.chance, cuts: Vec::new(), branches: Vec::new() }
            }
            None => self.evaluate(graph.compacted(), lead, worker)?,
        };

        let number = self.nodes.len() as u32;
        self.branches += node.branches.len().max(SMALLEST_NODE);
        self.nodes.push(node);
        self.numbers.insert((key, lead), number);
        Ok(number)
    }

    /// The exact value, if the transposition table has it or the graph is small enough to solve.
    fn exact_value(
        &self,
        graph: &Graph<Large>,
        key: u128,
        lead: i32,
        worker: &mut Worker<'_>,
    ) -> Result<Option<Value>, Stopped> {
        let mut net = self.tables.transpositions.probe(key).intersect(graph.range());
        let is_small = graph.storage.edges().count() <= self.exact_edges;
        loop {
            debug_assert!(net.lower() <= net.upper());
            let margin = Bounds::new(lead + net.lower(), lead + net.upper());
            if margin.outcome().is_some() {
                return Ok(Some(Value::of_margin(margin.lower())));
            }
            if !is_small {
                return Ok(None);
            }

            // Ask whether the mover draws, or once that is proven, whether the mover wins.
            let wanted_margin = if margin.lower() == 0 { 1 } else { 0 };
            let beta = graph.rounded_up(wanted_margin - lead);
            let position = ReducedPosition { sacrifice: Sacrifice::default(), graph: graph.clone() };
            let result = null_window_search(self.instructions, self.tables, worker, &position, beta)?;
            net = net.intersect(Bounds::from_null_window(beta, result));
        }
    }

    /// Makes a node from the network's forecasts.
    fn evaluate(&self, graph: Graph<Large>, lead: i32, worker: &mut Worker<'_>) -> Result<Node, Stopped> {
        let features = Features::of(&graph);
        worker.count_nodes(NODES_PER_MOVE * features.moves.len() as u64)?;
        let forecasts = forecast(self.instructions, self.weights, &features);

        let mut cuts = Vec::with_capacity(forecasts.moves.len());
        let mut branches = Vec::with_capacity(forecasts.moves.len());
        for (index, cut) in graph.cuts().enumerate() {
            if features.has_earlier_twin(index) {
                continue;
            }
            let value = if loses_for_certain(Sacrifice::new(cut, graph.length(cut)), lead) {
                Value::of_margin(-1)
            } else {
                Value::guess(forecasts.moves[index].chance(lead, graph.coins))
            };
            cuts.push(cut);
            branches.push(Branch::new(value));
        }

        let first_chance = forecasts.graph.chance(lead, graph.coins);
        Ok(Node { graph, lead, value: back_up(first_chance, &branches), first_chance, cuts, branches })
    }
}

/// Whether a player with this `lead` loses by making the `sacrifice`. The receiver of a long chain or a loop nets at
/// least the average of the two choices.
fn loses_for_certain(sacrifice: Sacrifice, lead: i32) -> bool {
    sacrifice.allows_double_dealing() && sacrifice.coins - sacrifice.double_dealing_cost > lead
}

/// The unsettled move with the highest upper confidence bound, in the manner of AlphaZero's PUCT.
pub(super) fn select(branches: &[Branch]) -> Option<usize> {
    let open = (0..branches.len()).filter(|&index| !branches[index].value.is_settled);
    let visits: u32 = branches.iter().map(|branch| branch.visits).sum();
    let priors: f32 = open.clone().map(|index| branches[index].prior).sum();
    let spread = EXPLORATION * (visits as f32).sqrt() / (priors + PRIOR_SMOOTHING);

    let upper_confidence = |branch: &Branch| branch.value.chance + spread * branch.prior / (1 + branch.visits) as f32;
    open.max_by(|&a, &b| upper_confidence(&branches[a]).total_cmp(&upper_confidence(&branches[b])))
}

/// A node's value, from its moves and from the network's first chance for it.
///
/// The best move's chance alone would overrate a move that was merely lucky in its few visits. So this averages the
/// moves, and favours those that are good and well searched.
fn back_up(first_chance: f32, branches: &[Branch]) -> Value {
    let best = branches.iter().map(|branch| branch.value.chance).fold(0.0, f32::max);
    if branches.iter().all(|branch| branch.value.is_settled) || branches.iter().any(|branch| branch.value.is_won()) {
        return Value { chance: best, is_settled: true };
    }

    let mut weighted_chances = 0.0;
    let mut weights = 0.0;
    let mut visits = 0.0;
    for branch in branches {
        let weight = (branch.visits as f32 + VISITS_OF_PRIOR) * (SHARPNESS * (branch.value.chance - best)).exp();
        weighted_chances += weight * branch.value.chance;
        weights += weight;
        visits += branch.visits as f32;
    }

    let trust = VISITS_OF_FIRST_CHANCE / (VISITS_OF_FIRST_CHANCE + visits);
    Value::guess(trust * first_chance + (1.0 - trust) * weighted_chances / weights)
}
