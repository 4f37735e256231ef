//! One run of a solution on one case.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::console::threads;
use anyhow::Result;
use fourfold_tasks::{LONGEST_OUTPUT, Task};

use crate::child::{self, Child};

/// How long to wait for the rest of a program's output after it has exited.
const DRAINING_TIME: Duration = Duration::from_secs(1);

pub struct Failure {
    /// `wrong answer`, `crash`, `timeout` or `too much output`.
    pub verdict: &'static str,
    pub reason: String,
    /// What the program printed. It may hold escape codes.
    pub output: String,
    /// The end of its standard error, if it crashed.
    pub stderr: String,
}

/// Runs `program` on `case`. A `time` of zero is no limit.
pub fn run(program: &[OsString], time: Duration, case: &impl Task) -> Result<Option<Failure>> {
    let (mut child, mut stdin, stdout) = Child::spawn(program)?;
    let deadline = Instant::now() + if time.is_zero() { Duration::from_secs(u32::MAX.into()) } else { time };
    // This cannot block, since a case fits in the pipe's buffer. It may fail if the program does not read it.
    let _ = stdin.write_all(case.input().as_bytes());
    drop(stdin);
    let ((sender, printed), flooded) = (std::sync::mpsc::channel(), Arc::new(AtomicBool::new(false)));
    let flood = Arc::clone(&flooded);
    threads::spawn(move || {
        let mut bytes = Vec::new();
        let mut stdout = stdout.take(LONGEST_OUTPUT as u64 + 1);
        let _ = stdout.read_to_end(&mut bytes);
        flood.store(bytes.len() > LONGEST_OUTPUT, Relaxed);
        let _ = sender.send(bytes);
    })?;
    let status = child.wait(deadline, || flooded.load(Relaxed));
    let crash = status.filter(|status| !status.success());
    let stderr = crash.map(|_| child.stderr_tail()).unwrap_or_default();
    drop(child);
    let output = printed.recv_timeout(DRAINING_TIME).unwrap_or_default();
    let (verdict, reason) = match (status, crash) {
        _ if flooded.load(Relaxed) => ("too much output", "it printed more than 1 MiB".to_owned()),
        (None, _) => ("timeout", format!("it was still running after {} s", time.as_secs_f64())),
        (_, Some(crash)) => ("crash", format!("it ended with {}", child::describe_exit(crash, &stderr))),
        _ => match case.find_error_in_output(&output) {
            Some(flaw) => ("wrong answer", flaw),
            None => return Ok(None),
        },
    };
    Ok(Some(Failure { verdict, reason, stderr, output: String::from_utf8_lossy(&output).replace('\r', "") }))
}
