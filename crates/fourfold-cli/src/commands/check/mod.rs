//! `GAME check`, on its own or as the checker of a contest judge.

mod kattis;
mod testlib;

pub use testlib::FAIL as TESTLIB_FAIL;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use fourfold::ReadError;
use fourfold_tasks::{LONGEST_OUTPUT, Task};
use serde::Serialize;

use crate::console::fault;
use crate::console::output::Out;
use crate::console::status::Status;
use crate::input::{self, is_stdin, open_path, read_whole};
use crate::options::{GameOptions, TestlibGroup};

/// What a contest judge is told about a right answer.
const RIGHT_ANSWER: &str = "the answer is right";

#[derive(clap::Args)]
#[command(override_usage = format!("\
fourfold {0} check [OPTIONS] INPUT OUTPUT
       fourfold {0} check --testlib INPUT OUTPUT ANSWER [REPORT [-appes]]
       fourfold {0} check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT", G::NAME))]
pub struct Args<G: GameOptions> {
    /// The test input (INPUT) and the answer to check (OUTPUT); - means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Act as a testlib checker: exit with 0 if correct, 1 if wrong, 3 if the test is faulty
    #[arg(long, conflicts_with_all = ["kattis", "json"])]
    testlib: bool,
    #[command(flatten)]
    group: TestlibGroup,
    /// Whether to write the report as XML. It is set after parsing, since clap cannot parse testlib's `-appes`.
    #[arg(skip)]
    pub appes: bool,
    /// Act as a Kattis output validator: exit with 42 if correct, 43 if wrong
    #[arg(long, conflicts_with = "json")]
    kattis: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: G::BoardArgs,
}

#[derive(Serialize)]
struct Checked<'a> {
    right: bool,
    reason: Option<&'a str>,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    if args.testlib {
        return Ok(testlib::run(args, out));
    }
    if args.kattis {
        return kattis::run(args, out);
    }

    let [input, output] = &args.files[..] else {
        bail!("check needs two files: the test input, and then the answer to check")
    };
    ensure!(!(is_stdin(input) && is_stdin(output)), "only one of INPUT and OUTPUT can be standard input");
    let case = match read_case::<G>(&args.board, input) {
        Ok(case) => case,
        Err(error) => {
            if args.json
                && let Some(error) = error.downcast_ref::<ReadError>()
            {
                out.json(&fault::json(error))?;
            }
            return Err(error);
        }
    };

    let flaw = find_flaw(&case, output)?;
    if args.json {
        out.json(&Checked { right: flaw.is_none(), reason: flaw.as_deref() })?;
    } else if let Some(flaw) = &flaw {
        out.line(&format!("wrong: {flaw}"))?;
    } else {
        out.line("right")?;
    }
    Ok(if flaw.is_none() { Status::Answered } else { Status::WrongAnswer })
}

fn read_case<G: GameOptions>(board: &G::BoardArgs, input: &Path) -> Result<G::Task> {
    Ok(read_whole(open_path(input)?, |reader| G::Task::read(&G::notation(board), reader))?)
}

/// Reads one byte more than an answer may have, so that the task can tell that it is too long.
fn read_output(output: &Path) -> Result<Vec<u8>> {
    input::read_up_to(output, LONGEST_OUTPUT + 1)
}

fn find_flaw(case: &impl Task, output: &Path) -> Result<Option<String>> {
    Ok(case.find_error_in_output(&read_output(output)?))
}

/// Reads a test and checks the jury's answer. A wrong jury answer is reported as an error in the test, so that the
/// contestant is not blamed for it.
fn read_test<G: GameOptions>(board: &G::BoardArgs, input: &Path, answer: &Path) -> Result<G::Task> {
    let case = read_case::<G>(board, input)?;
    if let Some(flaw) = find_flaw(&case, answer)? {
        bail!("the jury's answer is wrong: {flaw}");
    }
    Ok(case)
}
