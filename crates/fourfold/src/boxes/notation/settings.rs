//! What the caller and the captions say about one record.

use super::Notation;
use super::numbers::MoveTable;
use crate::boxes::Size;
use crate::text::caption::{Caption, Phrase, Unit};
use crate::text::{TextLine, format, quoted};
use crate::{Player, ReadError, Remedy};

pub(super) type Item<'a> = format::Item<'a, Settings>;

#[derive(Clone)]
pub(super) struct Settings {
    /// The caller's notation, with what the captions add.
    pub notation: Notation,
    /// The table whose header came last.
    pub table: Option<MoveTable>,
    pub to_move: Option<Player>,
    pub moved_last: Option<Player>,
    /// How many boxes each player has.
    pub tally: [Option<usize>; 2],
}

pub(super) fn player(name: &str) -> Option<Player> {
    match name {
        "A" | "a" | "1" => Some(Player::First),
        "B" | "b" | "2" | "-1" => Some(Player::Second),
        _ => None,
    }
}

pub(super) fn name(player: Player) -> &'static str {
    ["A", "B"][player as usize]
}

impl Settings {
    pub fn new(notation: &Notation, table: Option<MoveTable>) -> Self {
        Self { notation: *notation, table, to_move: None, moved_last: None, tally: [None; 2] }
    }

    pub fn apply(&mut self, caption: &Caption<'_>, line: TextLine<'_>) -> Result<(), ReadError> {
        let named = |name: &str| {
            let unknown =
                || line.refuse(format!("{} names neither player: write `A to move` or `B to move`", quoted(name)));
            player(name).ok_or_else(unknown)
        };
        for &phrase in &caption.phrases {
            match phrase {
                Phrase::Size(_, Some(Unit::Cells))
                | Phrase::FromZero(Unit::Cells)
                | Phrase::Symbols(_)
                | Phrase::Order(..) => {
                    let error = line.refuse("this is the caption of a Connect Four board");
                    return Err(error.remedied_by(Remedy::OtherGame));
                }
                Phrase::Size((across, down), unit) => {
                    let size =
                        if unit == Some(Unit::Boxes) { Size::boxes(across, down) } else { Size::dots(across, down) };
                    self.notation.size = Some(self.check_size(size.map_err(|error| line.breaks("", &error))?, line)?);
                }
                Phrase::FromZero(_) => self.notation.zero_based = true,
                Phrase::ToMove(name) => state_once(&mut self.to_move, named(name)?, line)?,
                Phrase::MovedLast(name) => state_once(&mut self.moved_last, named(name)?, line)?,
                // In a title, `a 3` is an article and a number.
                Phrase::Tally(name, _) if caption.has_title && name == "a" => {}
                Phrase::Tally(name, boxes) => self.tally[named(name)? as usize] = Some(boxes),
                Phrase::Ending => {}
            }
        }
        Ok(())
    }

    /// Returns the size that `line` states, if that agrees with any that was given.
    pub fn check_size(&self, size: Size, line: TextLine<'_>) -> Result<Size, ReadError> {
        match self.notation.size {
            Some(given) if given != size => {
                Err(line.refuse(format!("this reads as a size of {size}, but the board was given as {given}")))
            }
            _ => Ok(size),
        }
    }
}

fn state_once(stated: &mut Option<Player>, player: Player, line: TextLine<'_>) -> Result<(), ReadError> {
    if *stated.get_or_insert(player) != player {
        return Err(line.refuse("another part of the input names the other player"));
    }
    Ok(())
}
