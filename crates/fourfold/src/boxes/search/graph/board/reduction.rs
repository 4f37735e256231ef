//! Converts a board to a graph.

use super::{Board, DIRECTIONS, Side};
use crate::boxes::search::graph::large::Large;
use crate::boxes::search::graph::pool::Pool;
use crate::boxes::search::graph::{Graph, Sacrifice, Storage};

/// A position, split into the coins that the mover can capture now and the graph that remains after that.
pub(crate) struct ReducedPosition {
    /// What the mover can capture now.
    pub sacrifice: Sacrifice,
    pub(crate) graph: Graph<Large>,
}

impl ReducedPosition {
    pub fn edges(&self) -> usize {
        self.graph.storage.edges().count()
    }

    /// The same position with one more chain, apart from the board.
    pub fn with_chain(mut self, length: i32) -> Self {
        self.graph.coins += length;
        self.graph.add_chain(length);
        self
    }
}

impl Board {
    pub fn reduce(mut self) -> ReducedPosition {
        let captures = self.capture_all();
        let double_dealing_cost = captures.double_deal.map_or(0, |deal| deal.coins.len() as i32);
        ReducedPosition { sacrifice: Sacrifice { coins: captures.coins, double_dealing_cost }, graph: self.graph() }
    }

    /// The graph of a board that has nothing to capture.
    fn graph(&self) -> Graph<Large> {
        // Joints are numbered from the centre outward, because the move ordering prefers low numbers.
        let mut joints: Vec<usize> = self.coins().filter(|&coin| self.degree(coin) > 2).collect();
        joints.sort_by_cached_key(|&coin| self.remoteness(coin));

        let mut seen = vec![false; self.open.len()];
        let storage = self.edges(&joints, &mut seen);
        let coins = self.coins().filter(|&coin| self.degree(coin) > 0).count();
        let mut graph = Graph { storage, pool: Pool::default(), joints: joints.len() as i32, coins: coins as i32 };

        // The chains that are left touch no joint, so one that does not reach the ground is a loop.
        for coin in self.coins() {
            let Some(chain) = self.unseen_chain(coin, &mut seen) else { continue };
            if chain.is_grounded {
                graph.add_chain(chain.length);
            } else {
                graph.add_loop(chain.length);
            }
        }

        debug_assert!(graph.is_consistent());
        graph
    }

    /// The edges of the `joints`, which are numbered in the order given. The coins along them are marked as `seen`.
    fn edges(&self, joints: &[usize], seen: &mut [bool]) -> Large {
        let mut joint_numbers = vec![0; self.open.len()];
        for (number, &coin) in joints.iter().enumerate() {
            joint_numbers[coin] = number;
        }
        let end_of = |side: Side| DIRECTIONS * joint_numbers[side.coin] + side.direction;

        let mut storage = Large::with_capacity(joints.len());
        for side in joints.iter().flat_map(|&joint| self.strings(joint)) {
            let end = end_of(side);
            if storage.is_linked(end) {
                continue;
            }
            let run = self.follow(side, seen);
            let mate = run.arrival.map_or(Large::GROUND, end_of);
            storage.link(end, mate, run.length);
            storage.link(mate, end, run.length);
        }
        storage
    }

    /// The square of a box's distance from the centre of the board, measured in half boxes.
    fn remoteness(&self, coin: usize) -> usize {
        let sideways = (2 * self.column(coin) + 1).abs_diff(self.across);
        let upright = (2 * self.row(coin) + 1).abs_diff(self.down);
        sideways.pow(2) + upright.pow(2)
    }
}
