//! Tracks one call's time and node limits, and when its next progress report is due.

use std::time::Duration;

use super::Limits;
use crate::platform::Instant;

pub(super) const REPORT_INTERVAL: Duration = Duration::from_millis(10);

pub(super) struct Budget {
    pub start: Instant,
    /// The time limit, measured from `start`. A stage of the work may lower it temporarily.
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    /// Whether the caller has asked to stop. This is never reset.
    pub cancelled: bool,
    next_report: Duration,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        Self {
            start: Instant::now(),
            time: limits.time,
            nodes: limits.nodes,
            cancelled: false,
            next_report: REPORT_INTERVAL,
        }
    }

    /// Whether the search may continue after `nodes` nodes. Calls `report` if a progress report is due, and cancels
    /// the search if `report` returns false.
    pub fn keep_going(&mut self, nodes: u64, report: impl FnOnce() -> bool) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_report && !self.cancelled {
            self.next_report = elapsed + REPORT_INTERVAL;
            self.cancelled = !report();
        }
        self.allows_at(elapsed, nodes)
    }

    /// Whether the search may continue after `nodes` nodes, without reporting progress.
    pub fn allows(&self, nodes: u64) -> bool {
        self.allows_at(self.start.elapsed(), nodes)
    }

    fn allows_at(&self, elapsed: Duration, nodes: u64) -> bool {
        !self.cancelled && self.time.is_none_or(|time| elapsed < time) && self.nodes.is_none_or(|most| nodes < most)
    }
}
