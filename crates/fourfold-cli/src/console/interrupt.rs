//! Handles Ctrl-C. By default it ends the program at once, but a command can defer it to print partial results.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::Result;
#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGXFSZ};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

use super::threads;

pub const EXIT_CODE: u8 = 130;
/// How often a waiting thread checks for Ctrl-C.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long a write may make no progress after Ctrl-C.
const STALL_TIMEOUT: Duration = Duration::from_millis(500);

static WRITES_BEGUN: AtomicUsize = AtomicUsize::new(0);
static WRITES_ENDED: AtomicUsize = AtomicUsize::new(0);
static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn install() -> Result<()> {
    flag::register_conditional_shutdown(SIGINT, EXIT_CODE.into(), Arc::clone(&EXIT_AT_ONCE))?;
    // A write past `ulimit -f` then fails, instead of ending the program before it can remove its temporary file.
    #[cfg(unix)]
    flag::register(SIGXFSZ, Arc::default())?;
    Ok(())
}

/// After this call, Ctrl-C only sets `requested`. A second Ctrl-C does not end the program either, since the
/// `timeout` command sends its signal twice.
pub fn defer() -> Result<()> {
    defer_signals(&[SIGINT], || {})
}

/// Defers every signal that asks a program to end, and not only Ctrl-C. `clean_up` runs before a forced exit, which
/// happens if the command is stuck in a write.
pub fn defer_termination(clean_up: fn()) -> Result<()> {
    defer_signals(&termination_signals(), clean_up)
}

#[cfg(not(unix))]
fn termination_signals() -> Vec<i32> {
    vec![SIGINT, SIGTERM]
}

#[cfg(unix)]
fn termination_signals() -> Vec<i32> {
    let mut signals = vec![SIGINT, SIGTERM, SIGQUIT];
    if !ignores_hangup() {
        signals.push(SIGHUP);
    }
    signals
}

/// Whether SIGHUP is ignored, as it is under `nohup`. Installing a handler would undo that.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe interface reads a signal's action without changing it")]
fn ignores_hangup() -> bool {
    // SAFETY: All zeros are a valid `sigaction`. With a null new action, the call changes nothing, and only writes the
    // current action to `current`.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}

fn defer_signals(signals: &[i32], clean_up: fn()) -> Result<()> {
    for &signal in signals {
        flag::register(signal, Arc::clone(&REQUESTED))?;
    }
    EXIT_AT_ONCE.store(false, SeqCst);
    threads::spawn(move || watch_writes(clean_up))?;
    Ok(())
}

/// The watchdog, which ends the program if a write is stuck after a request to stop. A write to a stalled pipe never
/// returns to check for Ctrl-C.
fn watch_writes(clean_up: fn()) {
    while !requested() {
        std::thread::sleep(POLL_INTERVAL);
    }
    loop {
        let ended = WRITES_ENDED.load(SeqCst);
        let was_writing = WRITES_BEGUN.load(SeqCst) > ended;
        std::thread::sleep(STALL_TIMEOUT);
        if was_writing && WRITES_ENDED.load(SeqCst) == ended {
            clean_up();
            signal_hook::low_level::exit(EXIT_CODE.into());
        }
    }
}

/// Runs `write` under the watchdog, which ends the program if the write is stuck after a request to stop.
pub fn unless_stalled<T>(write: impl FnOnce() -> T) -> T {
    WRITES_BEGUN.fetch_add(1, SeqCst);
    let written = write();
    WRITES_ENDED.fetch_add(1, SeqCst);
    written
}

pub fn requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// The result for a search's progress callback: `Break` once a stop has been requested.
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
