//! `GAME check`, on its own or as the checker of a contest judge.

mod kattis;
mod testlib;

use kattis::kattis;
use testlib::testlib;

use std::path::{Path, PathBuf};

use crate::console::fault;
use crate::console::output::{Out, say};
use crate::console::status::Status;
use anyhow::{Context, Result, bail};
use fourfold_report::format::Format;
use fourfold_report::style::sanitised;
use fourfold_tasks::{LONGEST_OUTPUT, Task};
use serde::Serialize;

use crate::input::{self, open_path, read_whole};
use crate::options::{GameOptions, TestlibGroup};
use crate::overwriting;

const TESTLIB_OK: u8 = 0;
const TESTLIB_WRONG: u8 = 1;
pub const TESTLIB_FAIL: u8 = 3;
const TESTLIB_USAGE: &str = "--testlib needs these arguments: INPUT OUTPUT ANSWER [REPORT [-appes]]";

#[derive(clap::Args)]
#[command(override_usage = format!("\
fourfold {0} check [OPTIONS] INPUT OUTPUT
       fourfold {0} check --testlib INPUT OUTPUT ANSWER [REPORT [-appes]]
       fourfold {0} check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT", G::Notation::GAME))]
pub struct Args<G: GameOptions> {
    /// The test input (INPUT) and the answer to check (OUTPUT); - means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Act as a testlib checker: exit with 0 if correct, 1 if wrong, 3 if the test is faulty
    #[arg(long, conflicts_with_all = ["kattis", "json"])]
    testlib: bool,
    #[command(flatten)]
    group: TestlibGroup,
    /// Whether to write the report as XML. `Cli::for_testlib` sets it, since clap cannot parse testlib's `-appes`.
    #[arg(skip)]
    pub appes: bool,
    /// Act as a Kattis output validator: exit with 42 if correct, 43 if wrong
    #[arg(long, conflicts_with = "json")]
    kattis: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: G,
}

#[derive(Serialize)]
struct Checked<'a> {
    right: bool,
    reason: Option<&'a str>,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    if args.testlib {
        return Ok(testlib(&args.board, &args.files, args.appes));
    }
    if args.kattis {
        return kattis(&args.board, &args.files);
    }
    let [input, output] = &args.files[..] else {
        bail!("check needs two files: the test input, and then the answer to check")
    };
    anyhow::ensure!(input != output || input != Path::new("-"), "only one of INPUT and OUTPUT can be standard input");
    let flaw = match read_case(&args.board, input) {
        Ok(case) => flaw(&case, output)?,
        Err(error) => {
            if let (true, Some(error)) = (args.json, error.downcast_ref()) {
                out.json(&fault::json(error))?;
            }
            return Err(error);
        }
    };
    match (&flaw, args.json) {
        (_, true) => out.json(&Checked { right: flaw.is_none(), reason: flaw.as_deref() }),
        (None, _) => out.line("right"),
        (Some(flaw), _) => out.line(&format!("wrong: {flaw}")),
    }?;
    Ok(if flaw.is_none() { Status::Answered } else { Status::WrongAnswer })
}

fn read_case<G: GameOptions>(board: &G, input: &Path) -> Result<G::Task> {
    Ok(read_whole(open_path(input)?, |reader| G::Task::read(&board.notation(), reader))?)
}

fn read_output(output: &Path) -> Result<Vec<u8>> {
    input::read_up_to(output, LONGEST_OUTPUT + 1)
}

fn flaw(case: &impl Task, output: &Path) -> Result<Option<String>> {
    Ok(case.find_error_in_output(&read_output(output)?))
}

/// Reads a test and checks the jury's answer. A wrong jury answer is reported as an error in the test, so that the
/// contestant is not blamed for it.
fn read_test<G: GameOptions>(board: &G, input: &Path, answer: &Path) -> Result<G::Task> {
    let case = read_case(board, input)?;
    match flaw(&case, answer)? {
        Some(flaw) => bail!("the jury's answer is wrong: {flaw}"),
        None => Ok(case),
    }
}
