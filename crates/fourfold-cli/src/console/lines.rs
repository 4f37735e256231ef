//! Reads lines from a person or a bot.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::Result;

use super::threads;

/// The longest line that a person or a bot may send, which is also the limit on an input.
const LONGEST_LINE: u64 = 1 << 20;
const MOST_QUEUED_LINES: usize = 16;

/// Reads the lines of `source` on another thread, so that the caller can stop waiting after a timeout or Ctrl-C.
pub fn spawn_reader(source: impl Read + Send + 'static) -> Result<Receiver<String>> {
    let (sender, receiver) = sync_channel(MOST_QUEUED_LINES);
    threads::spawn(move || {
        let mut source = BufReader::new(source);
        while let Some(line) = read_line(&mut source) {
            if sender.send(line).is_err() {
                break;
            }
        }
    })?;
    Ok(receiver)
}

/// The next line, without a byte-order mark or white space around it.
fn read_line(source: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    source.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
    if bytes.is_empty() {
        return None;
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').trim().to_owned())
}
