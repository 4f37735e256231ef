//! One search thread's node count, and the poll that can stop it.

use super::abdada::BusyNodes;

/// The search was told to stop. It unwinds without storing anything for unfinished nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// What a kernel needs from the solver that runs it.
pub(crate) struct Worker<'a> {
    /// Whether to use the full table. See `TableTiers::shared`.
    pub uses_full_table: bool,
    /// Where the other threads of this search are, if there are any.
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

    /// Counts a node, and asks whether to go on once in `interval` nodes.
    #[inline(always)]
    pub fn count_node(&mut self, interval: u64) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes < self.next_poll { Ok(()) } else { self.poll(interval) }
    }

    #[cold]
    fn poll(&mut self, interval: u64) -> Result<(), Stopped> {
        // Early polls come sooner, so that small budgets hold.
        self.next_poll = self.nodes + interval.min(self.nodes / 4 + 1);
        if (self.keep_going)(self.nodes) { Ok(()) } else { Err(Stopped) }
    }
}
