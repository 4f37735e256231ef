//! Monte Carlo tree search, with the network in place of random playouts.
//!
//! A node is a graph and its mover's lead. Transpositions share a node, so a node's chance is recomputed from its
//! moves after each visit, and is not a running total. A small graph is solved exactly. Its node is then *settled*,
//! and so is any node that settled nodes decide.

use std::collections::HashMap;

use super::features::Features;
use super::network::forecast;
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
    numbers: HashMap<(u128, i32), u32>,
    branches: usize,
    encoder: Encoder,
}

impl<'a> Tree<'a> {
    pub fn new(instructions: InstructionSet, tables: &'a Tables, weights: &'a Weights) -> Self {
        let (nodes, numbers, encoder) = Default::default();
        Self { instructions, tables, weights, exact_edges: 0, nodes, numbers, branches: 0, encoder }
    }

    pub(super) fn is_full(&self) -> bool {
        self.branches >= MOST_BRANCHES
    }

    /// The network's chances for a graph, at each lead. This makes no node.
    pub(super) fn first_sight(&self, graph: &Graph<Large>) -> impl Fn(i32) -> f32 + use<> {
        let (coins, whole) =
            (graph.coins, forecast(self.instructions, self.weights, &Features::of(&graph.compacted())).0);
        move |lead| whole.chance(lead, coins)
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
        let double_dealing = match double_dealing_cost {
            0 => None,
            cost => Some(self.node(&position.graph, 2 * cost - lead - coins, worker)?),
        };
        Ok(Target { taking, double_dealing })
    }

    /// The value for the player who chooses between a target's nodes.
    pub(super) fn value(&self, target: Target) -> Value {
        let taking = self.nodes[target.taking as usize].value;
        let Some(node) = target.double_dealing else { return taking };
        let declining = self.nodes[node as usize].value.for_opponent();
        if taking.is_won() || declining.is_won() || taking.is_settled && declining.is_settled {
            return Value { chance: taking.chance.max(declining.chance), is_settled: true };
        }
        // One choice wins if the rest is good for its mover, and the other if it is bad, so their chances add up.
        Value::guess((taking.chance + declining.chance).min(1.0))
    }

    /// Searches a little further below a target that is not settled.
    pub(super) fn deepen(&mut self, target: Target, visits: u32, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        let is_open = |node: u32| !self.nodes[node as usize].value.is_settled;
        let other = target.double_dealing.filter(|&node| is_open(node) && (visits % 2 == 1 || !is_open(target.taking)));
        let node = other.unwrap_or(target.taking) as usize;
        match select(&self.nodes[node].branches).filter(|_| !self.nodes[node].value.is_settled) {
            Some(index) => self.visit(node, index, worker),
            None => Ok(()),
        }
    }

    /// Visits one move of a node, and updates the node's value.
    pub(super) fn visit(&mut self, node: usize, index: usize, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        let Branch { target, visits, .. } = self.nodes[node].branches[index];
        if let Some(target) = target {
            self.deepen(target, visits, worker)?;
        } else {
            let Node { graph, lead, cuts, .. } = &self.nodes[node];
            let (mut graph, lead) = (graph.clone(), *lead);
            let sacrifice = graph.cut(cuts[index]);
            let target = self.target(&ReducedPosition { sacrifice, graph }, -lead, worker)?;
            self.nodes[node].branches[index].target = Some(target);
        }
        let mut branches = std::mem::take(&mut self.nodes[node].branches);
        branches[index].visits += 1;
        // Other paths may have changed the nodes below any move.
        for branch in &mut branches {
            branch.value = branch.target.map_or(branch.value, |target| self.value(target).for_opponent());
        }
        let node = &mut self.nodes[node];
        (node.value, node.branches) = (back_up(node.first_chance, &branches), branches);
        Ok(())
    }

