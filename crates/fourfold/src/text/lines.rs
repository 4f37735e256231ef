//! A queue of the input's lines of data, which reads ahead only as far as it is asked to.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use super::decode::Decoder;
use super::line::data_of;
use super::{ReadError, ReadErrorKind, TextLine, Value, is_blank, json};

/// The most bytes in one input, or in one item of a batch.
const LIMIT: usize = 1 << 20;
/// How far to look ahead for the start or the end of a JSON document.
const HEAD_BYTES: usize = 4096;

/// Whether an item is the whole input, or one of many.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Place {
    #[default]
    Alone,
    Batch,
}

/// A [`TextLine`] as ranges of `Queue::text`.
struct Span {
    number: usize,
    text: Range<usize>,
    data: Range<usize>,
    gap: usize,
    opaque: Option<Box<Result<Value, ReadError>>>,
}

#[derive(Default)]
struct Queue {
    text: String,
    spans: VecDeque<Span>,
    /// Where the part of `text` that has not been split into lines begins.
    scanned: usize,
    /// The numbers of lines and of bytes that have been scanned, and of blank lines since the last line of data.
    number: usize,
    bytes: usize,
    gap: usize,
    /// The last line was too long, and the rest of it is still to be dropped.
    dropping: bool,
    ended: bool,
    failure: Option<(io::ErrorKind, String)>,
}

pub(crate) type AnyLines<'a> = Lines<dyn Read + 'a>;

pub(crate) struct Lines<R: ?Sized> {
    pub place: Place,
    /// An item of a batch has been asked for.
    pub has_begun: bool,
    queue: Queue,
    decoder: Decoder<R>,
}

impl<R: ?Sized> Lines<R> {
    pub fn new(source: R) -> Self
    where
        R: Sized,
    {
        Self { place: Place::Alone, has_begun: false, queue: Queue::default(), decoder: Decoder::new(source) }
    }

    /// The number of the last line that has been read from the source.
    pub fn number(&self) -> usize {
        self.queue.number
    }
}

