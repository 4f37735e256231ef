//! Ctrl-C. It ends the program at once, unless a command has something to say first.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::Result;
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGQUIT};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

pub const EXIT_CODE: u8 = 130;
/// How soon a wait notices Ctrl-C.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a write may make no progress after Ctrl-C.
const STALL_TIMEOUT: Duration = Duration::from_millis(500);

static WRITES_BEGUN: AtomicUsize = AtomicUsize::new(0);
static WRITES_ENDED: AtomicUsize = AtomicUsize::new(0);
static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn install() -> Result<()> {
    flag::register_conditional_shutdown(SIGINT, EXIT_CODE.into(), Arc::clone(&EXIT_AT_ONCE))?;
    Ok(())
}

/// From here on Ctrl-C only sets `requested`. So does a second one, since `timeout` sends two.
pub fn defer() -> Result<()> {
    defer_signals(&[SIGINT], || {})
}

/// As `defer`, for every signal that asks a program to end. `clean_up` runs if the command cannot
/// end by itself.
pub fn defer_termination(clean_up: fn()) -> Result<()> {
    let signals = [SIGINT, SIGTERM];
    #[cfg(unix)]
    let signals = [&signals[..], if ignores_hangup() { &[SIGQUIT] } else { &[SIGQUIT, SIGHUP] }].concat();
    defer_signals(&signals, clean_up)
}

/// Whether we run under `nohup`, which a handler would undo.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    // Where the system does not say, `nohup` shows by having taken the terminal away.
    ignored.map_or_else(|| !std::io::IsTerminal::is_terminal(&std::io::stderr()), |signals| signals & 1 == 1)
}

fn defer_signals(signals: &[i32], clean_up: fn()) -> Result<()> {
    for &signal in signals {
        flag::register(signal, Arc::clone(&REQUESTED))?;
    }
    EXIT_AT_ONCE.store(false, SeqCst);
    // A write to a reader that has stalled never returns, and so never sees the request.
    std::thread::Builder::new().spawn(move || {
        loop {
            let (was_requested, ended) = (requested(), WRITES_ENDED.load(SeqCst));
            let was_writing = WRITES_BEGUN.load(SeqCst) > ended;
            std::thread::sleep(if was_requested { STALL_TIMEOUT } else { POLL_INTERVAL });
            if was_requested && was_writing && WRITES_ENDED.load(SeqCst) == ended {
                clean_up();
                signal_hook::low_level::exit(EXIT_CODE.into());
            }
        }
    })?;
    Ok(())
}

/// Runs `write`. If it is stuck once the command has been asked to stop, the command ends there.
pub fn unless_stalled<T>(write: impl FnOnce() -> T) -> T {
    WRITES_BEGUN.fetch_add(1, SeqCst);
    let written = write();
    WRITES_ENDED.fetch_add(1, SeqCst);
    written
}

pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// What a search's progress callback returns.
pub fn flow() -> ControlFlow<()> {
    if requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// Waits for a message. Ctrl-C counts as the deadline.
pub fn receive<T>(messages: &Receiver<T>, deadline: Option<Instant>) -> Result<T, RecvTimeoutError> {
    loop {
        let left = deadline.map_or(POLL_INTERVAL, |deadline| deadline.saturating_duration_since(Instant::now()));
        match messages.recv_timeout(left.min(POLL_INTERVAL)) {
            Err(RecvTimeoutError::Timeout) if !requested() && !left.is_zero() => {}
            result => return result,
        }
    }
}
