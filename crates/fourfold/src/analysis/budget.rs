//! When a call must stop, and when its caller should next hear from it.

use std::time::Duration;

use super::Limits;
use crate::platform::Instant;

pub(super) const REPORT_INTERVAL: Duration = Duration::from_millis(10);

pub(super) struct Budget {
    pub start: Instant,
    /// Measured from the start. A stage of the work may bring it forward for a while.
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    /// The caller asked to stop, which is final.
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

    /// Whether to go on after `nodes`. Calls `report` when that is due, and stops if it says so.
    pub fn keep_going(&mut self, nodes: u64, report: impl FnOnce() -> bool) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_report && !self.cancelled {
            self.next_report = elapsed + REPORT_INTERVAL;
            self.cancelled = !report();
        }
        self.allows_at(elapsed, nodes)
    }

    /// As `keep_going`, with no report.
    pub fn allows(&self, nodes: u64) -> bool {
        self.allows_at(self.start.elapsed(), nodes)
    }

    fn allows_at(&self, elapsed: Duration, nodes: u64) -> bool {
        !self.cancelled && self.time.is_none_or(|time| elapsed < time) && self.nodes.is_none_or(|most| nodes < most)
    }
}
