//! One line of input, and the data and words in it.

use super::{ReadError, ReadErrorKind, Remedy, quoted};
use crate::RuleError;

/// The characters that draw the sides of a frame or a box.
pub(crate) const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A comment is looked for after at most this many links on a line.
const MOST_LINKS: usize = 4;

/// A line that holds something besides blanks and a comment.
#[derive(Clone, Copy)]
pub(crate) struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The part of `text` without the comment and the blanks at either end.
    pub data: &'a str,
    /// How many lines without data come just before this one.
    pub gap: usize,
    pub content: Content<'a>,
}

/// What a line holds. Unless that is `Text`, its `text` and `data` are empty.
#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    Text,
    /// A whole JSON document, which may run over many lines.
    Document(&'a str),
    Unreadable(&'a ReadError),
}

/// Where `part`, which is a slice of `text`, begins.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// White space, and the invisible characters that editors and emoji leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// What may stand between two numbers or two cells.
#[inline]
pub(crate) fn is_separator(c: char) -> bool {
    match c {
        ' ' | ',' | ';' | '|' | '(' | ')' | '[' | ']' | '{' | '}' | '"' | '\'' => true,
        '!'..='~' => false,
        _ => BARS.contains(&c) || is_blank(c),
    }
}

impl<'a> TextLine<'a> {
    pub fn is_text(&self) -> bool {
        matches!(self.content, Content::Text)
    }

    pub fn is_document(&self) -> bool {
        matches!(self.content, Content::Document(_))
    }

    /// An error in `part`, which is a slice of this line.
    #[cold]
    pub fn error(&self, part: &str, message: impl Into<String>) -> ReadError {
        let start = offset_in(self.text, part);
        ReadError::new(self.number, self.text, start..start + part.len(), message.into())
    }

    /// An error in all of the line's data.
    pub fn refuse(&self, message: impl Into<String>) -> ReadError {
        self.error(self.data, message)
    }

    /// The error for a line that comes after the `end` of an item.
    pub fn may_not_follow(&self, end: &str) -> ReadError {
        self.refuse(format!("nothing may follow {end}")).remedied_by(Remedy::Batch)
    }

    /// The error for the first line that an item has no room for.
    pub fn too_many_lines(&self) -> ReadError {
        self.refuse("the input is longer than the limit of 10,000 lines of data").of_kind(ReadErrorKind::TooLong)
    }

    /// An error for a rule that the line breaks. `prefix` says where, as in `move 3: `.
    pub fn breaks(&self, prefix: &str, error: &RuleError) -> ReadError {
        self.refuse(format!("{prefix}{error}")).breaking(error.kind())
    }

    /// The data before and after `part`, which is a slice of it.
    pub fn around(&self, part: &str) -> (&'a str, &'a str) {
        let start = offset_in(self.data, part);
        (&self.data[..start], &self.data[start + part.len()..])
    }

    /// The data from the start of `first` to the end of `last`, which are slices of it.
    pub fn spanning(&self, first: &str, last: &str) -> &'a str {
        &self.data[self.around(first).0.len()..self.data.len() - self.around(last).1.len()]
    }

    /// An error in the first character of `part`, which is a slice of this line.
    #[cold]
    pub fn unknown_character(&self, part: &str, expected: &str) -> ReadError {
        let character = &part[..part.chars().next().map_or(0, char::len_utf8)];
        let unknown = || self.error(character, format!("unknown character {}: {expected}", quoted(character)));
        self.damage().unwrap_or_else(unknown)
    }

    /// An error for what another program has spoilt in this line, if there is any such thing.
    pub fn damage(&self) -> Option<ReadError> {
        if let Some(code) = self.words().find(|word| word.strip_prefix('#').is_some_and(is_spreadsheet_error)) {
            return Some(self.error(code, format!("{} is a spreadsheet's error, in place of a value", quoted(code))));
        }
        let replaced = self.data.matches(char::REPLACEMENT_CHARACTER).next()?;
        Some(self.error(replaced, "this character is in an old encoding: save the file as UTF-8"))
    }

    /// The same line, with only `data` left to read.
    pub fn narrowed(self, data: &'a str) -> Self {
        Self { data, ..self }
    }

    /// The rest of the line, if it begins with `moves:`.
    pub fn after_moves_label(self) -> Option<Self> {
        let (label, rest) = self.data.split_once(':')?;
        label.trim_matches(is_blank).eq_ignore_ascii_case("moves").then(|| self.narrowed(rest.trim_matches(is_blank)))
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.data.split(is_separator).filter(|word| !word.is_empty())
    }

    /// The line with its indent as data too, for a drawing or a table, where blanks count.
    pub fn with_indent(self) -> Self {
        self.narrowed(before_comment(self.text).trim_end_matches(is_blank))
    }
}

/// Whether a `#` before `rest` begins what a spreadsheet shows in place of a value: `#REF!`, `#N/A`.
fn is_spreadsheet_error(rest: &str) -> bool {
    let word = rest.split(is_separator).next().unwrap_or(rest);
    let is_code = |code: &str| {
        code.len() >= 3 && code.chars().all(|c| c.is_uppercase() || matches!(c, '/' | '0' | '_' | '¡' | '¿'))
    };
    ["N/A", "N/D", "N/B", "NV"].contains(&word) || word.strip_suffix(['!', '?']).is_some_and(is_code)
}

/// Whether the `#` between `before` and `after` is inside a link, and so begins no comment.
fn is_in_link(before: &str, after: &str) -> bool {
    let address = before.rsplit(is_blank).next().unwrap_or(before);
    let fields = after.split(is_blank).next().unwrap_or(after);
    let is_ours = fields.starts_with("game=connect4") || fields.starts_with("game=boxes");
    is_ours || (address.contains(['/', ':']) && fields.contains('='))
}

fn before_comment(text: &str) -> &str {
    let mut marks = text.match_indices('#').map(|(at, _)| at).take(MOST_LINKS + 1);
    match marks.find(|&at| !is_in_link(&text[..at], &text[at + 1..])) {
        Some(at) if !is_spreadsheet_error(&text[at + 1..]) => &text[..at],
        _ => text,
    }
}

/// What is left of a line without its comment, a code fence, and blanks at either end.
pub(super) fn data_of(text: &str) -> &str {
    let mut data = before_comment(text).trim_matches(is_blank);
    let is_inline_code = data.starts_with('`') && data.ends_with('`');
    if is_inline_code {
        data = data.trim_matches('`').trim_matches(is_blank);
    } else if data.starts_with("```") || data.starts_with("~~~") {
        return &data[..0];
    }
    if data.chars().all(is_separator) && !has_meaning_without_words(data) { &data[..0] } else { data }
}

/// A row of blank cells consists of separators alone, and so does a brace that is left from a damaged document.
fn has_meaning_without_words(data: &str) -> bool {
    let has_blank_cells = data.contains(BARS) || ["[ ]", "' '", "\" \""].iter().any(|cell| data.contains(cell));
    has_blank_cells || matches!(data, "{" | "{\"")
}
