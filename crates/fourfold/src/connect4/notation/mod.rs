//! Connect Four as text. `whole` and `batch` tell the forms apart, and each form has its module.

mod batch;
mod batch_grids;
mod cells;
mod documents;
mod grid;
mod header;
mod list;
mod one_line;
mod reading;
mod rows;
mod strings;
mod whole;

use std::io::Read;

use super::{Column, Grid, Position, Size};
use crate::text::AnyReader;
use crate::{Game, Player, ReadError, Reader, Record};
use reading::{Input, Reading};

/// How to read and write Connect Four.
///
/// A move list is one line: `4453`, `4 4 5 3`, `4,4,5,3` or `ddec`, or `-` for the empty board. A
/// grid has its top row first. Red is `R`, `X`, `1` or 🔴; Blue is `B`, `Y`, `O`, `2`, `-1`, 🔵 or 🟡;
/// and an empty cell is `.`, `-`, `_`, `0`, ⚪ or ⚫. A line `moves: 4453` may follow a grid, and a
/// caption such as `Blue to move, on 5x4 cells` may stand above either.
///
/// Flat boards, NumPy arrays, the UCI data set, Kaggle's and OpenSpiel's JSON, cells such as
/// `1) D1 d2`, and links are read too. The manual's page on formats has each layout.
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
    /// The size of the board. A bare grid of another size is refused, so that a lost row is seen.
    pub size: Size,
    /// Whether an input that states another size, in a caption or a field, is read on that size.
    /// Otherwise it is refused.
    pub takes_stated_size: bool,
    /// Whether columns count from 0 in text.
    pub zero_based: bool,
    /// Who moves first from a grid. Without it or a caption, that is Red on equal counts of discs,
    /// or else the side with one fewer.
    pub turn: Option<Player>,
    /// Whether a grid with no moves after it is refused as a record, and a link is read to the end
    /// of its game, past the move that it shows.
    pub needs_moves: bool,
}

/// 7x6, unless an input states another size.
impl Default for Notation {
    fn default() -> Self {
        Self { takes_stated_size: true, ..Self::new(Size::STANDARD) }
    }
}

impl Notation {
    /// The usual notation for a board of `size`, and no other.
    pub fn new(size: Size) -> Self {
        Self { size, takes_stated_size: false, zero_based: false, turn: None, needs_moves: false }
    }

    /// The same, with columns counted from 0 or not.
    #[must_use]
    pub fn with_zero_based(self, zero_based: bool) -> Self {
        Self { zero_based, ..self }
    }

    /// The same, with this player to move in a grid.
    #[must_use]
    pub fn with_turn(self, turn: Player) -> Self {
        Self { turn: Some(turn), ..self }
    }

    /// Reads all of `reader` as one game, in any form.
    ///
    /// # Errors
    /// If the text is in none, or breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        let mut reading = Reading::new(self);
        whole::read(&mut reading, reader).and_then(|input| reading.record(input, reader))
    }

    /// Reads all of `reader` as [`read_record`](Self::read_record) does, and returns the last
    /// board. A bare grid may have any numbers of discs.
    ///
    /// # Errors
    /// If the text is in no form that is known, or breaks the rules.
    pub fn read_grid(&self, reader: &mut Reader<impl Read>) -> Result<Grid, ReadError> {
        whole::read(&mut Reading::new(self), reader).map(Input::into_grid)
    }

    /// As [`read_grid`](Self::read_grid), with the position too if the board is one: it shows whose
    /// turn it is, and at most one player has a four.
    ///
    /// # Errors
    /// As for `read_grid`.
    pub fn read_board(&self, reader: &mut Reader<impl Read>) -> Result<(Grid, Option<Position>), ReadError> {
        let mut reading = Reading::new(self);
        Ok(match whole::read(&mut reading, reader)? {
            Input::Board(grid) => (grid.clone(), reading.position(grid, reader).ok()),
            Input::Game(record) => (record.position().grid().clone(), Some(record.position().clone())),
        })
    }

    /// Reads the next board of a batch, as [`next_record`](Self::next_record) does. It does not
    /// wait to see whether moves follow a grid.
    pub fn next_grid(&self, reader: &mut Reader<impl Read>) -> Option<Result<Grid, ReadError>> {
        batch::next(&mut Reading::new(self), reader, batch::Wanted::Boards).map(|input| input.map(Input::into_grid))
    }

    /// Reads the next game of a batch. A move list without spaces, or a board on one line, may have
    /// one more field, which is ignored. After an error it goes on with the input after, or ends
    /// if the error says that it cannot tell where that begins.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        self.next_any_record(reader)
    }

    fn next_any_record(&self, reader: &mut AnyReader<'_>) -> Option<Result<Record<Position>, ReadError>> {
        let mut reading = Reading::new(self);
        batch::next(&mut reading, reader, batch::Wanted::Games).map(|input| reading.record(input?, reader))
    }

    /// The number that stands for a column.
    pub fn number(&self, column: Column) -> usize {
        column.number() - usize::from(self.zero_based)
    }

    /// The text of a game, as `read_record` reads it in this notation. A game from the empty board
    /// with Red to move is one word, as `next_record` reads it.
    pub fn write(&self, record: &Record<Position>) -> String {
        self.captioned(record, self.size != record.start().grid().size(), false)
    }

    /// As [`write`](Self::write), beneath a caption where the default notation needs one to read it.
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
