//! Why an input was refused, and where.

use std::ops::Range;

use crate::RuleErrorKind;

/// The most characters kept on either side of the fault in a long line.
const CONTEXT_CHARS: usize = 60;

/// A suggested fix for an input that was rejected or is ambiguous. A program can turn it into advice about its own
/// options, such as "pass --zero-based".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// The input looks like a Connect Four board of this size.
    Size(crate::rules::grid_size::Size),
    /// The input seems to number the columns from 0.
    ZeroBased,
    /// The input is a Connect Four grid that does not show whose turn it is.
    Turn,
    /// The input seems to be a batch, or one line of a batch.
    Batch,
    /// The input does not state the size of its Dots and Boxes board.
    BoxesSize,
    /// The input is a Dots and Boxes diagram that does not show whose turn it is.
    BoxesTurn,
    /// The input is for the other game, such as a Connect Four grid given to the Dots and Boxes parser.
    OtherGame,
    /// The input is a Connect Four board that seems to use other [`Symbols`](crate::connect4::Symbols).
    Symbols,
    /// The input is a Connect Four board that can be read in this order, and not in the usual one.
    Order(crate::connect4::Order),
    /// The input seems to number the dots of a Dots and Boxes board from 0.
    BoxesZeroBased,
}

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// Reading from the source failed with this I/O error.
    Io(std::io::ErrorKind),
    /// The input is longer than the limit of 1 MiB or 10,000 lines of data, or 32 MiB for JSON.
    TooLong,
    /// The input is binary data, not text.
    Binary,
    /// The input contains no game or board.
    Empty,
    /// The input is not in a recognised format, or is ambiguous.
    Syntax,
    /// The input is well formed, but breaks this rule of the game.
    Rule(RuleErrorKind),
    /// The input is valid, but the caller rejected it. See [`Reader::refuse`](crate::Reader::refuse).
    Unsuitable,
}

/// The error for an input that could not be read. It displays as, for example, `line 3: column 4 is full`.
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
    /// An error at the bytes `span` of the line `text`.
    #[cold]
    pub(crate) fn new(line: usize, text: &str, span: Range<usize>, message: String) -> Self {
        let after = |from: usize| match text[from..].char_indices().nth(CONTEXT_CHARS) {
            Some((at, _)) => from + at,
            None => text.len(),
        };
        let first = text[..span.start].char_indices().nth_back(CONTEXT_CHARS).map_or(0, |(at, _)| at);
        let end = span.end.min(after(span.start));
        let opening = if first > 0 { "…" } else { "" };
        let closing = if after(end) < text.len() { "…" } else { "" };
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

    /// An error with no text to show.
    pub(crate) fn bare(kind: ReadErrorKind, line: usize, message: impl Into<String>) -> Self {
        Self::new(line, "", 0..0, message.into()).of_kind(kind)
    }

    pub(crate) fn of_kind(mut self, kind: ReadErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// The same place, with another cause.
    pub(crate) fn saying(mut self, message: impl Into<String>) -> Self {
        self.0.message = message.into();
        self
    }

    pub(crate) fn breaking(self, rule: RuleErrorKind) -> Self {
        self.of_kind(ReadErrorKind::Rule(rule))
    }

    pub(crate) fn remedied_by(mut self, remedy: impl Into<Option<Remedy>>) -> Self {
        self.0.remedy = remedy.into();
        self
    }

    pub(crate) fn without_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedy.take_if(|own| *own == remedy);
        self
    }

    /// Why the input was refused.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// The number of the line that has the error, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The error message, without the line number.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Returns the text of the offending line, shortened if it is long, and the byte range of the error within that
    /// text. The text is empty if there is no line to show. It is untrusted input, so escape it before display.
    pub fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.0.text, self.0.span.clone())
    }

    /// A suggested fix, if there is one.
    pub fn remedy(&self) -> Option<Remedy> {
        self.0.remedy
    }
}
