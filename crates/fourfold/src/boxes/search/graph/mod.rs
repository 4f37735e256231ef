//! The strings-and-coins graph, with every chain contracted to one edge.
//!
//! ```text
//! o---o---o---o
//!                        ground --1-- J --1-- ground      J is the middle box, which has three strings.
//! o---o   o---o                       |0                  The numbers are the lengths of its edges.
//!                                   ground
//! ```
//!
//! - A *joint* is a coin with three or four strings.
//! - An *edge* joins two joints, or a joint and the ground. Its *length* is the number of two-string coins
//!   along it. Cutting it sacrifices those coins, so an edge of length 0 is a safe move. Its *span* is
//!   its number of strings, which is one more.
//! - The *pool* holds the chains and loops that touch no joint. Only their lengths matter.
//! - An edge has a numbered *end* at each joint that it touches, and its two ends are each other's *mates*.
//!   If the edge runs to the ground, the mate is `GROUND`.
//!
//! No coin has just one string, because a move includes the captures that follow it.
//!
//! `large` and `packed` implement `Storage` for the edges. `board` converts a position to a graph, and `loony` bounds
//! the value of some endgames.

pub(super) mod board;
pub(super) mod large;
mod loony;
pub(super) mod packed;
pub(super) mod pool;

use std::ops::RangeInclusive;

use crate::search::Bounds;
use pool::{Component, LONG, Pool};

/// The ends that a joint still has after it has lost an edge.
pub(crate) enum EdgesLeft {
    /// Three or more, so it is still a joint.
    Joint,
    Two(usize, usize),
    One(usize),
}

/// Moves are generated in two stages, since the first often settles a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Short edges between two joints, which simplify the graph most.
    Early,
    /// All the other moves.
    Late,
}

/// A way to store a graph's edges.
pub(crate) trait Storage: Clone {
    /// Greater than the number of any end.
    const GROUND: usize;

    /// The joint that an end belongs to.
    fn joint(end: usize) -> usize;

    /// One more than the highest joint number. Joints that have been contracted leave gaps below it.
    fn capacity(&self) -> usize;

    /// The lower-numbered end of each edge.
    fn edges(&self) -> impl Iterator<Item = usize>;

    /// The edges whose lengths are in this range.
    fn edges_within(&self, lengths: RangeInclusive<i32>) -> impl Iterator<Item = usize> {
        self.edges().filter(move |&end| lengths.contains(&self.length(end)))
    }

    /// The edges of one stage whose length is at most `longest`.
    fn edges_of(&self, stage: Stage, longest: i32) -> impl Iterator<Item = usize> {
        self.edges_within(0..=longest).filter(move |&end| self.stage(end) == stage)
    }

    /// The stage in which the edge with this end is tried.
    fn stage(&self, end: usize) -> Stage {
        if self.mate(end) != Self::GROUND && self.length(end) < LONG { Stage::Early } else { Stage::Late }
    }

    /// The other end of the same edge, or `GROUND`.
    fn mate(&self, end: usize) -> usize;

    /// The length of the edge with this end.
    fn length(&self, end: usize) -> i32;

    /// The ends that remain at the joint of `end`. The ground counts as a joint that never goes away.
    fn edges_left(&self, end: usize) -> EdgesLeft;

    /// Sets one end of an edge. Does nothing for `GROUND`.
    fn link(&mut self, end: usize, mate: usize, length: i32);

    /// Removes one end of an edge. Does nothing for `GROUND`.
    fn unlink(&mut self, end: usize);
}

/// A move in the graph. It stands for all the lines on the board that have the same effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cut {
    /// Cuts the edge with this end. An edge of length 2 is cut in the middle, so that the opponent cannot
    /// double-deal.
    Edge(u16),
    /// Opens the shortest component of this kind in the pool. Opening a longer one is never better.
    Shortest(Component),
}

/// The coins that a move lets the opponent capture.
///
/// The opponent can take them all and then move. After a long chain or a loop, the opponent can instead
/// *double-deal*: leave the last few coins, so that the same player must take them and move again.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sacrifice {
    pub coins: i32,
    /// The coins that double-dealing leaves: 2 of a long chain, 4 of a loop, or 0 if it is not possible.
    pub double_dealing_cost: i32,
}

