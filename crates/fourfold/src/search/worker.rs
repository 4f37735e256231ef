//! One search thread's node count, and the poll that can stop it.

use super::abdada::BusyNodes;

/// The search was told to stop. It unwinds without storing anything for unfinished nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// What a kernel needs from the solver that runs it.
pub(crate) struct Worker<'a> {
    /// Whether to use the full table. See `Tiers::shared`.
    pub warm: bool,
    /// Where the other threads of this search are, if there are any.
    pub busy: Option<&'a BusyNodes>,
    nodes: u64,
    next_poll: u64,
    go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Worker<'a> {
    /// `go_on` is given the nodes counted so far, and returns false to stop the search.
    pub fn new(warm: bool, busy: Option<&'a BusyNodes>, go_on: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { warm, busy, nodes: 0, next_poll: 0, go_on }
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
        if (self.go_on)(self.nodes) { Ok(()) } else { Err(Stopped) }
    }
}
