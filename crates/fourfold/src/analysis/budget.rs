//! Tracks one call's time and node limits, and when its next progress report is due.

use std::time::Duration;

use super::Limits;
use crate::platform::Instant;

pub(super) const REPORT_INTERVAL: Duration = Duration::from_millis(10);

/// A part of what is left of the limits.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub fraction: f64,
    /// The share lasts no longer than this, however much time is left.
    pub longest: Duration,
}

/// Where the work must stop. Both limits count from the start of the call.
#[derive(Clone, Copy)]
pub(crate) struct Ceiling {
    time: Option<Duration>,
    nodes: Option<u64>,
}

/// The methods that take `nodes` are given the nodes that the call has searched so far.
pub(crate) struct Budget {
    start: Instant,
    /// A stage of the work may lower this while it runs.
    pub(super) ceiling: Ceiling,
    /// Whether the caller has asked to stop. This is never reset.
    pub cancelled: bool,
    next_report: Duration,
}

impl Budget {
    pub fn new(limits: &Limits) -> Self {
        let ceiling = Ceiling { time: limits.time, nodes: limits.nodes };
        Self { start: Instant::now(), ceiling, cancelled: false, next_report: REPORT_INTERVAL }
    }

    /// The ceiling that allows at most `more` nodes from now on.
    pub fn only_nodes(&self, more: u64, nodes: u64) -> Ceiling {
        let end = nodes.saturating_add(more).min(self.ceiling.nodes.unwrap_or(u64::MAX));
        Ceiling { nodes: Some(end), ..self.ceiling }
    }

    /// The ceiling that allows at most `time` from now on.
    pub fn only_time(&self, time: Duration) -> Ceiling {
        let end = self.start.elapsed().saturating_add(time).min(self.ceiling.time.unwrap_or(Duration::MAX));
        Ceiling { time: Some(end), ..self.ceiling }
    }

    /// The ceiling that allows only `share` from now on.
    pub fn only(&self, share: Share, nodes: u64) -> Ceiling {
        let mut ceiling = self.ceiling;
        // A call that is limited only by nodes must not depend on the clock.
        if ceiling.time.is_some() || ceiling.nodes.is_none() {
            let time = self.time_of(share);
            ceiling.time = Some(self.start.elapsed() + time);
        }
        if ceiling.nodes.is_some() {
            ceiling.nodes = Some(nodes + self.nodes_of(share, nodes));
        }
        ceiling
    }

    /// The ceiling that leaves `share` unused.
    pub fn all_but(&self, share: Share, nodes: u64) -> Ceiling {
        Ceiling {
            time: self.ceiling.time.map(|limit| limit - self.time_of(share)),
            nodes: self.ceiling.nodes.map(|limit| limit - self.nodes_of(share, nodes)),
        }
    }

    /// How many more nodes can be searched within `share`, at `speed` nodes a second.
    pub fn reach(&self, share: Share, nodes: u64, speed: f64) -> u64 {
        let ceiling = self.only(share, nodes);
        let mut reach = u64::MAX;
        if let Some(end) = ceiling.time {
            let seconds = end.saturating_sub(self.start.elapsed()).as_secs_f64();
            reach = (seconds * speed) as u64;
        }
        if let Some(end) = ceiling.nodes {
            reach = reach.min(end - nodes);
        }
        reach
    }

    /// Whether `more` nodes would not fit in the time that is left, at the call's speed so far.
    pub fn cannot_reach(&self, more: u64, nodes: u64) -> bool {
        let elapsed = self.start.elapsed();
        let speed = nodes as f64 / elapsed.as_secs_f64();
        self.ceiling.time.is_some_and(|limit| more as f64 > speed * limit.saturating_sub(elapsed).as_secs_f64())
    }

    fn time_of(&self, share: Share) -> Duration {
        let left = self.ceiling.time.map_or(Duration::MAX, |limit| limit.saturating_sub(self.start.elapsed()));
        let seconds = (left.as_secs_f64() * share.fraction).min(share.longest.as_secs_f64());
        Duration::from_secs_f64(seconds).min(left)
    }

    fn nodes_of(&self, share: Share, nodes: u64) -> u64 {
        let left = self.ceiling.nodes.map_or(0, |limit| limit.saturating_sub(nodes));
        ((left as f64 * share.fraction) as u64).min(left)
    }

    /// Whether the search may continue. Calls `report` if a progress report is due, and cancels the search if
    /// `report` returns false.
    pub fn keep_going(&mut self, nodes: u64, report: impl FnOnce() -> bool) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_report && !self.cancelled {
            self.next_report = elapsed + REPORT_INTERVAL;
            self.cancelled = !report();
        }
        self.allows_at(elapsed, nodes)
    }

    /// Whether the search may continue, without reporting progress.
    pub fn allows(&self, nodes: u64) -> bool {
        self.allows_at(self.start.elapsed(), nodes)
    }

    fn allows_at(&self, elapsed: Duration, nodes: u64) -> bool {
        let has_time = self.ceiling.time.is_none_or(|limit| elapsed < limit);
        let has_nodes = self.ceiling.nodes.is_none_or(|limit| nodes < limit);
        !self.cancelled && has_time && has_nodes
    }
}
