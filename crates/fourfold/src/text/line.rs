//! One line of input, and the data and words in it.

use std::ops::Range;

use super::{ReadError, link, quoted};

/// A line that holds something besides blanks and a comment.
#[derive(Clone, Copy)]
pub(crate) struct TextLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The part of `text` without the comment and the blanks at either end.
    pub data: &'a str,
}

/// White space, and the characters that editors and emoji leave unseen.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}')
}

/// What may stand between two numbers or two cells.
#[inline]
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '|' | '(' | ')' | '[' | ']' | '{' | '}' | '"' | '\'' | '│') || is_blank(c)
}

impl<'a> TextLine<'a> {
    /// A fault in `part`, which is a slice of this line.
    #[cold]
    pub fn error(&self, part: &str, message: String) -> ReadError {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        ReadError::new(self.number, self.text, start..start + part.len(), message)
    }

    /// A fault in the first character of `rest`, which is a slice of this line.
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

    /// The rest of a line that begins with `moves:`.
    pub fn after_moves_label(&self) -> Option<&'a str> {
        let (label, rest) = self.data.split_once(':')?;
        label.trim_matches(is_blank).eq_ignore_ascii_case("moves").then(|| rest.trim_matches(is_blank))
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.data.split(is_separator).filter(|word| !word.is_empty())
    }

    /// The same line with all its text as data, for a drawing, where blanks count.
    pub fn without_comment(self) -> Self {
        self.narrowed(if self.data.is_empty() && !self.text.contains(['|', '│']) {
            self.data
        } else {
            before_comment(self.text).trim_end_matches(is_blank)
        })
    }
}

/// Lines that are kept while the reader goes on.
#[derive(Default)]
pub(crate) struct Block {
    text: String,
    /// The number of each line, and where its text and its data are.
    lines: Vec<(usize, Range<usize>, Range<usize>)>,
}

impl Block {
    pub fn push(&mut self, line: TextLine<'_>) {
        let start = self.text.len();
        let data = start + (line.data.as_ptr().addr() - line.text.as_ptr().addr());
        self.text.push_str(line.text);
        self.lines.push((line.number, start..self.text.len(), data..data + line.data.len()));
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn lines(&self) -> Vec<TextLine<'_>> {
        let line = |(number, text, data): (_, Range<_>, Range<_>)| TextLine {
            number,
            text: &self.text[text],
            data: &self.text[data],
        };
        self.lines.iter().cloned().map(line).collect()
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
    // A lone brace may be all that is left of a line of JSON.
    if fence || data.chars().all(is_separator) && !matches!(data, "{" | "{\"") { &data[..0] } else { data }
}
