//! What the engine prints.

use crate::console::fault;
use crate::console::output::Out;
use crate::console::status::Status;

/// Writes and flushes one protocol line, from any thread. Exits the process if the line cannot be delivered.
pub fn send(line: &str) {
    let out = Out::default();
    if let Err(error) = out.bytes(format!("{line}\n").as_bytes()).and_then(|()| out.flush()) {
        fault::report(&error);
        std::process::exit(Status::BadInput.code().into());
    } else if out.is_closed() {
        std::process::exit(0);
    }
}

pub fn complain(error: &anyhow::Error) {
    send(&format!("info string error: {error:#}"));
}
