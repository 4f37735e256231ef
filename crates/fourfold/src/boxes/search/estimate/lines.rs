//! The root of the tree search: a chance for each line of a real board.

use super::tree::{Branch, Tree, Value, select};
use crate::Game;
use crate::boxes::search::graph::board::{Board, Candidate};
use crate::boxes::{Line, Position};
use crate::game::after;
use crate::search::worker::{Stopped, Worker};
use crate::search::{Chance, Estimate};

/// The first look at each line must be quick, so it solves only graphs of up to this many edges.
const QUICKLY_SOLVED_EDGES: usize = 16;
/// After that, it solves graphs of up to this many. Solving costs many passes of the network, which pays best below a
/// small root, where a few solved nodes can settle it.
const SOLVED_EDGES: usize = 21;
const SOLVED_EDGES_BELOW_SMALL_ROOT: usize = 24;
const SMALL_ROOT_EDGES: usize = 31;

/// When lines are ranked, each box that a line gives away costs this much chance, so that a decided game is still
/// played well.
const PRICE_OF_A_BOX: f32 = 0.004;
/// When lines are ranked, a line's chance is discounted by this fraction, divided by the square root of its visits.
const DOUBT: f32 = 0.3;
/// This bonus ranks a line that is certain to win above every other.
const CERTAIN_WIN_BONUS: f32 = 1.0;

/// The search averages over moves, which pulls its chances toward a half. Multiplying the log-odds by this undoes that.
const FULL_CONFIDENCE: f32 = 1.5;
/// The network knows less about graphs of more edges than a proof can check. Beyond those, the factor falls by 1 in
/// every `EDGES_PER_LOST_CONFIDENCE` edges, until it reaches `LEAST_CONFIDENCE`.
const CHECKED_EDGES: f32 = 36.0;
const EDGES_PER_LOST_CONFIDENCE: f32 = 24.0;
const LEAST_CONFIDENCE: f32 = 0.7;

/// Estimates each of `lines`, until `worker` stops the search or it has nothing more to learn. Unless `every_line` is
/// set, a line that is certain to win ends the search too. Among equal lines, the first counts as best.
pub(crate) fn estimate_lines(
    tree: &mut Tree<'_>,
    position: &Position,
    lines: &[Line],
    every_line: bool,
    worker: &mut Worker<'_>,
) -> Estimate<Line> {
    let mut root = Root::new(tree, position, lines);
    // Being stopped is the usual end of this search, and what it has learnt by then is the estimate.
    let _ = root.search(tree, every_line, worker);
    root.estimate()
}

struct Root<'a> {
    position: &'a Position,
    /// The number of edges in the position's graph.
    edges: usize,
    /// The lines, with the smallest sacrifices first. Each has the branch with the same index.
    candidates: Vec<Candidate>,
    branches: Vec<Branch>,
}

impl<'a> Root<'a> {
    fn new(tree: &Tree<'_>, position: &'a Position, lines: &[Line]) -> Self {
        let board = Board::new(position);
        let candidate = |&line: &Line| Candidate { line, boxes_given: board.boxes_given(line) };
        let mut candidates: Vec<Candidate> = lines.iter().map(candidate).collect();
        candidates.sort_by_key(|candidate| candidate.boxes_given);

        // Until a line has been visited, it is judged by the position itself and by the boxes that it gives away.
        let reduced = board.reduce();
        let forecast = tree.first_sight(&reduced.graph);
        let lead = position.lead() + reduced.sacrifice.coins;
        let unvisited = |candidate: &Candidate| {
            let chance = forecast.chance(lead - 2 * candidate.boxes_given, reduced.graph.coins);
            Branch::new(Value::guess(chance))
        };
        let branches = candidates.iter().map(unvisited).collect();
        Self { position, edges: reduced.edges(), candidates, branches }
    }

    fn search(&mut self, tree: &mut Tree<'_>, every_line: bool, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        tree.exact_edges = QUICKLY_SOLVED_EDGES;
        for index in 0..self.branches.len() {
            self.visit(tree, index, worker)?;
            self.branches[index].prior = self.branches[index].value.chance;
        }

        tree.exact_edges = if self.edges <= SMALL_ROOT_EDGES { SOLVED_EDGES_BELOW_SMALL_ROOT } else { SOLVED_EDGES };
        while let Some(index) = select(&self.branches) {
            let is_answered = !every_line && self.branches.iter().any(|branch| branch.value.is_won());
            if is_answered || tree.is_full() {
                break;
            }
            self.visit(tree, index, worker)?;
        }
        Ok(())
    }

    fn visit(&mut self, tree: &mut Tree<'_>, index: usize, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        worker.count_nodes(1)?;
        let next = after(self.position, self.candidates[index].line);
        let branch = &mut self.branches[index];
        let target = match branch.target {
            Some(target) => {
                tree.deepen(target, branch.visits, worker)?;
                target
            }
            None => tree.target(&Board::new(&next).reduce(), next.lead(), worker)?,
        };

        let value = tree.value(target);
        branch.value = if next.to_move() == self.position.to_move() { value } else { value.for_opponent() };
        branch.target = Some(target);
        branch.visits += 1;
        Ok(())
    }

    /// The lines and their chances, from best to worst.
    fn estimate(&self) -> Estimate<Line> {
        let mut order: Vec<usize> = (0..self.branches.len()).collect();
        order.sort_by(|&a, &b| self.rank(b).total_cmp(&self.rank(a)));

        // A line that ranks lower for having few visits is not shown with a better chance than the best line.
        let best_chance = self.branches[order[0]].value.chance;
        let chance = |index: usize| calibrated(self.branches[index].value.chance.min(best_chance), self.edges);
        Estimate::new(order.into_iter().map(|index| (self.candidates[index].line, chance(index))).collect())
    }

    /// Higher is better.
    fn rank(&self, index: usize) -> f32 {
        let Branch { value, visits, .. } = self.branches[index];
        if value.is_won() {
            return value.chance + CERTAIN_WIN_BONUS;
        }
        // A line with few visits may only have been lucky.
        let doubt = if value.is_settled { 0.0 } else { DOUBT / (1.0 + visits as f32).sqrt() };
        value.chance * (1.0 - doubt) - PRICE_OF_A_BOX * self.candidates[index].boxes_given as f32
    }
}

/// Multiplies the log-odds of `chance` by the confidence for a root of `edges` edges.
fn calibrated(chance: f32, edges: usize) -> Chance {
    let lost_confidence = (edges as f32 - CHECKED_EDGES) / EDGES_PER_LOST_CONFIDENCE;
    let confidence = (FULL_CONFIDENCE - lost_confidence).clamp(LEAST_CONFIDENCE, FULL_CONFIDENCE);
    let winning = chance.clamp(0.0, 1.0).powf(confidence);
    let losing = (1.0 - chance).clamp(0.0, 1.0).powf(confidence);
    Chance::new(winning / (winning + losing))
}
