//! One line of input, and the data and words in it.

use super::{ReadError, Value, link, quoted};
use crate::RuleError;

/// The characters that draw the sides of a frame or a box.
pub(crate) const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// A line that holds something besides blanks and a comment.
#[derive(Clone, Copy)]
pub(crate) struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The part of `text` without the comment and the blanks at either end.
    pub data: &'a str,
    /// How many lines without data come just before this one.
    pub gap: usize,
    /// A JSON document that begins here, or the reason why the line could not be read. The line then has no text.
    pub opaque: Option<&'a Result<Value, ReadError>>,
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
    /// An error in `part`, which is a slice of this line.
    #[cold]
    pub fn error(&self, part: &str, message: impl Into<String>) -> ReadError {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        ReadError::new(self.number, self.text, start..start + part.len(), message.into())
    }

    /// An error in all of the line's data.
    pub fn refuse(&self, message: impl Into<String>) -> ReadError {
        self.error(self.data, message)
    }

    /// An error for a rule that the line breaks. `prefix` says where, as in `move 3: `.
    pub fn breaks(&self, prefix: &str, error: &RuleError) -> ReadError {
        self.refuse(format!("{prefix}{error}")).breaking(error.kind())
    }

    /// The data before and after `part`, which is a slice of it.
    pub fn around(&self, part: &str) -> (&'a str, &'a str) {
        let start = part.as_ptr().addr() - self.data.as_ptr().addr();
        (&self.data[..start], &self.data[start + part.len()..])
    }

    /// The data from the start of `first` to the end of `last`, which are slices of it.
    pub fn spanning(&self, first: &str, last: &str) -> &'a str {
        &self.data[self.around(first).0.len()..self.data.len() - self.around(last).1.len()]
    }

    /// An error in the first character of `rest`, which is a slice of this line.
    #[cold]
    pub fn unknown_character(&self, rest: &str, expected: &str) -> ReadError {
        if rest.strip_prefix('#').is_some_and(is_spreadsheet_error) {
            let code = rest.split(is_separator).next().unwrap_or(rest);
            return self.error(code, format!("{} is a spreadsheet's error, in place of a value", quoted(code)));
        }
        let character = &rest[..rest.chars().next().map_or(0, char::len_utf8)];
        self.error(character, format!("unknown character {}: {expected}", quoted(character)))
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

fn before_comment(text: &str) -> &str {
    let mut marks = text.match_indices('#').map(|(at, _)| at).skip(usize::from(link::has_fragment(text)));
    match marks.next() {
        Some(at) if !is_spreadsheet_error(&text[at + 1..]) => &text[..at],
        _ => text,
    }
}

/// What is left of a line without its comment, a code fence, and blanks at either end.
pub(super) fn data_of(text: &str) -> &str {
    let data = if text.contains('#') { before_comment(text) } else { text }.trim_matches(is_blank);
    let inline_code = data.starts_with('`') && data.ends_with('`');
    let fence = !inline_code && (data.starts_with("```") || data.starts_with("~~~"));
    let data = if inline_code { data.trim_matches('`').trim_matches(is_blank) } else { data };
    // A row of blank cells consists of separators alone, and so does a brace that is left from a damaged document.
    let has_blank_cells = || data.contains(BARS) || ["[ ]", "' '", "\" \""].iter().any(|cell| data.contains(cell));
    let is_empty = data.chars().all(is_separator) && !matches!(data, "{" | "{\"") && !has_blank_cells();
    if fence || is_empty { &data[..0] } else { data }
}
