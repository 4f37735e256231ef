//! Reads and writes Dots and Boxes as text. Each of these layers uses only those below it:
//!
//! 1. `reading` reads an input, or the next record of a batch. `shortcut` is its fast path for the plainest batches.
//! 2. `batch` says where a record ends, and `preamble` takes the lines above it.
//! 3. `formats` has the table of formats, and a file for each.
//! 4. The other files are helpers. `moves` reads the moves that follow a size or a diagram, `drawing` finds a diagram's
//!    lines of text, and `sketch` reads what they show.

mod batch;
mod drawing;
mod formats;
mod moves;
mod naming;
mod numbers;
mod preamble;
mod reading;
mod recorder;
mod settings;
mod shapes;
mod shortcut;
mod sketch;
mod strings;

use std::io::Read;

pub(crate) use batch::BatchState;
pub use naming::Naming;

use super::{Line, Position, Size};
use crate::{Player, ReadError, Reader, Record, RuleError};

/// Settings for reading and writing Dots and Boxes games as text.
///
/// A record starts with the board size in dots, `n` or `nx ny`. Each following line of text is one move, `x1 y1 x2 y2`,
/// which joins two dots. Coordinates count from 1, and either dot may come first. The game may be unfinished.
///
/// A record may start with a diagram of the board instead of the size, and moves may use any [`Naming`]. OpenSpiel
/// games, Dabble's files, Chinese Computer Games JSON and links are also accepted.
/// `docs/formats.md` describes each format.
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
    /// Whether the coordinates `x1 y1 x2 y2` count from 0 instead of 1.
    pub zero_based: bool,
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

    /// Returns this notation with dots numbered from 0 (`true`) or from 1 (`false`).
    #[must_use]
    pub fn with_zero_based(self, zero_based: bool) -> Self {
        Self { zero_based, ..self }
    }

    /// Reads the whole input as one record, and detects its format.
    ///
    /// If the size is a single number, any white space may separate the numbers, as with C++ `cin`. If the first line
    /// of text has exactly two numbers, each move must be on its own line.
    ///
    /// # Errors
    /// Fails if the text is not a record in a recognised format, or if it breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        reading::alone(self, reader)
    }

    /// Reads the next record of a batch, or returns `None` at the end of the input. A record ends when the board is
    /// full, when the next record begins, or at `end` or `*` on its own line. After an error, the next call continues
    /// with the following record.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        reading::next(self, reader)
    }

    /// Returns this notation with the size and naming of the record last read from `reader`. Use it to write results in
    /// the same style as the input.
    #[must_use]
    pub fn as_last_read(self, reader: &Reader<impl Read>) -> Self {
        reader.boxes.last.map_or(self, |(size, naming)| Self { size: Some(size), naming, ..self })
    }

    /// Formats a move in this notation's naming. The board is taken to be 6x6 dots if no size is set.
    pub fn name(&self, line: Line) -> String {
        let name = self.naming.name(self.size.unwrap_or(Size::USUAL), line);
        name.unwrap_or_else(|| numbers::text(self.ends(line)))
    }

    /// The coordinates `[x1, y1, x2, y2]` that this notation writes for `line`, which depend on `zero_based`.
    pub fn ends(&self, line: Line) -> [usize; 4] {
        line.ends().map(|number| number - usize::from(self.zero_based))
    }

    /// Parses one move in any naming, and also returns the naming that it used. The board is taken to be 6x6 dots if no
    /// size is set.
    ///
    /// # Errors
    /// Fails if the text does not describe a line between two neighbouring dots.
    pub fn parse_line(&self, text: &str) -> Result<(Line, Naming), RuleError> {
        if text.contains(char::is_alphabetic) {
            return naming::parse(self.size.unwrap_or(Size::USUAL), text);
        }
        Ok((numbers::line(Line::parse_ends(text)?, self.zero_based)?, Naming::Numbers))
    }

    /// Formats a record so that `read_record` and `next_record` can read it back. The text begins with the size, or
    /// with a diagram if the game did not start from the empty board. If dots count from 0, a caption says so.
    pub fn write(&self, record: &Record<Position>) -> String {
        let mut lines = Vec::new();
        if self.zero_based {
            lines.push("With dots from 0".to_owned());
        }
        let start = record.start();
        let (across, down) = start.size().in_dots();
        if *start != Position::new(start.size()) {
            lines.push(start.to_string());
        } else if across == down {
            lines.push(across.to_string());
        } else {
            lines.push(format!("{across} {down}"));
        }
        lines.extend(record.moves().iter().map(|&(_, line)| numbers::text(self.ends(line))));
        lines.join("\n")
    }
}
