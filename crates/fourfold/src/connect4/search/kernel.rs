//! The null-window search.

use std::hint::select_unpredictable;

use super::children::{Children, highest, lanes_of, lanes_where};
use super::layout::{Layout, Word};
use super::node::Node;
use super::order;
use crate::connect4::book::Book;
use crate::search::Bounds;
use crate::search::Table;
use crate::search::abdada::PUT_OFF_PENALTY;
use crate::search::worker::{Stopped, Watch};

/// Nodes between two looks at the clock.
const POLL_INTERVAL: u64 = 2048;
/// With fewer empty cells, a position goes in the thread's private table.
const SHARED_TABLE_LEFT: i32 = 21;
/// With fewer empty cells, a subtree is too small to be worth sharing between threads.
const SHARED_WORK_LEFT: i32 = 23;
/// With fewer empty cells, the careful move order costs more than it saves. The first figure is
/// for a test that should fail, where every move gets searched anyway.
const CAREFUL_ORDER_LEFT: [i32; 2] = [22, 19];

/// What speeds a search up without changing its result.
pub(super) struct Aids<'a, T> {
    pub private: &'a T,
    pub shared: &'a T,
    pub weights: &'a order::Weights,
    pub book: Book,
}

/// Does the mover score at least `need`?
#[derive(Clone, Copy)]
pub(super) struct Question {
    pub need: i32,
    /// Whether the answer is yes if the move order has been right so far.
    pub hopeful: bool,
}

impl Question {
    /// The question for the other player, whose answer is the opposite.
    #[inline(always)]
    fn turned(self) -> Self {
        Self { need: 1 - self.need, hopeful: !self.hopeful }
    }
}

pub(super) type Expand<L, K> =
    fn(&mut K, &Node<<L as Layout>::Word>, <L as Layout>::Word, Question) -> Result<i32, Stopped>;

/// One thread's search.
pub(super) struct Kernel<'a, 'w, L: Layout, T> {
    pub layout: L,
    pub aids: Aids<'a, T>,
    pub watch: &'a mut Watch<'w>,
    /// `expand`, as compiled for this processor.
    pub recurse: Expand<L, Self>,
}

/// What a node's moves have shown so far.
struct Tally {
    /// The greatest lower bound on a move.
    floor: i32,
    /// The greatest upper bound on a move that falls short.
    ceiling: i32,
    /// The moves that may yet reach the score.
    open: u32,
}

impl Tally {
    /// Takes in what a table says about the position after one move.
    #[inline(always)]
    fn note(&mut self, lane: usize, reply: Bounds, need: i32) {
        let open = self.open >> lane & 1 == 1;
        let short = open & (-reply.lower() < need);
        self.floor = self.floor.max(select_unpredictable(open, -reply.upper(), i32::MIN));
        self.ceiling = self.ceiling.max(select_unpredictable(short, -reply.lower(), i32::MIN));
        self.open ^= u32::from(short) << lane;
    }
}

impl<L: Layout, T: Table<Key = L::Word>> Kernel<'_, '_, L, T> {
    /// Answers `question`. A result of its `need` or more is a lower bound on the score, and a
    /// smaller one is an upper bound.
    ///
    /// Forced moves are played here, without the table: they cost less than a look-up.
    #[inline(always)]
    pub fn test(&mut self, mut node: Node<L::Word>, mut question: Question) -> Result<i32, Stopped> {
        let layout = &{ self.layout };
        let mut sign = 1;
        loop {
            if node.moves == L::Word::NONE {
                return Ok(sign * node.lost_score());
            }
            if let Some(bound) = node.range().answer(question.need) {
                return Ok(sign * bound);
            }
            if !node.is_forced() {
                break;
            }
            (node, question, sign) = (node.play(layout, node.moves), question.turned(), -sign);
        }
        if let Some(ceiling) = node.ceiling(layout).filter(|&ceiling| ceiling < question.need) {
            return Ok(sign * ceiling);
        }
        let key = layout.key(node.mine, node.filled);
        let stored =
            if node.left < SHARED_TABLE_LEFT { self.aids.private.get_recent(key) } else { self.aids.shared.get(key) };
        match stored.answer(question.need) {
            Some(bound) => Ok(sign * bound),
            None => Ok(sign * (self.recurse)(self, &node, key, question)?),
        }
    }

