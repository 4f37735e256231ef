//! Reads and writes Connect Four as text. `batch` splits the input into items, `form` detects the form of each item,
//! and each form has its own parser: `grid`, `flat`, `header`, `list`, `cells` or `documents`.

mod batch;
mod board;
mod cells;
mod documents;
mod flat;
mod form;
mod grid;
mod header;
mod list;
mod reading;
mod rows;
mod shortcuts;
mod stacking;
mod strings;
mod symbols;

use std::io::Read;

use batch::Batch;
use reading::{Input, Reading};
pub use symbols::Symbols;

use super::{Column, Grid, Position, Size};
use crate::text::{AnyReader, items};
use crate::{Game, Player, ReadError, Reader, Record};

/// Settings for reading and writing Connect Four games as text.
///
/// A move list gives the columns played, on one line: `4453`, `4 4 5 3`, `4,4,5,3` or `ddec`. A lone `-` is the empty
/// board.
///
/// A grid shows the board, with the top row first. Red is `R`, `X`, `1` or 🔴. Blue is `B`, `Y`, `O`, `2`, `-1`, 🔵 or 🟡.
/// An empty cell is `.`, `-`, `_`, `0`, ⚪ or ⚫. A line such as `moves: 4453` after a grid continues the game from
/// there. A grid or a move list may have a caption above it, such as `Blue to move, on 5x4 cells`.
///
/// Flat boards, NumPy arrays, the UCI data set, Kaggle and OpenSpiel JSON, lists of cells such as `1) D1 d2`, and links
/// are also accepted. `docs/formats.md` describes each format.
///
/// ```
/// use fourfold::connect4::Notation;
/// use fourfold::{Ending, Game, Player, Reader};
///
/// let notation = Notation::default();
/// let record = notation.read_record(&mut Reader::new("7171717".as_bytes()))?;
/// assert_eq!(record.position().ending(), Some(Ending::Won(Player::First)));
///
/// let error = notation.read_record(&mut Reader::new("4444444".as_bytes())).unwrap_err();
/// assert_eq!(error.to_string(), "line 1: move 7: column 4 is full");
/// # Ok::<(), fourfold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notation {
    /// The board size. A grid of another size that has no caption is an error, so that a missing row is noticed.
    pub size: Size,
    /// Whether a size stated in the input, in a caption or a JSON field, overrides `size`. If this is false, an input
    /// that states a different size is an error.
    pub takes_stated_size: bool,
    /// Whether the text numbers the columns from 0 instead of 1.
    pub zero_based: bool,
    /// Whose turn it is in a grid. If this is `None` and the grid has no caption, Red moves when the disc counts are
    /// equal, and otherwise the player with one disc fewer moves.
    pub turn: Option<Player>,
    /// Set this to read whole games, as for a review. A grid with no moves after it is then not a valid record, and a
    /// link is read to the end of its game instead of to the move that it shows.
    pub needs_moves: bool,
    /// The symbols that a board uses. If this is `None`, a board may use one of the usual symbols for each role.
    pub symbols: Option<Symbols>,
}

/// The default notation uses a 7x6 board, unless the input states another size.
impl Default for Notation {
    fn default() -> Self {
        Self { takes_stated_size: true, ..Self::new(Size::STANDARD) }
    }
}

impl Notation {
    /// Creates a notation that accepts only boards of this `size`, with columns numbered from 1.
    pub fn new(size: Size) -> Self {
        Self { size, takes_stated_size: false, zero_based: false, turn: None, needs_moves: false, symbols: None }
    }

    /// Returns this notation with columns numbered from 0 (`true`) or from 1 (`false`).
    #[must_use]
    pub fn with_zero_based(self, zero_based: bool) -> Self {
        Self { zero_based, ..self }
    }

    /// Returns this notation with `turn` as the player to move in a grid.
    #[must_use]
    pub fn with_turn(self, turn: Player) -> Self {
        Self { turn: Some(turn), ..self }
    }

