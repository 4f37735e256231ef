//! What is known about the input in hand: the caller's notation, and what the input itself states.

use super::Notation;
use crate::connect4::{Grid, Position, Size};
use crate::text::{AnyReader, Caption, Unit};
use crate::{Game, Player, ReadError, ReadErrorKind, Record, Remedy};

pub(super) const WANTED: &str = "a Connect Four move list or board";

#[expect(clippy::large_enum_variant, reason = "there is one for a whole input, and it is unpacked at once")]
pub(super) enum Input {
    Board(Grid),
    Game(Record<Position>),
}

impl Input {
    #[inline]
    pub fn into_grid(self) -> Grid {
        match self {
            Self::Board(grid) => grid,
            Self::Game(record) => record.position().grid().clone(),
        }
    }
}

pub(super) struct Reading {
    /// The caller's, with the size and the first column that the input states.
    pub notation: Notation,
    pub stated_turn: Option<Player>,
    /// Kept here while a line is borrowed from the reader.
    pub notes: Vec<(String, Option<Remedy>)>,
}

pub(super) fn player(name: &str) -> Option<Player> {
    match name {
        "red" | "r" | "x" | "1" => Some(Player::First),
        "blue" | "yellow" | "b" | "y" | "o" | "2" => Some(Player::Second),
        _ => None,
    }
}

pub(super) fn name(player: Player) -> &'static str {
    ["Red", "Blue"][player as usize]
}

impl Reading {
    #[inline]
    pub fn new(notation: &Notation) -> Self {
        Self { notation: *notation, stated_turn: None, notes: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.notation.size
    }

    pub fn empty_board(&self) -> Record<Position> {
        Record::new(Position::new(self.size()))
    }

    /// Takes a size that the input states. `fault` points at where it does.
    pub fn state_size(
        &mut self,
        (width, height): (usize, usize),
        fault: impl Fn(String) -> ReadError,
    ) -> Result<(), ReadError> {
        let size = Size::new(width, height).map_err(|error| fault(error.to_string()).breaking(error.kind()))?;
        if size != self.size() && !self.notation.takes_stated_size {
            let message = format!("this is a board of {size}, but the size was given as {}", self.size());
            return Err(fault(message).remedied_by(Some(Remedy::Size(size))));
        }
        (self.notation.size, self.notation.takes_stated_size) = (size, false);
        Ok(())
    }

    /// Takes the line in hand if it is a caption, and returns whether it is.
    pub fn take_caption(&mut self, reader: &mut AnyReader<'_>) -> Result<bool, ReadError> {
        let line = reader.lines.line();
        let Some((caption, only)) = Caption::of(line, player) else { return Ok(false) };
        let fault = |message| line.error(line.data, message);
        match caption.size {
            Some((sides, None | Some(Unit::Cells))) => self.state_size(sides, fault)?,
            Some(_) => {
                return Err(fault("this is the caption of a Dots and Boxes board".to_owned())
                    .remedied_by(Some(Remedy::OtherGame)));
            }
            None => {}
        }
        self.notation.zero_based |= caption.zero_based;
        self.stated_turn = caption.to_move.or(caption.moved_last.map(|player| !player)).or(self.stated_turn);
        if let (Some(player), false) = (caption.to_move, only) {
            self.notes
                .push((format!("line {} is read as a title that gives {} the move", line.number, name(player)), None));
        }
        Ok(true)
    }

    #[inline]
    pub fn pass_notes_to(&mut self, reader: &mut AnyReader<'_>) {
        self.notes.drain(..).for_each(|(note, remedy)| reader.note(note, remedy));
    }

    /// Says so if a turn was given for a game that needs none, and does not fit it.
    pub fn check_turn(&mut self, record: &Record<Position>, line: usize) {
        let ends = [record.start(), record.position()].map(Game::to_move);
        if let Some(player) = self.notation.turn.or(self.stated_turn).filter(|player| !ends.contains(player)) {
            let note = format!(
                "line {line}: Red begins a move list, so the turn that was given to {} is not used",
                name(player)
            );
            self.notes.push((note, None));
        }
    }

    pub fn position(&self, grid: Grid, reader: &mut AnyReader<'_>) -> Result<Position, ReadError> {
        if let Some((given, stated)) =
            self.notation.turn.zip(self.stated_turn).filter(|(given, stated)| given != stated)
        {
            reader.note(format!("the input gives {} the move, but {} was asked for", name(stated), name(given)), None);
        }
        let Some(to_move) = self.notation.turn.or(self.stated_turn).or(grid.turn_by_counts()) else {
            let (red, blue) = (grid.count(Player::First), grid.count(Player::Second));
            let message =
                format!("this grid has {red} red and {blue} blue discs, which does not show whose turn it is");
            return Err(reader.refuse(&message).of_kind(ReadErrorKind::Syntax).remedied_by(Some(Remedy::Turn)));
        };
        Position::from_grid(grid, to_move).map_err(|error| reader.refuse(&error.to_string()).breaking(error.kind()))
    }

    #[inline]
    pub fn record(&self, input: Input, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
        match input {
            Input::Game(record) => Ok(record),
            Input::Board(_) if self.notation.needs_moves => Err(reader.refuse(
                "a grid does not say how the game went: give a move list, or a line `moves: …` after the grid",
            )),
            Input::Board(grid) => self.position(grid, reader).map(Record::new),
        }
    }
}
