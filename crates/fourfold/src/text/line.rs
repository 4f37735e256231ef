//! One line of input, and the words in it.

use super::{ReadError, quoted};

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

    /// Whether the line holds a word of letters, such as `Sample`, `x1` or `Input:`, that the game
    /// has no reading for.
    pub fn is_title(&self, has_reading: impl Fn(&str) -> bool) -> bool {
        self.words().any(|word| {
            let bare = word.trim_matches(['*', '`', ':', '!', '?', '=']);
            let bare = bare.strip_suffix('.').unwrap_or(bare);
            let is_word = bare.starts_with(char::is_alphabetic)
                && !bare.contains("..")
                && bare.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | ':' | '=' | '/' | '’'));
            is_word && !has_reading(bare)
        })
    }
}
