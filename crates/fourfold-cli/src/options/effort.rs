//! The options that limit a search.

use super::*;

#[derive(clap::Args, Clone)]
pub struct Effort {
    /// The number of search threads [default: one per processor]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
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
    match (System::new_with_specifics(memory).total_memory() >> 20) as usize {
        0 => 1 << 20, // The system does not say.
        total => total.max(DEFAULT_MEMORY),
    }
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
        wanted.min(MOST_THREADS as usize).min(FREE_THREADS + self.memory / (2 * THREAD_MIB))
    }

    pub fn settings(&self) -> Settings {
        let mebibytes = self.memory - THREAD_MIB * self.threads().saturating_sub(FREE_THREADS);
        Settings::default().with_memory_bytes(mebibytes.saturating_mul(1 << 20)).with_book(!self.no_book)
    }

    /// A `time` of zero is no limit.
    pub fn limits(&self, time: Duration) -> Limits {
        let limits = Limits::default().with_threads(self.threads());
        if time.is_zero() { limits } else { limits.with_time(time) }
    }
}
