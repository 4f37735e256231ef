//! A stream of lines, within the limit on an input's length, that can be looked ahead in.

use std::io::Read;
use std::ops::Range;

use super::decode::Decoder;
use super::line::data_of;
use super::{ReadError, ReadErrorKind, TextLine, is_blank};

/// The most bytes in one input, or in one record of a batch.
const LIMIT: usize = 1 << 20;
/// How far to look for the first key of a JSON document.
const DOCUMENT_HEAD_BYTES: usize = 4096;

/// A place in the stream. Its ranges are of `Lines::text`.
#[derive(Clone, Default)]
struct Cursor {
    /// Where the lines not yet taken begin.
    next: usize,
    /// A line feed that comes next belongs to the line before.
    after_return: bool,
    /// The line in hand was refused or not taken, and the rest of it is to be dropped.
    dropping: bool,
    /// A JSON document with this indent has begun, and has not been read to its end.
    document: Option<usize>,

    number: usize,
    line: Range<usize>,
    data: Range<usize>,
    held: bool,
    after_gap: bool,
    /// Bytes of the input in hand. It is `None` between the records of a batch.
    spent: Option<usize>,
}

pub(crate) type AnyLines<'a> = Lines<dyn Read + 'a>;

pub(crate) struct Lines<R: ?Sized> {
    text: String,
    at: Cursor,
    ended: bool,
    looking_ahead: bool,
    /// The source failed while we were looking ahead.
    failure: Option<ReadError>,
    decoder: Decoder<R>,
}

impl<R: ?Sized> Lines<R> {
    pub fn number(&self) -> usize {
        self.at.number
    }
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let (text, at) = Default::default();
        Self { decoder: Decoder::new(source), text, at, ended: false, looking_ahead: false, failure: None }
    }
}

impl<R: Read + ?Sized> Lines<R> {
    /// Counts the line in hand, and all that is read from here on, toward the limit.
    pub fn begin_input(&mut self) {
        self.at.spent = Some(self.at.line.len());
    }

    pub fn end_input(&mut self) {
        self.at.spent = None;
    }