impl Sacrifice {
    #[inline(always)]
    pub(crate) fn new(cut: Cut, coins: i32) -> Self {
        let kind = if cut == Cut::Shortest(Component::Loop) {
            Component::Loop
        } else if coins >= LONG {
            Component::LongChain
        } else {
            Component::Short
        };
        Self { coins, double_dealing_cost: kind.double_dealing_cost() }
    }

    #[inline(always)]
    pub fn allows_double_dealing(self) -> bool {
        self.double_dealing_cost > 0
    }

    /// What the receiver nets by the better choice, if the player who must move after the captures nets
    /// `rest`.
    pub fn net_for_receiver(self, rest: i32) -> i32 {
        let taking_all = self.coins + rest;
        if !self.allows_double_dealing() {
            return taking_all;
        }
        let double_dealing = self.coins - 2 * self.double_dealing_cost - rest;
        taking_all.max(double_dealing)
    }

    /// Bounds on what the player who made the sacrifice nets, given bounds on `rest`.
    #[inline(always)]
    pub(crate) fn net_for_mover(self, rest: Bounds) -> Bounds {
        debug_assert!(rest.lower() <= rest.upper(), "the bounds {rest:?} contradict each other");
        let mut least = -rest.upper();
        let mut most = -rest.lower();
        if self.allows_double_dealing() {
            least = least.min(2 * self.double_dealing_cost + rest.lower());
            most = most.min(2 * self.double_dealing_cost + rest.upper());
        }
        Bounds::new(least - self.coins, most - self.coins)
    }
}

/// The longest component of this kind that could be opened and still reach `beta`. A player who opens a long
/// one nets at most its double-dealing cost minus its length.
#[inline(always)]
pub(crate) fn longest_candidate(kind: Component, beta: i32) -> i32 {
    (kind.double_dealing_cost() - beta).max(LONG - 1)
}

#[derive(Clone)]
pub(crate) struct Graph<S> {
    pub storage: S,
    pub pool: Pool,
    pub joints: i32,
    /// The number of coins, without those that have cancelled out in the pool. The graph's value has the same
    /// parity.
    pub coins: i32,
}

impl<S: Storage> Graph<S> {
    /// Whether the two ends of every edge agree, every joint has three edges or more, and the coins add up.
    pub fn is_consistent(&self) -> bool {
        let storage = &self.storage;
        let is_at_joint = |end| matches!(storage.edges_left(end), EdgesLeft::Joint);
        let mut coins = self.joints + self.pool.coins();
        for end in storage.edges() {
            let mate = storage.mate(end);
            let length = storage.length(end);
            let ends_agree = mate == S::GROUND || (storage.mate(mate) == end && storage.length(mate) == length);
            if !(ends_agree && is_at_joint(end) && is_at_joint(mate)) {
                return false;
            }
            coins += length;
        }
        coins == self.coins
    }

    /// Whether the number of coins allows the graph to have this value.
    pub fn can_have_value(&self, value: i32) -> bool {
        value.abs() <= self.coins && self.rounded_up(value) == value
    }

    #[inline(always)]
    pub fn add_chain(&mut self, length: i32) {
        self.coins -= self.pool.add_chain(length);
    }

    #[inline(always)]
    pub fn add_loop(&mut self, length: i32) {
        self.coins -= self.pool.add_loop(length);
    }

    /// Every move worth trying.
    pub fn cuts(&self) -> impl Iterator<Item = Cut> {
        let pooled = Component::ALL.into_iter().filter(|&kind| self.pool.count(kind) > 0);
        self.storage.edges().map(|end| Cut::Edge(end as u16)).chain(pooled.map(Cut::Shortest))
    }

    /// Calls `visit` with each move of one stage, except the moves that sacrifice too much to reach `beta`.
    #[inline(always)]
    pub fn for_each_candidate(&self, stage: Stage, beta: i32, mut visit: impl FnMut(Cut)) {
        for end in self.storage.edges_of(stage, longest_candidate(Component::LongChain, beta)) {
            visit(Cut::Edge(end as u16));
        }
        self.for_each_pool_candidate(stage, beta, visit);
    }

    /// Like `for_each_candidate`, but only for the moves in the pool.
    #[inline(always)]
    pub fn for_each_pool_candidate(&self, stage: Stage, beta: i32, mut visit: impl FnMut(Cut)) {
        if stage == Stage::Early {
            return;
        }
        for kind in Component::ALL {
            if (1..=longest_candidate(kind, beta)).contains(&self.pool.shortest(kind)) {
                visit(Cut::Shortest(kind));
            }
        }
    }

