//! Records and moves as text, written once for both games.

use std::io::Read;
use std::time::Duration;

use fourfold::boxes::{self, Line};
use fourfold::connect4::{self, Column};
use fourfold::{Game, ReadError, Reader, Record, RuleError};

pub type Move<N> = <<N as Format>::Position as Game>::Move;

/// One of the two games, together with the notation that the user chose for it.
pub trait Format: Copy + Send + Sync + 'static {
    type Position: Game;

    /// The game's name in a command or a route.
    const GAME: &str;
    /// How long the computer thinks about a move by default.
    const THINKING_TIME: Duration;

    /// The empty board.
    fn start(&self) -> Record<Self::Position>;
    /// Returns this notation set up for reading games to review, which must have moves.
    fn for_review(self) -> Self;
    /// The notation of the record that `reader` read last, so that results can be written in the same notation.
    fn as_last_read(self, _reader: &Reader<impl Read>) -> Self {
        self
    }
    fn read(&self, reader: &mut Reader<impl Read>) -> Result<Record<Self::Position>, ReadError>;
    fn next(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Self::Position>, ReadError>>;
    /// Writes a record as text that can be read back without any command-line option.
    fn write(&self, record: &Record<Self::Position>) -> String;

    /// Writes a record, and leaves out the `moves: -` line if it has no moves.
    fn write_input(&self, record: &Record<Self::Position>) -> String {
        let text = self.write(record);
        text.strip_suffix("\nmoves: -").unwrap_or(&text).to_owned()
    }

    /// Parses a move that a person typed in `position`. The notation may then switch to that person's way of naming
    /// moves.
    fn parse_move(&mut self, position: &Self::Position, text: &str) -> Result<Move<Self>, RuleError>;
    /// A move's name for use in a list or a table.
    fn label(&self, choice: Move<Self>) -> String;
    /// A move as one word for a program, whatever the notation: `d`, or `1,1,2,1`.
    fn word(choice: Move<Self>) -> String;
}

impl Format for connect4::Notation {
    type Position = connect4::Position;

    const GAME: &str = "connect4";
    const THINKING_TIME: Duration = Duration::from_secs(10);

    fn start(&self) -> Record<connect4::Position> {
        Record::new(connect4::Position::new(self.size))
    }

    fn for_review(mut self) -> Self {
        self.needs_moves = true;
        self
    }

    fn read(&self, reader: &mut Reader<impl Read>) -> Result<Record<connect4::Position>, ReadError> {
        self.read_record(reader)
    }

    fn next(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<connect4::Position>, ReadError>> {
        self.next_record(reader)
    }

    fn write(&self, record: &Record<connect4::Position>) -> String {
        self.write_captioned(record)
    }

    fn parse_move(&mut self, _: &connect4::Position, text: &str) -> Result<Column, RuleError> {
        match text.parse::<usize>() {
            Ok(number) => Column::new(number.saturating_add(self.zero_based.into())),
            Err(_) => text.parse(),
        }
    }

    fn label(&self, column: Column) -> String {
        self.number(column).to_string()
    }

    fn word(column: Column) -> String {
        char::from(b'a' + (column.number() - 1) as u8).to_string()
    }
}

impl Format for boxes::Notation {
    type Position = boxes::Position;

    const GAME: &str = "boxes";
    const THINKING_TIME: Duration = Duration::from_secs(2);

    fn start(&self) -> Record<boxes::Position> {
        Record::new(boxes::Position::new(self.size.unwrap_or(boxes::Size::USUAL)))
    }

    fn for_review(mut self) -> Self {
        self.needs_moves = true;
        self
    }

    fn as_last_read(self, reader: &Reader<impl Read>) -> Self {
        Self::as_last_read(self, reader)
    }

    fn read(&self, reader: &mut Reader<impl Read>) -> Result<Record<boxes::Position>, ReadError> {
        self.read_record(reader)
    }

    fn next(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<boxes::Position>, ReadError>> {
        self.next_record(reader)
    }

    fn write(&self, record: &Record<boxes::Position>) -> String {
        Self::write(self, record)
    }

    fn parse_move(&mut self, position: &boxes::Position, text: &str) -> Result<Line, RuleError> {
        self.size = Some(position.size());
        let (line, naming) = self.parse_line(text)?;
        self.naming = naming;
        Ok(line)
    }

    fn label(&self, line: Line) -> String {
        self.name(line)
    }

    fn word(line: Line) -> String {
        line.ends().map(|number| number.to_string()).join(",")
    }
}
