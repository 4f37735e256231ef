//! `check --testlib`, a checker that follows the conventions of testlib.h.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use fourfold_tasks::Task;

use super::{Args, RIGHT_ANSWER, read_output, read_test};
use crate::console::fault;
use crate::console::output::{Out, say};
use crate::console::status::Status;
use crate::input::is_stdin;
use crate::options::GameOptions;
use crate::{output_file, overwriting};

const OK: u8 = 0;
const WRONG_ANSWER: u8 = 1;
/// The exit code that blames the test or the checker, and not the contestant.
pub const FAIL: u8 = 3;
const USAGE: &str = "--testlib needs these arguments: INPUT OUTPUT ANSWER [REPORT [-appes]]";

struct Verdict {
    code: u8,
    /// The verdict's name on standard error.
    heading: &'static str,
    /// Its name in the XML report.
    outcome: &'static str,
    message: String,
}

impl Verdict {
    fn right() -> Self {
        Self { code: OK, heading: "ok", outcome: "accepted", message: RIGHT_ANSWER.to_owned() }
    }

    fn wrong(flaw: String) -> Self {
        Self { code: WRONG_ANSWER, heading: "wrong answer", outcome: "wrong-answer", message: flaw }
    }

    fn fail(error: &anyhow::Error) -> Self {
        Self { code: FAIL, heading: "FAIL", outcome: "fail", message: fault::message(error) }
    }
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Status {
    let verdict = judge_and_report(args, out).unwrap_or_else(|error| Verdict::fail(&error));
    say(&format!("{} {}\n", verdict.heading, verdict.message));
    Status::Judge(verdict.code)
}

/// Judges the answer, and writes the report if one was asked for.
fn judge_and_report<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Verdict> {
    match &args.files[..] {
        [input, output, answer] if !args.appes => judge::<G>(&args.board, input, output, answer),
        [input, output, answer, report] => {
            overwriting::refuse_inputs(report, [input, output, answer])?;
            let verdict = judge::<G>(&args.board, input, output, answer).unwrap_or_else(|error| Verdict::fail(&error));
            let text =
                if args.appes { appes_report(verdict.outcome, &verdict.message) } else { verdict.message.clone() };
            output_file::write(report, &text, out)?;
            Ok(verdict)
        }
        _ => Err(anyhow!(USAGE)),
    }
}

fn judge<G: GameOptions>(board: &G::BoardArgs, input: &Path, output: &Path, answer: &Path) -> Result<Verdict> {
    let from_stdin = [input, output, answer].into_iter().filter(|path| is_stdin(path)).count();
    ensure!(from_stdin <= 1, "only one file can be standard input");
    let case = read_test::<G>(board, input, answer)?;

    let bytes = match read_output(output) {
        Ok(bytes) => bytes,
        // A contestant who wrote no file has answered wrongly.
        Err(error) => return Ok(Verdict::wrong(fault::message(&error))),
    };
    let without_mark = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&bytes);
    Ok(match case.find_error_in_output(without_mark) {
        Some(flaw) => Verdict::wrong(flaw),
        None => Verdict::right(),
    })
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
