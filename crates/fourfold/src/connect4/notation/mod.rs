//! Reads and writes Connect Four as text. Each of these layers uses only those below it:
//!
//! 1. `reading` reads an input, or the next item of a batch. `shortcuts` is its fast path for the plainest batches.
//! 2. `preamble` takes the lines above an item. `batch` says where the item ends, with `stack` for grids.
//! 3. `item` takes the item apart, with `header` for a row of a table and `second_field` for a score.
//! 4. `formats` has the table of formats, and a file for each.
//! 5. The other files are helpers. `board` checks the symbols and the gravity of every board, and `turn` decides who
//!    is to move.

mod array;
mod batch;
mod board;
mod fields;
mod formats;
mod header;
mod item;
mod order;
mod preamble;
mod reading;
mod rows;
mod second_field;
mod settings;
mod shortcuts;
mod stack;
mod strings;
mod symbols;
mod turn;
mod writing;
mod written;

use std::io::Read;

pub(crate) use batch::BatchState;
pub use order::Order;
pub use symbols::{Symbol, Symbols};

use super::{Column, Grid, Position, Size};
use crate::text::tokens;
use crate::{Player, ReadError, Reader, Record};

/// Settings for reading and writing Connect Four games as text.
///
/// A move list gives the columns played, on one line: `4453`, `4 4 5 3`, `4,4,5,3` or `ddec`. A lone `-` is the empty
/// board.
///
/// A grid shows the board, with the top row first. Red is `R`, `X`, `1` or 🔴. Blue is `B`, `Y`, `O`, `2`, `-1`, 🔵 or 🟡.
/// An empty cell is `.`, `-`, `_`, `0`, ⚪ or ⚫. A line such as `moves: 4453` after a grid continues the game from
/// there. A grid or a move list may have a caption above it, such as `Blue to move, on 5x4 cells`.
///
/// Flat boards, NumPy arrays, FEN, the UCI data set, Kaggle and OpenSpiel JSON, lists of cells such as `1) D1 d2`, and
/// links are also accepted. `docs/formats.md` describes each format.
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
    /// Whose turn it is, as the board's own symbol for that player's discs. It is used if `turn` is `None`.
    pub turn_symbol: Option<Symbol>,
    /// Set this to read whole games, as for a review. A grid with no moves after it is then not a valid record, and a
    /// link is read to the end of its game instead of to the move that it shows.
    pub needs_moves: bool,
    /// The symbols that a board uses. If this is `None`, a board may use one of the usual symbols for each role.
    pub symbols: Option<Symbols>,
    /// The order of a board's cells. If this is `None`, each format has its usual order, which for most is
    /// [`Order::RowsDown`].
    pub order: Option<Order>,
    /// The symbols that name the players, in place of their colours.
    discs: Option<[&'static str; 2]>,
    /// Whether answers name columns by letters and cells as in `d1`, because the user wrote cells.
    pub names_cells: bool,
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
        Self {
            size,
            takes_stated_size: false,
            zero_based: false,
            turn: None,
            turn_symbol: None,
            needs_moves: false,
            symbols: None,
            order: None,
            discs: None,
            names_cells: false,
        }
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

    /// Returns this notation with the order of a board's cells.
    #[must_use]
    pub fn with_order(self, order: Order) -> Self {
        Self { order: Some(order), ..self }
    }

    /// Reads the whole input as one game, and detects its format.
    ///
    /// # Errors
    /// Fails if the text is not in a recognised format, or if it breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        reading::alone(self, reader)?.into_record(self, &mut reader.notes)
    }

    /// Reads the whole input like [`read_record`](Self::read_record), and returns the final board. A grid without moves
    /// may have any number of discs of each colour.
    ///
    /// # Errors
    /// Fails if the text is not in a recognised format, or if it breaks the rules.
    pub fn read_grid(&self, reader: &mut Reader<impl Read>) -> Result<Grid, ReadError> {
        Ok(reading::alone(self, reader)?.grid().clone())
    }

    /// Like [`read_grid`](Self::read_grid), but also returns the board as a [`Position`] if possible. That requires
    /// that the player to move is known, and that at most one player has four in a row.
    ///
    /// # Errors
    /// Fails in the same cases as `read_grid`.
    pub fn read_board(&self, reader: &mut Reader<impl Read>) -> Result<(Grid, Option<Position>), ReadError> {
        let found = reading::alone(self, reader)?;
        Ok((found.grid().clone(), found.position(&mut reader.notes).ok()))
    }

    /// Reads the next board of a batch. Unlike [`next_record`](Self::next_record), it returns a grid at once, without
    /// waiting to see whether a line of moves follows.
    pub fn next_grid(&self, reader: &mut Reader<impl Read>) -> Option<Result<Grid, ReadError>> {
        reading::next_grid(self, reader)
    }

    /// Reads the next game of a batch, or returns `None` at the end of the input.
    ///
    /// A move list without spaces, or a board on one line, may be followed by one more field. That is ignored if it
    /// could be the position's score, as in `4453 -2`, or if it cannot be moves. After an error, the next call
    /// continues with the following game. If the batch cannot go on, the error says so and the batch ends.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        reading::next_record(self, reader)
    }

    /// Returns this notation with the players' names of the input last read from `reader`. Symbols such as `X` and `O`
    /// do not say which player is Red, so those symbols become the names.
    #[must_use]
    pub fn as_last_read(self, reader: &Reader<impl Read>) -> Self {
        Self { discs: reader.connect4.discs, names_cells: reader.connect4.names_cells, ..self }
    }

    /// What to call a player: `Red` or `Blue`, or after [`as_last_read`](Self::as_last_read) perhaps `X` or `Player 2`.
    pub fn player_name(&self, player: Player) -> &'static str {
        symbols::player_name(self.discs, player)
    }

    /// The symbol for a player's discs that goes with [`player_name`](Self::player_name), such as `R`, `X` or `2`.
    pub fn disc(&self, player: Player) -> &'static str {
        self.discs.unwrap_or(symbols::COLOURS)[player as usize]
    }

    /// The number that this notation writes for `column`, which depends on `zero_based`.
    pub fn number(&self, column: Column) -> usize {
        column.number() - usize::from(self.zero_based)
    }

    /// What an answer calls a column: its [`number`](Self::number), or its letter if the notation names cells.
    pub fn column_name(&self, column: Column) -> String {
        if self.names_cells { tokens::column_letters(column.number() - 1) } else { self.number(column).to_string() }
    }

    /// Formats a game so that `read_record` can read it back with this notation. A game that starts from the empty
    /// board with Red to move is written as one word, such as `4453`, which `next_record` also reads.
    pub fn write(&self, record: &Record<Position>) -> String {
        writing::record(record, self, self)
    }

    /// Like [`write`](Self::write), but adds a caption if the default notation would need one to read the text back.
    pub fn write_captioned(&self, record: &Record<Position>) -> String {
        writing::record(record, self, &Self::default())
    }
}
