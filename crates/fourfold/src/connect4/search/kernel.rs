//! The null-window search: fail-soft negamax with the window (beta - 1, beta).
//!
//! ```text
//! result >= beta   the score is at least the result   (a cut-off)
//! result <  beta   the score is at most the result
//! ```
//!
//! The recursion runs `null_window_search` -> `expand` -> `search_and_store` -> `try_moves`. The first of
//! these tries to settle a node cheaply. `try_moves` does the same for all children at once, so it usually
//! skips that step and calls `expand` itself.

use std::hint::select_unpredictable;

use fearless_simd::prelude::*;

use super::blocking;
use super::children::{Children, has_lane, highest};
use super::history::{Attempt, History};
use super::layout::Layout;
use super::local_table::LocalTable;
use super::node::Node;
use super::order::Order;
use super::word::Word;
use crate::connect4::book::Book;
use crate::search::Bounds;
use crate::search::abdada::DEFERRAL_PENALTY;
use crate::search::set_bits;
use crate::search::transposition::TranspositionTable;
use crate::search::worker::{Stopped, Worker};

/// Nodes between two looks at the clock.
const POLL_INTERVAL: u64 = 2048;
/// A position with fewer empty cells than this goes in the thread's local table, and not in the shared one.
/// Its key is not shared with its mirror image, which would cost more than it saves.
const SHARED_TABLE_EMPTIES: i32 = 21;
/// A subtree with fewer empty cells than this is too small to share between threads.
const SHARED_WORK_EMPTIES: i32 = 23;

/// The tables that a search consults. They affect its speed, but never a score.
pub(super) struct Lookups<'a, K, T> {
    pub local: &'a mut LocalTable<K>,
    pub shared: &'a T,
    pub order: &'a Order,
    pub book: Book,
}

/// A null window, which asks: does the mover score at least `beta`?
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub beta: i32,
    /// Whether a cut-off is expected, as it is if the move order has been right so far.
    pub cut_node: bool,
}

impl Window {
    /// The opponent's window. The mover scores at least `beta` exactly if the opponent does not score at
    /// least `1 - beta`.
    #[inline(always)]
    fn negated(self) -> Self {
        Self { beta: 1 - self.beta, cut_node: !self.cut_node }
    }
}

/// One thread's search.
pub(super) struct Kernel<'a, 'w, L: Layout, T, V> {
    /// The processor's vector instructions.
    pub simd: V,
    pub layout: &'a L,
    pub lookups: Lookups<'a, L::Key, T>,
    pub history: History,
    pub worker: &'a mut Worker<'w>,
}

/// What is known so far about the scores of a node's moves.
struct MoveBounds {
    /// The greatest lower bound on a move.
    lower: i32,
    /// The greatest upper bound among the moves that are known to stay below `beta`.
    upper: i32,
    /// A bitmask of the lanes whose moves may still reach `beta`.
    open: u32,
}

impl MoveBounds {
    /// Adds the bounds that a table has for the position after one move. `reply` is from the opponent's point
    /// of view.
    #[inline(always)]
    fn add_probe(&mut self, lane: usize, reply: Bounds, beta: i32) {
        let open = has_lane(self.open, lane);
        let falls_short = open & (-reply.lower() < beta);
        self.lower = self.lower.max(select_unpredictable(open, -reply.upper(), i32::MIN));
        self.upper = self.upper.max(select_unpredictable(falls_short, -reply.lower(), i32::MIN));
        self.open ^= u32::from(falls_short) << lane;
    }
}

