//! What reading tells the caller besides the result: notes for the user, and where the last item began.

use std::fmt::Display;

use super::{Remedy, TextLine, quoted};

/// More notes than this are dropped until they are taken, so that memory stays constant.
const MOST_NOTES: usize = 20;

#[derive(Default)]
pub(crate) struct Notes {
    pending: Vec<(String, Option<Remedy>)>,
    advised: Vec<Remedy>,
}

impl Notes {
    /// The same advice would fit most items of a batch, so a note with a remedy is given only once.
    pub fn add(&mut self, note: impl Into<String>, remedy: Option<Remedy>) {
        let is_repeated = remedy.is_some_and(|remedy| self.advised.contains(&remedy));
        if self.pending.len() < MOST_NOTES && !is_repeated {
            self.pending.push((note.into(), remedy));
            self.advised.extend(remedy);
        }
    }

    pub fn add_at(&mut self, line: TextLine<'_>, note: impl Display, remedy: Option<Remedy>) {
        self.add(format!("line {}: {note}", line.number), remedy);
    }

    pub fn add_title(&mut self, line: TextLine<'_>) {
        self.add(format!("skipped line {} as a title: {}", line.number, quoted(line.data)), None);
    }

    pub fn append(&mut self, other: Self) {
        for (note, remedy) in other.pending {
            self.add(note, remedy);
        }
    }

    pub fn take(&mut self) -> Vec<(String, Option<Remedy>)> {
        std::mem::take(&mut self.pending)
    }
}

/// The number and the text of the line on which an item begins.
pub(crate) struct Origin {
    pub number: usize,
    pub text: String,
}

impl Origin {
    #[inline]
    pub fn set(&mut self, number: usize, text: &str) {
        self.number = number;
        text.clone_into(&mut self.text);
    }
}