impl AnyLines<'_> {
    /// The line at `index` in the queue, which an earlier call must have found.
    pub fn line(&self, index: usize) -> TextLine<'_> {
        let (Span { number, text, data, gap, opaque }, all) = (&self.queue.spans[index], &self.queue.text);
        let (text, data) = (&all[text.clone()], &all[data.clone()]);
        TextLine { number: *number, text, data, gap: *gap, opaque: opaque.as_deref() }
    }

    /// The line at `index`, or `None` if the input ends before it.
    pub fn peek(&mut self, index: usize) -> Option<TextLine<'_>> {
        self.look(index, usize::MAX, true)
    }

    /// The line at `index`, if at most `gap` blank lines come before it. Unless it `may_wait`, it sees only what has
    /// arrived, because the program that writes the input may itself be waiting for an answer.
    pub fn look(&mut self, index: usize, gap: usize, may_wait: bool) -> Option<TextLine<'_>> {
        while self.queue.spans.len() <= index {
            let has_arrived = self.decoder.filled || !self.unread().is_empty();
            if self.queue.gap > gap || !(may_wait || has_arrived) || !self.scan() {
                return None;
            }
        }
        Some(self.line(index)).filter(|line| line.gap <= gap)
    }

    /// Removes the first `count` lines from the queue.
    pub fn consume(&mut self, count: usize) {
        self.queue.spans.drain(..count);
    }

    /// Ends the input here.
    pub fn close(&mut self) {
        self.queue = Queue { number: self.queue.number, ended: true, ..Queue::default() };
    }

    /// Offers `read` the first line, and the text that has arrived from there on. If `read` returns a value, it also
    /// says how many whole lines and bytes it used, and those are consumed.
    #[inline]
    pub fn shortcut<T>(&mut self, read: impl FnOnce(TextLine<'_>, &[u8]) -> Option<(T, usize, usize)>) -> Option<T> {
        self.peek(0)?;
        let (first, start) = (self.line(0), self.queue.spans[0].text.start);
        let is_text = self.queue.spans.iter().all(|span| span.opaque.is_none());
        let (value, lines, bytes) = is_text.then(|| read(first, &self.queue.text.as_bytes()[start..]))??;
        (self.queue.number, self.queue.scanned, self.queue.gap) = (first.number + lines - 1, start + bytes, 0);
        self.queue.spans.clear();
        Some(value)
    }

    fn unread(&self) -> &str {
        &self.queue.text[self.queue.scanned..]
    }

    /// Reads one line or document, and queues it unless it is blank. Returns false at the end of the input.
    #[inline]
    fn scan(&mut self) -> bool {
        // Most lines are plain ASCII, with data at both ends, and are already whole in the buffer.
        let rest = self.unread().as_bytes();
        let length = rest.iter().position(|&byte| !matches!(byte, b' ' | b'$'..=b'_' | b'a'..=b'z')).unwrap_or(0);
        let is_plain = length > 0 && rest[length] == b'\n' && matches!(rest[0], b'-'..=b'9' | b'A'..=b'Z');
        if !is_plain || rest[length - 1] == b' ' || self.queue.dropping || self.exceeds_limit(length + 1) {
            return self.scan_slowly();
        }
        self.take_line(length + 1, 0..length, length);
        true
    }

    fn scan_slowly(&mut self) -> bool {
        while self.queue.dropping {
            self.queue.dropping = self.drop_piece().is_some_and(|piece| !piece.ends_with('\n'));
        }
        if self.wait_for(json::begins) == Some(true) {
            let (number, document) = (self.queue.number + 1, self.document());
            return self.push_opaque(number, document);
        }
        let mut searched = 0;
        while !self.unread()[searched..].contains('\n') {
            searched = self.unread().len();
            if self.exceeds_limit(searched) || !self.fill() {
                break;
            }
        }
        let (number, whole) = (self.queue.number + 1, self.unread().split_inclusive('\n').next().unwrap_or(""));
        let (text, bytes) = (whole.trim_end_matches('\n'), whole.len());
        let (kind, message) = match self.queue.failure.as_ref().filter(|_| text == whole) {
            Some((kind, cause)) => (ReadErrorKind::Io(*kind), format!("cannot read the input: {cause}")),
            None if whole.is_empty() => return false,
            None if text.chars().any(|c| c.is_ascii_control() && !is_blank(c) && c != '\u{1B}') => {
                (ReadErrorKind::Binary, "the input is binary data, not text".to_owned())
            }
            None if self.exceeds_limit(bytes) => {
                (ReadErrorKind::TooLong, "the input is longer than the limit of 1 MiB".to_owned())
            }
            None => {
                let data = data_of(text);
                let indent = data.as_ptr().addr() - text.as_ptr().addr();
                self.take_line(bytes, indent..indent + data.len(), text.len());
                return true;
            }
        };
        self.queue.failure.take_if(|_| matches!(kind, ReadErrorKind::Io(_)));
        (self.queue.number, self.queue.dropping) = (number, true);
        self.push_opaque(number, Err(ReadError::bare(kind, number, message)))
    }

    /// Whether `bytes` more would pass the limit. In a batch, the lines that have been consumed do not count.
    fn exceeds_limit(&self, bytes: usize) -> bool {
        let queued = self.queue.spans.front().map_or(0, |first| self.queue.scanned - first.text.start);
        bytes + if self.place == Place::Alone { self.queue.bytes } else { queued } > LIMIT
    }

    #[inline]
    fn take_line(&mut self, bytes: usize, data: Range<usize>, length: usize) {
        let (start, queue) = (self.queue.scanned, &mut self.queue);
        (queue.number, queue.scanned, queue.bytes) = (queue.number + 1, start + bytes, queue.bytes.wrapping_add(bytes));
        if data.is_empty() {
            queue.gap += 1;
        } else {
            let (text, data) = (start..start + length, start + data.start..start + data.end);
            let gap = std::mem::take(&mut queue.gap);
            queue.spans.push_back(Span { number: queue.number, text, data, gap, opaque: None });
        }
    }

    fn push_opaque(&mut self, number: usize, content: Result<Value, ReadError>) -> bool {
        let (text, gap) = (self.queue.scanned..self.queue.scanned, std::mem::take(&mut self.queue.gap));
        self.queue.spans.push_back(Span { number, data: text.clone(), text, gap, opaque: Some(Box::new(content)) });
        true
    }

    /// Reads on until `decide` can tell something from the unread text.
    fn wait_for<T>(&mut self, decide: impl Fn(&str) -> Option<T>) -> Option<T> {
        while decide(self.unread()).is_none() && self.unread().len() < HEAD_BYTES && self.fill() {}
        decide(self.unread())
    }

    /// Removes and returns what has arrived of the current line.
    fn drop_piece(&mut self) -> Option<String> {
        let length = self.wait_for(|unread| unread.split_inclusive('\n').next().map(str::len))?;
        let piece = self.unread()[..length].to_owned();
        if self.queue.spans.is_empty() {
            self.queue.scanned += length;
        } else {
            self.queue.text.drain(self.queue.scanned..self.queue.scanned + length);
        }
        Some(piece)
    }

    /// Reads the JSON document that begins here. In a batch, it stops before a line that looks like the next item, so
    /// that a document that is cut short cannot swallow another.
    fn document(&mut self) -> Result<Value, ReadError> {
        let indent = self.unread().find('{').unwrap_or(0);
        let goes_on = |line: &str| {
            let at = line.find(|c| c != ' ' && c != '\t')?;
            Some(at > indent || line[at..].starts_with(['"', '}', ']', '\n']))
        };
        self.queue.scanned += indent;
        let (mut parser, mut outcome) = (json::Parser::new(self.queue.number + 1), Ok(None));
        while let Some(piece) = self.drop_piece() {
            outcome = outcome.and_then(|_| parser.feed(&piece));
            if let Ok(Some((value, unused))) = outcome {
                self.queue.text.insert_str(self.queue.scanned, &piece[piece.len() - unused..]);
                let next = self.wait_for(|rest| rest.chars().find(|&c| c == '\n' || !is_blank(c)));
                if next.is_none_or(|c| "\n,]{#".contains(c)) {
                    return Ok(value);
                }
                outcome = Err(parser.error("nothing may follow it on its line"));
            } else if outcome.is_err() && self.place == Place::Alone {
                break;
            } else if piece.ends_with('\n') {
                self.queue.number += 1;
                if self.place == Place::Batch && self.wait_for(goes_on) != Some(true) {
                    break;
                }
            }
        }
        outcome.and(Err(parser.error("it is cut short")))
    }

    /// Drops the text that has been consumed, and reads more. Returns false if nothing more will come.
    fn fill(&mut self) -> bool {
        let queue = &mut self.queue;
        let consumed = queue.spans.front().map_or(queue.scanned, |first| first.text.start);
        queue.text.drain(..consumed);
        queue.scanned -= consumed;
        for range in queue.spans.iter_mut().flat_map(|span| [&mut span.text, &mut span.data]) {
            *range = range.start - consumed..range.end - consumed;
        }
        let before = queue.text.len();
        while !queue.ended && queue.text.len() == before {
            let more = self.decoder.read_into(&mut queue.text);
            queue.ended = !matches!(more, Ok(true));
            queue.failure = more.err().map(|error| (error.kind(), error.to_string()));
        }
        queue.text.len() > before
    }
}
