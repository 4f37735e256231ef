//! A position as a graph, with every chain contracted to one edge.
//!
//! Boxes are *coins*, and undrawn lines are strings that tie coins to each other or to the
//! *ground* beyond the border. A coin with three or four strings is a *joint*. The coins with two
//! lie along *edges* between joints, and an edge's *length* is the number of them. Chains and loops
//! that touch no joint go in a *pool*, where only their lengths are kept. No coin has one string:
//! every move is followed at once by the captures that it allows.
//!
//! An edge has an *end* at each joint that it touches. Ends are numbered, and are each other's
//! *mates*; the mate of an end whose edge runs to the ground is `GROUND`.

pub(super) mod board;
pub(super) mod large;
pub(super) mod packed;
pub(super) mod pool;

use std::ops::RangeInclusive;

use crate::search::Bounds;
use pool::{Component, LONG, Pool};

/// What is left at a joint that has lost an edge.
pub(crate) enum EdgesLeft {
    Joint,
    Two(usize, usize),
    One(usize),
}

/// Moves are generated in two stages, since the first often settles a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Short edges between two joints, which simplify the graph most.
    Early,
    Late,
}

/// How the ends are stored.
pub(crate) trait Storage: Clone {
    /// Greater than the number of any end.
    const GROUND: usize;

    fn joint(end: usize) -> usize;
    /// One more than the greatest joint.
    fn capacity(&self) -> usize;
    /// One end of each edge: the lower.
    fn edges(&self) -> impl Iterator<Item = usize>;
    /// The edges whose lengths are in this range.
    fn edges_within(&self, lengths: RangeInclusive<i32>) -> impl Iterator<Item = usize> {
        self.edges().filter(move |&end| lengths.contains(&self.length(end)))
    }
    /// The edges of one stage, up to a length.
    fn edges_of(&self, stage: Stage, longest: i32) -> impl Iterator<Item = usize> {
        self.edges_within(0..=longest)
            .filter(move |&end| (self.mate(end) != Self::GROUND && self.length(end) < LONG) == (stage == Stage::Early))
    }
    fn mate(&self, end: usize) -> usize;
    fn length(&self, end: usize) -> i32;
    /// What is left at the joint of `end`. The ground always stays.
    fn edges_left(&self, end: usize) -> EdgesLeft;
    /// Sets one end of an edge. Does nothing for `GROUND`.
    fn link(&mut self, end: usize, mate: usize, length: i32);
    /// Removes one end of an edge. Does nothing for `GROUND`.
    fn unlink(&mut self, end: usize);
}

/// A move, with all the lines that come to the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cut {
    /// The edge with this end. One of length 2 is cut in the middle, so it cannot be handed back.
    Edge(u16),
    /// The pool's shortest of a kind. A longer one would give away more for the same.
    Shortest(Component),
}

/// What a move gives the other player.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sacrifice {
    pub coins: i32,
    /// How many of them they may hand back, to make the same player move again: 0, 2 or 4.
    pub double_dealing_cost: i32,
}

impl Sacrifice {
    #[inline(always)]
    pub(crate) fn new(cut: Cut, coins: i32) -> Self {
        Self {
            coins,
            double_dealing_cost: if cut == Cut::Shortest(Component::Loop) { 4 } else { 2 * i32::from(coins >= LONG) },
        }
    }

    /// What its receiver nets, if whoever must move after the captures nets `rest`.
    pub fn net_for_receiver(self, rest: i32) -> i32 {
        let double_dealt = if self.double_dealing_cost > 0 { -2 * self.double_dealing_cost - rest } else { rest };
        self.coins + rest.max(double_dealt)
    }

    /// Bounds on the negative of `net_for_receiver`, given bounds on the `rest`.
    #[inline(always)]
    pub(crate) fn net_for_mover(self, rest: Bounds) -> Bounds {
        let (mut least, mut most) = (-rest.upper(), -rest.lower());
        if self.double_dealing_cost > 0 {
            (least, most) = (
                least.min(2 * self.double_dealing_cost + rest.lower()),
                most.min(2 * self.double_dealing_cost + rest.upper()),
            );
        }
        Bounds::new(least - self.coins, most - self.coins)
    }
}

/// Whoever opens something long nets at most what can be handed back, less its length.
#[inline(always)]
pub(crate) fn longest_candidate(kind: Component, beta: i32) -> i32 {
    (kind.double_dealing_cost() - beta).max(LONG - 1)
}

#[derive(Clone)]
pub(crate) struct Graph<S> {
    pub storage: S,
    pub pool: Pool,
    pub joints: i32,
    /// All coins, less those that cancelled. Every score has the parity of this.
    pub coins: i32,
}

impl<S: Storage> Graph<S> {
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

    /// Calls `visit` with each move of one stage, but for those that give away too much to reach `beta`.
    #[inline(always)]
    pub fn for_each_candidate(&self, stage: Stage, beta: i32, mut visit: impl FnMut(Cut)) {
        for end in self.storage.edges_of(stage, longest_candidate(Component::Chain, beta)) {
            visit(Cut::Edge(end as u16));
        }
        self.for_each_pool_candidate(stage, beta, visit);
    }

