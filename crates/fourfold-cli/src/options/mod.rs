//! Options that several commands share.

mod effort;
pub mod examples;
mod games;

pub use effort::{Effort, MOST_THREADS, memory_limit, most_memory};
pub use games::GameOptions;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{NonEmptyStringValueParser, RangedU64ValueParser};
use fourfold::Level;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::console::form::Form;
use crate::input::Source;

#[derive(clap::Args)]
pub struct InputArgs<G: GameOptions> {
    /// The file that holds the game or board, or - for standard input
    pub file: Option<PathBuf>,
    /// Give the moves directly instead of in a file; '' means the empty board
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub board: G::BoardArgs,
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
        Form { json: self.json, batch: self.batch, answer_lines: 1 }
    }

    /// Whether each answer is one line of text, which has no room for a line of play or an explanation.
    pub fn are_brief(&self) -> bool {
        self.batch && !self.json
    }

    pub fn open<G: GameOptions>(&self, input: &InputArgs<G>) -> Result<Source> {
        if self.batch { input.open_batch() } else { input.open() }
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
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "testset")]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    testset: Option<String>,
    /// Ignored; accepted because testlib judges pass the name of the test group
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, overrides_with = "group")]
    group: Option<String>,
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

/// Parses a whole number from `least` to `most`.
pub fn number_between(least: usize, most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least as u64..=most as u64)
}

/// Parses a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const A_YEAR: f64 = 365.0 * 24.0 * 3600.0;
    // A tiny limit must not round down to zero, which is no limit.
    const SHORTEST: Duration = Duration::from_micros(1);

    match text.parse::<f64>() {
        Ok(0.0) => Ok(Duration::ZERO),
        Ok(seconds @ 0.0..=A_YEAR) => Ok(Duration::from_secs_f64(seconds).max(SHORTEST)),
        _ => Err("expected a number of seconds, such as 10 or 0.5"),
    }
}
