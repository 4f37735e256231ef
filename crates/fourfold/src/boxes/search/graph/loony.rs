//! An upper bound for endgames in which every move opens a long chain or a loop.

use super::pool::{Component, LONG};
use super::{Graph, Storage};

impl<S: Storage> Graph<S> {
    /// In a *loony* endgame every move opens a long chain or a loop. Returns an upper bound if this is such
    /// an endgame and the bound is below `beta`.
    #[inline(always)]
    pub fn loony_endgame_bound(&self, beta: i32) -> Option<i32> {
        let has_short_edge = self.storage.edges_within(0..=LONG - 1).next().is_some();
        if has_short_edge || self.pool.count(Component::Short) > 0 {
            return None;
        }
        let upper = self.bound_against_control();
        (upper < beta).then_some(upper)
    }

    /// An upper bound for a loony endgame. The opponent can keep control by double-dealing every time but the
    /// last, and so gets all the other coins.
    ///
    /// Opening a chain lowers the number of edges minus joints by one, so the number of chains to come is
    /// fixed. The number of loops to come is at most the number of independent cycles, which union-find
    /// counts.
    fn bound_against_control(&self) -> i32 {
        let mut parents: Vec<usize> = (0..self.storage.capacity()).collect();
        let mut chains = self.pool.count(Component::LongChain) - self.joints;
        let mut loops = self.pool.count(Component::Loop);
        for end in self.storage.edges() {
            chains += 1;
            let mate = self.storage.mate(end);
            if mate == S::GROUND {
                continue;
            }
            let near = root(&parents, S::joint(end));
            let far = root(&parents, S::joint(mate));
            loops += i32::from(near == far);
            parents[near] = far;
        }

        let chain_cost = Component::LongChain.double_dealing_cost();
        let loop_cost = Component::Loop.double_dealing_cost();
        // The opponent takes the whole of the last component, which saves at least what a chain costs.
        let movers_coins = chain_cost * chains + loop_cost * loops - chain_cost;
        2 * movers_coins - self.coins
    }
}

/// The joint that stands for the set that `joint` is in.
#[inline]
fn root(parents: &[usize], mut joint: usize) -> usize {
    while parents[joint] != joint {
        joint = parents[joint];
    }
    joint
}
