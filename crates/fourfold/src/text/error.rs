//! Why an input was refused, and where.

use std::ops::Range;

use crate::RuleErrorKind;

/// The most characters kept on either side of the fault in a long line.
const CONTEXT_CHARS: usize = 60;

/// A setting under which an input might read, or read otherwise. A program can name its own flag for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// The input looks like a Connect Four board of this size.
    Size(crate::rules::grid_size::Size),
    /// It seems to count columns from 0.
    ZeroBased,
    /// It is a Connect Four grid that does not show whose turn it is.
    Turn,
    /// It seems to hold several inputs, or a line of a batch.
    Batch,
    /// It does not show the size of its Dots and Boxes board.
    BoxesSize,
    /// It is a Dots and Boxes diagram that does not show whose turn it is.
    BoxesTurn,
    /// It is an input of the other game.
    OtherGame,
}

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The source failed.
    Io(std::io::ErrorKind),
    /// The input is past the limit on its length.
    TooLong,
    /// It is not text.
    Binary,
    /// It holds no data.
    Empty,
    /// It is in no form that the notation reads, or could be read in two ways.
    Syntax,
    /// It reads well, but breaks this rule.
    Rule(RuleErrorKind),
    /// It reads well, but does not suit the caller. See [`Reader::refuse`](crate::Reader::refuse).
    Unsuitable,
}

/// An input that could not be read. It prints as `line 3: column 4 is full`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {}", .0.line, .0.message)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ReadErrorKind,
    line: usize,
    message: String,
    text: String,
    span: Range<usize>,
    remedy: Option<Remedy>,
}

impl ReadError {
    /// A fault at the bytes `span` of the line `text`.
    #[cold]
    pub(crate) fn new(line: usize, text: &str, span: Range<usize>, message: String) -> Self {
        let after =
            |from: usize| text[from..].char_indices().nth(CONTEXT_CHARS).map_or(text.len(), |(at, _)| from + at);
        let first = text[..span.start].char_indices().nth_back(CONTEXT_CHARS).map_or(0, |(at, _)| at);
        let end = span.end.min(after(span.start));
        let (opening, closing) = (if first > 0 { "…" } else { "" }, if after(end) < text.len() { "…" } else { "" });
        let moved = |at: usize| at - first + opening.len();
        let text = format!("{opening}{}{closing}", &text[first..after(end)]);
        Self(Box::new(Details {
            kind: ReadErrorKind::Syntax,
            line,
            message,
            text,
            span: moved(span.start)..moved(end),
            remedy: None,
        }))
    }

    /// A fault with no text to show.
    pub(crate) fn bare(kind: ReadErrorKind, line: usize, message: String) -> Self {
        Self::new(line, "", 0..0, message).of_kind(kind)
    }

    pub(crate) fn of_kind(mut self, kind: ReadErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// The same place, with another cause.
    pub(crate) fn saying(mut self, message: String) -> Self {
        self.0.message = message;
        self
    }

    pub(crate) fn breaking(self, rule: RuleErrorKind) -> Self {
        self.of_kind(ReadErrorKind::Rule(rule))
    }

    pub(crate) fn remedied_by(mut self, remedy: Option<Remedy>) -> Self {
        self.0.remedy = remedy;
        self
    }

    /// Why the input was refused.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The line's text, shortened if long, and the bytes of it that are at fault. The text is the
    /// user's own, so escape it for wherever it is shown. It is empty if there is none to show.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.0.text, self.0.span.clone())
    }

    /// What might make the input read.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }
}
