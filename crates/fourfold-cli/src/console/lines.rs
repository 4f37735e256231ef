//! Reads lines from a person or a bot.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, sync_channel};

use anyhow::Result;

use super::threads;

/// The longest line that a person or a bot may send, which is also the limit on an input.
const LONGEST_LINE: u64 = 1 << 20;

/// Reads the lines of `source` on another thread, so that the caller can stop waiting after a timeout or Ctrl-C.
pub fn spawn_reader(source: impl Read + Send + 'static) -> Result<Receiver<String>> {
    use std::io::BufRead;
    let (sender, receiver) = sync_channel(16);
    threads::spawn(move || {
        let (mut source, mut line) = (io::BufReader::new(source), Vec::new());
        while (&mut source).take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|count| count > 0) {
            let text = String::from_utf8_lossy(&line).trim_start_matches('\u{FEFF}').trim().to_owned();
            if sender.send(text).is_err() {
                break;
            }
            line.clear();
        }
    })?;
    Ok(receiver)
}
