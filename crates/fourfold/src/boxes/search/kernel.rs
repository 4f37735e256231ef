//! The null-window search.
//!
//! Every bound that it returns or stores has the parity of its graph's coins, as the score does.

use super::board::Reduced;
use super::dispatch::Storage;
use super::graph::{Cut, Gift, Graph, Kind, LONG, Stage};
use super::huge;
use super::key::Speller;
use super::large::Large;
use super::order;
use super::small::Small;
use crate::platform::Path;
use crate::search::Bounds;
use crate::search::Table;
use crate::search::abdada::{Crew, PUT_OFF_PENALTY};
use crate::search::wide_table::WideTable;
use crate::search::worker::{Stopped, Watch};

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
}

/// Tests whether the mover nets at least `need` from here on. A result of `need` or more is a
/// lower bound on that, and a smaller one is an upper bound.
pub(in crate::boxes) fn test(
    path: Path,
    tables: Tables<'_>,
    watch: &mut Watch<'_>,
    position: &Reduced,
    need: i32,
) -> Result<i32, Stopped> {
    Kernel::new(path, tables, watch).test(position, huge::MOST_JOINTS, need)
}

/// `test`, for a player who is given `gift` and then faces a graph of `coins`, which `rest` tests.
#[inline(always)]
pub(super) fn receive(
    gift: Gift,
    coins: i32,
    need: i32,
    mut rest: impl FnMut(i32) -> Result<i32, Stopped>,
) -> Result<i32, Stopped> {
    let mut keeping = i32::MIN;
    if gift.returnable > 0 {
        // Taking all and handing back average out to this, so the better is at least that.
        let assured = gift.coins - gift.returnable + (coins & 1);
        if assured >= need {
            return Ok(assured);
        }
        let after_handing_back = gift.coins - 2 * gift.returnable;
        keeping = after_handing_back - rest(after_handing_back + 1 - need)?;
    }
    Ok(if keeping >= need { keeping } else { keeping.max(gift.coins + rest(need - gift.coins)?) })
}

/// A move of a node that is being searched.
#[derive(Clone, Copy)]
struct Move<'a> {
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
    pub path: Path,
    pub tables: Tables<'a>,
    pub watch: &'a mut Watch<'w>,
    pub speller: Speller,
    /// The untried moves of every node on the way to this one.
    moves: Vec<Move<'a>>,
    /// The graphs that those moves lead to.
    pub small: Vec<Graph<Small>>,
    pub large: Vec<Graph<Large>>,
}

impl<'a, 'w> Kernel<'a, 'w> {
    pub fn new(path: Path, tables: Tables<'a>, watch: &'a mut Watch<'w>) -> Self {
        Self {
            path,
            tables,
            watch,
            speller: Speller::default(),
            moves: Vec::new(),
            small: Vec::new(),
            large: Vec::new(),
        }
    }

    /// `test`, which leaves graphs of more than `most_joints` to the search for huge ones.
    pub fn test(&mut self, position: &Reduced, most_joints: i32, need: i32) -> Result<i32, Stopped> {
        let mut graph = position.graph.clone();
        receive(position.gift, graph.coins, need, |need| huge::quiet(self, &mut graph, most_joints, need))
    }

    /// `test`, with nothing to capture.
    #[inline(always)]
    pub fn quiet<S: Storage>(&mut self, graph: &Graph<S>, key: u128, need: i32) -> Result<i32, Stopped> {
        let need = need + ((need ^ graph.coins) & 1);
        match self.tables.holding(graph).get(key).meet(graph.range()).answer(need) {
            Some(bound) => Ok(bound),
            None => S::expand(self, graph, key, need),
        }
    }

    /// `quiet`, for a graph that the table does not settle.
    #[inline(always)]
    pub fn expand<S: Storage>(&mut self, graph: &Graph<S>, key: u128, need: i32) -> Result<i32, Stopped> {
        let (nodes_before, first_move, first_child) = (self.watch.nodes(), self.moves.len(), S::stack(self).len());
        self.watch.count_node(S::POLL_INTERVAL)?;
        let result = self.try_moves(graph, key, need)?;
        self.moves.truncate(first_move);
        S::stack(self).truncate(first_child);
        self.tables.holding(graph).put(key, Bounds::from_test(need, result), self.watch.nodes() - nodes_before);
        Ok(result)
    }