    pub(super) fn node(&mut self, graph: &Graph<Large>, lead: i32, worker: &mut Worker<'_>) -> Result<u32, Stopped> {
        let key = graph_key(self.instructions, &mut self.encoder, graph);
        if let Some(&number) = self.numbers.get(&(key, lead)) {
            return Ok(number);
        }
        let node = match self.exact_value(graph, key, lead, worker)? {
            Some(value) => {
                let graph = Graph { storage: Large::default(), ..*graph };
                Node { graph, lead, value, first_chance: value.chance, cuts: Vec::new(), branches: Vec::new() }
            }
            None => self.evaluate(graph.compacted(), lead, worker)?,
        };
        self.branches += node.branches.len().max(SMALLEST_NODE);
        self.nodes.push(node);
        self.numbers.insert((key, lead), self.nodes.len() as u32 - 1);
        Ok(self.nodes.len() as u32 - 1)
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
            let margin = Bounds::new(lead + net.lower(), lead + net.upper());
            if margin.outcome().is_some() || !is_small {
                return Ok(margin.outcome().map(|_| Value::of_margin(margin.lower())));
            }
            let beta = graph.rounded_up(i32::from(margin.lower() == 0) - lead);
            let position = ReducedPosition { sacrifice: Sacrifice::default(), graph: graph.clone() };
            let result = null_window_search(self.instructions, self.tables, worker, &position, beta)?;
            net = net.intersect(Bounds::from_null_window(beta, result));
        }
    }

    fn evaluate(&self, graph: Graph<Large>, lead: i32, worker: &mut Worker<'_>) -> Result<Node, Stopped> {
        let features = Features::of(&graph);
        worker.count_nodes(NODES_PER_MOVE * features.moves.len() as u64)?;
        let (whole, moves) = forecast(self.instructions, self.weights, &features);
        let (mut cuts, mut branches) = (Vec::with_capacity(moves.len()), Vec::with_capacity(moves.len()));
        for (index, (cut, forecast)) in graph.cuts().zip(&moves).enumerate() {
            // The edges of a joint are listed together.
            if features.moves[index.saturating_sub(3)..index]
                .iter()
                .any(|other| other.is_twin_of(&features.moves[index]))
            {
                continue;
            }
            let sacrifice = Sacrifice::new(cut, graph.length(cut));
            // The receiver of a long chain or a loop nets at least the average of the two choices.
            let is_lost = sacrifice.double_dealing_cost > 0 && sacrifice.coins - sacrifice.double_dealing_cost > lead;
            cuts.push(cut);
            branches.push(Branch::new(match is_lost {
                true => Value::of_margin(-1),
                false => Value::guess(forecast.chance(lead, graph.coins)),
            }));
        }
        let first_chance = whole.chance(lead, graph.coins);
        Ok(Node { graph, lead, value: back_up(first_chance, &branches), first_chance, cuts, branches })
    }
}

/// The unsettled move with the highest upper confidence bound, in the manner of AlphaZero's PUCT.
pub(super) fn select(branches: &[Branch]) -> Option<usize> {
    let open = || branches.iter().enumerate().filter(|(_, branch)| !branch.value.is_settled);
    let visits: u32 = branches.iter().map(|branch| branch.visits).sum();
    let priors: f32 = open().map(|(_, branch)| branch.prior).sum();
    let spread = EXPLORATION * (visits as f32).sqrt() / (priors + 0.05);
    let upper_confidence = |branch: &Branch| branch.value.chance + spread * branch.prior / (1 + branch.visits) as f32;
    open().max_by(|(_, a), (_, b)| upper_confidence(a).total_cmp(&upper_confidence(b))).map(|(index, _)| index)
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
    let (mut sum, mut weights, mut visits) = (0.0, 0.0, 0.0);
    for branch in branches {
        let weight = (branch.visits as f32 + VISITS_OF_PRIOR) * (SHARPNESS * (branch.value.chance - best)).exp();
        (sum, weights, visits) = (sum + weight * branch.value.chance, weights + weight, visits + branch.visits as f32);
    }
    let trust = VISITS_OF_FIRST_CHANCE / (VISITS_OF_FIRST_CHANCE + visits);
    Value::guess(trust * first_chance + (1.0 - trust) * sum / weights)
}
