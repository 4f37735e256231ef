//! A solver's settings, and the computer's levels of play.

use std::fmt;
use std::str::FromStr;

use crate::rules::quoted;
use crate::{RuleError, RuleErrorKind};

/// What a [`Solver`](crate::Solver) is built with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The memory limit for the transposition tables, 256 MiB by default. Each search thread takes up to 4
    /// MiB more.
    pub memory_bytes: usize,
    /// Whether to use the opening books, as is the default: Connect Four's on 7x6, and that of Dots and
    /// Boxes on boards of up to 4x4 boxes.
    pub book: bool,
}

impl Settings {
    /// Returns these settings with a new [`memory_bytes`](Self::memory_bytes).
    #[must_use]
    pub fn with_memory_bytes(self, memory_bytes: usize) -> Self {
        Self { memory_bytes, ..self }
    }

    /// Returns these settings with the opening [`book`](Self::book) turned on or off.
    #[must_use]
    pub fn with_book(self, book: bool) -> Self {
        Self { book, ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { memory_bytes: 256 << 20, book: true }
    }
}

/// How well the computer plays, from the weakest up. It prints and parses as `beginner`, `casual` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win or a box when it can, and overlooks much else.
    Beginner,
    /// Sees one move ahead.
    Casual,
    /// Sees short combinations.
    Club,
    /// Sees far, but not to the end.
    Expert,
    /// Plays a proven best move wherever the limits allow the proof.
    Full,
}

impl Level {
    /// Every level, from the weakest up.
    pub const ALL: &[Self] = &[Self::Beginner, Self::Casual, Self::Club, Self::Expert, Self::Full];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Parses a level's name, in upper or lower case.
impl FromStr for Level {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        for &level in Self::ALL {
            if level.to_string().eq_ignore_ascii_case(text) {
                return Ok(level);
            }
        }

        let names: Vec<String> = Self::ALL.iter().map(Self::to_string).collect();
        let message = format!("{} is not a level: choose from {}", quoted(text), names.join(", "));
        Err(RuleError::new(RuleErrorKind::Unknown, message))
    }
}
