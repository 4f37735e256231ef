//! A stream of lines, within the limit on an input's length.

use std::any::Any;
use std::io::Read;
use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::decode::Decoder;
use super::{ReadError, ReadErrorKind, TextLine, is_blank, is_separator, quoted};

/// The most bytes in one input, or in one record of a batch.
const LIMIT: usize = 1 << 20;
/// More notes than this are dropped until they are taken, so that memory stays constant.
const MOST_NOTES: usize = 20;

/// A source of text for a game's `Notation` to read.
///
/// It takes UTF-8 or UTF-16 with any line ends, and passes over blank lines, `#` comments and
/// Markdown code fences. One input may be 1 MiB long. It asks its source for more only when it
/// needs more, and keeps only the lines in hand.
pub struct Reader<R> {
    decoder: Decoder<R>,
    text: String,
    /// Where the lines not yet taken begin in `text`.
    next: usize,
    ended: bool,
    /// A line feed that comes next belongs to the line before.
    after_return: bool,
    /// The line in hand was refused for its length, and the rest of it is to be dropped.
    dropping: bool,

    number: usize,
    line: Range<usize>,
    data: Range<usize>,
    held: bool,
    after_gap: bool,
    gap_ahead: bool,
    /// Bytes of the input in hand. It is `None` between the records of a batch.
    spent: Option<usize>,

    notes: Vec<String>,
    first_number: usize,
    first_line: String,
    /// What a notation keeps from one record of a batch to the next.
    pub(crate) carry: Carry,
}

#[derive(Default)]
pub(crate) struct Carry {
    /// A record has been read.
    pub begun: bool,
    /// The last record was refused before its end.
    pub failed: bool,
    /// Whatever else the notation needs, such as lines that it has read ahead.
    rest: Option<Box<dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe>>,
}

impl Carry {
    /// What `keep` was given, or else a fresh value.
    pub fn take<T: Any + Default>(&mut self) -> Box<T> {
        self.rest.take().and_then(|rest| (rest as Box<dyn Any>).downcast().ok()).unwrap_or_default()
    }

    pub fn keep(&mut self, rest: Box<dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe>) {
        self.rest = Some(rest);
    }
}