    /// The line that `advance` came to.
    #[inline]
    pub fn line(&self) -> TextLine<'_> {
        TextLine {
            number: self.at.number,
            text: &self.text[self.at.line.clone()],
            data: &self.text[self.at.data.clone()],
        }
    }

    /// Whether a line without data came just before the line in hand.
    pub fn after_gap(&self) -> bool {
        self.at.after_gap
    }

    /// Whether the line in hand is only the head of a JSON document, which may be far longer than
    /// a line may. The next `advance` passes over all of it.
    pub fn at_document(&self) -> bool {
        self.at.document.is_some()
    }

    /// Makes the next `advance` stay on the line in hand.
    pub fn hold(&mut self) {
        self.at.held = true;
    }

    /// Whether more has been sent, so that a look ahead will not wait for a program that is itself
    /// waiting for our answer.
    pub fn has_more(&self) -> bool {
        let rest = self.unread();
        self.at.held || self.decoder.filled_its_buffer() || !rest.is_empty() && (rest != "\n" || !self.at.after_return)
    }

    /// Lets `look` advance, and then comes back. It sees the end of the input at a JSON document.
    pub fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let (start, outer) = (self.at.clone(), std::mem::replace(&mut self.looking_ahead, true));
        self.at.spent = Some(0);
        let seen = look(self);
        (self.at, self.looking_ahead) = (start, outer);
        seen
    }

    /// What `look` says of the next line of data, if there is one.
    pub fn peek<T>(&mut self, look: impl FnOnce(TextLine<'_>) -> T) -> Option<T> {
        self.look_ahead(|lines| (lines.advance() == Ok(true)).then(|| look(lines.line())))
    }

    /// Moves to the next line that holds data, and returns whether there is one.
    #[inline]
    pub fn advance(&mut self) -> Result<bool, ReadError> {
        while self.advance_one()? {
            if !self.at.data.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves to the very next line, whose data may be empty, and returns whether there is one.
    #[inline]
    pub fn advance_one(&mut self) -> Result<bool, ReadError> {
        if std::mem::take(&mut self.at.held) {
            return Ok(true);
        }
        self.at.after_gap = self.at.data.is_empty();
        // Most lines are plain ASCII, with data at both ends, and already whole in the buffer.
        let rest = &self.text.as_bytes()[self.at.next..];
        let length = rest.iter().position(|&byte| !matches!(byte, b' ' | b'$'..=b'_' | b'a'..=b'z')).unwrap_or(0);
        let plain = length > 0
            && rest[length] == b'\n'
            && matches!(rest[0], b'-'..=b'9' | b'A'..=b'Z')
            && rest[length - 1] != b' ';
        if !plain || self.at.after_return || self.at.dropping {
            return self.advance_slowly();
        }
        self.take_line(0, length, 1).map(|()| true)
    }

    /// The text that has arrived and is not yet taken.
    #[inline]
    pub fn unread(&self) -> &str {
        &self.text[self.at.next..]
    }

    /// Whether a line feed at the start of `unread` belongs to the line in hand.
    pub fn is_after_return(&self) -> bool {
        self.at.after_return
    }

    /// Takes `count` lines of data at once, for a caller that has checked them in `unread`. They
    /// fill its first `bytes`, and end in a line feed.
    #[inline]
    pub fn take_checked(&mut self, count: usize, bytes: usize) {
        self.at.number += count;
        self.at.next += bytes;
        self.at.after_return = false;
    }

    #[inline]
    fn take_line(&mut self, indent: usize, length: usize, ending: usize) -> Result<(), ReadError> {
        self.at.line = self.at.next..self.at.next + length;
        self.at.data = self.at.next + indent..self.at.next + length;
        self.at.next += length + ending;
        self.at.number += 1;
        let total = self.at.spent.unwrap_or(0) + (length + ending) * self.decoder.bytes_per_letter();
        self.at.spent = self.at.spent.map(|_| total).filter(|_| total <= LIMIT || self.looking_ahead);
        if total <= LIMIT { Ok(()) } else { Err(too_long(self.at.number)) }
    }

    fn advance_slowly(&mut self) -> Result<bool, ReadError> {
        if self.at.dropping && (self.looking_ahead || !self.drop_the_rest()?) {
            return Ok(false);
        }
        self.pass_line_feed()?;
        if let Some(head) = self.document_head()? {
            self.take_line(head.start, head.end, 0)?;
            (self.at.next, self.at.document, self.at.dropping) = (self.at.data.start, Some(head.start), true);
            return Ok(!self.looking_ahead);
        }
        let mut searched = 0;
        let (length, ending) = loop {
            let rest = self.unread().as_bytes();
            if let Some(at) = rest[searched..].iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
                self.at.after_return = rest[searched + at] == b'\r';
                break (searched + at, 1);
            }
            searched = rest.len();
            if self.at.spent.unwrap_or(0) + searched * self.decoder.bytes_per_letter() > LIMIT {
                let error = if rest.contains(&0) { binary } else { too_long }(self.at.number + 1);
                (self.at.number, self.at.dropping, self.at.spent) = (error.line(), true, None);
                return Err(error);
            }
            match (self.fill()?, searched) {
                (true, _) => {}
                (false, 0) => return Ok(false),
                (false, _) => break (searched, 0),
            }
        };
        let taken = self.take_line(0, length, ending);
        let text = self.line().text;
        if text.chars().any(|c| c.is_ascii_control() && !is_blank(c) && c != '\u{1B}') {
            return Err(binary(self.at.number));
        }
        let data = data_of(text);
        let start = self.at.line.start + (data.as_ptr().addr() - text.as_ptr().addr());
        self.at.data = start..start + data.len();
        taken.map(|()| true)
    }

    fn pass_line_feed(&mut self) -> Result<(), ReadError> {
        if (!self.unread().is_empty() || self.fill()?)
            && std::mem::take(&mut self.at.after_return)
            && self.unread().starts_with('\n')
        {
            self.at.next += 1;
            self.at.spent = self.at.spent.map(|spent| spent + self.decoder.bytes_per_letter());
        }
        Ok(())
    }

    /// Drops the rest of the line, and of the document that it is in. Returns false at the end.
    fn drop_the_rest(&mut self) -> Result<bool, ReadError> {
        while self.at.dropping {
            let Some(at) = self.unread().find(['\n', '\r']) else {
                self.at.next = self.text.len();
                if !self.fill()? {
                    return Ok(false);
                }
                continue;
            };
            self.at.after_return = self.unread().as_bytes()[at] == b'\r';
            self.at.next += at + 1;
            self.at.dropping = self.at_document() && self.document_goes_on()?;
        }
        self.at.document = None;
        Ok(true)
    }

    /// The bytes from `{` to the first key's colon, if the next line begins a JSON document. One
    /// that holds no key is a C array, say, and is read as lines.
    fn document_head(&mut self) -> Result<Option<Range<usize>>, ReadError> {
        loop {
            let rest = self.unread();
            let open = rest.trim_start_matches(|c| matches!(c, '[' | ',') || is_blank(c) && !matches!(c, '\n' | '\r'));
            let key = open.strip_prefix('{').map(str::trim_start);
            let quote = key.and_then(|key| key.chars().next()).filter(|c| matches!(c, '"' | '\''));
            let after_key = quote
                .zip(key)
                .and_then(|(quote, key)| key[1..].split_once([quote, '\n']))
                .map(|(_, after)| after.trim_start());
            let undecided = match (key, quote, after_key) {
                (_, _, Some(after)) if after.starts_with(':') => {
                    let line_end = open.find(['\n', '\r']).unwrap_or(open.len());
                    let start = rest.len() - open.len();
                    return Ok(Some(start..start + line_end.min(open.len() - after.len())));
                }
                (None, ..) => open.is_empty(),
                (Some(key), None, _) => key.is_empty(),
                (_, _, after) => after.is_none_or(str::is_empty),
            };
            if !undecided || rest.len() > DOCUMENT_HEAD_BYTES || !self.fill()? {
                return Ok(None);
            }
        }
    }

    /// At the start of a line: whether it is part of the document above, by its look. If so, it
    /// becomes the line in hand.
    fn document_goes_on(&mut self) -> Result<bool, ReadError> {
        self.pass_line_feed()?;
        let (indent, first) = loop {
            let rest = self.unread().trim_start_matches([' ', '\t']);
            let (indent, first) = (self.unread().len() - rest.len(), rest.chars().next());
            if first.is_some() || indent > DOCUMENT_HEAD_BYTES || !self.fill()? {
                break (indent, first);
            }
        };
        let goes_on = Some(indent) > self.at.document || matches!(first, Some('"' | '}' | ']' | '\n' | '\r'));
        self.at.number += usize::from(goes_on);
        Ok(goes_on)
    }

    /// The next byte of the document in hand. In a batch it ends before a line that looks like the
    /// next input, so that one that is cut short cannot swallow another.
    pub fn document_byte(&mut self, in_batch: bool) -> Result<Option<u8>, ReadError> {
        if !self.at.dropping || self.at.next == self.text.len() && !self.fill()? {
            return Ok(None);
        }
        let byte = self.text.as_bytes()[self.at.next];
        self.at.next += 1;
        if !matches!(byte, b'\n' | b'\r') {
            return Ok(Some(byte));
        }
        self.at.after_return = byte == b'\r';
        match (self.document_goes_on()?, in_batch) {
            (true, _) => {}
            (false, false) => self.at.number += 1,
            (false, true) => (self.at.dropping, self.at.document) = (false, None),
        }
        Ok(self.at.dropping.then_some(b'\n'))
    }

    /// Leaves a document. If it was read `whole`, the rest of its last line is read as a line.
    pub fn leave_document(&mut self, whole: bool) -> Result<(), ReadError> {
        self.at.next = (self.at.next..).find(|&at| self.text.is_char_boundary(at)).unwrap_or(self.text.len());
        if !whole {
            return Ok(());
        }
        let is_padding = |c| is_blank(c) && !matches!(c, '\n' | '\r');
        while self.unread().chars().all(is_padding) && self.unread().len() < DOCUMENT_HEAD_BYTES && self.fill()? {}
        if !matches!(
            self.unread().trim_start_matches(is_padding).chars().next(),
            None | Some('\n' | '\r' | ',' | ']' | '{' | '#')
        ) {
            return Err(ReadError::bare(
                ReadErrorKind::Syntax,
                self.at.number,
                "nothing may follow a JSON document on its line".to_owned(),
            ));
        }
        (self.at.dropping, self.at.document, self.at.number) = (false, None, self.at.number - 1);
        Ok(())
    }

    /// Drops the lines already taken, and reads on. Returns false if nothing more will come.
    fn fill(&mut self) -> Result<bool, ReadError> {
        if !self.looking_ahead {
            self.text.drain(..self.at.next);
            (self.at.next, self.at.line, self.at.data) = (0, 0..0, 0..0);
        }
        let before = self.text.len();
        while !self.ended && self.text.len() == before {
            let more = self.decoder.read_into(&mut self.text);
            self.ended = !matches!(more, Ok(true));
            let failed = |error: std::io::Error| {
                ReadError::bare(
                    ReadErrorKind::Io(error.kind()),
                    self.at.number + 1,
                    format!("cannot read the input: {error}"),
                )
            };
            self.failure = more.err().map(failed);
        }
        match self.failure.take_if(|_| !self.looking_ahead) {
            Some(failure) => Err(failure),
            None => Ok(self.text.len() > before),
        }
    }
}

fn too_long(line: usize) -> ReadError {
    ReadError::bare(ReadErrorKind::TooLong, line, "the input is longer than the limit of 1 MiB".to_owned())
}

fn binary(line: usize) -> ReadError {
    ReadError::bare(ReadErrorKind::Binary, line, "the input is binary data, not text".to_owned())
}
