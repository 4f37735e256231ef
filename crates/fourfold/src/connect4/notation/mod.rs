//! Connect Four as text: move lists and grids.

mod grid;
mod list;
mod rows;
mod strings;

use std::io::Read;

use rows::Rows;

use super::{Column, Grid, Position, Size};
use crate::text::TextLine;
use crate::{Player, ReadError, ReadErrorKind, Reader, Record, Remedy};

/// How to read and write Connect Four.
///
/// A move list is one line: `4453`, `4 4 5 3`, `4,4,5,3` or `ddec`, or `-` for the empty board. A
/// grid has its top row first. Red is `R`, `X`, `1` or 🔴; Blue is `B`, `Y`, `O`, `2`, 🔵 or 🟡; and an
/// empty cell is `.`, `-`, `_`, `0`, ⚪ or ⚫. A line `moves: 4453` may follow a grid.
///
/// ```
/// use fourfold::connect4::{Notation, Size};
/// use fourfold::{Ending, Game, Player, Reader};
///
/// let notation = Notation::new(Size::STANDARD);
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
    /// The size of the board. A grid of another size is refused, so that a lost row is seen.
    pub size: Size,
    /// Whether columns count from 0 in text.
    pub zero_based: bool,
    /// Who moves first from a grid. Without it, that is Red on equal counts of discs, or else the
    /// side with one fewer.
    pub turn: Option<Player>,
    /// Whether `read_record` refuses a grid with no moves after it.
    pub needs_moves: bool,
}

#[expect(clippy::large_enum_variant, reason = "there is one for a whole input, and it is unpacked at once")]
enum Input {
    Grid(Grid),
    Game(Record<Position>),
}

