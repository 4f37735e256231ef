//! One run of a solution on one case.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{ChildStdout, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::Result;
use fourfold_tasks::{LONGEST_OUTPUT, Task};

use crate::child::{self, Child};
use crate::console::threads;

/// How long to wait for the rest of a program's output after it has exited.
const DRAINING_TIME: Duration = Duration::from_secs(1);
/// This stands for no time limit. `Duration::MAX` would overflow a deadline.
const FOREVER: Duration = Duration::from_secs(u32::MAX as u64);

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    Crash,
    Timeout,
    TooMuchOutput,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::TooMuchOutput => "too much output",
        }
    }
}

pub struct Failure {
    pub verdict: Verdict,
    pub reason: String,
    /// What the program printed. It may hold escape codes.
    pub output: String,
    /// The end of its standard error.
    pub stderr: String,
}

/// What a program did with one input.
struct Trial {
    /// How it exited, unless it had to be killed.
    status: Option<ExitStatus>,
    output: Vec<u8>,
    printed_too_much: bool,
    /// The end of its standard error.
    stderr: String,
}

/// Runs `program` on `case`, and returns how it failed, if it did. A `time` of zero is no limit.
pub fn run(program: &[OsString], time: Duration, case: &impl Task) -> Result<Option<Failure>> {
    let trial = Trial::run(program, time, &case.input())?;
    if trial.printed_too_much {
        return Ok(Some(trial.failure(Verdict::TooMuchOutput, "it printed more than 1 MiB".to_owned())));
    }
    let Some(status) = trial.status else {
        let reason = format!("it was still running after {} s", time.as_secs_f64());
        return Ok(Some(trial.failure(Verdict::Timeout, reason)));
    };
    if !status.success() {
        let reason = format!("it ended with {}", child::describe_exit(status, &trial.stderr));
        return Ok(Some(trial.failure(Verdict::Crash, reason)));
    }
    let flaw = case.find_error_in_output(&trial.output);
    Ok(flaw.map(|flaw| trial.failure(Verdict::WrongAnswer, flaw)))
}

impl Trial {
    fn run(program: &[OsString], time: Duration, input: &str) -> Result<Self> {
        let (mut child, mut stdin, stdout) = Child::spawn(program)?;
        let deadline = Instant::now() + if time.is_zero() { FOREVER } else { time };
        // This cannot block, since a case fits in the pipe's buffer. It may fail if the program does not read it.
        let _ = stdin.write_all(input.as_bytes());
        drop(stdin);

        let flooded = Arc::new(AtomicBool::new(false));
        let printed = collect_output(stdout, Arc::clone(&flooded))?;
        let status = child.wait(deadline, || flooded.load(Relaxed));
        let stderr = child.stderr_tail();

        // The output ends only when every process that holds the pipe has been killed.
        drop(child);
        let output = printed.recv_timeout(DRAINING_TIME).unwrap_or_default();
        Ok(Self { status, output, printed_too_much: flooded.load(Relaxed), stderr })
    }

    fn failure(self, verdict: Verdict, reason: String) -> Failure {
        let output = String::from_utf8_lossy(&self.output).replace('\r', "");
        Failure { verdict, reason, output, stderr: self.stderr }
    }
}

/// Reads `stdout` on another thread, and sends it whole. If it is too long, this stops reading and sets `flooded`.
fn collect_output(stdout: ChildStdout, flooded: Arc<AtomicBool>) -> Result<mpsc::Receiver<Vec<u8>>> {
    let (sender, printed) = mpsc::channel();
    threads::spawn(move || {
        let mut bytes = Vec::new();
        // The pipe stays open until `flooded` is set, so that a broken pipe cannot make a flood look like a crash.
        let mut stdout = stdout.take(LONGEST_OUTPUT as u64 + 1);
        let _ = stdout.read_to_end(&mut bytes);
        flooded.store(bytes.len() > LONGEST_OUTPUT, Relaxed);
        let _ = sender.send(bytes);
    })?;
    Ok(printed)
}
