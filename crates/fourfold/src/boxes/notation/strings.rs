//! `parse` and `to_string`, in the default notation.

use std::fmt;
use std::str::FromStr;

use super::Notation;
use super::settings::name;
use crate::boxes::{Line, Position};
use crate::{Game, ReadError, Reader, Record};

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

impl fmt::Display for Record<Position> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::default().write(self))
    }
}

/// Prints as a diagram, beneath a caption with who is to move and the size.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (across, down) = self.size().in_dots();
        let drawn = |x, y, horizontal| self.is_drawn(Line::at(x, y, horizontal));
        let state = if self.ending().is_some() { "moved last" } else { "to move" };
        write!(f, "{} {state}, on {}", name(self.to_move()), self.size())?;
        for y in 0..down {
            let dots: String = (0..across).map(|x| if drawn(x, y, true) { "o---" } else { "o   " }).collect();
            write!(f, "\n{}", dots.trim_end())?;
            if y + 1 < down {
                let side = |x| if drawn(x, y, false) { '|' } else { ' ' };
                let cell = |x| format!("{} {} ", side(x), self.owner((x + 1, y + 1)).map_or(" ", name));
                write!(f, "\n{}", (0..across).map(cell).collect::<String>().trim_end())?;
            }
        }
        Ok(())
    }
}