impl Notation {
    /// The usual notation for a board of `size`.
    pub fn new(size: Size) -> Self {
        Self { size, zero_based: false, turn: None, needs_moves: false }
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

    /// Reads all of `reader` as one game: a move list, a grid, or a grid and then moves.
    ///
    /// # Errors
    /// If the text is none of those, or breaks the rules.
    pub fn read_record(&self, reader: &mut Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        match self.read(reader)? {
            Input::Game(record) => Ok(record),
            Input::Grid(_) if self.needs_moves => Err(reader.refuse(
                "a grid does not say how the game went: give a move list, or a line `moves: …` after the grid",
            )),
            Input::Grid(grid) => self.start_from(grid, reader),
        }
    }

    /// Reads all of `reader` as [`read_record`](Self::read_record) does, and returns the last
    /// board. A bare grid may have any numbers of discs.
    ///
    /// # Errors
    /// If the text is no grid or move list, or breaks the rules.
    pub fn read_grid(&self, reader: &mut Reader<impl Read>) -> Result<Grid, ReadError> {
        self.read_board(reader).map(|(grid, _)| grid)
    }

    /// As [`read_grid`](Self::read_grid), with the position too if the board is one: it shows whose
    /// turn it is, and at most one player has a four.
    ///
    /// # Errors
    /// As for `read_grid`.
    pub fn read_board(&self, reader: &mut Reader<impl Read>) -> Result<(Grid, Option<Position>), ReadError> {
        Ok(match self.read(reader)? {
            Input::Grid(grid) => {
                (grid.clone(), self.start_from(grid, reader).ok().map(|record| record.start().clone()))
            }
            Input::Game(record) => (record.position().grid().clone(), Some(record.position().clone())),
        })
    }

    /// Reads the next grid of a batch. After an error it goes on with the grid after.
    pub fn next_grid(&self, reader: &mut Reader<impl Read>) -> Option<Result<Grid, ReadError>> {
        let mut rows = reader.carry.take::<Rows>();
        let grid = grid::next(self.size, &mut rows, reader);
        reader.carry.keep(rows);
        grid
    }

    /// Reads the next game of a batch: a line with a move list that has no spaces, and perhaps one
    /// more field, which is ignored. After an error it goes on with the line after.
    pub fn next_record(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Position>, ReadError>> {
        loop {
            let first = !std::mem::replace(&mut reader.carry.begun, true);
            match reader.advance() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => return Some(Err(error)),
            }
            let line = reader.line();
            match list::batch_field(self, line)
                .and_then(|field| Ok((field, self.game_from_empty(line.narrowed(field))?)))
            {
                Ok((field, record)) => {
                    reader.mark_origin(field.len());
                    return Some(Ok(record));
                }
                Err(_) if first && !line.data.starts_with(|c: char| c.is_ascii_digit()) && self.is_title(line) => {
                    reader.skip_title();
                    reader.carry.begun = false;
                }
                Err(error) => return Some(Err(error)),
            }
        }
    }

    /// The number that stands for a column.
    pub fn number(&self, column: Column) -> usize {
        column.number() - usize::from(self.zero_based)
    }

    /// The text of a game, as `read_record` reads it. A game from the empty board with Red to move
    /// is one word, as `next_record` reads it.
    pub fn write(&self, record: &Record<Position>) -> String {
        let numbers: Vec<String> = record.moves().iter().map(|&(_, column)| self.number(column).to_string()).collect();
        let moves = if numbers.is_empty() {
            "-".to_owned()
        } else {
            numbers.join(if self.size.width() < 10 { "" } else { "," })
        };
        if *record.start() == Position::new(self.size) {
            moves
        } else {
            format!("{}\nmoves: {moves}", record.start().grid())
        }
    }

    fn read(&self, reader: &mut Reader<impl Read>) -> Result<Input, ReadError> {
        reader.begin_input();
        let mut rows = Rows::default();
        let mut moves_line = false;
        while !moves_line && reader.advance()? {
            let line = reader.line();
            moves_line = line.after_moves_label().is_some();
            if !moves_line && rows.is_empty() && self.is_title(line) {
                reader.skip_title();
            } else if !moves_line {
                rows.push(self.size, line, false);
            }
        }
        let Some(first) = rows.line(0) else {
            if !moves_line {
                return Err(reader.nothing_found("a move list or a grid"));
            }
            reader.mark_origin(reader.line().data.len());
            return self.finish_game(Record::new(Position::new(self.size)), reader);
        };
        reader.set_origin(first.number, first.data);
        if !moves_line && rows.len() == 1 && !grid::is_lone_row(self, first)? {
            return self.game_from_empty(first).map(Input::Game);
        }
        let grid = grid::whole(self, &rows)?;
        if moves_line { self.finish_game(self.start_from(grid, reader)?, reader) } else { Ok(Input::Grid(grid)) }
    }

    /// Plays the `moves:` line in hand, which must be the last.
    fn finish_game(&self, mut record: Record<Position>, reader: &mut Reader<impl Read>) -> Result<Input, ReadError> {
        let line = reader.line();
        list::play(self, line.narrowed(line.after_moves_label().unwrap_or(line.data)), &mut record)?;
        if reader.advance()? {
            let line = reader.line();
            return Err(line.error(line.data, "nothing may follow the `moves:` line".to_owned()));
        }
        Ok(Input::Game(record))
    }

    fn game_from_empty(&self, line: TextLine<'_>) -> Result<Record<Position>, ReadError> {
        let mut record = Record::new(Position::new(self.size));
        list::play(self, line, &mut record).map(|()| record)
    }

    fn start_from(&self, grid: Grid, reader: &Reader<impl Read>) -> Result<Record<Position>, ReadError> {
        let (red, blue) = (grid.count(Player::First), grid.count(Player::Second));
        let to_move = match self.turn {
            Some(player) => player,
            None if red == blue || red + 1 == blue => Player::First,
            None if red == blue + 1 => Player::Second,
            None => {
                let message =
                    format!("this grid has {red} red and {blue} blue discs, which does not show whose turn it is");
                return Err(reader.refuse(&message).of_kind(ReadErrorKind::Syntax).remedied_by(Some(Remedy::Turn)));
            }
        };
        Position::from_grid(grid, to_move)
            .map(Record::new)
            .map_err(|error| reader.refuse(&error.to_string()).breaking(error.kind()))
    }

    fn is_title(&self, line: TextLine<'_>) -> bool {
        rows::is_title(self.size, line)
    }
}
