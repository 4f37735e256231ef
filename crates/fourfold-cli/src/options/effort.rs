//! The options that limit a search.

use std::sync::LazyLock;
use std::time::Duration;

use fourfold::{Limits, Settings};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use super::number_between;

pub const MOST_THREADS: usize = 64;
const BYTES_PER_MIB: usize = 1 << 20;
const DEFAULT_MEMORY: usize = 256;
/// The largest memory limit, in MiB, on a system that does not say how much memory it has.
const MOST_MEMORY_IF_UNKNOWN: usize = 1 << 20;
/// The most memory that one thread's stack and private table can use, on the largest board.
const THREAD_MIB: usize = 4;
/// This many threads do not count against `--memory`. Each further thread uses `THREAD_MIB` of it.
const FREE_THREADS: usize = 3;

#[derive(clap::Args, Clone)]
pub struct Effort {
    /// The number of search threads [default: one per processor]
    #[arg(long, value_name = "N", value_parser = number_between(1, MOST_THREADS))]
    pub threads: Option<usize>,
    /// The memory limit for the search, in MiB
    #[arg(long, value_name = "MiB", default_value_t = DEFAULT_MEMORY, value_parser = memory_limit)]
    pub memory: usize,
    /// Do not use the built-in opening books (Connect Four 7x6, and up to 4x4 boxes)
    #[arg(long)]
    pub no_book: bool,
}

/// The largest memory limit, in MiB. It is the machine's memory, but the default is allowed on any machine.
pub fn most_memory() -> usize {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    let total = System::new_with_specifics(memory).total_memory() / BYTES_PER_MIB as u64;
    if total == 0 {
        return MOST_MEMORY_IF_UNKNOWN;
    }
    DEFAULT_MEMORY.max(total as usize)
}

/// Parses a memory limit in MiB.
pub fn memory_limit(text: &str) -> Result<usize, String> {
    match text.parse() {
        Ok(mebibytes @ 1..=DEFAULT_MEMORY) => Ok(mebibytes),
        Ok(mebibytes @ 1..) if mebibytes <= most_memory() => Ok(mebibytes),
        Ok(1..) => Err(format!("this machine has only {} MiB of memory", most_memory())),
        _ => Err(format!("give a whole number of MiB from 1 to {}, such as 1024", most_memory())),
    }
}

impl Effort {
    /// The requested number of threads, reduced if needed to leave half of `--memory` for the transposition tables.
    pub fn threads(&self) -> usize {
        static CORES: LazyLock<usize> = LazyLock::new(|| Limits::default().with_all_cores().threads);
        let wanted = self.threads.unwrap_or_else(|| *CORES);
        let affordable = FREE_THREADS + self.memory / 2 / THREAD_MIB;
        wanted.min(affordable).min(MOST_THREADS)
    }

    pub fn settings(&self) -> Settings {
        let mebibytes = self.memory - THREAD_MIB * self.threads().saturating_sub(FREE_THREADS);
        Settings::default().with_memory_bytes(mebibytes.saturating_mul(BYTES_PER_MIB)).with_book(!self.no_book)
    }

    /// A `time` of zero is no limit.
    pub fn limits(&self, time: Duration) -> Limits {
        let limits = Limits::default().with_threads(self.threads());
        if time.is_zero() { limits } else { limits.with_time(time) }
    }
}