    /// Adds the moves of one stage that might reach `need`, and returns an upper bound on the others.
    #[inline(always)]
    fn generate<S: Storage>(&mut self, graph: &Graph<S>, stage: Stage, need: i32) -> i32 {
        let first = self.moves.len();
        let mut ceiling = -graph.coins;
        for end in graph.store.edges_of(stage) {
            ceiling = ceiling.max(self.add_move(graph, Cut::Edge(end as u16), need));
        }
        if stage == Stage::Late {
            for cut in graph.pool_cuts() {
                ceiling = ceiling.max(self.add_move(graph, cut, need));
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
        ceiling
    }

    /// Adds one move, or returns an upper bound on it that is below `need`.
    #[inline(always)]
    fn add_move<S: Storage>(&mut self, graph: &Graph<S>, cut: Cut, need: i32) -> i32 {
        let length = graph.length(cut);
        let most = if matches!(cut, Cut::Shortest(Kind::Loop)) { 4 } else { 2 } - length;
        if (length >= LONG) & (most < need) {
            return most - ((most ^ graph.coins) & 1);
        }
        let (tables, stack) = (self.tables, S::stack(self));
        let child = stack.len();
        stack.push(graph.clone());
        let gift = stack[child].cut(cut);
        let (rank, table) = (order::rank(graph, cut, gift, &stack[child]), tables.holding(&stack[child]));
        self.moves.push(Move { key: 0, table, child, gift, rank });
        i32::MIN
    }

    #[inline(always)]
    fn try_moves<S: Storage>(&mut self, graph: &Graph<S>, key: u128, need: i32) -> Result<i32, Stopped> {
        if let Some(ceiling) = graph.settled_by_control(need) {
            return Ok(ceiling);
        }
        let crew = self.watch.crew.filter(|_| graph.joints >= SHARED_WORK_JOINTS);
        let (first, mut best) = (self.moves.len(), -graph.coins);
        for stage in [Stage::Early, Stage::Late] {
            let newest = self.moves.len();
            best = best.max(self.generate(graph, stage, need)).max(self.consult(newest, need));
            // Threads need all the moves at once, to have enough to share out, but in the same order.
            if crew.is_some() && stage == Stage::Early {
                self.moves[first..].iter_mut().for_each(|next| next.rank += PUT_OFF_PENALTY / 4);
            }
            if best < need && (crew.is_none() || stage == Stage::Late) {
                best = best.max(self.search_moves(graph, key, first, crew, need)?);
            }
            if best >= need {
                break;
            }
        }
        Ok(best)
    }

    /// Asks the tables about the moves from `first` on. Returns a lower bound of `need` or more on
    /// one of them, or else drops those that fall short and returns an upper bound on these.
    #[inline(always)]
    fn consult(&mut self, first: usize, need: i32) -> i32 {
        let (mut open, mut ceiling) = (first, i32::MIN);
        for index in first..self.moves.len() {
            let next = self.moves[index];
            let rest = next.table.get(next.key);
            let least = -next.gift.worth(rest.lower()).max(next.gift.worth(rest.upper()));
            if least >= need {
                return least;
            }
            let most = -next.gift.coins - rest.lower();
            ceiling = ceiling.max(if most < need { most } else { ceiling });
            self.moves[open] = next;
            open += usize::from(most >= need);
        }
        self.moves.truncate(open);
        ceiling
    }

    /// Searches the moves from `first` on, until one reaches `need`. Returns the best result.
    #[inline(always)]
    fn search_moves<S: Storage>(
        &mut self,
        graph: &Graph<S>,
        key: u128,
        first: usize,
        crew: Option<&Crew>,
        need: i32,
    ) -> Result<i32, Stopped> {
        let (all, mut best) = (self.moves.len(), i32::MIN);
        while let Some(index) = (first..self.moves.len()).max_by_key(|&index| self.moves[index].rank) {
            let next = self.moves[index];
            let mark = next.key as u64 ^ (next.key >> 64) as u64;
            if let Some(crew) = crew {
                if self.moves.len() < all && next.rank > -PUT_OFF_PENALTY / 2 && crew.is_busy(mark) {
                    self.moves[index].rank -= PUT_OFF_PENALTY;
                    continue;
                }
                if let Some(bound) = self.tables.holding(graph).get(key).answer(need) {
                    return Ok(bound);
                }
                crew.enter(mark);
            }
            self.moves.swap_remove(index);
            let child = S::stack(self)[next.child].clone();
            best = best.max(-receive(
                next.gift,
                child.coins,
                1 - need,
                #[inline(always)]
                |need| self.quiet(&child, next.key, need),
            )?);
            if let Some(crew) = crew {
                crew.leave(mark);
            }
            if best >= need {
                break;
            }
        }
        Ok(best)
    }
}