    /// Returns this notation with the symbols that a board uses.
    #[must_use]
    pub fn with_symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }

    /// Reads the whole input as one game, and detects its format.
    ///
    /// # Errors
    /// Fails if the text is not in a recognised format, or if it breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        self.read_alone(reader).and_then(|(mut reading, input)| reading.record(input))
    }

    /// Reads the whole input like [`read_record`](Self::read_record), and returns the final board. A grid without moves
    /// may have any number of discs of each colour.
    ///
    /// # Errors
    /// Fails if the text is not in a recognised format, or if it breaks the rules.
    pub fn read_grid(&self, reader: &mut Reader<impl Read>) -> Result<Grid, ReadError> {
        self.read_alone(reader).map(|(_, input)| input.into_grid())
    }

    /// Like [`read_grid`](Self::read_grid), but also returns the board as a [`Position`] if possible. That requires
    /// that the player to move is known, and that at most one player has four in a row.
    ///
    /// # Errors
    /// Fails in the same cases as `read_grid`.
    pub fn read_board(&self, reader: &mut Reader<impl Read>) -> Result<(Grid, Option<Position>), ReadError> {
        Ok(match self.read_alone(reader)? {
            (mut reading, Input::Board(grid)) => (grid.clone(), reading.position(grid).ok()),
            (_, Input::Game(record)) => (record.position().grid().clone(), Some(record.position().clone())),
        })
    }

    fn read_alone<'a>(&self, reader: &'a mut AnyReader<'_>) -> Result<(Reading<'a>, Input), ReadError> {
        let (lines, context, batch) = reader.parts();
        let mut reading = Reading::new(self, context, batch);
        items::read_alone(&mut reading, lines).map(|input| (reading, input))
    }

    /// Reads the next board of a batch. Unlike [`next_record`](Self::next_record), it returns a grid at once, without
    /// waiting to see whether a line of moves follows.
    pub fn next_grid(&self, reader: &mut Reader<impl Read>) -> Option<Result<Grid, ReadError>> {
        self.next_any_grid(reader)
    }

    fn next_any_grid(&self, reader: &mut AnyReader<'_>) -> Option<Result<Grid, ReadError>> {
        let (lines, context, batch) = reader.parts::<Batch>();
        batch.wants_boards = true;
        let grid = shortcuts::grid(self, lines, context, batch).map(Ok);
        grid.or_else(|| Some(batch::next(&mut Reading::new(self, context, batch), lines)?.map(Input::into_grid)))
    }

    /// Reads the next game of a batch, or returns `None` at the end of the input.
    ///
    /// A move list without spaces, or a board on one line, may be followed by one extra field, which is ignored. An
    /// example is the score in `4453 -2`. After an error, the next call continues with the following game. If the start
    /// of that game cannot be found, the error says so and the batch ends.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        self.next_any_record(reader)
    }

    fn next_any_record(&self, reader: &mut AnyReader<'_>) -> Option<Result<Record<Position>, ReadError>> {
        let (lines, context, batch) = reader.parts::<Batch>();
        batch.wants_boards = false;
        shortcuts::list(self, lines, context, batch).map(Ok).or_else(|| {
            let mut reading = Reading::new(self, context, batch);
            batch::next(&mut reading, lines).map(|input| reading.record(input?))
        })
    }

    /// The number that this notation writes for `column`, which depends on `zero_based`.
    pub fn number(&self, column: Column) -> usize {
        column.number() - usize::from(self.zero_based)
    }

    /// Formats a game so that `read_record` can read it back with this notation. A game that starts from the empty
    /// board with Red to move is written as one word, such as `4453`, which `next_record` also reads.
    pub fn write(&self, record: &Record<Position>) -> String {
        self.captioned(record, self.size != record.start().grid().size(), false)
    }

    /// Like [`write`](Self::write), but adds a caption if the default notation would need one to read the text back.
    pub fn write_captioned(&self, record: &Record<Position>) -> String {
        self.captioned(record, record.start().grid().size() != Size::STANDARD, self.zero_based)
    }

    fn captioned(&self, record: &Record<Position>, with_size: bool, with_base: bool) -> String {
        let (start, size) = (record.start(), record.start().grid().size());
        let mut caption = Vec::new();
        if start.grid().turn_by_counts() != Some(start.to_move()) {
            caption.push(format!("{} to move", ["Red", "Blue"][start.to_move() as usize]));
        }
        caption.extend(with_size.then(|| format!("on {size} cells")));
        caption.extend(with_base.then(|| "with columns from 0".to_owned()));
        let mut text = caption.join(", ");
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
            text.push('\n');
        }
        if *start != Position::new(size) {
            text += &format!("{}\nmoves: ", start.grid());
        } else if size.height() == 1 {
            text += "moves: "; // On one row, a bare list could be the grid.
        }
        text + &list::write(self, record)
    }
}
