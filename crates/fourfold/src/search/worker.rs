//! One search thread's node count, and the poll that can stop it.

use super::abdada::BusyNodes;

/// The search was told to stop. It unwinds without storing anything for unfinished nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// The solver's side of one search thread.
pub(crate) struct Worker<'a> {
    /// Whether to use the full-size transposition table. `TableTiers::shared` explains the choice.
    pub uses_full_table: bool,
    /// The nodes that other threads are searching, if this search has other threads.
    pub busy: Option<&'a BusyNodes>,
    nodes: u64,
    next_poll: u64,
    keep_going: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Worker<'a> {
    /// `keep_going` is given the nodes counted so far, and returns false to stop the search.
    pub fn new(uses_full_table: bool, busy: Option<&'a BusyNodes>, keep_going: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { uses_full_table, busy, nodes: 0, next_poll: 0, keep_going }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a node. Once in every `interval` nodes, it also checks whether the search should stop.
    #[inline(always)]
    pub fn count_node(&mut self, interval: u64) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes < self.next_poll { Ok(()) } else { self.poll(interval) }
    }

    /// Counts work that takes as long as `nodes` nodes, and checks whether the search should stop.
    pub fn count_nodes(&mut self, nodes: u64) -> Result<(), Stopped> {
        self.nodes += nodes;
        self.poll(1)
    }

    #[cold]
    fn poll(&mut self, interval: u64) -> Result<(), Stopped> {
        // The first polls come sooner, so that a small node limit is respected too.
        self.next_poll = self.nodes + interval.min(self.nodes / 4 + 1);
        if (self.keep_going)(self.nodes) { Ok(()) } else { Err(Stopped) }
    }
}
