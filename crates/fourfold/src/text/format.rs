//! Picks the one format that fits an item.

use super::json::{self, Value};
use super::{Content, MOST_LINES, Notes, Place, ReadError, Remedy, TextLine};

/// One game or one board, without the lines above it.
pub(crate) struct Item<'a, S> {
    /// There is at least one line. A document is a single line with no text.
    pub lines: &'a [TextLine<'a>],
    pub document: Option<&'a Value>,
    pub place: Place,
    /// What the caller and the captions say about it.
    pub settings: &'a S,
}

impl<'a, S> Item<'a, S> {
    pub fn first(&self) -> TextLine<'a> {
        self.lines[0]
    }

    /// The item's line, if it is one line of text.
    pub fn only_line(&self) -> Option<TextLine<'a>> {
        match *self.lines {
            [line] if line.is_text() => Some(line),
            _ => None,
        }
    }

    /// Its document, which is `Null` if it is text.
    pub fn json(&self) -> &'a Value {
        self.document.unwrap_or(&Value::Null)
    }

    pub fn field(&self, name: &str) -> &'a Value {
        &self.json()[name]
    }
}

/// Parses the document, if that is what these lines are. It also refuses lines that can be no item.
pub(crate) fn document_of(lines: &[TextLine<'_>]) -> Result<Option<Value>, ReadError> {
    if let Some(line) = lines.get(MOST_LINES) {
        return Err(line.too_many_lines());
    }
    for line in lines {
        match line.content {
            Content::Text => {}
            Content::Unreadable(error) => return Err(error.clone()),
            Content::Document(text) if lines.len() == 1 => return json::parse(text, line.number).map(Some),
            Content::Document(_) => {
                return Err(lines[0].refuse("only a title may come before a JSON document").remedied_by(Remedy::Batch));
            }
        }
    }
    Ok(None)
}

/// How well an item has a format's shape.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    No,
    /// It resembles the format, and may be damaged.
    Roughly,
    Yes,
}

impl From<bool> for Fit {
    fn from(fits: bool) -> Self {
        if fits { Self::Yes } else { Self::No }
    }
}

/// A way to write a `T`. `S` is the game's settings.
pub(crate) struct Format<S, T> {
    /// It completes the sentence "this could be …".
    pub name: &'static str,
    pub fit: fn(&Item<'_, S>) -> Fit,
    pub parse: fn(&Item<'_, S>, &mut Notes) -> Result<T, ReadError>,
}

/// Parses the item in the format that fits it best. The order of `formats` does not matter: if two fit, the item is
/// refused. It returns `None` if no format fits, or if the item resembles several.
pub(crate) fn parse<S, T>(
    formats: &[Format<S, T>],
    item: &Item<'_, S>,
    notes: &mut Notes,
) -> Result<Option<T>, ReadError> {
    let mut fitting = Vec::new();
    let mut resembling = Vec::new();
    for format in formats {
        match (format.fit)(item) {
            Fit::Yes => fitting.push(format),
            Fit::Roughly => resembling.push(format),
            Fit::No => {}
        }
    }
    match (&fitting[..], &resembling[..]) {
        ([format], _) | ([], [format]) => (format.parse)(item, notes).map(Some),
        ([one, other, ..], _) => Err(item.first().refuse(format!("this could be {}, or {}", one.name, other.name))),
        ([], _) => Ok(None),
    }
}