impl<L: Layout, T: TranspositionTable<Key: From<L::Key>>, V: Simd> Kernel<'_, '_, L, T, V> {
    /// Searches `node`, and returns a bound on its score.
    ///
    /// Forced moves are played in a loop here, because playing one costs less than a probe.
    #[inline(always)]
    pub fn null_window_search(&mut self, mut node: Node<L::Word>, mut window: Window) -> Result<i32, Stopped> {
        let layout = self.layout;
        let mut sign = 1;
        loop {
            if node.moves == L::Word::NONE {
                return Ok(sign * node.lost_score());
            }
            if let Some(bound) = node.range().cutoff(window.beta) {
                return Ok(sign * bound);
            }
            if !node.is_forced() || self.lookups.book.is_complete_at(node.empties) {
                break;
            }
            node = node.play(layout, node.moves);
            window = window.negated();
            sign = -sign;
        }

        if let Some(upper) = node.claimeven_bound(layout).filter(|&upper| upper < window.beta) {
            return Ok(sign * upper);
        }
        if window.beta > 0
            && !node.is_forced()
            && let Some(upper) = node.blocking_bound(layout).filter(|&upper| upper < window.beta)
        {
            return Ok(sign * upper);
        }

        let key;
        let stored;
        if node.empties < SHARED_TABLE_EMPTIES {
            key = layout.key(node.mine, node.filled);
            stored = self.lookups.local.probe(key);
        } else {
            key = layout.symmetric_key(node.mine, node.filled);
            stored = self.lookups.shared.probe(key.into());
        }
        match stored.cutoff(window.beta) {
            Some(bound) => Ok(sign * bound),
            None => Ok(sign * self.expand(&node, key, window)?),
        }
    }

    /// Searches a node that neither its range of scores nor a table settles.
    #[inline(always)]
    fn expand(&mut self, node: &Node<L::Word>, key: L::Key, window: Window) -> Result<i32, Stopped> {
        // This is the only real function call for each node. Everything else is inlined into it, and so is
        // compiled for the instructions of `simd`.
        self.simd.vectorize(
            #[inline(always)]
            move || self.search_and_store(node, key, window),
        )
    }

