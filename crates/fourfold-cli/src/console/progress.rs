//! A progress spinner on the terminal, for long-running work.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::interrupt;

/// The spinner appears only after this delay, so quick work shows none.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW: Duration = Duration::from_millis(100);

pub struct Progress {
    start: Instant,
    next_draw: Duration,
    spinner: Option<ProgressBar>,
}

impl Progress {
    pub fn new() -> Self {
        Self { start: Instant::now(), next_draw: PATIENCE, spinner: None }
    }

    /// Shows `message` if a redraw is due. Returns `Break` after Ctrl-C.
    pub fn tick(&mut self, message: impl FnOnce() -> String) -> ControlFlow<()> {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_draw && std::io::stderr().is_terminal() {
            self.next_draw = elapsed + REDRAW;
            let spinner = self.spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!("{} s, {}", elapsed.as_secs(), message()));
            spinner.tick();
        }
        interrupt::flow()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(spinner) = &self.spinner {
            spinner.finish_and_clear();
        }
    }
}