    /// An upper bound on the moves that `for_each_candidate` leaves out.
    #[inline(always)]
    pub fn bound_on_pruned_cuts(&self, beta: i32) -> i32 {
        let mut most = -self.coins;

        let shortest_pruned = longest_candidate(Component::LongChain, beta) + 1;
        for end in self.storage.edges_within(shortest_pruned..=i32::MAX) {
            most = most.max(Component::LongChain.double_dealing_cost() - self.storage.length(end));
        }

        for kind in [Component::LongChain, Component::Loop] {
            let length = self.pool.shortest(kind);
            if length > longest_candidate(kind, beta) {
                most = most.max(kind.double_dealing_cost() - length);
            }
        }
        self.rounded_down(most)
    }

    /// The length of the edge or component that `cut` opens. The move sacrifices at least this many coins.
    #[inline(always)]
    pub fn length(&self, cut: Cut) -> i32 {
        match cut {
            Cut::Edge(end) => self.storage.length(end.into()),
            Cut::Shortest(kind) => self.pool.shortest(kind),
        }
    }

    /// The graph that `cut` leaves.
    #[inline(always)]
    pub fn after(&self, cut: Cut) -> Self {
        let mut child = self.clone();
        child.cut(cut);
        child
    }

    /// Makes a move, and removes the coins that it gives away.
    #[inline(always)]
    pub fn cut(&mut self, cut: Cut) -> Sacrifice {
        let mut coins = self.length(cut);
        match cut {
            Cut::Edge(end) => coins += self.cut_edge(end.into()),
            Cut::Shortest(kind) => self.pool.remove_shortest(kind),
        }
        self.coins -= coins;
        Sacrifice::new(cut, coins)
    }

    /// Removes an edge. Returns the number of coins that can be captured besides those on the edge.
    #[inline(always)]
    fn cut_edge(&mut self, end: usize) -> i32 {
        let mate = self.storage.mate(end);
        self.storage.unlink(end);
        self.storage.unlink(mate);

        let leaves_its_joint = (mate == S::GROUND) | (S::joint(mate) != S::joint(end));
        if leaves_its_joint {
            self.contract(end);
            self.contract(mate);
            return 0;
        }
        let EdgesLeft::One(stem) = self.storage.edges_left(end) else {
            self.contract(end);
            return 0;
        };

        // The edge was a loop at a joint with one other edge, its stem. The captures continue through the
        // joint and along the stem.
        let far = self.storage.mate(stem);
        let length = self.storage.length(stem);
        self.storage.unlink(stem);
        self.storage.unlink(far);
        self.joints -= 1;
        self.contract(far);
        1 + length
    }

    /// If the joint that lost `end` has only two edges left, it is no longer a joint. This merges the two
    /// edges, and moves the result to the pool if it touches no other joint.
    #[inline(always)]
    fn contract(&mut self, end: usize) {
        let EdgesLeft::Two(a, b) = self.storage.edges_left(end) else { return };
        let beyond_a = self.storage.mate(a);
        let beyond_b = self.storage.mate(b);
        let length_a = self.storage.length(a);
        let length = length_a + 1 + self.storage.length(b);

        self.storage.unlink(a);
        self.storage.unlink(b);
        self.joints -= 1;

        if beyond_a == b {
            // The two ends belong to one edge.
            self.add_loop(length_a + 1);
        } else if (beyond_a == S::GROUND) & (beyond_b == S::GROUND) {
            self.add_chain(length);
        } else {
            self.storage.link(beyond_a, beyond_b, length);
            self.storage.link(beyond_b, beyond_a, length);
        }
    }

    /// Rounds `beta` up to a value that the graph can have, which is one with the parity of its coins.
    #[inline(always)]
    pub fn rounded_up(&self, beta: i32) -> i32 {
        beta + ((beta ^ self.coins) & 1)
    }

    /// Rounds `value` down to the parity of the graph's coins.
    #[inline(always)]
    pub fn rounded_down(&self, value: i32) -> i32 {
        value - ((value ^ self.coins) & 1)
    }

    /// The range of values that the number of coins allows.
    #[inline(always)]
    pub fn range(&self) -> Bounds {
        Bounds::new(-self.coins, self.coins)
    }
}
