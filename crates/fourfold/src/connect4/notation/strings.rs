//! `parse` and `to_string`, in the default notation.

use std::fmt;
use std::str::FromStr;

use super::Notation;
use crate::connect4::{Grid, Position};
use crate::{ReadError, Reader, Record};

/// Reads what [`Notation::read_record`] does. Only a [`Reader`] gives the notes that go with it.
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

/// Reads what [`Notation::read_grid`] does.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Notation::default().read_grid(&mut Reader::new(text.as_bytes()))
    }
}

/// Prints as [`Notation::write_captioned`] writes it.
impl fmt::Display for Record<Position> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::default().write_captioned(self))
    }
}

/// Prints as its grid, beneath a caption if it is not 7x6 or its discs do not show whose turn it is.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = Record::new(self.clone()).to_string();
        if *self != Self::new(self.grid().size()) {
            return f.write_str(text.trim_end_matches("\nmoves: -"));
        }
        let caption = text.trim_end_matches('-').trim_end_matches("moves: ");
        write!(f, "{caption}{}", self.grid())
    }
}
