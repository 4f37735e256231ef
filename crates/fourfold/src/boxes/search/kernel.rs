//! The null-window search.
//!
//! Every bound that it returns or stores has the parity of its graph's coins, as the score does.

use super::board::Reduced;
use super::dispatch::Dispatch;
use super::graph::{Component, Cut, Gift, Graph, LONG, Stage, Storage};
use super::huge;
use super::key::Encoder;
use super::large::Large;
use super::order;
use super::small::Small;
use crate::platform::InstructionSet;
use crate::search::Bounds;
use crate::search::Table;
use crate::search::abdada::{BusyNodes, DEFERRAL_PENALTY};
use crate::search::wide_table::WideTable;
use crate::search::worker::{Stopped, Worker};

/// With fewer joints, a subtree is too small to be worth sharing between threads.
const SHARED_WORK_JOINTS: i32 = 7;
/// Graphs with up to this many joints go in the dense table.
const DENSE_JOINTS: i32 = 3;

/// Graphs with few joints are few and often met, so they are kept close together in `dense`.
#[derive(Clone, Copy)]
pub(in crate::boxes) struct Tables<'a> {
    pub dense: &'a WideTable,
    pub full: &'a WideTable,
}

impl<'a> Tables<'a> {
    #[inline(always)]
    pub(super) fn holding<S>(self, graph: &Graph<S>) -> &'a WideTable {
        std::hint::select_unpredictable(graph.joints <= DENSE_JOINTS, self.dense, self.full)
    }

    /// The bound that settles a test of `graph` at `beta`, if its entry or its coins give one.
    #[inline(always)]
    pub(super) fn probe<S: Storage>(self, graph: &Graph<S>, key: u128, beta: i32) -> Option<i32> {
        self.holding(graph).get(key).meet(graph.range()).answer(beta)
    }
}

/// Tests whether the mover nets at least `beta` from here on. A result of `beta` or more is a
/// lower bound on that, and a smaller one is an upper bound.
pub(in crate::boxes) fn test(
    instructions: InstructionSet,
    tables: Tables<'_>,
    worker: &mut Worker<'_>,
    position: &Reduced,
    beta: i32,
) -> Result<i32, Stopped> {
    Kernel::new(instructions, tables, worker).test(position, huge::MOST_JOINTS, beta)
}

/// `test`, for a player who is given `gift` and then faces a graph of `coins`, which `rest` tests.
#[inline(always)]
pub(super) fn receive(
    gift: Gift,
    coins: i32,
    beta: i32,
    mut rest: impl FnMut(i32) -> Result<i32, Stopped>,
) -> Result<i32, Stopped> {
    let mut keeping = i32::MIN;
    if gift.returnable > 0 {
        // Taking all and handing back average out to this, so the better is at least that.
        let assured = gift.coins - gift.returnable + (coins & 1);
        if assured >= beta {
            return Ok(assured);
        }
        let after_handing_back = gift.coins - 2 * gift.returnable;
        keeping = after_handing_back - rest(after_handing_back + 1 - beta)?;
    }
    Ok(if keeping >= beta { keeping } else { keeping.max(gift.coins + rest(beta - gift.coins)?) })
}

/// A move of a node that is being searched.
#[derive(Clone, Copy)]
struct Child<'a> {
    /// Names the graph that the move leads to.
    key: u128,
    table: &'a WideTable,
    /// Where that graph is in the kernel's stack of them.
    child: usize,
    gift: Gift,
    rank: i32,
}

/// One thread's search.
pub(super) struct Kernel<'a, 'w> {
    #[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "only x86-64 has a choice"))]
    pub instructions: InstructionSet,
    pub tables: Tables<'a>,
    pub worker: &'a mut Worker<'w>,
    pub encoder: Encoder,
    /// The untried moves of every node on the way to this one.
    moves: Vec<Child<'a>>,
    /// The graphs that those moves lead to.
    pub small: Vec<Graph<Small>>,
    pub large: Vec<Graph<Large>>,
}

impl<'a, 'w> Kernel<'a, 'w> {
    pub fn new(instructions: InstructionSet, tables: Tables<'a>, worker: &'a mut Worker<'w>) -> Self {
        Self {
            instructions,
            tables,
            worker,
            encoder: Encoder::default(),
            moves: Vec::new(),
            small: Vec::new(),
            large: Vec::new(),
        }
    }

    /// `test`, which leaves graphs of more than `most_joints` to the search for huge ones.
    pub fn test(&mut self, position: &Reduced, most_joints: i32, beta: i32) -> Result<i32, Stopped> {
        let mut graph = position.graph.clone();
        receive(position.gift, graph.coins, beta, |beta| huge::quiet(self, &mut graph, most_joints, beta))
    }

    /// `test`, with nothing to capture.
    #[inline(always)]
    pub fn quiet<S: Dispatch>(&mut self, graph: &Graph<S>, key: u128, beta: i32) -> Result<i32, Stopped> {
        let beta = graph.rounded_up(beta);
        match self.tables.probe(graph, key, beta) {
            Some(bound) => Ok(bound),
            None => S::expand(self, graph, key, beta),
        }
    }

