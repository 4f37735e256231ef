//! An upper bound for endgames in which every move opens a long chain or a loop.

use super::pool::{Component, LONG};
use super::{Graph, Storage};

impl<S: Storage> Graph<S> {
    /// In a *loony* endgame every move opens a long chain or a loop. Returns an upper bound if this is such
    /// an endgame and the bound is below `beta`.
    #[inline(always)]
    pub fn loony_endgame_bound(&self, beta: i32) -> Option<i32> {
        let all_long =
            self.storage.edges_within(0..=LONG - 1).next().is_none() && self.pool.count(Component::Short) == 0;
        all_long.then(|| self.bound_against_control()).filter(|&upper| upper < beta)
    }

    /// An upper bound for a loony endgame. The opponent can keep control by double-dealing every time but the
    /// last, which loses 4 in net score for a chain and 8 for a loop.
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