    /// The same for the moves in the pool alone.
    #[inline(always)]
    pub fn for_each_pool_candidate(&self, stage: Stage, beta: i32, mut visit: impl FnMut(Cut)) {
        if stage == Stage::Late {
            for kind in Component::ALL {
                if (1..=longest_candidate(kind, beta)).contains(&self.pool.shortest(kind)) {
                    visit(Cut::Shortest(kind));
                }
            }
        }
    }

    /// An upper bound on the moves that `for_each_candidate` leaves out.
    #[inline(always)]
    pub fn bound_on_pruned_cuts(&self, beta: i32) -> i32 {
        let mut most = -self.coins;
        for end in self.storage.edges_within(longest_candidate(Component::Chain, beta) + 1..=i32::MAX) {
            most = most.max(Component::Chain.double_dealing_cost() - self.storage.length(end));
        }
        for kind in [Component::Chain, Component::Loop] {
            let length = self.pool.shortest(kind);
            most = most.max(if length > longest_candidate(kind, beta) {
                kind.double_dealing_cost() - length
            } else {
                most
            });
        }
        most - ((most ^ self.coins) & 1)
    }

    /// The coins on what `cut` opens. It gives away at least these.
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

    /// Returns the coins that fall beyond the edge's own.
    #[inline(always)]
    fn cut_edge(&mut self, end: usize) -> i32 {
        let mate = self.storage.mate(end);
        self.storage.unlink(end);
        self.storage.unlink(mate);
        if (mate == S::GROUND) | (S::joint(mate) != S::joint(end)) {
            self.contract(end);
            self.contract(mate);
            return 0;
        }
        let EdgesLeft::One(stem) = self.storage.edges_left(end) else {
            self.contract(end);
            return 0;
        };
        // The edge was a loop on a stem, so the captures run on through the joint and down the stem.
        let (far, length) = (self.storage.mate(stem), self.storage.length(stem));
        self.storage.unlink(stem);
        self.storage.unlink(far);
        self.joints -= 1;
        self.contract(far);
        1 + length
    }

    /// If the joint that lost `end` has only two left, joins their edges through it.
    #[inline(always)]
    fn contract(&mut self, end: usize) {
        let EdgesLeft::Two(a, b) = self.storage.edges_left(end) else { return };
        let (beyond_a, beyond_b) = (self.storage.mate(a), self.storage.mate(b));
        let (length_a, length) = (self.storage.length(a), self.storage.length(a) + 1 + self.storage.length(b));
        self.storage.unlink(a);
        self.storage.unlink(b);
        self.joints -= 1;
        if beyond_a == b {
            self.add_loop(length_a + 1);
        } else if (beyond_a == S::GROUND) & (beyond_b == S::GROUND) {
            self.add_chain(length);
        } else {
            self.storage.link(beyond_a, beyond_b, length);
            self.storage.link(beyond_b, beyond_a, length);
        }
    }

    /// The least score from `beta` up that has the parity of the coins.
    #[inline(always)]
    pub fn rounded_up(&self, beta: i32) -> i32 {
        beta + ((beta ^ self.coins) & 1)
    }

    /// What the number of coins allows the mover to net.
    #[inline(always)]
    pub fn range(&self) -> Bounds {
        Bounds::new(-self.coins, self.coins)
    }

    /// An upper bound below `beta`, if every move opens something long and that gives one.
    #[inline(always)]
    pub fn loony_endgame_bound(&self, beta: i32) -> Option<i32> {
        let all_long =
            self.storage.edges_within(0..=LONG - 1).next().is_none() && self.pool.count(Component::Short) == 0;
        all_long.then(|| self.bound_against_control()).filter(|&upper| upper < beta)
    }

    /// The most that the mover nets when every move opens something long: the other player can
    /// hand back every time but the last, at a cost of 4 for a chain and 8 for a loop.
    ///
    /// Each chain opened lowers edges less joints by one, so their number is fixed. The number of
    /// loops is at most that of the independent cycles.
    fn bound_against_control(&self) -> i32 {
        let mut parents: Vec<usize> = (0..self.storage.capacity()).collect();
        let mut chains = self.pool.count(Component::Chain) - self.joints;
        let mut loops = self.pool.count(Component::Loop);
        for end in self.storage.edges() {
            chains += 1;
            let mate = self.storage.mate(end);
            if mate != S::GROUND {
                let root = |end: usize| {
                    std::iter::successors(Some(S::joint(end)), |&at| Some(parents[at]).filter(|&next| next != at))
                        .last()
                };
                let (Some(a), Some(b)) = (root(end), root(mate)) else { continue };
                loops += i32::from(a == b);
                parents[a] = b;
            }
        }
        4 * chains + 8 * loops - 4 - self.coins
    }
}
