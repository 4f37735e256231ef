//! Converts a board to a graph.

use super::{Board, Side};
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
}

impl Board {
    pub fn reduce(mut self) -> ReducedPosition {
        let captures = self.capture_all();
        // Joints are numbered from the centre outward, because the move ordering prefers low numbers.
        let place = |coin: usize| {
            (
                (2 * (coin % self.across) + 1).abs_diff(self.across).pow(2)
                    + (2 * (coin / self.across) + 1).abs_diff(self.down).pow(2),
                coin,
            )
        };
        let mut joints: Vec<usize> = (0..self.open.len()).filter(|&coin| self.degree(coin) > 2).collect();
        joints.sort_by_cached_key(|&coin| place(coin));
        let mut numbers = vec![0; self.open.len()];
        joints.iter().enumerate().for_each(|(number, &coin)| numbers[coin] = number);
        let coins = self.open.iter().filter(|&&open| open != 0).count() as i32;
        let mut graph = Graph {
            storage: Large::with_capacity(joints.len()),
            pool: Pool::default(),
            joints: joints.len() as i32,
            coins,
        };
        let number = |side: Option<Side>| side.map_or(Large::GROUND, |(coin, side)| 4 * numbers[coin] + side);
        let mut seen = vec![false; self.open.len()];
        for side in joints.iter().flat_map(|&joint| self.strings(joint)) {
            let end = number(Some(side));
            if !graph.storage.is_linked(end) {
                let (length, far) = self.follow(side, &mut seen);
                graph.storage.link(end, number(far), length);
                graph.storage.link(number(far), end, length);
            }
        }
        for coin in 0..self.open.len() {
            match self.component(coin, &mut seen) {
                Some((length, true)) => graph.add_loop(length),
                Some((length, false)) => graph.add_chain(length),
                None => {}
            }
        }
        let double_dealing_cost = captures.double_deal.map_or(0, |(coins, _)| coins.len() as i32);
        ReducedPosition { sacrifice: Sacrifice { coins: captures.coins, double_dealing_cost }, graph }
    }
}
