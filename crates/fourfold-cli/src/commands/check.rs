//! `GAME check`, on its own or as the checker of a contest judge.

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

fn testlib<G: GameOptions>(board: &G, files: &[PathBuf], appes: bool) -> Status {
    let mut report = files.get(3).filter(|_| files.len() == 4);
    let mut judge = || {
        let ([input, output, answer], true) =
            (files.first_chunk().context(TESTLIB_USAGE)?, files.len() == 3 && !appes || files.len() == 4)
        else {
            bail!(TESTLIB_USAGE)
        };
        report.map_or(Ok(()), |path| overwriting::refuse_inputs(path, &files[..3])).inspect_err(|_| report = None)?;
        anyhow::ensure!(
            files[..3].iter().filter(|&path| path == Path::new("-")).count() < 2,
            "only one file can be standard input"
        );
        let case = read_test(board, input, answer)?;
        // A contestant who wrote no file has answered wrongly.
        Ok(read_output(output).map_or_else(
            |error| Some(sanitised(&format!("{error:#}"), 500)),
            |bytes| case.find_error_in_output(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes)),
        ))
    };
    let (code, heading, outcome, message) = match judge() {
        Ok(None) => (TESTLIB_OK, "ok", "accepted", "the answer is right".to_owned()),
        Ok(Some(flaw)) => (TESTLIB_WRONG, "wrong answer", "wrong-answer", flaw),
        Err(error) => (TESTLIB_FAIL, "FAIL", "fail", sanitised(&format!("{error:#}"), 500)),
    };
    let text = if appes { appes_report(outcome, &message) } else { message.clone() };
    match report.map_or(Ok(()), |report| std::fs::write(report, text)) {
        Ok(()) => {
            say(&format!("{heading} {message}\n"));
            Status::Judge(code)
        }
        Err(error) => {
            say(&format!("FAIL cannot write the report: {error}\n"));
            Status::Judge(TESTLIB_FAIL)
        }
    }
}

/// Builds testlib's XML report. Non-ASCII characters are escaped, so the text is valid in the declared encoding.
fn appes_report(outcome: &str, message: &str) -> String {
    let escaped = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        ' '..='~' => c.to_string(),
        _ if c.is_control() => ".".to_owned(),
        _ => format!("&#{};", u32::from(c)),
    };
    let message: String = message.chars().map(escaped).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{message}</result>\n")
}

fn kattis<G: GameOptions>(board: &G, files: &[PathBuf]) -> Result<Status> {
    // A problem may pass flags of its own after the folder. This checker has none.
    let [input, answer, feedback, ..] = files else {
        bail!("--kattis needs INPUT ANSWER FEEDBACK_DIR as arguments, and the answer to check on standard input")
    };
    let flaw = flaw(&read_test(board, input, answer)?, Path::new("-"))?;
    let message = feedback.join("judgemessage.txt");
    overwriting::refuse_inputs(&message, [input, answer, Path::new("-")])?;
    std::fs::write(&message, format!("{}\n", flaw.as_deref().unwrap_or("the answer is right")))
        .with_context(|| format!("cannot write {}", message.display()))?;
    Ok(Status::for_kattis(flaw.is_none()))
}
