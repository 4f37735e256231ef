//! A queue of the input's lines of data, which reads ahead only as far as it is asked to.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::ops::Range;

use super::decode::Decoder;
use super::line::{data_of, offset_in};
use super::{Content, ReadError, ReadErrorKind, TextLine, is_blank, json};

/// The most bytes of text in one input, or in one item of a batch.
const MOST_BYTES: usize = 1 << 20;
/// The most lines of data in one item. The longest game has under 8,000, even with each number on its own line.
pub(crate) const MOST_LINES: usize = 10_000;
/// How far to look ahead for the start or the end of a JSON document.
const LOOKAHEAD_BYTES: usize = 4096;

/// Whether an item is the whole input, or one of many.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Place {
    #[default]
    Alone,
    Batch,
}

/// Whether to wait for a line that has not arrived. The program that writes a batch may be waiting for an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wait {
    Yes,
    No,
}

/// A [`TextLine`] as ranges of `Queue::text`.
struct Span {
    number: usize,
    gap: usize,
    text: Range<usize>,
    data: Range<usize>,
    kind: SpanKind,
    /// What `Queue::bytes` was before this line.
    bytes_before: usize,
}

enum SpanKind {
    Text,
    Document,
    Unreadable(ReadError),
}

#[derive(Default)]
struct Queue {
    text: String,
    spans: VecDeque<Span>,
    /// Where the part of `text` that has not been split into lines begins.
    scanned: usize,
    /// How many lines have been scanned.
    number: usize,
    /// How many bytes have been scanned, apart from JSON documents.
    bytes: usize,
    /// How many blank lines have come since the last line of data.
    gap: usize,
    /// The last line was unreadable, and the rest of it is still to be dropped.
    is_dropping: bool,
    has_ended: bool,
    /// Why the source ended, if it failed.
    failure: Option<(io::ErrorKind, String)>,
}

/// The parsers take this type, so that they are compiled once and not for each kind of source.
pub(crate) type AnyLines<'a> = Lines<dyn Read + 'a>;

pub(crate) struct Lines<R: ?Sized> {
    pub place: Place,
    queue: Queue,
    decoder: Decoder<R>,
}

impl<R> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { place: Place::Alone, queue: Queue::default(), decoder: Decoder::new(source) }
    }
}

impl<R: ?Sized> Lines<R> {
    /// The number of the last line that has been read from the source.
    pub fn number(&self) -> usize {
        self.queue.number
    }
}

