//! Dots and Boxes as text. `whole` and `batch` tell the forms apart, and each form has its module.

mod batch;
mod diagram;
mod documents;
mod naming;
mod numbers;
mod reading;
mod recorder;
mod sketch;
mod strings;
mod whole;

use std::io::Read;

pub use naming::Naming;
use reading::Reading;

use super::{Line, Position, Size};
use crate::text::AnyReader;
use crate::{Player, ReadError, Reader, Record, RuleError};

/// How to read and write Dots and Boxes.
///
/// A record is the size in dots, `n` or `nx ny`, and then a move on each line: `x1 y1 x2 y2`,
/// counted from 1, with either end first. It may stop before the game does.
///
/// A diagram may stand in place of the size, and moves may be written in any [`Naming`]. OpenSpiel's
/// games, the JSON of the Chinese Computer Games, and links are read too. The manual's page on
/// formats has each layout.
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
    /// The size of the board, if the text need not give it. A size in the text must then agree,
    /// and text that begins with `moves:` has none.
    pub size: Option<Size>,
    /// Who is to move in a diagram. Without it or a caption, the number of lines says, but only
    /// while no box is taken.
    pub turn: Option<Player>,
    /// How [`name`](Self::name) writes a line. Reading takes every naming.
    pub naming: Naming,
    /// Whether a diagram with no moves after it is refused, and a link is read to the end of its
    /// game, past the move that it shows.
    pub needs_moves: bool,
}

/// What a reader keeps from one record to the next.
#[derive(Default)]
struct Kept {
    last: Option<(Size, Naming)>,
    batch: batch::Batch,
}

impl Notation {
    /// The same, for a board of this size.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size: Some(size), ..self }
    }

    /// The same, with this player to move in a diagram.
    #[must_use]
    pub fn with_turn(self, turn: Player) -> Self {
        Self { turn: Some(turn), ..self }
    }

    /// Reads all of `reader` as one record, in any form.
    ///
    /// Line ends carry no meaning after a square size, as with C++ `cin`. After a first line of
    /// exactly two numbers, each line is one move.
    ///
    /// # Errors
    /// If the text is no record, or breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        self.read_any_record(reader)
    }

    fn read_any_record(&self, reader: &mut AnyReader<'_>) -> Result<Record<Position>, ReadError> {
        reader.with_state(|reader, kept: &mut Kept| {
            let mut reading = Reading::new(self);
            let record = whole::read(&mut reading, reader);
            reading.finish(record, reader, &mut kept.last)
        })
    }

    /// Reads the next record of a batch. It ends at its last possible move, where the next begins,
    /// or at a line `end`. After an error the batch goes on with the record after.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        self.next_any_record(reader)
    }

    fn next_any_record(&self, reader: &mut AnyReader<'_>) -> Option<Result<Record<Position>, ReadError>> {
        reader.with_state(|reader, kept: &mut Kept| {
            let mut reading = Reading::new(self);
            let record = batch::next(&mut reading, reader, &mut kept.batch)?;
            Some(reading.finish(record, reader, &mut kept.last))
        })
    }

    /// The same, with the size and the naming of the record that `reader` gave last.
    #[must_use]
    pub fn as_last_read(self, reader: &Reader<impl Read>) -> Self {
        let last = reader.state().and_then(|kept: &Kept| kept.last);
        last.map_or(self, |(size, naming)| Self { size: Some(size), naming, ..self })
    }

    /// A line in this notation's naming, on its board, which is 6x6 dots if it has no size.
    pub fn name(&self, line: Line) -> String {
        self.naming.name(self.size.unwrap_or(Size::USUAL), line)
    }

    /// Reads one line in any naming, on the same board, and says which it was.
    ///
    /// # Errors
    /// If the text names no line.
    pub fn parse_line(&self, text: &str) -> Result<(Line, Naming), RuleError> {
        naming::parse(self.size.unwrap_or(Size::USUAL), text)
    }

    /// The text of a record, as both `read_record` and `next_record` read it. It begins with the
    /// size, or with a diagram unless the game is from the empty board.
    pub fn write(&self, record: &Record<Position>) -> String {
        let start = match record.start().size().in_dots() {
            _ if *record.start() != Position::new(record.start().size()) => record.start().to_string(),
            (across, down) if across == down => across.to_string(),
            (across, down) => format!("{across} {down}"),
        };
        record.moves().iter().fold(start, |text, (_, line)| text + "\n" + &line.to_string())
    }
}
