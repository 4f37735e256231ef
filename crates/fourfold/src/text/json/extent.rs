//! Finds where a document begins and ends, without parsing it. Each test returns `None` if it needs more text.

use crate::text::{ReadError, ReadErrorKind, is_blank};

pub const MOST_BYTES: usize = 32 << 20;

/// Why the end of a document was not found.
#[derive(Clone, Copy)]
pub enum Fault {
    CutShort,
    TooLong,
    Followed,
}

impl Fault {
    pub fn at(self, line: usize) -> ReadError {
        let (kind, cause) = match self {
            Self::CutShort => (ReadErrorKind::Syntax, "it is cut short"),
            Self::TooLong => (ReadErrorKind::TooLong, "it is longer than the limit of 32 MiB"),
            Self::Followed => (ReadErrorKind::Syntax, "nothing may follow it on its line"),
        };
        ReadError::bare(kind, line, format!("the JSON cannot be read: {cause}"))
    }
}

fn is_blank_within_line(c: char) -> bool {
    is_blank(c) && c != '\n'
}

/// Whether `text` begins with an object, which may be an item of a list. The first key and its colon set an object
/// apart from a C array.
pub fn begins(text: &str) -> Option<bool> {
    let mut rest = text.trim_start_matches(|c| matches!(c, '[' | ',') || is_blank_within_line(c)).chars();
    if rest.next()? != '{' {
        return Some(false);
    }
    let key = rest.as_str().trim_start();
    let quote = key.chars().next()?;
    if !matches!(quote, '"' | '\'') {
        return Some(false);
    }
    let (_, after_key) = key[1..].split_once([quote, '\n'])?;
    Some(after_key.trim_start().chars().next()? == ':')
}

/// Whether the line that `text` begins with continues a document whose first line had this `indent`.
pub fn goes_on(text: &str, indent: usize) -> Option<bool> {
    let start = text.find(|c| c != ' ' && c != '\t')?;
    Some(start > indent || text[start..].starts_with(['"', '\'', '}', ']', '\n']))
}

/// Whether `text` may come directly after a document: the end of the line, a comment, or the rest of a list.
pub fn may_follow(text: &str) -> Option<bool> {
    let next = text.trim_start_matches(is_blank_within_line).chars().next()?;
    Some(matches!(next, '\n' | '#' | ',' | ']' | '{'))
}

/// Counts the braces outside strings.
#[derive(Default)]
pub struct Braces {
    depth: usize,
    /// The mark that opened the current string.
    quote: Option<u8>,
    is_escaped: bool,
}

impl Braces {
    /// Takes the next piece of a document. If the document ends there, returns how many of its bytes belong to it.
    pub fn find_end(&mut self, piece: &str) -> Option<usize> {
        for (at, byte) in piece.bytes().enumerate() {
            match (self.quote, byte) {
                (Some(_), _) if self.is_escaped => self.is_escaped = false,
                (Some(_), b'\\') => self.is_escaped = true,
                (Some(quote), _) if byte == quote || byte == b'\n' => self.quote = None,
                (None, b'"' | b'\'') => self.quote = Some(byte),
                (None, b'{') => self.depth += 1,
                (None, b'}') if self.depth <= 1 => return Some(at + 1),
                (None, b'}') => self.depth -= 1,
                _ => {}
            }
        }
        None
    }
}
