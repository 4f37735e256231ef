//! `GAME validate`, on its own or as the input validator of a Kattis package.

use std::path::PathBuf;

use anyhow::Result;

use crate::console::output::Out;
use crate::console::status::Status;
use crate::input;
use crate::options::{GameOptions, TestlibGroup};

/// The most bytes to read. Every valid input is far shorter, so a file that gets truncated is invalid anyway.
const MOST_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// The test input to check, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Act as a Kattis input validator: exit with 42 if valid, 43 if not
    #[arg(long)]
    kattis: bool,
    #[command(flatten)]
    subtask: G::SubtaskArgs,
    #[command(flatten)]
    group: TestlibGroup,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let bytes = input::read_up_to(&args.file, MOST_BYTES)?;
    let verdict = fourfold_tasks::validate::<G::Task>(&bytes, G::subtask(&args.subtask));
    match &verdict {
        Ok(()) => out.line("valid")?,
        Err(fault) => out.line(&format!("invalid: {fault}"))?,
    }

    if args.kattis {
        return Ok(Status::for_kattis(verdict.is_ok()));
    }
    Ok(if verdict.is_ok() { Status::Answered } else { Status::WrongAnswer })
}