    /// `test`, for a node with a choice of moves that neither its range nor a table settles.
    #[inline(always)]
    pub fn expand(&mut self, node: &Node<L::Word>, key: L::Word, question: Question) -> Result<i32, Stopped> {
        if let Some(score) = self.aids.book.score(key.folded(), node.left) {
            return Ok(score);
        }
        let nodes_before = self.watch.nodes();
        self.watch.count_node(POLL_INTERVAL)?;
        let result = self.try_moves(node, key, question)?;
        let (bounds, nodes) = (Bounds::from_test(question.need, result), self.watch.nodes() - nodes_before);
        if node.left < SHARED_TABLE_LEFT {
            self.aids.private.put_recent(key, bounds, nodes);
        } else {
            self.aids.shared.put(key, bounds, nodes);
        }
        Ok(result)
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &Node<L::Word>, key: L::Word, mut question: Question) -> Result<i32, Stopped> {
        let (layout, need) = (&{ self.layout }, question.need);
        let children = Children::of(layout, node);
        let legal = lanes_where(layout, |lane| node.moves & layout.column(lane) != L::Word::NONE);
        let forcing = lanes_where(layout, |lane| children.moves[lane] == children.moves[lane].lowest());

        // First what needs neither a table nor a search.
        if legal & lanes_where(layout, |lane| children.moves[lane] == L::Word::NONE) != 0 {
            return Ok(node.range().upper());
        }
        let range = -Node { left: node.left - 1, ..*node }.range();
        if let Some(bound) = range.answer(need) {
            return Ok(bound);
        }
        for lane in lanes_of(legal & lanes_where(layout, |lane| children.flaws[lane] == L::Word::NONE)) {
            match children.get(layout, node, lane).ceiling(layout) {
                Some(ceiling) if -ceiling >= need => return Ok(-ceiling),
                _ => {}
            }
        }

        // Then the tables. Ranking the moves hides the wait for main memory.
        let mut tally = Tally { floor: i32::MIN, ceiling: range.lower(), open: legal };
        let distant = if node.left > SHARED_TABLE_LEFT { legal & !forcing } else { 0 };
        if node.left <= SHARED_TABLE_LEFT {
            for lane in 0..layout.width() {
                tally.note(lane, self.aids.private.get_recent(children.keys[lane]), need);
            }
            if tally.floor >= need {
                return Ok(tally.floor);
            }
        }
        for lane in lanes_of(distant) {
            self.aids.shared.prefetch(children.keys[lane]);
        }
        let mut ranks = if node.left >= CAREFUL_ORDER_LEFT[usize::from(question.hopeful)] {
            order::ranks(layout, self.aids.weights, node, &children, need)
        } else {
            order::quick_ranks(layout, &children)
        };
        for lane in lanes_of(distant) {
            tally.note(lane, self.aids.shared.get(children.keys[lane]), need);
        }
        if tally.floor >= need {
            return Ok(tally.floor);
        }

        // Then a search of each move that is still open.
        let crew = self.watch.crew.filter(|_| node.left >= SHARED_WORK_LEFT);
        let (all_open, mut put_off) = (tally.open, 0);
        while tally.open != 0 {
            let lane = highest(layout, &ranks, tally.open);
            let (child, child_key) = (children.get(layout, node, lane), children.keys[lane]);
            if let Some(crew) = crew {
                // Threads share the first move of a hopeful node, since it should be the only one.
                let alone = tally.open != all_open || !question.hopeful;
                if alone && put_off >> lane & 1 == 0 && crew.is_busy(child_key.folded()) {
                    put_off |= 1 << lane;
                    ranks[lane] -= PUT_OFF_PENALTY;
                    continue;
                }
                if let Some(bound) = self.aids.shared.get(key).answer(need) {
                    return Ok(bound);
                }
                crew.enter(child_key.folded());
            }
            let score = if forcing >> lane & 1 == 1 || crew.is_some() {
                -self.test(child, question.turned())?
            } else {
                -(self.recurse)(self, &child, child_key, question.turned())?
            };
            if let Some(crew) = crew {
                crew.leave(child_key.folded());
            }
            if score >= need {
                return Ok(score);
            }
            tally.ceiling = tally.ceiling.max(score);
            tally.open ^= 1 << lane;
            question.hopeful = false;
        }
        Ok(tally.ceiling)
    }
}
