//! Fail-soft negamax with a null window. The recursion runs `search_quiet` -> `dispatch` -> `expand` -> `try_moves` ->
//! `search_moves` -> `search_after_sacrifice`.
//!
//! A graph's value has the parity of its coins, and so does every bound that is returned or stored.

use fearless_simd::Simd;

use super::children::{MoveGeneration, MoveStack};
use super::order::{self, History};
use super::tables::Tables;
use crate::boxes::search::graph::{Cut, Graph, Sacrifice, Stage, Storage};
use crate::search::Bounds;
use crate::search::abdada::{BusyNodes, DEFERRAL_PENALTY};
use crate::search::transposition::TranspositionTable;
use crate::search::transposition::wide::WideTable;
use crate::search::worker::{Stopped, Worker};

/// A subtree with fewer joints than this is too small to share between threads.
const SHARED_WORK_JOINTS: i32 = 7;
/// With at least this many joints, a wrong first move costs more than probing the replies to every move.
const REPLY_PROBE_JOINTS: i32 = 12;

/// A null-window search for the player who receives `sacrifice`, and who chooses between double-dealing and
/// taking every coin. `rest` searches the graph that remains, which has `coins` coins.
#[inline(always)]
pub(crate) fn search_after_sacrifice(
    sacrifice: Sacrifice,
    coins: i32,
    beta: i32,
    mut rest: impl FnMut(i32) -> Result<i32, Stopped>,
) -> Result<i32, Stopped> {
    let mut keeping_control = i32::MIN;
    if sacrifice.allows_double_dealing() {
        // The better choice is worth at least the average of the two, rounded up to the parity that the
        // result must have.
        let assured = sacrifice.coins - sacrifice.double_dealing_cost + (coins & 1);
        if assured >= beta {
            return Ok(assured);
        }

        // After a double-deal, the other player moves in the rest.
        let after_double_dealing = sacrifice.coins - 2 * sacrifice.double_dealing_cost;
        keeping_control = after_double_dealing - rest(after_double_dealing + 1 - beta)?;
        if keeping_control >= beta {
            return Ok(keeping_control);
        }
    }

    let taking_all = sacrifice.coins + rest(beta - sacrifice.coins)?;
    Ok(taking_all.max(keeping_control))
}

/// The parts of the search that depend on the graph's storage.
pub(crate) trait Dispatch: MoveGeneration {
    /// Nodes between two looks at the clock.
    const POLL_INTERVAL: u64;

    /// Calls `Kernel::expand`, after moving the graph to a smaller storage if it now fits one.
    fn dispatch<V: Simd>(kernel: &mut Kernel<V>, graph: &Graph<Self>, key: u128, beta: i32) -> Result<i32, Stopped>;
}

/// What the table says about a list of moves.
struct Probed {
    /// A move that is known to reach `beta`.
    cutoff: Option<Cut>,
    /// That move's lower bound. Without such a move, this is an upper bound on the moves that are known to fall short.
    bound: i32,
}

/// One thread's search.
pub(crate) struct Kernel<'a, 'w, V: Simd> {
    pub simd: V,
    pub table: &'a WideTable,
    pub worker: &'a mut Worker<'w>,
    pub moves: MoveStack<'a, V>,
    history: History,
}

impl<'a, 'w, V: Simd> Kernel<'a, 'w, V> {
    pub fn new(simd: V, tables: &'a Tables, worker: &'a mut Worker<'w>) -> Self {
        Self {
            simd,
            table: &tables.transpositions,
            worker,
            moves: MoveStack::new(simd, tables),
            history: History::new(),
        }
    }

    /// The bound that settles `graph` at `beta`, if the transposition table or the number of coins gives one.
    #[inline(always)]
    pub fn probe<S: Storage>(&self, graph: &Graph<S>, key: u128, beta: i32) -> Option<i32> {
        let known = self.table.probe(key).intersect(graph.range());
        debug_assert!(known.lower() <= known.upper(), "the table has the impossible bounds {known:?}");
        known.cutoff(beta)
    }

    /// Searches a quiet graph, which is one with nothing to capture.
    #[inline(always)]
    pub fn search_quiet<S: Dispatch>(&mut self, graph: &Graph<S>, key: u128, beta: i32) -> Result<i32, Stopped> {
        let beta = graph.rounded_up(beta);
        match self.probe(graph, key, beta) {
            Some(bound) => Ok(bound),
            None => S::dispatch(self, graph, key, beta),
        }
    }

    /// Searches a graph that the table does not settle, and stores the result.
    #[inline(always)]
    pub fn expand<S: Dispatch>(&mut self, graph: &Graph<S>, key: u128, beta: i32) -> Result<i32, Stopped> {
        debug_assert!(graph.is_consistent());
        debug_assert!(graph.can_have_value(beta));
        let nodes_before = self.worker.nodes();
        let first_move = self.moves.open.len();
        self.worker.count_node(S::POLL_INTERVAL)?;

        self.history.enter_node();
        let result = self.try_moves(graph, key, beta)?;
        self.history.leave_node();
        self.moves.open.truncate(first_move);

        debug_assert!(graph.can_have_value(result), "{result} is no bound for a graph of {} coins", graph.coins);
        self.table.store(key, Bounds::from_null_window(beta, result), self.worker.nodes() - nodes_before);
        Ok(result)
    }

