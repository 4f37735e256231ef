//! Options that several commands share.

pub mod examples;
mod games;

pub use games::{Boxes, Connect4, GameOptions, Position};

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use fourfold::{Level, Limits, Settings};
use fourfold_console::batch::Form;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub const MOST_THREADS: u64 = 64;
pub const MOST_MEMORY: u64 = 1 << 20;
/// What one thread's stack and private table can come to, on the largest board.
const THREAD_MIB: usize = 4;
/// So many threads fit in what the program takes beside `--memory`. Any more come out of it.
const FREE_THREADS: usize = 3;

#[derive(clap::Args)]
pub struct InputArgs<G: GameOptions> {
    /// The file to read, or - for standard input
    pub file: Option<PathBuf>,
    /// The moves themselves, in place of a file; '' is the empty board
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub board: G,
}

#[derive(clap::Args)]
pub struct Answers {
    /// Print one JSON object on one line for each input
    #[arg(long)]
    pub json: bool,
    /// Read many inputs, and answer each in order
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
    /// Add a picture and the reason
    #[arg(long)]
    pub explain: bool,
}

// A judge that uses testlib passes these to every checker and validator.
#[derive(clap::Args)]
pub struct TestlibGroup {
    /// The test set, as testlib passes it; it is accepted and ignored
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "testset", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    testset: Option<String>,
    /// The test group, as testlib passes it; it is accepted and ignored
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "group")]
    group: Option<String>,
}

#[derive(clap::Args, Clone)]
pub struct Effort {
    /// How many threads search [default: one for each processor]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_THREADS))]
    pub threads: Option<usize>,
    /// The most memory for searching
    #[arg(long, value_name = "MiB", default_value_t = 256, value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_MEMORY))]
    pub memory: usize,
    /// Search without the opening book, which is for 7x6 cells and for up to 4x4 boxes
    #[arg(long)]
    pub no_book: bool,
}

impl Effort {
    /// As many as were asked for, while they leave half of the memory to the tables.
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
    /// Decides every random choice, so that a run can be repeated [default: a fresh one]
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
