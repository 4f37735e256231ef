//! What the engine prints.

use crate::console::fault;
use crate::console::output::Out;
use crate::console::status::Status;

/// Writes and flushes one protocol line, from any thread. Exits the process if the line cannot be delivered.
pub fn send(line: &str) {
    let out = Out::default();
    let written = out.bytes(format!("{line}\n").as_bytes());
    let flushed = out.flush();
    if let Err(error) = written.and(flushed) {
        fault::report(&error);
        std::process::exit(Status::BadInput.code().into());
    }
    if out.is_closed() {
        std::process::exit(0);
    }
}

pub fn complain(error: &anyhow::Error) {
    send(&format!("info string error: {error:#}"));
}
