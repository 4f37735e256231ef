//! A list of moves of a packed graph, as bytes that can be loaded into lanes.

use super::lanes::AT_JOINT;
use crate::boxes::search::graph::packed::Packed;
use crate::boxes::search::graph::pool::{Component, LONG};
use crate::boxes::search::graph::{Cut, Graph, Sacrifice, Storage};
use crate::search::set_bits;

/// This holds every end and every move in the pool, with padding so that a word can be read at any index.
const CAPACITY: usize = 80;
/// The code of an empty lane. The moves in the pool have lower codes, and an edge's code is its end plus
/// `AT_JOINT`.
pub(crate) const NO_CUT: u8 = Component::ALL.len() as u8;

/// Each cut has one byte for its code and one for its length. An edge that returns to its own joint is never
/// in the list.
pub(crate) struct CutList {
    codes: [u8; CAPACITY],
    lengths: [u8; CAPACITY],
    len: usize,
}

impl CutList {
    /// The cuts of the edges in the bitmask `ends`.
    #[inline(always)]
    pub fn new<const JOINTS: usize>(graph: &Graph<Packed<JOINTS>>, ends: u64) -> Self {
        // An empty lane gets a long length, so that the cost of control never counts it as the mover's
        // cheapest move.
        let mut cuts = Self { codes: [NO_CUT; CAPACITY], lengths: [LONG as u8; CAPACITY], len: 0 };
        for end in set_bits(ends) {
            cuts.push(Cut::Edge(end as u16), graph.storage.length(end));
        }
        cuts
    }

    #[inline(always)]
    pub fn push(&mut self, cut: Cut, length: i32) {
        self.codes[self.len] = match cut {
            Cut::Edge(end) => AT_JOINT | end as u8,
            Cut::Shortest(kind) => kind as u8,
        };
        self.lengths[self.len] = length as u8;
        self.len += 1;
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// A bitmask with one bit for each cut. Only a small graph is sure to have few enough cuts for this.
    #[inline(always)]
    pub fn all(&self) -> u64 {
        debug_assert!(self.len < u64::BITS as usize);
        (1 << self.len) - 1
    }

    #[inline(always)]
    pub fn cut(&self, index: usize) -> Cut {
        match self.codes[index].checked_sub(AT_JOINT) {
            Some(end) => Cut::Edge(end.into()),
            None => Cut::Shortest(Component::ALL[usize::from(self.codes[index])]),
        }
    }

    #[inline(always)]
    pub fn sacrifice(&self, index: usize) -> Sacrifice {
        let coins = i32::from(self.lengths[index]);
        let is_long = coins >= LONG;
        let is_loop = self.codes[index] == Component::Loop as u8;
        // A loop is long too, and double-dealing costs twice as much there as on a chain. This needs no branch.
        let chain_cost = Component::LongChain.double_dealing_cost();
        Sacrifice { coins, double_dealing_cost: chain_cost * (i32::from(is_long) + i32::from(is_loop)) }
    }

    /// The codes from `first` on, a byte for each lane.
    #[inline(always)]
    pub fn codes(&self, first: usize) -> u64 {
        word(&self.codes, first)
    }

    /// The lengths from `first` on, a byte for each lane.
    #[inline(always)]
    pub fn lengths(&self, first: usize) -> u64 {
        word(&self.lengths, first)
    }
}

#[inline(always)]
fn word(bytes: &[u8; CAPACITY], first: usize) -> u64 {
    u64::from_le_bytes(*bytes[first..].first_chunk().expect("the list is padded"))
}
