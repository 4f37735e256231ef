//! What the caller and the captions say about one item.

use super::Notation;
use crate::connect4::{Position, Size};
use crate::text::caption::{Caption, Phrase, Unit};
use crate::text::{TextLine, format};
use crate::{ReadError, Record, Remedy};

pub(super) type Item<'a> = format::Item<'a, Settings>;

#[derive(Clone)]
pub(super) struct Settings {
    /// The caller's notation, with what the captions add.
    pub notation: Notation,
    /// The size is from the input, so no option can change it.
    pub has_stated_size: bool,
    /// The names are looked up last, since a later caption may give the symbols.
    pub turns: Vec<TurnCaption>,
    /// The position of the grid above a `moves:` line.
    pub start: Option<Position>,
}

#[derive(Clone)]
pub(super) struct TurnCaption {
    pub name: String,
    /// The name is that of the player who is not to move.
    pub moved_last: bool,
    /// An error that points at the caption.
    pub place: ReadError,
}

impl Settings {
    pub fn new(notation: &Notation) -> Self {
        Self { notation: *notation, has_stated_size: false, turns: Vec::new(), start: None }
    }

    /// The record to which the item's moves are added.
    pub fn new_record(&self) -> Record<Position> {
        Record::new(self.start.clone().unwrap_or_else(|| Position::new(self.notation.size)))
    }

    pub fn apply(&mut self, caption: &Caption<'_>, line: TextLine<'_>) -> Result<(), ReadError> {
        for &phrase in &caption.phrases {
            match phrase {
                Phrase::Size((width, height), None | Some(Unit::Cells)) => {
                    self.state_size(size(width, height, line)?, line)?;
                }
                Phrase::FromZero(Unit::Cells) => self.notation.zero_based = true,
                Phrase::Size(..) | Phrase::FromZero(_) => {
                    let error = line.refuse("this is the caption of a Dots and Boxes board");
                    return Err(error.remedied_by(Remedy::OtherGame));
                }
                Phrase::ToMove(name) | Phrase::MovedLast(name) => {
                    let moved_last = matches!(phrase, Phrase::MovedLast(_));
                    self.turns.push(TurnCaption { name: name.to_owned(), moved_last, place: line.refuse("") });
                }
                Phrase::Symbols(text) => {
                    let symbols = text.parse().map_err(|error| line.error(text, format!("{error}")))?;
                    if *self.notation.symbols.get_or_insert(symbols) != symbols {
                        return Err(line.error(text, "other symbols have already been given"));
                    }
                }
                Phrase::Order(lines, direction) => {
                    let order = format!("{lines}-{direction}").parse().map_err(|error| line.breaks("", &error))?;
                    if *self.notation.order.get_or_insert(order) != order {
                        return Err(line.refuse("another order has already been given"));
                    }
                }
                Phrase::Tally(..) | Phrase::Ending => {}
            }
        }
        Ok(())
    }

    /// Takes a size that `line` states. It is taken even if it is refused, so that a batch can find the item's end.
    pub fn state_size(&mut self, size: Size, line: TextLine<'_>) -> Result<(), ReadError> {
        let checked = self.check_size(size, line);
        self.notation.size = size;
        self.notation.takes_stated_size = false;
        self.has_stated_size = true;
        checked
    }

    /// Checks that the input may be on a board of `size`.
    pub fn check_size(&self, size: Size, line: TextLine<'_>) -> Result<(), ReadError> {
        let given = self.notation.size;
        if size == given || self.notation.takes_stated_size {
            return Ok(());
        }
        let error = line.refuse(format!("this is a board of {size}, but the size was given as {given}"));
        Err(if self.has_stated_size { error } else { error.remedied_by(Remedy::Size(size)) })
    }
}

/// A size that `line` states.
pub(super) fn size(width: usize, height: usize, line: TextLine<'_>) -> Result<Size, ReadError> {
    Size::new(width, height).map_err(|error| line.breaks("", &error))
}
