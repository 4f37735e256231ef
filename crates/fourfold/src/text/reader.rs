//! The text source that the parsers read from, and the notes that they leave for the user.

use std::any::Any;
use std::io::Read;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::lines::Lines;
use super::{ReadError, ReadErrorKind, Remedy, quoted};

/// More notes than this are dropped until they are taken, so that memory stays constant.
const MOST_NOTES: usize = 20;

type State = dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe;

/// A source of text for a game's `Notation` to read.
///
/// A reader accepts UTF-8 or UTF-16 with any line endings. It skips blank lines, `#` comments and Markdown code fences.
/// One input (a game or a board) may be up to 1 MiB long, or 32 MiB if it is JSON. The source is read only as needed
/// and earlier lines are discarded, so a batch can be of any length.
pub struct Reader<R: ?Sized> {
    notes: Vec<(String, Option<Remedy>)>,
    first_number: usize,
    first_line: String,
    /// The first line that was skipped as a title, in case no data follows it.
    title: Option<ReadError>,
    /// What a notation keeps from one input to the next.
    state: Option<Box<State>>,
    pub(crate) lines: Lines<R>,
}

/// The parsers take this type, so that they are compiled once and not for each kind of source. Any `Reader`
/// coerces to it, as long as the source stays the last field of each struct that holds it.
pub(crate) type AnyReader<'a> = Reader<dyn Read + 'a>;

impl<R: ?Sized> std::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("line", &self.lines.number()).finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// Creates a reader. It buffers internally, so `source` does not need a `BufReader`.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            notes: Vec::new(),
            first_number: 1,
            first_line: String::new(),
            title: None,
            state: None,
        }
    }
}

impl<R: Read + ?Sized> Reader<R> {
    /// Returns and clears the notes collected since the last call. A note is a warning to show to the user, for example
    /// that a title line was skipped or that the input is ambiguous.
    pub fn take_notes(&mut self) -> Vec<String> {
        self.notes.drain(..).map(|(note, _)| note).collect()
    }

    /// Like [`take_notes`](Self::take_notes), but pairs each note with the setting, if any, that would select the other
    /// interpretation of the input.
    pub fn take_notes_with_remedies(&mut self) -> Vec<(String, Option<Remedy>)> {
        std::mem::take(&mut self.notes)
    }

    /// Returns the number and the text of the line on which the last input began. In a Connect Four batch, the text is
    /// the move list or the board as a single word, reformatted if necessary.
    pub fn origin(&self) -> (usize, &str) {
        (self.first_number, &self.first_line)
    }

    /// Creates an error that points at the last input. Use it when the input is valid but your program cannot accept
    /// it, for example because the board is too large. Its kind is [`ReadErrorKind::Unsuitable`].
    pub fn refuse(&self, message: &str) -> ReadError {
        ReadError::new(self.first_number, &self.first_line, 0..self.first_line.len(), message.to_owned())
            .of_kind(ReadErrorKind::Unsuitable)
    }

    /// Makes the line in hand the origin.
    #[inline]
    pub(crate) fn mark_origin(&mut self) {
        self.first_number = self.lines.number();
        self.lines.line().data.clone_into(&mut self.first_line);
    }

    pub(crate) fn origin_text(&mut self) -> &mut String {
        &mut self.first_line
    }

    pub(crate) fn note(&mut self, note: String, remedy: Option<Remedy>) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push((note, remedy));
        }
    }

    pub(crate) fn skip_title(&mut self) {
        let line = self.lines.line();
        self.title.get_or_insert_with(|| line.error(line.data, quoted(line.data)));
        self.note(format!("skipped line {} as a title: {}", line.number, quoted(line.data)), None);
    }

    /// The error for an input with no data, if it has any text that was taken for a title.
    pub(crate) fn only_titles(&mut self, wanted: &str) -> Option<ReadError> {
        let title = self.title.take()?;
        self.notes.clear();
        let message =
            format!("{} is in no form that is known, and no data follows it: expected {wanted}", title.message());
        Some(title.saying(message))
    }

    /// The error for an input with no data.
    pub(crate) fn nothing_found(&mut self, wanted: &str) -> ReadError {
        let empty = format!("the input is empty: expected {wanted}");
        self.only_titles(wanted)
            .unwrap_or_else(|| ReadError::bare(ReadErrorKind::Empty, self.lines.number().max(1), empty))
    }

    /// The error for a batch that has lines but no data, if this `is_first` read of it went through them all.
    pub(crate) fn batch_without_data(&mut self, wanted: &str, is_first: bool) -> Option<ReadError> {
        if is_first && self.lines.number() > 0 { Some(self.nothing_found(wanted)) } else { self.only_titles(wanted) }
    }

    /// Lends `work` what the notation has kept, or else a fresh value, and keeps it again.
    #[inline]
    pub(crate) fn with_state<S: Any + Default + Send + Sync + UnwindSafe + RefUnwindSafe, T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut S) -> T,
    ) -> T {
        let mut state: Box<S> =
            self.state.take().and_then(|state| (state as Box<dyn Any>).downcast().ok()).unwrap_or_default();
        let result = work(self, &mut state);
        self.state = Some(state);
        result
    }

    pub(crate) fn state<S: Any>(&self) -> Option<&S> {
        (self.state.as_deref()? as &dyn Any).downcast_ref()
    }
}
