//! Runs a user's solution or bot as a child process, and makes sure that it leaves no process behind.

pub mod advice;
#[cfg_attr(windows, path = "family_windows.rs")]
mod family;

use std::ffi::OsString;
use std::io::Read;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fourfold_render::style::sanitised;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::console::{interrupt, threads};

/// How many bytes to keep from the end of a program's standard error.
const STDERR_TAIL_BYTES: usize = 600;
/// How many characters of the last line of its standard error are quoted.
const LONGEST_QUOTED_LINE: usize = 200;
/// How long to wait for the rest of its standard error after it has ended.
const STDERR_DRAINING_TIME: Duration = Duration::from_millis(200);
/// The pauses between checks for a program's exit grow from the first of these to the second.
const SHORTEST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
/// How far to follow a line of ancestors. Windows reuses the IDs of dead parents, so the line can be a cycle.
const MOST_ANCESTORS: usize = 100;

/// A running program. Dropping it ends the program and every process that it started.
pub struct Child {
    process: std::process::Child,
    stderr_tail: Arc<Mutex<Vec<u8>>>,
    listener: Option<JoinHandle<()>>,
    has_ended: bool,
}

/// After this call, a termination signal only requests a stop, so that the command can kill its children first.
pub fn defer_termination() -> Result<()> {
    interrupt::defer_termination(family::kill_all)
}

/// Describes how a program exited, for example "exit status: 1, after printing `IndexError`".
pub fn describe_exit(status: ExitStatus, stderr: &str) -> String {
    match stderr.lines().map(str::trim).rfind(|line| !line.is_empty()) {
        Some(line) => format!("{status}, after printing `{}`", sanitised(line, LONGEST_QUOTED_LINE)),
        None => status.to_string(),
    }
}

/// Reads `stderr` to its end, and keeps the latest bytes in `tail`.
fn keep_tail(mut stderr: ChildStderr, tail: &Mutex<Vec<u8>>) {
    let mut chunk = [0; 4096];
    while let Ok(count @ 1..) = stderr.read(&mut chunk) {
        let Ok(mut kept) = tail.lock() else { return };
        kept.extend_from_slice(&chunk[..count]);
        let excess = kept.len().saturating_sub(STDERR_TAIL_BYTES);
        kept.drain(..excess);
    }
}

impl Child {
    pub fn spawn(program: &[OsString]) -> Result<(Self, ChildStdin, ChildStdout)> {
        let (name, arguments) = program.split_first().context("no program was given: put its command after --")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = family::start(&mut command).with_context(|| advice::cannot_run(name.as_ref()))?;
        let mut child = Self { process, stderr_tail: Arc::default(), listener: None, has_ended: false };

        let no_pipes = || format!("cannot open pipes to {}", name.display());
        let stdin = child.process.stdin.take().with_context(no_pipes)?;
        let stdout = child.process.stdout.take().with_context(no_pipes)?;
        let stderr = child.process.stderr.take().with_context(no_pipes)?;

        let tail = Arc::clone(&child.stderr_tail);
        child.listener = Some(threads::spawn(move || keep_tail(stderr, &tail))?);
        Ok((child, stdin, stdout))
    }

    /// Waits for the program to exit. Returns `None` if the deadline passes, Ctrl-C is pressed, or `give_up` returns
    /// true.
    pub fn wait(&mut self, deadline: Instant, give_up: impl Fn() -> bool) -> Option<ExitStatus> {
        let mut pause = SHORTEST_PAUSE;
        while !family::has_exited(&mut self.process) {
            if Instant::now() >= deadline || interrupt::requested() || give_up() {
                return None;
            }
            std::thread::sleep(pause);
            pause = (pause * 3 / 2).min(LONGEST_PAUSE);
        }
        self.end();
        self.process.wait().ok()
    }

    /// The processor time that the program and its living descendants have used so far.
    pub fn processor_time(&self) -> Duration {
        let mut system = System::new();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, ProcessRefreshKind::nothing().with_cpu());

        let leader = Pid::from_u32(self.process.id());
        let is_descendant = |pid| {
            let ancestors = std::iter::successors(Some(pid), |&pid| system.process(pid)?.parent());
            ancestors.take(MOST_ANCESTORS).any(|pid| pid == leader)
        };
        let family = system.processes().values().filter(|process| is_descendant(process.pid()));
        Duration::from_millis(family.map(sysinfo::Process::accumulated_cpu_time).sum())
    }

    /// Ends the program, and returns the end of its standard error.
    pub fn stderr_tail(&mut self) -> String {
        self.end();
        let deadline = Instant::now() + STDERR_DRAINING_TIME;
        while self.listener.as_ref().is_some_and(|listener| !listener.is_finished()) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
        self.stderr_tail.lock().map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).unwrap_or_default()
    }

    fn end(&mut self) {
        if !self.has_ended {
            self.has_ended = true;
            family::end(&mut self.process);
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}