    #[inline(always)]
    fn search_and_store(&mut self, node: &Node<L::Word>, key: L::Key, window: Window) -> Result<i32, Stopped> {
        debug_assert!(node.is_consistent(self.layout));
        debug_assert!(node.range().cutoff(window.beta).is_none(), "the range of scores settles this node");
        if let Some(score) = self.lookups.book.score(key.folded(), node.empties) {
            return Ok(score);
        }

        let nodes_before = self.worker.nodes();
        self.worker.count_node(POLL_INTERVAL)?;
        let result = self.try_moves(node, key, window)?;
        debug_assert!((node.range().lower()..=node.range().upper()).contains(&result));

        let bounds = Bounds::from_null_window(window.beta, result);
        let nodes = self.worker.nodes() - nodes_before;
        if node.empties < SHARED_TABLE_EMPTIES {
            self.lookups.local.store(key, bounds);
        } else {
            self.lookups.shared.store(key.into(), bounds, nodes);
        }
        Ok(result)
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &Node<L::Word>, key: L::Key, mut window: Window) -> Result<i32, Stopped> {
        let layout = self.layout;
        let beta = window.beta;
        let mut children = Children::blank(node);
        children.play(layout, node);

        // 1. Try the cut-offs that need no table. A move that leaves no safe reply wins as soon as is possible.
        if children.winning != 0 {
            return Ok(node.range().upper());
        }
        // Otherwise the opponent survives its next move, which narrows the range.
        let range = -Node { empties: node.empties - 1, ..*node }.range();
        if let Some(bound) = range.cutoff(beta) {
            return Ok(bound);
        }
        if let Some(lower) = strategy_cutoff(layout, node, &mut children, beta) {
            return Ok(lower);
        }

        // 2. Rank the moves, and probe the tables for the children (enhanced transposition cut-offs).
        let mut so_far = MoveBounds { lower: i32::MIN, upper: range.lower(), open: children.groups.all() };
        let order = self.lookups.order.case(node.empties, beta);
        let mut keys = L::Lanes::<L::Key>::default();
        let mut ranks = L::Lanes::<i32>::default();
        let children_are_local = node.empties - 1 < SHARED_TABLE_EMPTIES;
        if children_are_local {
            for lane in 0..children.groups.moves.min(L::LANES) {
                keys[lane] = layout.key(node.mine ^ node.filled, node.filled | children.cells[lane]);
                so_far.add_probe(lane, self.lookups.local.probe(keys[lane]), beta);
                ranks[lane] = order.quick_rank(layout, &self.history, node, &children, lane);
            }
        } else {
            // Ranking the moves hides the wait for memory. A child with a forced move is seldom stored, so it is
            // not worth that wait.
            keys = children.symmetric_keys(layout, node);
            let probed = so_far.open & !children.forcing;
            for lane in set_bits(probed) {
                self.lookups.shared.prefetch(keys[lane].into());
            }
            ranks = order.ranks(layout, &self.history, node, &children);
            for lane in set_bits(probed) {
                so_far.add_probe(lane, self.lookups.shared.probe(keys[lane].into()), beta);
            }
        }
        if so_far.lower >= beta {
            return Ok(so_far.lower);
        }

        // 3. Search the moves that are still open, best rank first.
        let busy = self.worker.busy.filter(|_| node.empties >= SHARED_WORK_EMPTIES);
        let all_open = so_far.open;
        let mut deferred = 0;
        while so_far.open != 0 {
            let lane = highest::<L>(&ranks, so_far.open);
            let child = children.get(node, lane);
            let child_key = keys[lane];
            if let Some(busy) = busy {
                // ABDADA: postpone a move that another thread is searching. The exception is the first move
                // of an expected cut-node, which should be the only move that anyone needs.
                let may_defer = so_far.open != all_open || !window.cut_node;
                if may_defer && !has_lane(deferred, lane) && busy.contains(child_key.folded()) {
                    deferred |= 1 << lane;
                    ranks[lane] -= DEFERRAL_PENALTY;
                    continue;
                }
                // Another thread may have settled this node meanwhile.
                if let Some(bound) = self.lookups.shared.probe(key.into()).cutoff(beta) {
                    return Ok(bound);
                }
                busy.enter(child_key.folded());
            }

            // A forced reply has yet to be played, and with other threads the probe above may be out of date.
            let score = if has_lane(children.forcing, lane) || busy.is_some() {
                -self.null_window_search(child, window.negated())?
            } else {
                -self.expand(&child, child_key, window.negated())?
            };
            if let Some(busy) = busy {
                busy.leave(child_key.folded());
            }

            if score >= beta {
                for tried in set_bits(all_open ^ so_far.open) {
                    self.note_attempt(node, children.cells[tried], Attempt::Failed);
                }
                self.note_attempt(node, children.cells[lane], Attempt::CutOff);
                return Ok(score);
            }
            so_far.upper = so_far.upper.max(score);
            so_far.open ^= 1 << lane;
            window.cut_node = false;
        }
        Ok(so_far.upper)
    }

    #[inline(always)]
    fn note_attempt(&mut self, node: &Node<L::Word>, cell: L::Word, attempt: Attempt) {
        self.history.note(node.empties, cell, attempt);
        // Only the full rank reads the ply history.
        if node.empties > SHARED_TABLE_EMPTIES {
            self.history.note_at_ply(node.empties, cell, attempt);
        }
    }
}

/// A lower bound of at least `beta`, if some move lets the mover prove one by claimeven or by blocking.
#[inline(always)]
fn strategy_cutoff<L: Layout>(layout: &L, node: &Node<L::Word>, children: &mut Children<L>, beta: i32) -> Option<i32> {
    for lane in set_bits(children.claiming) {
        if let Some(upper) = children.get(node, lane).claimeven_bound(layout)
            && -upper >= beta
        {
            return Some(-upper);
        }
    }
    // Blocking never proves a win.
    if beta <= 0 {
        for lane in set_bits(children.find_dangers(*layout, *node) & !children.forcing) {
            let lower = -blocking::bound(layout, &children.get(node, lane), node.their_threats);
            if lower >= beta {
                return Some(lower);
            }
        }
    }
    None
}
