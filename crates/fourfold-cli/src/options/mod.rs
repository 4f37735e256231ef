//! Options that several commands share.

pub mod examples;
mod games;

pub use games::{Boxes, Connect4, GameOptions, Position};

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use crate::console::batch::Form;
use clap::builder::RangedU64ValueParser;
use fourfold::{Level, Limits, Settings};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

pub const MOST_THREADS: u64 = 64;
const DEFAULT_MEMORY: usize = 256;
/// The most memory that one thread's stack and private table can use, on the largest board.
const THREAD_MIB: usize = 4;
/// This many threads do not count against `--memory`. Each further thread uses `THREAD_MIB` of it.
const FREE_THREADS: usize = 3;

#[derive(clap::Args)]
pub struct InputArgs<G: GameOptions> {
    /// The file that holds the game or board, or - for standard input
    pub file: Option<PathBuf>,
    /// Give the moves directly instead of in a file; '' means the empty board
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub board: G,
}

#[derive(clap::Args)]
pub struct Answers {
    /// Print each result as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Read many games or boards from the input, and print their results in order
    #[arg(long)]
    pub batch: bool,
}

impl Answers {
    pub fn form(&self) -> Form {
        Form { json: self.json, batch: self.batch }
    }
}

#[derive(clap::Args)]
pub struct TaskArgs<G: GameOptions> {
    #[command(flatten)]
    pub input: InputArgs<G>,
    #[command(flatten)]
    pub answers: Answers,
    /// Also draw the board and explain the answer
    #[arg(long)]
    pub explain: bool,
}

// A judge that uses testlib passes these to every checker and validator.
#[derive(clap::Args)]
pub struct TestlibGroup {
    /// Ignored; accepted because testlib judges pass the name of the test set
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "testset", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    testset: Option<String>,
    /// Ignored; accepted because testlib judges pass the name of the test group
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "group")]
    group: Option<String>,
}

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

#[derive(clap::Args)]
pub struct Seed {
    /// The random seed; use the same seed to repeat a run [default: chosen at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The seed given, or a fresh one that is short enough to type.
    pub fn get(&self) -> u64 {
        self.seed.unwrap_or_else(|| Pcg64::from_os_rng().random_range(0..1_000_000))
    }
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum LevelName {
    Beginner,
    Casual,
    Club,
    Expert,
    Full,
}

impl LevelName {
    pub fn level(self) -> Level {
        match self {
            Self::Beginner => Level::Beginner,
            Self::Casual => Level::Casual,
            Self::Club => Level::Club,
            Self::Expert => Level::Expert,
            Self::Full => Level::Full,
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    const A_YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let seconds = text.parse::<f64>().ok().filter(|seconds| (0.0..=A_YEAR).contains(seconds));
    // A tiny limit must not round down to zero, which is no limit.
    let duration = seconds.map(|seconds| Duration::from_secs_f64(if seconds > 0.0 { seconds.max(1e-6) } else { 0.0 }));
    duration.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".to_owned())
}