impl AnyLines<'_> {
    /// The line at `index` in the queue, which an earlier call must have found.
    pub fn line(&self, index: usize) -> TextLine<'_> {
        let span = &self.queue.spans[index];
        let text = &self.queue.text[span.text.clone()];
        let data = &self.queue.text[span.data.clone()];
        let line = TextLine { number: span.number, gap: span.gap, text, data, content: Content::Text };
        match &span.kind {
            SpanKind::Text => line,
            SpanKind::Document => TextLine { text: data, content: Content::Document(text), ..line },
            SpanKind::Unreadable(error) => TextLine { content: Content::Unreadable(error), ..line },
        }
    }

    /// The first `count` lines in the queue, or all of them if it has fewer.
    pub fn first(&self, count: usize) -> Vec<TextLine<'_>> {
        (0..count.min(self.queued())).map(|index| self.line(index)).collect()
    }

    /// The line at `index`, or `None` if the input ends before it.
    pub fn peek(&mut self, index: usize) -> Option<TextLine<'_>> {
        self.look(index, usize::MAX, Wait::Yes)
    }

    /// The line at `index`, if at most `most_gap` blank lines come before it.
    pub fn look(&mut self, index: usize, most_gap: usize, wait: Wait) -> Option<TextLine<'_>> {
        while self.queue.spans.len() <= index {
            let has_arrived = self.decoder.was_filled || !self.unread().is_empty();
            if self.queue.gap > most_gap || (wait == Wait::No && !has_arrived) || !self.scan() {
                return None;
            }
        }
        Some(self.line(index)).filter(|line| line.gap <= most_gap)
    }

    /// Queues the whole input as one item.
    pub fn read_all(&mut self) -> Result<(), ReadError> {
        self.place = Place::Alone;
        let mut count = 0;
        while let Some(line) = self.peek(count) {
            if let Content::Unreadable(error) = line.content {
                return Err(error.clone());
            }
            if count == MOST_LINES {
                return Err(line.too_many_lines());
            }
            let is_after_document = count > 0 && self.line(count - 1).is_document();
            if is_after_document {
                return Err(self.line(count).may_not_follow("the document"));
            }
            count += 1;
        }
        Ok(())
    }

    /// How many lines are in the queue.
    pub fn queued(&self) -> usize {
        self.queue.spans.len()
    }

    /// Removes the first `count` lines from the queue.
    pub fn consume(&mut self, count: usize) {
        self.queue.spans.drain(..count);
    }

    /// Ends the input here.
    pub fn close(&mut self) {
        self.queue = Queue { number: self.queue.number, has_ended: true, ..Queue::default() };
    }

    /// The first line, and the text that has arrived from there on.
    #[inline]
    pub fn buffered(&mut self) -> Option<(TextLine<'_>, &[u8])> {
        self.peek(0)?;
        if !self.queue.spans.iter().all(|span| matches!(span.kind, SpanKind::Text)) {
            return None;
        }
        Some((self.line(0), &self.queue.text.as_bytes()[self.queue.spans[0].text.start..]))
    }

    /// Consumes the start of what [`buffered`](Self::buffered) gave, which must be `lines` whole lines.
    #[inline]
    pub fn consume_buffered(&mut self, lines: usize, bytes: usize) {
        let queue = &mut self.queue;
        queue.number = queue.spans[0].number + lines - 1;
        queue.scanned = queue.spans[0].text.start + bytes;
        queue.gap = 0;
        queue.spans.clear();
    }

    fn unread(&self) -> &str {
        &self.queue.text[self.queue.scanned..]
    }

    /// Reads one line or document, and queues it unless it is blank. Returns false at the end of the input.
    #[inline]
    fn scan(&mut self) -> bool {
        if let Some(length) = plain_line_length(self.unread().as_bytes())
            && !self.queue.is_dropping
            && !self.exceeds_limit(length + 1)
        {
            self.take_line(length + 1, length, 0..length);
            return true;
        }

        self.drop_rest_of_line();
        if self.wait_until(0, json::begins) == Some(true) {
            self.scan_document();
            return true;
        }
        self.scan_line()
    }

    fn scan_line(&mut self) -> bool {
        let mut searched = 0;
        while !self.unread()[searched..].contains('\n') {
            searched = self.unread().len();
            if self.exceeds_limit(searched) || !self.fill() {
                break;
            }
        }

        let number = self.queue.number + 1;
        let is_last = !self.unread().contains('\n');
        if is_last && let Some((kind, cause)) = self.queue.failure.take() {
            self.take_fault(ReadError::bare(
                ReadErrorKind::Io(kind),
                number,
                format!("cannot read the input: {cause}"),
            ));
            return true;
        }
        let Some(whole) = self.unread().split_inclusive('\n').next() else { return false };
        let text = whole.trim_end_matches('\n');
        if text.chars().any(|c| c.is_ascii_control() && !is_blank(c) && c != '\u{1B}') {
            let message = "the input is binary data, or text that is not saved as UTF-8";
            self.take_fault(ReadError::bare(ReadErrorKind::Binary, number, message));
        } else if self.exceeds_limit(whole.len()) {
            let message = "the input is longer than the limit of 1 MiB";
            self.take_fault(ReadError::bare(ReadErrorKind::TooLong, number, message));
        } else {
            let data = data_of(text);
            let indent = offset_in(text, data);
            self.take_line(whole.len(), text.len(), indent..indent + data.len());
        }
        true
    }

    /// Whether `bytes` more would pass the limit. In a batch, the lines that have been consumed do not count.
    fn exceeds_limit(&self, bytes: usize) -> bool {
        let counted_from = match self.place {
            Place::Alone => 0,
            Place::Batch => self.queue.spans.front().map_or(self.queue.bytes, |first| first.bytes_before),
        };
        self.queue.bytes.wrapping_sub(counted_from) + bytes > MOST_BYTES
    }

    /// Takes a line of `bytes`, whose text is the first `length` of them.
    #[inline]
    fn take_line(&mut self, bytes: usize, length: usize, data: Range<usize>) {
        self.queue.number += 1;
        if data.is_empty() {
            self.queue.gap += 1;
        } else {
            self.push(self.queue.number, length, data, SpanKind::Text);
        }
        self.queue.scanned += bytes;
        self.queue.bytes = self.queue.bytes.wrapping_add(bytes);
    }

    /// Queues `error` in place of the rest of the line.
    fn take_fault(&mut self, error: ReadError) {
        self.queue.number += 1;
        self.queue.is_dropping = true;
        self.push(error.line(), 0, 0..0, SpanKind::Unreadable(error));
    }

    /// Queues the first `length` unread bytes.
    #[inline]
    fn push(&mut self, number: usize, length: usize, data: Range<usize>, kind: SpanKind) {
        let queue = &mut self.queue;
        let start = queue.scanned;
        queue.spans.push_back(Span {
            number,
            gap: std::mem::take(&mut queue.gap),
            text: start..start + length,
            data: start + data.start..start + data.end,
            kind,
            bytes_before: queue.bytes,
        });
    }

    fn drop_rest_of_line(&mut self) {
        while self.queue.is_dropping {
            let newline = self.unread().find('\n');
            let length = newline.map_or(self.unread().len(), |at| at + 1);
            self.queue.text.drain(self.queue.scanned..self.queue.scanned + length);
            self.queue.is_dropping = newline.is_none() && self.fill();
        }
    }

    /// Reads on until `decide` can tell something from the unread text after its first `skipped` bytes.
    fn wait_until<T>(&mut self, skipped: usize, decide: impl Fn(&str) -> Option<T>) -> Option<T> {
        loop {
            let rest = &self.unread()[skipped..];
            let decision = decide(rest);
            if decision.is_some() || rest.len() >= LOOKAHEAD_BYTES || !self.fill() {
                return decision;
            }
        }
    }

    /// Queues the JSON document that begins here, as one line.
    fn scan_document(&mut self) {
        let number = self.queue.number + 1;
        let indent = self.unread().find('{').unwrap_or(0);
        self.queue.scanned += indent;

        let mut length = 0;
        let outcome = self.measure_document(indent, &mut length);
        let document = &self.unread()[..length];
        let ends_with_line = document.ends_with('\n');
        self.queue.number += document.matches('\n').count();
        match outcome {
            Ok(()) => self.push(number, length, 0..0, SpanKind::Document),
            Err(cause) if ends_with_line => self.push(number, 0, 0..0, SpanKind::Unreadable(cause.at(number))),
            Err(cause) => self.take_fault(cause.at(number)),
        }
        self.queue.scanned += length;
    }

    /// Adds to `length` until the document ends. In a batch, it stops before a line that looks like the next item, so
    /// that a document that is cut short cannot swallow another.
    fn measure_document(&mut self, indent: usize, length: &mut usize) -> Result<(), json::Fault> {
        let mut braces = json::Braces::default();
        loop {
            let piece_length = |rest: &str| rest.split_inclusive('\n').next().map(str::len);
            let piece_length = self.wait_until(*length, piece_length).ok_or(json::Fault::CutShort)?;
            let piece = &self.unread()[*length..][..piece_length];
            let ends_line = piece.ends_with('\n');
            let end = braces.find_end(piece);
            *length += end.unwrap_or(piece_length);
            if *length > json::MOST_BYTES {
                return Err(json::Fault::TooLong);
            }
            if end.is_some() {
                break;
            }
            let goes_on = |rest: &str| json::goes_on(rest, indent);
            if ends_line && self.place == Place::Batch && self.wait_until(*length, goes_on) != Some(true) {
                return Err(json::Fault::CutShort);
            }
        }
        match self.wait_until(*length, json::may_follow) {
            Some(false) => Err(json::Fault::Followed),
            _ => Ok(()),
        }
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
        while !queue.has_ended && queue.text.len() == before {
            let more = self.decoder.read_into(&mut queue.text);
            queue.has_ended = !matches!(more, Ok(true));
            queue.failure = more.err().map(|error| (error.kind(), error.to_string()));
        }
        queue.text.len() > before
    }
}

/// The length of the first line, if it is whole, and is plain ASCII data from end to end. Most lines are.
#[inline]
fn plain_line_length(text: &[u8]) -> Option<usize> {
    let length = text.iter().position(|&byte| !matches!(byte, b' ' | b'$'..=b'_' | b'a'..=b'z'))?;
    match text[..=length] {
        [.., b' ', b'\n'] => None,
        [b'-'..=b'9' | b'A'..=b'Z', .., b'\n'] => Some(length),
        _ => None,
    }
}