impl<R> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("line", &self.number).finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// A reader of `source`, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            text: String::new(),
            next: 0,
            ended: false,
            after_return: false,
            dropping: false,
            number: 0,
            line: 0..0,
            data: 0..0,
            held: false,
            after_gap: false,
            gap_ahead: false,
            spent: None,
            notes: Vec::new(),
            first_number: 1,
            first_line: String::new(),
            carry: Carry::default(),
        }
    }

    /// Remarks on what was read since the last call, such as a title that was skipped.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// Where the last input began: the line's number, and its data as it was typed.
    pub fn origin(&self) -> (usize, &str) {
        (self.first_number, &self.first_line)
    }

    /// An error for the last input, which read well but does not suit the caller.
    pub fn refuse(&self, message: &str) -> ReadError {
        ReadError::new(self.first_number, &self.first_line, 0..self.first_line.len(), message.to_owned())
            .of_kind(ReadErrorKind::Unsuitable)
    }

    pub(crate) fn set_origin(&mut self, number: usize, data: &str) {
        self.first_number = number;
        data.clone_into(&mut self.first_line);
    }

    /// Makes the first `bytes` of the data in hand the origin.
    pub(crate) fn mark_origin(&mut self, bytes: usize) {
        self.first_number = self.number;
        self.text[self.data.start..][..bytes].clone_into(&mut self.first_line);
    }

    /// Counts all that is read from here on toward the limit.
    pub(crate) fn begin_input(&mut self) {
        self.spent = Some(self.line.len());
    }

    pub(crate) fn end_input(&mut self) {
        self.spent = None;
    }

    pub(crate) fn skip_title(&mut self) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(format!("skipped line {} as a title: {}", self.number, quoted(self.line().data)));
        }
    }

    /// The error for an input with no data.
    pub(crate) fn nothing_found(&self, wanted: &str) -> ReadError {
        let problem =
            if self.notes.is_empty() { "the input is empty" } else { "the input has no data below its title" };
        ReadError::bare(ReadErrorKind::Empty, self.number.max(1), format!("{problem}: expected {wanted}"))
    }

    /// The line that `advance` came to.
    #[inline]
    pub(crate) fn line(&self) -> TextLine<'_> {
        TextLine { number: self.number, text: &self.text[self.line.clone()], data: &self.text[self.data.clone()] }
    }

    /// Whether a line without data came just before the line in hand.
    pub(crate) fn after_gap(&self) -> bool {
        self.after_gap
    }

    /// Tells the next `advance` that `advance_one` has passed a line without data.
    pub(crate) fn mark_gap(&mut self) {
        self.gap_ahead = true;
    }

    /// Makes the next `advance` stay on the line in hand.
    pub(crate) fn hold(&mut self) {
        self.held = true;
    }

    /// Moves to the next line that holds data, and returns whether there is one.
    #[inline]
    pub(crate) fn advance(&mut self) -> Result<bool, ReadError> {
        if std::mem::take(&mut self.held) {
            return Ok(true);
        }
        self.after_gap = std::mem::take(&mut self.gap_ahead);
        while self.advance_one()? {
            if !self.data.is_empty() {
                return Ok(true);
            }
            self.after_gap = true;
        }
        Ok(false)
    }

    /// Moves to the very next line, whose data may be empty, and returns whether there is one.
    #[inline]
    pub(crate) fn advance_one(&mut self) -> Result<bool, ReadError> {
        // Most lines are plain ASCII, with data at both ends, and already whole in the buffer.
        let rest = &self.text.as_bytes()[self.next..];
        let length = rest.iter().position(|&byte| !matches!(byte, b' ' | b'$'..=b'_' | b'a'..=b'z')).unwrap_or(0);
        let plain = length > 0
            && rest[length] == b'\n'
            && matches!(rest[0], b'-'..=b'9' | b'A'..=b'Z')
            && rest[length - 1] != b' ';
        if !plain || self.after_return || self.dropping {
            return self.advance_slowly();
        }
        self.line = self.next..self.next + length;
        self.data = self.line.clone();
        self.next += length + 1;
        self.number += 1;
        self.spend(length + 1).map(|()| true)
    }

    #[inline]
    fn spend(&mut self, bytes: usize) -> Result<(), ReadError> {
        let total = self.spent.unwrap_or(0) + bytes * self.decoder.bytes_per_letter();
        self.spent = self.spent.map(|_| total).filter(|_| total <= LIMIT);
        if total <= LIMIT { Ok(()) } else { Err(too_long(self.number)) }
    }

    fn advance_slowly(&mut self) -> Result<bool, ReadError> {
        let mut searched = 0;
        let (length, ending) = loop {
            if self.after_return && self.next < self.text.len() {
                self.after_return = false;
                if self.text.as_bytes()[self.next] == b'\n' {
                    self.next += 1;
                    self.spent = self.spent.map(|spent| spent + self.decoder.bytes_per_letter());
                }
            }
            let rest = &self.text.as_bytes()[self.next..];
            if let Some(at) = rest[searched..].iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
                self.after_return = rest[searched + at] == b'\r';
                if !std::mem::take(&mut self.dropping) {
                    break (searched + at, 1);
                }
                self.next += searched + at + 1;
                searched = 0;
            } else if self.dropping {
                self.next = self.text.len();
                if !self.fill()? {
                    return Ok(false);
                }
            } else if self.spent.unwrap_or(0) + rest.len() * self.decoder.bytes_per_letter() > LIMIT {
                self.number += 1;
                (self.dropping, self.spent) = (true, None);
                return Err(if rest.contains(&0) { binary(self.number) } else { too_long(self.number) });
            } else {
                searched = rest.len();
                if !self.fill()? {
                    match searched {
                        0 => return Ok(false),
                        _ => break (searched, 0),
                    }
                }
            }
        };
        self.line = self.next..self.next + length;
        self.data = self.next..self.next;
        self.next += length + ending;
        self.number += 1;
        let text = &self.text[self.line.clone()];
        if text.chars().any(|c| c.is_ascii_control() && !is_blank(c) && c != '\u{1B}') {
            return Err(binary(self.number));
        }
        let data = data_of(text);
        let start = self.line.start + (data.as_ptr().addr() - text.as_ptr().addr());
        self.data = start..start + data.len();
        self.spend(length + ending).map(|()| true)
    }

    /// Drops the lines already taken, and reads on. Returns false if nothing more will come.
    fn fill(&mut self) -> Result<bool, ReadError> {
        self.text.drain(..self.next);
        (self.next, self.line, self.data) = (0, 0..0, 0..0);
        let before = self.text.len();
        while !self.ended && self.text.len() == before {
            self.ended = true;
            let more = self.decoder.read_into(&mut self.text);
            self.ended = !more.map_err(|error| {
                ReadError::bare(
                    ReadErrorKind::Io(error.kind()),
                    self.number + 1,
                    format!("cannot read the input: {error}"),
                )
            })?;
        }
        Ok(self.text.len() > before)
    }
}

fn too_long(line: usize) -> ReadError {
    ReadError::bare(ReadErrorKind::TooLong, line, "the input is longer than the limit of 1 MiB".to_owned())
}

fn binary(line: usize) -> ReadError {
    ReadError::bare(ReadErrorKind::Binary, line, "the input is binary data, not text".to_owned())
}

/// What is left of a line without its comment, a code fence, and blanks at either end.
fn data_of(text: &str) -> &str {
    let data = text.split('#').next().unwrap_or(text).trim_matches(is_blank);
    let inline_code = data.starts_with('`') && data.ends_with('`');
    let fence = !inline_code && (data.starts_with("```") || data.starts_with("~~~"));
    let data = if inline_code { data.trim_matches('`').trim_matches(is_blank) } else { data };
    if fence || data.chars().all(is_separator) { &data[..0] } else { data }
}
