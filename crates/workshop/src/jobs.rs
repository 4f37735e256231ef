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
    let next = AtomicUsize::new(0);
    let last_save = Mutex::new(Instant::now());
    in_parallel(threads.max(1), |_| {
        loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= jobs {
                return Ok(());
            }
            job(index)?;

            let mut last_save = lock(&last_save);
            if last_save.elapsed() > SAVE_INTERVAL {
                *last_save = Instant::now();
                let saved = save()?;
                eprintln!("{index} of {jobs} {unit}, {saved}");
            }
        }
    })
}

/// Runs `work` on each of so many threads, and gives it the thread's number.
pub fn in_parallel(threads: usize, work: impl Fn(usize) -> Result<()> + Sync) -> Result<()> {
    let work = &work;
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|thread| scope.spawn(move || work(thread))).collect();
        for worker in workers {
            worker.join().expect("a worker panicked")?;
        }
        Ok(())
    })
}
