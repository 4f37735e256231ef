//! What the lines above an item leave to be said about it.

use super::statement::Topic;
use super::{Notes, ReadError, ReadErrorKind, TextLine};

/// How a game words the errors that are about no particular format.
pub(crate) struct Wording {
    /// It completes the sentence "expected …".
    pub wanted: &'static str,
    /// The usual formats, each with a short example.
    pub examples: &'static str,
}

/// Each line is held as an error that points at it, since its text is gone by the time that it is reported.
#[derive(Default)]
pub(crate) struct Preamble {
    /// They are passed on only if an item follows.
    notes: Notes,
    first_title: Option<ReadError>,
    last_caption: Option<ReadError>,
    /// The first caption or header that could not be applied.
    misfit: Option<ReadError>,
    statement: Option<(Topic, ReadError)>,
}

impl Preamble {
    pub fn add_title(&mut self, line: TextLine<'_>) {
        self.first_title.get_or_insert_with(|| line.refuse(""));
        self.notes.add_title(line);
    }

    pub fn add_statement(&mut self, line: TextLine<'_>, topic: Topic) {
        self.first_title.get_or_insert_with(|| line.refuse(""));
        self.statement.get_or_insert_with(|| (topic, line.refuse("")));
    }

    /// Takes a caption, with the outcome of applying it.
    pub fn add_caption(&mut self, line: TextLine<'_>, has_title: bool, applied: Result<(), ReadError>) {
        if has_title {
            self.notes.add_at(line, "this is read as a title with a caption in it", None);
        }
        self.last_caption = Some(line.refuse("nothing follows this caption: each stands above its input"));
        if let Err(error) = applied {
            self.add_misfit(error);
        }
    }

    /// Takes a line for which the item below must be refused.
    pub fn add_misfit(&mut self, error: ReadError) {
        self.misfit.get_or_insert(error);
    }

    pub fn has_caption(&self) -> bool {
        self.last_caption.is_some()
    }

    pub fn has_statement(&self) -> bool {
        self.statement.is_some()
    }

    /// The error for an input that has no item. It ends at `last_line`.
    pub fn nothing_follows(self, last_line: usize, wording: &Wording) -> ReadError {
        if let Some(error) = self.misfit {
            return error;
        }
        match self.first_title {
            Some(title) => unknown_format(title, wording),
            None => {
                let message = format!("the input is empty: expected {}", wording.wanted);
                ReadError::bare(ReadErrorKind::Empty, last_line.max(1), message)
            }
        }
    }

    /// The error, if any, for the end of a batch. A batch that has lines must have an item.
    pub fn at_end_of_batch(self, has_items: bool, last_line: usize, wording: &Wording) -> Option<ReadError> {
        if let Some((topic, line)) = self.statement {
            return Some(line.saying(format!("this line seems to state {}, but nothing follows it", topic.name())));
        }
        if self.last_caption.is_some() {
            return self.last_caption;
        }
        if has_items || last_line == 0 {
            return self.first_title.map(|title| title.saying("this reads as a title, but nothing follows it"));
        }
        Some(self.nothing_follows(last_line, wording))
    }

    /// The error for the first statement, if there is one. `caption_for` says what to write in its place.
    pub fn statement_error(&self, caption_for: impl FnOnce(Topic) -> Option<String>) -> Option<ReadError> {
        let (topic, line) = self.statement.clone()?;
        let instead =
            caption_for(topic).map(|caption| format!("write {caption} in its place, or ")).unwrap_or_default();
        let cause = format!("this line seems to state {}, but is not a caption", topic.name());
        Some(line.saying(format!("{cause}: {instead}put `#` before it if it is only a title")))
    }

    /// Gives the result for the item on `lines`. `parsed` is `None` if no format fits it.
    pub fn conclude<T>(
        self,
        lines: &[TextLine<'_>],
        parsed: Result<Option<T>, ReadError>,
        wording: &Wording,
        caption_for: impl FnOnce(Topic, Option<&T>) -> Option<String>,
        notes: &mut Notes,
    ) -> Result<T, ReadError> {
        if let Some(error) = self.misfit {
            return Err(error);
        }
        let Some(parsed) = parsed.transpose() else {
            // What was taken for a title may be the start of the unknown format, so it gets no note.
            let unknown = || unknown_format(lines[0].refuse(""), wording);
            return Err(lines.iter().find_map(TextLine::damage).unwrap_or_else(unknown));
        };
        if let Some(error) = self.statement_error(|topic| caption_for(topic, parsed.as_ref().ok())) {
            return Err(error);
        }
        notes.append(self.notes);
        parsed
    }
}

fn unknown_format(place: ReadError, wording: &Wording) -> ReadError {
    place.saying(format!("the format is not known: expected {}", wording.examples))
}

/// A statement above a batch's first item may be meant for all of them, so none can be answered.
pub(crate) fn stopping_the_batch(error: ReadError) -> ReadError {
    let message = format!("{}; the batch stops here, since the line may be meant for every input", error.message());
    error.saying(message)
}