    /// `quiet`, for a graph that the table does not settle.
    #[inline(always)]
    pub fn expand<S: Dispatch>(&mut self, graph: &Graph<S>, key: u128, beta: i32) -> Result<i32, Stopped> {
        let (nodes_before, first_move, first_child) = (self.worker.nodes(), self.moves.len(), S::stack(self).len());
        self.worker.count_node(S::POLL_INTERVAL)?;
        let result = self.try_moves(graph, key, beta)?;
        self.moves.truncate(first_move);
        S::stack(self).truncate(first_child);
        self.tables.holding(graph).put(key, Bounds::from_test(beta, result), self.worker.nodes() - nodes_before);
        Ok(result)
    }

    /// Adds the moves of one stage that might reach `beta`, and returns an upper bound on the others.
    #[inline(always)]
    fn generate<S: Dispatch>(&mut self, graph: &Graph<S>, stage: Stage, beta: i32) -> i32 {
        let first = self.moves.len();
        let mut upper = -graph.coins;
        for end in graph.storage.edges_of(stage) {
            upper = upper.max(self.add_move(graph, Cut::Edge(end as u16), beta));
        }
        if stage == Stage::Late {
            for cut in graph.pool_cuts() {
                upper = upper.max(self.add_move(graph, cut, beta));
            }
        }
        // Separate passes let the processor work on several keys, and several fetches, at once.
        let children = std::mem::take(S::stack(self));
        for index in first..self.moves.len() {
            self.moves[index].key = S::key(self, &children[self.moves[index].child]);
        }
        *S::stack(self) = children;
        for next in &self.moves[first..] {
            next.table.prefetch(next.key);
        }
        upper
    }

    /// Adds one move, or returns an upper bound on it that is below `beta`.
    #[inline(always)]
    fn add_move<S: Dispatch>(&mut self, graph: &Graph<S>, cut: Cut, beta: i32) -> i32 {
        let length = graph.length(cut);
        let most = if matches!(cut, Cut::Shortest(Component::Loop)) { 4 } else { 2 } - length;
        if (length >= LONG) & (most < beta) {
            return most - ((most ^ graph.coins) & 1);
        }
        let (tables, stack) = (self.tables, S::stack(self));
        let child = stack.len();
        stack.push(graph.clone());
        let gift = stack[child].cut(cut);
        let (rank, table) = (order::rank(graph, cut, gift, &stack[child]), tables.holding(&stack[child]));
        self.moves.push(Child { key: 0, table, child, gift, rank });
        i32::MIN
    }

    #[inline(always)]
    fn try_moves<S: Dispatch>(&mut self, graph: &Graph<S>, key: u128, beta: i32) -> Result<i32, Stopped> {
        if let Some(upper) = graph.settled_by_control(beta) {
            return Ok(upper);
        }
        let busy = self.worker.busy.filter(|_| graph.joints >= SHARED_WORK_JOINTS);
        let (first, mut best) = (self.moves.len(), -graph.coins);
        for stage in [Stage::Early, Stage::Late] {
            let newest = self.moves.len();
            best = best.max(self.generate(graph, stage, beta)).max(self.probe_children(newest, beta));
            // Threads need all the moves at once, to have enough to share out, but in the same order.
            if busy.is_some() && stage == Stage::Early {
                self.moves[first..].iter_mut().for_each(|next| next.rank += DEFERRAL_PENALTY / 4);
            }
            if best < beta && (busy.is_none() || stage == Stage::Late) {
                best = best.max(self.search_moves(graph, key, first, busy, beta)?);
            }
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Asks the tables about the moves from `first` on. Returns a lower bound of `beta` or more on
    /// one of them, or else drops those that fall short and returns an upper bound on these.
    #[inline(always)]
    fn probe_children(&mut self, first: usize, beta: i32) -> i32 {
        let (mut open, mut upper) = (first, i32::MIN);
        for index in first..self.moves.len() {
            let next = self.moves[index];
            let rest = next.table.get(next.key);
            let least = -next.gift.worth(rest.lower()).max(next.gift.worth(rest.upper()));
            if least >= beta {
                return least;
            }
            let most = -next.gift.coins - rest.lower();
            upper = upper.max(if most < beta { most } else { upper });
            self.moves[open] = next;
            open += usize::from(most >= beta);
        }
        self.moves.truncate(open);
        upper
    }

    /// Searches the moves from `first` on, until one reaches `beta`. Returns the best result.
    #[inline(always)]
    fn search_moves<S: Dispatch>(
        &mut self,
        graph: &Graph<S>,
        key: u128,
        first: usize,
        busy: Option<&BusyNodes>,
        beta: i32,
    ) -> Result<i32, Stopped> {
        let (all, mut best) = (self.moves.len(), i32::MIN);
        while let Some(index) = (first..self.moves.len()).max_by_key(|&index| self.moves[index].rank) {
            let next = self.moves[index];
            let mark = next.key as u64 ^ (next.key >> 64) as u64;
            if let Some(busy) = busy {
                if self.moves.len() < all && next.rank > -DEFERRAL_PENALTY / 2 && busy.contains(mark) {
                    self.moves[index].rank -= DEFERRAL_PENALTY;
                    continue;
                }
                if let Some(bound) = self.tables.holding(graph).get(key).answer(beta) {
                    return Ok(bound);
                }
                busy.enter(mark);
            }
            self.moves.swap_remove(index);
            let child = S::stack(self)[next.child].clone();
            best = best.max(-receive(
                next.gift,
                child.coins,
                1 - beta,
                #[inline(always)]
                |beta| self.quiet(&child, next.key, beta),
            )?);
            if let Some(busy) = busy {
                busy.leave(mark);
            }
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
