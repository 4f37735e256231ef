//! `parse` and `to_string`, in the default notation.

use std::fmt;
use std::str::FromStr;

use super::Notation;
use crate::connect4::{Grid, Position, Size};
use crate::{ReadError, Reader, Record};

/// Reads what [`Notation::read_record`] does.
impl FromStr for Record<Position> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Notation::new(Size::STANDARD).read_record(&mut Reader::new(text.as_bytes()))
    }
}

/// Reads the position at the end of a [`Record`].
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse().map(|record: Record<Self>| record.position().clone())
    }
}

/// Reads what [`Notation::read_grid`] does.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Notation::new(Size::STANDARD).read_grid(&mut Reader::new(text.as_bytes()))
    }
}

impl fmt::Display for Record<Position> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::new(self.start().grid().size()).write(self))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.grid().fmt(f)
    }
}
