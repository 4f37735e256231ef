//! What is known about the record in hand: the caller's notation, and what the input itself states.

use super::numbers::{Columns, Number};
use super::{Naming, Notation};
use crate::boxes::{Position, Size};
use crate::text::tokens::{self, Token};
use crate::text::{self, AnyReader, Caption, Place, TextLine, Unit};
use crate::{Game, Player, ReadError, Record, Remedy};

pub(super) const WANTED: &str = "a Dots and Boxes record or diagram";

pub(super) struct Reading {
    /// The caller's, with the size and the naming that the input shows.
    pub notation: Notation,
    pub caption: Caption,
    pub has_diagram: bool,
    pub columns: Option<Columns>,
    /// Kept here while a line is borrowed from the reader.
    pub notes: Vec<(String, Option<Remedy>)>,
}

pub(super) fn player(name: &str) -> Option<Player> {
    match name {
        "a" | "1" => Some(Player::First),
        "b" | "2" => Some(Player::Second),
        _ => None,
    }
}

pub(super) fn name(player: Player) -> &'static str {
    ["A", "B"][player as usize]
}

pub(super) fn is_end(line: TextLine<'_>) -> bool {
    line.words().map(|word| word.eq_ignore_ascii_case("end")).eq([true])
}

impl Reading {
    #[inline]
    pub fn new(notation: &Notation) -> Self {
        let notation = Notation { naming: Naming::Numbers, ..*notation };
        Self { notation, caption: Caption::default(), has_diagram: false, columns: None, notes: Vec::new() }
    }

    /// Takes a size that the input states. `fault` points at where it does.
    #[inline]
    pub fn state_size(&mut self, size: Size, fault: impl FnOnce(String) -> ReadError) -> Result<Size, ReadError> {
        match self.notation.size.replace(size) {
            Some(given) if given != size => {
                Err(fault(format!("this reads as a size of {size}, but the board was given as {given}")))
            }
            _ => Ok(size),
        }
    }

    /// Takes the size that one or two `sides` on `line` give.
    #[inline]
    pub fn size_from(&mut self, line: TextLine<'_>, sides: &[Number]) -> Result<Size, ReadError> {
        let (across, down) = (sides[0], sides[sides.len() - 1]);
        let text = &line.data[across.span().start..down.span().end];
        if text.len() >= 4 && text.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
            let message = "this looks like a bit for each line, which gives neither the size nor the turn: give a diagram, or the moves";
            return Err(line.error(text, message.to_owned()));
        }
        if sides.len() == 1 && across.value() > 99 {
            return Err(line
                .error(text, "this looks like a Connect Four move list, not a size in dots".to_owned())
                .remedied_by(Some(Remedy::OtherGame)));
        }
        let size = Size::dots(across.value(), down.value())
            .map_err(|error| line.error(text, error.to_string()).breaking(error.kind()))?;
        self.state_size(size, |message| line.error(line.data, message))
    }

    /// The size for a record that begins with `moves` by their letters, on `line`.
    pub fn size_for_named(&mut self, line: TextLine<'_>) -> Result<Size, ReadError> {
        if let Some(size) = self.notation.size {
            return Ok(size);
        }
        if !self.is_named(line)
            || tokens::tokens(line.data).any(|(token, _)| matches!(token, Token::Letter(b'T' | b'B' | b'L' | b'R')))
        {
            return Err(line
                .error(line.data, "these moves need the size of their board".to_owned())
                .remedied_by(Some(Remedy::BoxesSize)));
        }
        self.notes.push((
            format!("line {}: no size is given, so the board has {}", line.number, Size::USUAL),
            Some(Remedy::BoxesSize),
        ));
        Ok(*self.notation.size.insert(Size::USUAL))
    }

    /// Takes the line in hand if it is a caption, and returns whether it is.
    pub fn take_caption(&mut self, reader: &mut AnyReader<'_>) -> Result<bool, ReadError> {
        let line = reader.lines.line();
        let Some((caption, only)) = Caption::of(line, player) else { return Ok(false) };
        let fault = |message| line.error(line.data, message);
        let size = match caption.size {
            Some((_, Some(Unit::Cells))) => {
                return Err(fault("this is the caption of a Connect Four board".to_owned())
                    .remedied_by(Some(Remedy::OtherGame)));
            }
            Some(((across, down), Some(Unit::Boxes))) => Some(Size::boxes(across, down)),
            Some(((across, down), _)) => Some(Size::dots(across, down)),
            None => None,
        };
        if let Some(size) = size {
            self.state_size(size.map_err(|error| fault(error.to_string()).breaking(error.kind()))?, fault)?;
        }
        self.caption = self.caption.and(caption);
        if let (Some(player), false) = (caption.to_move, only) {
            self.notes
                .push((format!("line {} is read as a title that gives {} the move", line.number, name(player)), None));
        }
        Ok(true)
    }

    /// Whether the line begins with a move by its letters. `x1,y1,x2,y2` is a header.
    pub fn is_named(&self, line: TextLine<'_>) -> bool {
        let is_header = line.words().map(str::to_ascii_lowercase).take(2).eq(["x1", "y1"]) && line.words().count() == 4;
        let is_pair = || {
            matches!(
                tokens::tokens(line.data).filter(|(token, _)| !matches!(token, Token::MoveNumber(_))).nth(1),
                Some((Token::Letter(_), _))
            ) || line.data.contains('-')
        };
        let across = self.notation.size.unwrap_or(Size::USUAL).in_dots().0;
        !is_header && tokens::first_square(line.data).is_some_and(|column| column < across.max(10) || is_pair())
    }

    pub fn is_title(&self, line: TextLine<'_>, place: Place) -> bool {
        !is_end(line)
            && !self.is_named(line)
            && text::is_title(line, place, |word| word.contains('-') && tokens::first_square(word).is_some())
    }

    /// Whether the line names the fields of a move, as may stand between the size and the moves.
    pub fn is_header(&self, line: TextLine<'_>) -> bool {
        let is_title =
            self.is_title(line, Place::Batch) && line.words().all(|word| word.starts_with(char::is_alphabetic));
        is_title && (line.words().count() == 4 || !line.data.contains(|c: char| c.is_ascii_digit()))
    }

    /// Passes the notes on, and keeps the record's size and naming.
    #[inline]
    pub fn finish(
        mut self,
        record: Result<Record<Position>, ReadError>,
        reader: &mut AnyReader<'_>,
        last: &mut Option<(Size, Naming)>,
    ) -> Result<Record<Position>, ReadError> {
        let Ok(read) = &record else { return record };
        if self.notation.needs_moves && self.has_diagram && read.moves().is_empty() {
            return Err(reader
                .refuse("a diagram does not say how the game went: give its moves, or the moves after the diagram"));
        }
        let ends = [read.start(), read.position()].map(Game::to_move);
        if let Some(player) = self.notation.turn.or(self.caption.to_move).filter(|player| !ends.contains(player)) {
            self.notes.push((
                format!(
                    "A begins a record with no diagram, so the turn that was given to {} is not used",
                    name(player)
                ),
                None,
            ));
        }
        self.notes.drain(..).for_each(|(note, remedy)| reader.note(note, remedy));
        *last = Some((read.start().size(), self.notation.naming));
        record
    }
}
