//! Someone else's program, run so that nothing of it outlives its turn.

use std::ffi::OsString;
use std::io::Read;
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::interrupt;
use fourfold_report::style::harmless;

/// How much of the end of its standard error is kept, for the report of a crash.
const LAST_WORDS_BYTES: usize = 600;

/// A running program. Dropping it ends the program and every process that it started, so only one
/// may exist at a time.
pub struct Child {
    process: std::process::Child,
    last_words: Arc<Mutex<Vec<u8>>>,
    listener: Option<JoinHandle<()>>,
}

impl Child {
    pub fn spawn(program: &[OsString]) -> Result<(Self, ChildStdin, ChildStdout)> {
        let (name, arguments) = program.split_first().context("name a program after --")?;
        let mut command = Command::new(name);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        family::prepare(&mut command);
        let mut process = command.spawn().with_context(|| format!("cannot run {}", name.display()))?;
        let pipes = (process.stdin.take(), process.stdout.take(), process.stderr.take());
        let mut child = Self { process, last_words: Arc::default(), listener: None };
        let (Some(stdin), Some(stdout), Some(mut stderr)) = pipes else {
            anyhow::bail!("cannot open pipes to {}", name.display())
        };
        let last_words = Arc::clone(&child.last_words);
        child.listener = Some(std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let (Ok(count @ 1..), Ok(mut kept)) = (stderr.read(&mut chunk), last_words.lock()) {
                kept.extend_from_slice(&chunk[..count]);
                let excess = kept.len().saturating_sub(LAST_WORDS_BYTES);
                kept.drain(..excess);
            }
        }));
        Ok((child, stdin, stdout))
    }

    /// How the program ended, if it does before `deadline`, Ctrl-C, or `give_up`.
    pub fn wait(&mut self, deadline: Instant, give_up: impl Fn() -> bool) -> Option<ExitStatus> {
        let mut pause = Duration::from_micros(100);
        loop {
            match self.process.try_wait() {
                Ok(None) if Instant::now() < deadline && !interrupt::requested() && !give_up() => {
                    std::thread::sleep(pause)
                }
                status => return status.ok().flatten(),
            }
            pause = (pause * 3 / 2).min(Duration::from_millis(5));
        }
    }

    /// Says how a program that should not have ended did, with the end of its standard error.
    pub fn obituary(mut self, status: ExitStatus) -> String {
        self.end();
        let deadline = Instant::now() + Duration::from_millis(200);
        while self.listener.as_ref().is_some_and(|listener| !listener.is_finished()) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(1));
        }
        let last_words =
            self.last_words.lock().map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).unwrap_or_default();
        let last_line = last_words.lines().map(str::trim).rfind(|line| !line.is_empty());
        status.to_string()
            + &last_line.map(|line| format!(", after printing `{}`", harmless(line, 200))).unwrap_or_default()
    }

    fn end(&mut self) {
        family::kill_group(&self.process);
        let _ = self.process.kill();
        let _ = self.process.wait();
        family::kill_orphans();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
mod family {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, wait};

    pub fn prepare(command: &mut std::process::Command) {
        command.process_group(0);
        // A descendant that leaves the group then becomes our child when its parent dies.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    }

    pub fn kill_group(leader: &std::process::Child) {
        let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    }

    /// Kills and collects children until there are none. Each death may hand us more.
    pub fn kill_orphans() {
        while let Ok(collected) = wait(WaitOptions::NOHANG) {
            if collected.is_none() {
                let killed = children().filter(|&child| kill_process(child, Signal::KILL).is_ok()).count();
                if killed == 0 || wait(WaitOptions::empty()).is_err() {
                    break;
                }
            }
        }
    }

    fn children() -> impl Iterator<Item = Pid> {
        let me = std::process::id().to_string();
        std::fs::read_dir("/proc").into_iter().flatten().filter_map(move |entry| {
            let entry = entry.ok()?;
            let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            // The name in brackets may hold anything. After it come the state and the parent.
            (String::from_utf8_lossy(&stat).rsplit_once(')')?.1.split_whitespace().nth(1)? == me).then_some(pid)
        })
    }
}

#[cfg(not(unix))]
mod family {
    pub fn prepare(_: &mut std::process::Command) {}
    pub fn kill_group(_: &std::process::Child) {}
    pub fn kill_orphans() {}
}
