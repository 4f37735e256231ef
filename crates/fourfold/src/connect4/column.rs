//! A move.

use std::fmt;
use std::str::FromStr;

use crate::rules::grid_size::LIMIT;
use crate::rules::quoted;
use crate::{RuleError, RuleErrorKind};

/// A move: the column that takes the disc. It prints as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// The column with this number, counted from 1 at the left.
    ///
    /// # Errors
    /// Unless the number is from 1 to 32.
    pub fn new(number: usize) -> Result<Self, RuleError> {
        if (1..=LIMIT).contains(&number) {
            Ok(Self::at(number - 1))
        } else {
            Err(RuleError::new(RuleErrorKind::OffBoard, format!("there is no column {number}")))
        }
    }

    /// Its number, counted from 1 at the left.
    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Reads a number from 1, or a letter from `a` in either case.
impl FromStr for Column {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let name = text.trim();
        if let Ok(number) = name.parse() {
            return Self::new(number);
        }
        match name.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Ok(Self(letter.to_ascii_lowercase() - b'a')),
            _ => Err(RuleError::new(RuleErrorKind::Unknown, format!("{} is not a column", quoted(text)))),
        }
    }
}
