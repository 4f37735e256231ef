//! `GAME check`, on its own or as the checker of a contest judge.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use fourfold_report::format::Format;
use fourfold_report::style::harmless;
use fourfold_report::tasks::{LONGEST_OUTPUT, Task};
use serde::Serialize;

use crate::fault;
use crate::input::{open_path, read_whole};
use crate::options::GameOptions;
use crate::output::{Out, say};
use crate::status::Status;

const TESTLIB_OK: u8 = 0;
const TESTLIB_WRONG: u8 = 1;
const TESTLIB_FAIL: u8 = 3;
const KATTIS_ACCEPTED: u8 = 42;
const KATTIS_WRONG: u8 = 43;

#[derive(clap::Args)]
#[command(override_usage = format!("\
fourfold {0} check [OPTIONS] INPUT OUTPUT
       fourfold {0} check --testlib INPUT OUTPUT ANSWER [REPORT]
       fourfold {0} check --kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT", G::Notation::GAME))]
pub struct Args<G: GameOptions> {
    /// The task's input, and the answer to check; - is standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Act as a testlib checker: exit 0 if right, 1 if wrong, 3 if the test itself is at fault
    #[arg(long, conflicts_with_all = ["kattis", "json"])]
    testlib: bool,
    /// Act as a Kattis output validator: exit 42 if right, 43 if wrong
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
        return Ok(testlib(&args.board, &args.files));
    }
    if args.kattis {
        return kattis(&args.board, &args.files);
    }
    let [input, output] = &args.files[..] else { bail!("check takes two files: INPUT and OUTPUT") };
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

fn flaw(case: &impl Task, output: &Path) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    open_path(output)?
        .take(LONGEST_OUTPUT as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", output.display()))?;
    Ok(case.flaw_in(&bytes))
}

/// A jury's answer that is wrong is the setter's fault, and must not be charged to a contestant.
fn read_test<G: GameOptions>(board: &G, input: &Path, answer: &Path) -> Result<G::Task> {
    let case = read_case(board, input)?;
    match flaw(&case, answer)? {
        Some(flaw) => bail!("the jury's answer is wrong: {flaw}"),
        None => Ok(case),
    }
}

fn testlib<G: GameOptions>(board: &G, files: &[PathBuf]) -> Status {
    let verdict = match files {
        [input, output, answer] | [input, output, answer, _] => {
            // A contestant who wrote no file has answered wrongly.
            read_test(board, input, answer)
                .map(|case| flaw(&case, output).unwrap_or_else(|error| Some(format!("{error:#}"))))
        }
        _ => Err(anyhow::anyhow!("--testlib takes INPUT OUTPUT ANSWER, and perhaps a REPORT file")),
    };
    let (code, heading, message) = match verdict {
        Ok(None) => (TESTLIB_OK, "ok", "the answer is right".to_owned()),
        Ok(Some(flaw)) => (TESTLIB_WRONG, "wrong answer", flaw),
        Err(error) => (TESTLIB_FAIL, "FAIL", harmless(&format!("{error:#}"), 500)),
    };
    say(&format!("{heading} {message}\n"));
    let reported = files.get(3).is_none_or(|report| std::fs::write(report, &message).is_ok());
    Status::Judge(if reported { code } else { TESTLIB_FAIL })
}

fn kattis<G: GameOptions>(board: &G, files: &[PathBuf]) -> Result<Status> {
    // A problem may pass flags of its own after the folder. This checker has none.
    let [input, answer, feedback, ..] = files else {
        bail!("--kattis takes INPUT ANSWER FEEDBACK_DIR, and the output on standard input")
    };
    let flaw = flaw(&read_test(board, input, answer)?, Path::new("-"))?;
    let message = feedback.join("judgemessage.txt");
    std::fs::write(&message, format!("{}\n", flaw.as_deref().unwrap_or("the answer is right")))
        .with_context(|| format!("cannot write {}", message.display()))?;
    Ok(Status::Judge(if flaw.is_none() { KATTIS_ACCEPTED } else { KATTIS_WRONG }))
}
