//! Shares a long computation between threads, and saves it as it goes.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::lock;

const SAVE_INTERVAL: Duration = Duration::from_secs(30);

/// Runs `job` for each index below `jobs`. `save` writes a checkpoint, and says what it holds.
pub fn share(
    threads: usize,
    jobs: usize,
    unit: &str,
    save: &(impl Fn() -> Result<String> + Sync),
    job: impl Fn(usize) -> Result<()> + Sync,
) -> Result<()> {
    let (next, last_save) = (AtomicUsize::new(0), Mutex::new(Instant::now()));
    let work = || -> Result<()> {
        for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < jobs) {
            job(index)?;
            let mut last_save = lock(&last_save);
            if last_save.elapsed() > SAVE_INTERVAL {
                *last_save = Instant::now();
                eprintln!("{index} of {jobs} {unit}, {}", save()?);
            }
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker panicked"))
    })
}
