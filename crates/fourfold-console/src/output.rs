//! Standard output for results, and standard error for everything else.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use fourfold_report::json::to_json;
use fourfold_report::style::plain;
use serde::Serialize;

use crate::interrupt::unless_stalled;

const BUFFER_BYTES: usize = 32 << 10;

/// Buffered standard output. Whoever is about to wait flushes it first.
#[derive(Default)]
pub struct Out {
    buffer: RefCell<Vec<u8>>,
    closed: Cell<bool>,
}

impl Out {
    /// Lets `write` add plain bytes.
    #[inline]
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
        self.bytes(text.as_bytes()).and_then(|()| self.bytes(b"\n"))
    }

    pub fn json(&self, value: &impl Serialize) -> Result<()> {
        self.line(&to_json(value))
    }

    /// A closed pipe is no error, so that a command still ends with the code of its verdict.
    pub fn flush(&self) -> Result<()> {
        let mut buffer = self.buffer.borrow_mut();
        let mut stdout = io::stdout().lock();
        let written = unless_stalled(|| stdout.write_all(&buffer).and_then(|()| stdout.flush()));
        buffer.clear();
        self.closed
            .set(self.closed.get() || written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe));
        if self.closed.get() { Ok(()) } else { written.context("cannot write the output") }
    }

    /// Whether the reader has gone, so that there is no use in more answers.
    #[inline]
    pub fn is_closed(&self) -> bool {
        self.closed.get()
    }
}

/// Writes to standard error. If that is closed, there is nobody left to tell.
pub fn say(text: &str) {
    let _ = unless_stalled(|| anstream::stderr().write_all(text.as_bytes()));
}

pub fn note(text: &str) {
    say(&format!("note: {text}\n"));
}
