//! Standard output for results, and standard error for everything else.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use fourfold_render::json::to_json;
use fourfold_render::style::{plain, sanitised};
use serde::Serialize;

use super::interrupt::unless_stalled;

const BUFFER_BYTES: usize = 32 << 10;

/// Buffered standard output. Flush it before any wait, so that finished answers are not held back.
#[derive(Default)]
pub struct Out {
    buffer: RefCell<Vec<u8>>,
    closed: Cell<bool>,
}

impl Out {
    /// Lets `write` append bytes directly to the buffer. They must contain no colour codes.
    pub fn with(&self, write: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        let mut buffer = self.buffer.borrow_mut();
        write(&mut buffer);
        let full = buffer.len() >= BUFFER_BYTES;
        drop(buffer);
        if full { self.flush() } else { Ok(()) }
    }

    pub fn bytes(&self, bytes: &[u8]) -> Result<()> {
        self.with(|buffer| buffer.extend_from_slice(bytes))
    }

    /// Adds `text` and a line end. Its colours are kept only for a terminal that wants them.
    pub fn line(&self, text: &str) -> Result<()> {
        if text.contains('\x1B') && AutoStream::choice(&io::stdout()) == ColorChoice::Never {
            return self.line(&plain(text));
        }
        self.bytes(text.as_bytes())?;
        self.bytes(b"\n")
    }

    pub fn json(&self, value: &impl Serialize) -> Result<()> {
        self.line(&to_json(value))
    }

    /// Writes out the buffer. A closed pipe is not an error, so that the exit code still gives the command's
    /// verdict.
    pub fn flush(&self) -> Result<()> {
        let mut buffer = self.buffer.borrow_mut();
        // `line` has already removed any unwanted colours. This stream translates the rest for an old Windows console.
        let mut stdout = AutoStream::always(io::stdout().lock());
        let written = unless_stalled(|| {
            stdout.write_all(&buffer)?;
            stdout.flush()
        });
        buffer.clear();

        if written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            self.closed.set(true);
        }
        if self.is_closed() {
            return Ok(());
        }
        written.context("cannot write the output")
    }

    /// Whether the pipe has been closed, so that nobody would read more answers.
    pub fn is_closed(&self) -> bool {
        self.closed.get()
    }
}

/// Writes to standard error. A failure is ignored, since there is nowhere left to report it.
pub fn say(text: &str) {
    let _ = unless_stalled(|| anstream::stderr().write_all(text.as_bytes()));
}

/// Prints a note. Control characters are escaped, since a note may quote a file's name.
pub fn note(text: &str) {
    say(&format!("note: {}\n", sanitised(text, usize::MAX)));
}
