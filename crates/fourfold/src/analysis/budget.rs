//! Tracks one call's time and node limits, and when its next progress report is due.

use std::time::Duration;

use super::Limits;
use crate::platform::Instant;

pub(super) const REPORT_INTERVAL: Duration = Duration::from_millis(10);

/// A part of what is left of the limits.
#[derive(Clone, Copy)]
pub(super) struct Share {
    fraction: f64,
    longest: Duration,
}

impl Share {
    pub const fn new(fraction: f64, longest: Duration) -> Self {
        Self { fraction, longest }
    }
}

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

    /// The limits on time and nodes that allow only `share` from now on, after `nodes` nodes.
    pub fn only(&self, share: Share, nodes: u64) -> (Option<Duration>, Option<u64>) {
        let (time, more_nodes) = self.amount(share, nodes);
        // A call that is limited only by nodes must not depend on the clock.
        let is_timed = self.time.is_some() || self.nodes.is_none();
        (is_timed.then(|| self.start.elapsed() + time), self.nodes.map(|_| nodes + more_nodes))
    }

    /// The limits on time and nodes that leave `share` unused, after `nodes` nodes.
    pub fn all_but(&self, share: Share, nodes: u64) -> (Option<Duration>, Option<u64>) {
        let (time, fewer_nodes) = self.amount(share, nodes);
        (self.time.map(|limit| limit - time), self.nodes.map(|limit| limit - fewer_nodes))
    }

    /// How many nodes `share` allows after `nodes` nodes, at `speed` nodes a second.
    pub fn nodes_in(&self, share: Share, nodes: u64, speed: f64) -> u64 {
        let (time, most_nodes) = self.only(share, nodes);
        let by_time = time.map(|end| (end.saturating_sub(self.start.elapsed()).as_secs_f64() * speed) as u64);
        by_time.into_iter().chain(most_nodes.map(|most| most - nodes)).min().unwrap_or(u64::MAX)
    }

    fn amount(&self, Share { fraction, longest }: Share, nodes: u64) -> (Duration, u64) {
        let time_left = self.time.map_or(Duration::MAX, |time| time.saturating_sub(self.start.elapsed()));
        let nodes_left = self.nodes.map_or(0, |limit| limit.saturating_sub(nodes));
        let time = Duration::from_secs_f64((time_left.as_secs_f64() * fraction).min(longest.as_secs_f64()));
        (time.min(time_left), ((nodes_left as f64 * fraction) as u64).min(nodes_left))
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
