//! One search of the engine.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use fourfold::{Bounds, Choice, Level, Limits, Solver};
use fourfold_render::GameNotation;

use super::replies::send;
use crate::ugi::{Ugi, centipoints};

const INFO_INTERVAL: Duration = Duration::from_secs(1);

pub struct Search<G: Ugi> {
    pub solver: Arc<Solver<G>>,
    pub notation: G::Notation,
    pub position: G,
    pub level: Level,
    pub seed: u64,
    pub limits: Limits,
    /// Whether this is a `go infinite`, which must not send `bestmove` until it is stopped.
    pub infinite: bool,
}

impl<G: Ugi> Search<G> {
    /// Searches, sends `info` lines on the way, and returns the word for `bestmove`.
    pub fn run(&self, is_stopped: impl Fn() -> bool) -> Result<String> {
        let start = Instant::now();
        let mut next_info = INFO_INTERVAL;
        let (choice, analysis) =
            self.solver.choose_with_analysis(&self.position, self.level, self.seed, &self.limits, |nodes| {
                if start.elapsed() >= next_info {
                    next_info += INFO_INTERVAL;
                    send(&info(start.elapsed(), nodes));
                }
                if is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;

        if let Some(estimate) = &analysis.estimate {
            send(&format!("info string chance {}", estimate.chance().get()));
        }
        let word = self.notation.word(choice.get());
        let score = self.score(analysis.bounds);
        let trust = if matches!(choice, Choice::Proven(_)) { "proven" } else { "estimate" };
        send(&format!("{} score {score} pv {word} string {trust}", info(start.elapsed(), analysis.nodes)));

        while self.infinite && !is_stopped() {
            std::thread::park();
        }
        Ok(word)
    }

    /// Formats the exact score if it is known, and otherwise the more informative bound.
    fn score(&self, bounds: Bounds) -> String {
        match bounds.score() {
            Some(score) => self.position.ugi_score(score),
            None if bounds.upper() < -bounds.lower() => format!("{} upperbound", centipoints(bounds.upper())),
            None => format!("{} lowerbound", centipoints(bounds.lower())),
        }
    }
}

/// The start of an `info` line.
fn info(time: Duration, nodes: u64) -> String {
    // A coarse clock can measure no time at all.
    let seconds = time.max(Duration::from_micros(1)).as_secs_f64();
    format!("info time {} nodes {nodes} nps {:.0}", time.as_millis(), nodes as f64 / seconds)
}
