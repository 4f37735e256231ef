//! `parse` and `to_string`, in the default notation.

use std::fmt;
use std::str::FromStr;

use super::Notation;
use crate::boxes::Position;
use crate::{ReadError, Reader, Record};

/// Reads what [`Notation::read_record`] does.
impl FromStr for Record<Position> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Notation::default().read_record(&mut Reader::new(text.as_bytes()))
    }
}

/// Reads the position at the end of a [`Record`].
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|record: Record<Self>| record.position().clone())
    }
}

impl fmt::Display for Record<Position> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::default().write(self))
    }
}
