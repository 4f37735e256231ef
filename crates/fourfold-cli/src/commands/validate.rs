//! `GAME validate`, on its own or as the input validator of a Kattis package.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fourfold_render::style::sanitised;
use fourfold_tasks::Task;

use crate::console::output::Out;
use crate::console::status::Status;
use crate::options::{GameOptions, TestlibGroup};
use crate::{input, output_file, overwriting};

/// The most bytes to read. Every valid input is far shorter, so a file that gets truncated is invalid anyway.
const MOST_BYTES: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// The test inputs to check, or - for standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Act as a Kattis input validator: exit with 42 if valid, 43 if not
    #[arg(long)]
    kattis: bool,
    #[command(flatten)]
    subtask: G::SubtaskArgs,
    #[command(flatten)]
    group: TestlibGroup,
    #[command(flatten)]
    testlib: TestlibValidator,
}

// A judge that uses testlib may pass these to a validator.
#[derive(clap::Args)]
struct TestlibValidator {
    /// Write testlib's log of the bounds that a test reaches, which is empty
    #[arg(long = "testOverviewLogFileName", value_name = "FILE", overrides_with = "overview")]
    overview: Option<PathBuf>,
    /// Ignored, as are --testCase and --testCaseFileName, since an input holds one test case
    #[arg(long = "testMarkupFileName", value_name = "FILE", overrides_with = "markup")]
    markup: Option<PathBuf>,
    #[arg(long = "testCase", hide = true, overrides_with = "case")]
    case: Option<u32>,
    #[arg(long = "testCaseFileName", hide = true, overrides_with = "case_file")]
    case_file: Option<PathBuf>,
}

/// The case in the file at `path`, or else why it is invalid.
pub fn read<T: Task>(path: &Path, subtask: T::Subtask) -> Result<Result<T, String>> {
    Ok(fourfold_tasks::validate(&input::read_up_to(path, MOST_BYTES)?, subtask))
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    // After `--kattis`, a further word that is no file is one of the problem's own flags.
    let is_input = |&(index, path): &(usize, &PathBuf)| index == 0 || !args.kattis || path.exists();
    let files: Vec<&PathBuf> = args.files.iter().enumerate().filter(is_input).map(|(_, path)| path).collect();
    ensure!(files.iter().filter(|path| input::is_stdin(path)).count() <= 1, "only one file can be standard input");
    let mut are_valid = true;
    // A file that cannot be read is reported before any verdict.
    let cases = files.iter().map(|path| read::<G::Task>(path, G::subtask(&args.subtask)));
    for (path, case) in files.iter().zip(cases.collect::<Result<Vec<_>>>()?) {
        let verdict = match case {
            Ok(_) => "valid".to_owned(),
            Err(fault) => {
                are_valid = false;
                format!("invalid: {fault}")
            }
        };
        if files.len() == 1 {
            out.line(&verdict)?;
        } else {
            out.line(&format!("{}: {verdict}", sanitised(&path.to_string_lossy(), usize::MAX)))?;
        }
    }

    // To testlib, these two names are the streams.
    if let Some(log) = args.testlib.overview.as_ref().filter(|log| !matches!(log.to_str(), Some("stdout" | "stderr"))) {
        overwriting::refuse_inputs(log, files)?;
        output_file::write(log, "", out)?;
    }
    if args.kattis {
        return Ok(Status::for_kattis(are_valid));
    }
    Ok(if are_valid { Status::Answered } else { Status::WrongAnswer })
}
