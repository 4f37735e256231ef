//! A line of progress on a terminal, for work that lasts.

use std::io::IsTerminal;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use fourfold_console::interrupt;
use indicatif::ProgressBar;

/// Work that is over sooner shows nothing.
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

    /// Shows `message` if it is time to, and says whether to go on.
    pub fn tick(&mut self, message: impl FnOnce() -> String) -> ControlFlow<()> {
        let elapsed = self.start.elapsed();
        if elapsed >= self.next_draw && std::io::stderr().is_terminal() {
            self.next_draw = elapsed + REDRAW;
            let spinner = self.spinner.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!("{:.0} s, {}", elapsed.as_secs_f64().floor(), message()));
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
