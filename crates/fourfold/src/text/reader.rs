//! The text source that the parsers read from, and the notes that they leave for the user.

use std::any::Any;
use std::fmt::Display;
use std::io::Read;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::lines::Lines;
use super::{ReadError, ReadErrorKind, Remedy, TextLine, quoted};

/// More notes than this are dropped until they are taken, so that memory stays constant.
const MOST_NOTES: usize = 20;

type State = dyn Any + Send + Sync + UnwindSafe + RefUnwindSafe;

/// A source of text for a game's `Notation` to read.
///
/// A reader accepts UTF-8 or UTF-16 with any line endings. It skips blank lines, `#` comments and Markdown code fences.
/// One input (a game or a board) may be up to 1 MiB and 10,000 lines long, or 32 MiB if it is JSON. The source is read
/// only as needed and earlier lines are discarded, so a batch can be of any length.
pub struct Reader<R: ?Sized> {
    context: Context,
    /// What a notation remembers from one item to the next.
    state: Option<Box<State>>,
    lines: Lines<R>,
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
        Self { lines: Lines::new(source), context: Context { origin: 1, ..Context::default() }, state: None }
    }
}

impl<R: Read + ?Sized> Reader<R> {
    /// Returns and clears the notes collected since the last call. A note is a warning to show to the user, for example
    /// that a title line was skipped or that the input is ambiguous.
    pub fn take_notes(&mut self) -> Vec<String> {
        self.context.notes.drain(..).map(|(note, _)| note).collect()
    }

    /// Like [`take_notes`](Self::take_notes), but pairs each note with the setting, if any, that would select the other
    /// interpretation of the input.
    pub fn take_notes_with_remedies(&mut self) -> Vec<(String, Option<Remedy>)> {
        std::mem::take(&mut self.context.notes)
    }

    /// Returns the number and the text of the line on which the last input began. In a Connect Four batch, the text is
    /// the move list or the board as a single word, reformatted if necessary.
    pub fn origin(&self) -> (usize, &str) {
        (self.context.origin, &self.context.origin_text)
    }

    /// Creates an error that points at the last input. Use it when the input is valid but your program cannot accept
    /// it, for example because the board is too large. Its kind is [`ReadErrorKind::Unsuitable`].
    pub fn refuse(&self, message: &str) -> ReadError {
        self.context.refuse(message).of_kind(ReadErrorKind::Unsuitable)
    }

    pub(crate) fn state<S: Any>(&self) -> Option<&S> {
        (self.state.as_deref()? as &dyn Any).downcast_ref()
    }

    /// The lines, the context, and what the notation remembers, which starts as its default.
    #[inline]
    pub(crate) fn parts<S>(&mut self) -> (&mut Lines<R>, &mut Context, &mut S)
    where
        S: Any + Default + Send + Sync + UnwindSafe + RefUnwindSafe,
    {
        self.state.take_if(|state| !(&**state as &dyn Any).is::<S>());
        let state: &mut dyn Any = &mut **self.state.get_or_insert_with(|| Box::new(S::default()));
        (&mut self.lines, &mut self.context, state.downcast_mut().expect("any other type has been removed"))
    }
}

/// The notes for the user, and the place where the last item began.
#[derive(Default)]
pub(crate) struct Context {
    notes: Vec<(String, Option<Remedy>)>,
    advised: Vec<Remedy>,
    origin: usize,
    pub origin_text: String,
}

impl Context {
    #[inline]
    pub fn set_origin(&mut self, number: usize, text: &str) {
        self.origin = number;
        text.clone_into(&mut self.origin_text);
    }

    /// An error that points at the start of the last item.
    pub fn refuse(&self, message: impl Into<String>) -> ReadError {
        ReadError::new(self.origin, &self.origin_text, 0..self.origin_text.len(), message.into())
    }

    /// Adds a note. The same advice would fit most items of a batch, so a note with a remedy is given only once.
    pub fn add_note(&mut self, note: String, remedy: Option<Remedy>) {
        if self.notes.len() < MOST_NOTES && remedy.is_none_or(|remedy| !self.advised.contains(&remedy)) {
            self.notes.push((note, remedy));
            self.advised.extend(remedy);
        }
    }

    pub fn note(&mut self, line: TextLine<'_>, note: impl Display, remedy: Option<Remedy>) {
        self.add_note(format!("line {}: {note}", line.number), remedy);
    }

    pub fn note_title(&mut self, line: TextLine<'_>) {
        self.add_note(format!("skipped line {} as a title: {}", line.number, quoted(line.data)), None);
    }
}