    /// Generates, probes, ranks and searches the moves, one stage at a time.
    #[inline(always)]
    fn try_moves<S: Dispatch>(&mut self, graph: &Graph<S>, key: u128, beta: i32) -> Result<i32, Stopped> {
        if let Some(upper) = graph.loony_endgame_bound(beta) {
            return Ok(upper);
        }

        let busy = self.worker.busy.filter(|_| graph.joints >= SHARED_WORK_JOINTS);
        let first = self.moves.open.len();
        // As in any fail-soft search, this is a lower bound once it reaches `beta`, and an upper bound until then.
        let mut best = -graph.coins;
        for stage in [Stage::Early, Stage::Late] {
            // This is `first`, unless another thread settled the node and so left some early moves unsearched.
            let stage_start = self.moves.open.len();
            best = best.max(S::add_children(graph, stage, beta, &mut self.moves, self.worker)?);
            if best >= beta {
                return Ok(best);
            }

            let probed = self.probe_children(stage_start, beta);
            if let Some(cut) = probed.cutoff {
                self.history.add_killer(cut);
                return Ok(probed.bound);
            }
            best = best.max(probed.bound);

            for child in &mut self.moves.open[stage_start..] {
                child.rank += self.history.rank(graph, child);
            }
            let has_choice = self.moves.open.len() > first + 1;
            if graph.joints >= REPLY_PROBE_JOINTS && stage == Stage::Early && has_choice {
                best = best.max(self.probe_replies(graph, first, beta)?);
            }

            best = best.max(self.search_moves(graph, key, first, busy, beta)?);
            if best >= beta {
                return Ok(best);
            }
        }
        Ok(best.max(graph.bound_on_pruned_cuts(beta)))
    }

    /// Probes the table two plies ahead, for the moves from `first` on. It removes each move that a reply
    /// refutes, and returns an upper bound on the removed moves. The other moves rank higher the more of
    /// their replies are already known to fail.
    #[inline(always)]
    fn probe_replies<S: Dispatch>(&mut self, graph: &Graph<S>, first: usize, beta: i32) -> Result<i32, Stopped> {
        let mut upper = i32::MIN;
        for index in (first..self.moves.open.len()).rev() {
            self.worker.count_node(S::POLL_INTERVAL)?;
            let next = self.moves.open[index];
            let child = graph.after(next.cut);

            // An early move allows no double-deal, so a single search of the child would decide it. The child
            // is too large for a skeleton, so `add_children` settles nothing and its result is not needed.
            debug_assert!(!next.sacrifice().allows_double_dealing());
            let child_beta = child.rounded_up(1 - beta - next.sacrifice().coins);
            let first_reply = self.moves.open.len();
            for stage in [Stage::Early, Stage::Late] {
                S::add_children(&child, stage, child_beta, &mut self.moves, self.worker)?;
            }

            let all_replies = self.moves.open.len() - first_reply;
            let best_reply = self.probe_children(first_reply, child_beta).bound;
            let open_replies = self.moves.open.len() - first_reply;
            self.moves.open.truncate(first_reply);

            if best_reply >= child_beta {
                debug_assert!(child.can_have_value(best_reply));
                self.table.store(next.key, Bounds::from_null_window(child_beta, best_reply), 1);
                upper = upper.max(-next.sacrifice().coins - best_reply);
                self.moves.open.swap_remove(index);
            } else {
                self.moves.open[index].rank += order::reply_probe_bonus(all_replies - open_replies, open_replies);
            }
        }
        Ok(upper)
    }

    /// Probes the table for the moves from `first` on (enhanced transposition cut-offs). Unless one reaches
    /// `beta`, it removes the moves that are known to fall short.
    #[inline(always)]
    fn probe_children(&mut self, first: usize, beta: i32) -> Probed {
        let table = self.table;
        let children = &mut self.moves.open[first..];
        let mut kept = 0;
        let mut upper = i32::MIN;
        for index in 0..children.len() {
            let child = children[index];
            let net = child.sacrifice().net_for_mover(table.probe_at(child.key, child.bucket_index));
            if net.lower() >= beta {
                return Probed { cutoff: Some(child.cut), bound: net.lower() };
            }

            // To avoid a branch, a move that falls short is copied too, and the next move overwrites it.
            let falls_short = net.upper() < beta;
            upper = upper.max(if falls_short { net.upper() } else { upper });
            children[kept] = child;
            children[kept].rank = order::table_bonus(net);
            kept += usize::from(!falls_short);
        }
        self.moves.open.truncate(first + kept);
        Probed { cutoff: None, bound: upper }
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
        let len_at_start = self.moves.open.len();
        let mut best = i32::MIN;
        while let Some(index) = (first..self.moves.open.len()).max_by_key(|&index| self.moves.open[index].rank) {
            let next = self.moves.open[index];
            let hash = next.key as u64 ^ (next.key >> u64::BITS) as u64;
            if let Some(busy) = busy {
                // ABDADA: after the first move, postpone a move once if another thread is searching it.
                let is_first = self.moves.open.len() == len_at_start;
                let was_postponed = next.rank <= -DEFERRAL_PENALTY / 2;
                if !is_first && !was_postponed && busy.contains(hash) {
                    self.moves.open[index].rank -= DEFERRAL_PENALTY;
                    continue;
                }
                // Another thread may have settled this node in the meantime.
                if let Some(bound) = self.table.probe(key).cutoff(beta) {
                    return Ok(bound);
                }
                busy.enter(hash);
            }

            self.moves.open.swap_remove(index);
            let child = graph.after(next.cut);
            debug_assert_eq!(child.joints, i32::from(next.joints), "the lanes and the graph made different cuts");
            let reply = search_after_sacrifice(
                next.sacrifice(),
                child.coins,
                1 - beta,
                #[inline(always)]
                |beta| self.search_quiet(&child, next.key, beta),
            )?;
            best = best.max(-reply);

            self.history.update(graph, next.cut, best >= beta);
            if let Some(busy) = busy {
                busy.leave(hash);
            }
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
