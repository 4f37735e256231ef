//! Reads and writes Dots and Boxes as text. `batch` splits the input into records, and `form` detects how each record
//! begins and reads its moves.

mod batch;
mod diagram;
mod documents;
mod form;
mod naming;
mod numbers;
mod reading;
mod recorder;
mod sketch;
mod strings;

use std::io::Read;

pub use naming::Naming;
use reading::Reading;

use super::{Line, Position, Size};
use crate::text::{AnyReader, items};
use crate::{Player, ReadError, ReadErrorKind, Reader, Record, RuleError};

/// Settings for reading and writing Dots and Boxes games as text.
///
/// A record starts with the board size in dots, `n` or `nx ny`. Each following line of text is one move, `x1 y1 x2 y2`,
/// which joins two dots. Coordinates count from 1, and either dot may come first. The game may be unfinished.
///
/// A record may start with a diagram of the board instead of the size, and moves may use any [`Naming`]. OpenSpiel
/// games, Chinese Computer Games JSON and links are also accepted. `docs/formats.md` describes each format.
///
/// ```
/// use fourfold::boxes::Notation;
/// use fourfold::{Player, Reader};
///
/// let text = "2\n1 1 2 1\n2 1 2 2\n2 2 1 2\n1 2 1 1\n";
/// let record = Notation::default().read_record(&mut Reader::new(text.as_bytes()))?;
/// assert_eq!(record.position().boxes(Player::Second), 1);
/// # Ok::<(), fourfold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// The board size, for text that does not state one, such as text that begins with `moves:`. If the text does state
    /// a size, the two must agree.
    pub size: Option<Size>,
    /// Whose turn it is in a diagram. If this is `None` and the diagram has no caption, the turn is inferred from the
    /// number of lines drawn, which is possible only until a box is taken.
    pub turn: Option<Player>,
    /// The naming that [`name`](Self::name) uses to write a move. Reading accepts every naming.
    pub naming: Naming,
    /// Set this to read whole games, as for a review. A diagram with no moves after it is then an error, and a link is
    /// read to the end of its game instead of to the move that it shows.
    pub needs_moves: bool,
}

impl Notation {
    /// Returns this notation with the board size set.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Returns this notation with `turn` as the player to move in a diagram.
    #[must_use]
    pub fn with_turn(self, turn: Player) -> Self {
        Self { turn: Some(turn), ..self }
    }

    /// Reads the whole input as one record, and detects its format.
    ///
    /// If the size is a single number, any white space may separate the numbers, as with C++ `cin`. If the first line
    /// of text has exactly two numbers, each move must be on its own line.
    ///
    /// # Errors
    /// Fails if the text is not a record in a recognised format, or if it breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        self.read_any_record(reader)
    }

    fn read_any_record(&self, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
        let (lines, context, batch) = reader.parts();
        let mut reading = Reading::new(self, context, batch);
        let record = match (items::read_alone(&mut reading, lines), reading.notation.size) {
            (Err(error), Some(size)) if error.kind() == ReadErrorKind::Empty => Record::new(Position::new(size)),
            (record, _) => record?,
        };
        reading.finish(record)
    }

    /// Reads the next record of a batch, or returns `None` at the end of the input. A record ends when the board is
    /// full, when the next record begins, or at the word `end` on its own line. After an error, the next call continues
    /// with the following record.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        self.next_any_record(reader)
    }

    fn next_any_record(&self, reader: &mut AnyReader<'_>) -> Option<Result<Record<Position>, ReadError>> {
        let (lines, context, batch) = reader.parts();
        if let Some(record) = self.turn.is_none().then(|| batch::shortcut(self.size, lines, context, batch)).flatten() {
            return Some(Ok(record));
        }
        let mut reading = Reading::new(self, context, batch);
        let record = items::read_next(&mut reading, lines)?;
        (reading.batch.has_begun, reading.batch.has_failed) = (true, record.is_err());
        Some(record.and_then(|record| reading.finish(record)))
    }

    /// Returns this notation with the size and naming of the record last read from `reader`. Use it to write results in
    /// the same style as the input.
    #[must_use]
    pub fn as_last_read(self, reader: &Reader<impl Read>) -> Self {
        let last = reader.state().and_then(|batch: &batch::Batch| batch.last);
        last.map_or(self, |(size, naming)| Self { size: Some(size), naming, ..self })
    }

    /// Formats a move in this notation's naming. The board is taken to be 6x6 dots if no size is set.
    pub fn name(&self, line: Line) -> String {
        self.naming.name(self.size.unwrap_or(Size::USUAL), line)
    }

    /// Parses one move in any naming, and also returns the naming that it used. The board is taken to be 6x6 dots if no
    /// size is set.
    ///
    /// # Errors
    /// Fails if the text does not describe a line between two neighbouring dots.
    pub fn parse_line(&self, text: &str) -> Result<(Line, Naming), RuleError> {
        naming::parse(self.size.unwrap_or(Size::USUAL), text)
    }

    /// Formats a record so that `read_record` and `next_record` can read it back. The text begins with the size, or
    /// with a diagram if the game did not start from the empty board.
    pub fn write(&self, record: &Record<Position>) -> String {
        let start = match record.start().size().in_dots() {
            _ if *record.start() != Position::new(record.start().size()) => record.start().to_string(),
            (across, down) if across == down => across.to_string(),
            (across, down) => format!("{across} {down}"),
        };
        record.moves().iter().fold(start, |text, (_, line)| text + "\n" + &line.to_string())
    }
}
