//! The root of the tree search: a chance for each line of a real board.

use super::tree::{Branch, Tree, Value, select};
use crate::Game;
use crate::boxes::search::graph::board::Board;
use crate::boxes::{Line, Position};
use crate::game::after;
use crate::search::worker::{Stopped, Worker};
use crate::search::{Chance, Estimate};

/// The first look at each line must be quick, so it solves only graphs of up to this many edges.
const QUICKLY_SOLVED_EDGES: usize = 16;
/// When lines are ranked, each box that a line gives away costs this much chance, so that a decided game is still
/// played well.
const PRICE_OF_A_BOX: f32 = 0.004;
/// When lines are ranked, a line's chance is discounted by this fraction, divided by the square root of its visits.
const DOUBT: f32 = 0.3;

/// Estimates each of `lines`, until `worker` stops the search or it has nothing more to learn. Unless `every_line` is
/// set, a line that is certain to win ends the search too. Among equal lines, the first counts as best.
pub(crate) fn estimate_lines(
    tree: &mut Tree<'_>,
    position: &Position,
    lines: &[Line],
    every_line: bool,
    worker: &mut Worker<'_>,
) -> Estimate<Line> {
    let board = Board::new(position);
    let mut lines: Vec<(Line, i32)> = lines.iter().map(|&line| (line, board.boxes_given(line))).collect();
    lines.sort_by_key(|&(_, given)| given);
    // Until a line has been visited, it is judged by the position itself and by the boxes that it gives away.
    let reduced = board.reduce();
    let (at_lead, lead) = (tree.first_sight(&reduced.graph), position.lead() + reduced.sacrifice.coins);
    let branches = lines.iter().map(|&(_, given)| Branch::new(Value::guess(at_lead(lead - 2 * given)))).collect();
    let mut root = Root { position, lines: &lines, branches };
    let _ = root.search(tree, exact_edges(reduced.edges()), every_line, worker);

    // A line with few visits may only have been lucky. So it ranks lower, and is not shown above the best line.
    let rank = |&(&(_, given), branch): &(&(Line, i32), Branch)| {
        let Value { chance, is_settled } = branch.value;
        let doubt = if is_settled { 0.0 } else { DOUBT / (1.0 + branch.visits as f32).sqrt() };
        chance * (1.0 - doubt) - if branch.value.is_won() { -1.0 } else { PRICE_OF_A_BOX * given as f32 }
    };
    let mut ranked: Vec<_> = lines.iter().zip(root.branches).collect();
    ranked.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let best = ranked[0].1.value.chance;
    Estimate::new(
        ranked
            .iter()
            .map(|(line, branch)| (line.0, calibrated(branch.value.chance.min(best), reduced.edges())))
            .collect(),
    )
}

/// The largest graphs to solve exactly, below a root of `edges` edges. Solving costs many passes of the network, which
/// pays best where a few solved nodes can settle the root.
fn exact_edges(edges: usize) -> usize {
    if edges <= 31 { 24 } else { 21 }
}

/// The search averages over moves, which pulls its chances toward a half, and multiplying the log-odds by 1.5 undoes
/// that. The factor falls for graphs of more `edges` than a proof can check, since the network knows less about those.
fn calibrated(chance: f32, edges: usize) -> Chance {
    let confidence = (1.5 - (edges as f32 - 36.0) / 24.0).clamp(0.7, 1.5);
    let [winning, losing] = [chance, 1.0 - chance].map(|part| part.clamp(0.0, 1.0).powf(confidence));
    Chance::new(winning / (winning + losing))
}

struct Root<'a> {
    position: &'a Position,
    /// Each line, with the number of boxes that it gives away.
    lines: &'a [(Line, i32)],
    branches: Vec<Branch>,
}

impl Root<'_> {
    fn search(
        &mut self,
        tree: &mut Tree<'_>,
        exact_edges: usize,
        every_line: bool,
        worker: &mut Worker<'_>,
    ) -> Result<(), Stopped> {
        tree.exact_edges = QUICKLY_SOLVED_EDGES;
        for index in 0..self.lines.len() {
            self.visit(tree, index, worker)?;
            self.branches[index].prior = self.branches[index].value.chance;
        }
        tree.exact_edges = exact_edges;
        while let Some(index) = select(&self.branches).filter(|_| !tree.is_full()) {
            if !every_line && self.branches.iter().any(|branch| branch.value.is_won()) {
                break;
            }
            self.visit(tree, index, worker)?;
        }
        Ok(())
    }

    fn visit(&mut self, tree: &mut Tree<'_>, index: usize, worker: &mut Worker<'_>) -> Result<(), Stopped> {
        worker.count_nodes(1)?;
        let (next, branch) = (after(self.position, self.lines[index].0), &mut self.branches[index]);
        let target = match branch.target {
            Some(target) => tree.deepen(target, branch.visits, worker).map(|()| target)?,
            None => tree.target(&Board::new(&next).reduce(), next.lead(), worker)?,
        };
        let value = tree.value(target);
        branch.value = if next.to_move() == self.position.to_move() { value } else { value.for_opponent() };
        (branch.target, branch.visits) = (Some(target), branch.visits + 1);
        Ok(())
    }
}
