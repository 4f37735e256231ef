//! Records and moves as text, written once for both games.

use std::fmt::Debug;
use std::io::Read;

use fourfold::boxes::{self, Line};
use fourfold::connect4::{self, Column};
use fourfold::{Game, Player, ReadError, Reader, Record, RuleError, RuleErrorKind};

use crate::cells::cell;
use crate::english::one_of;
use crate::{Describe, json};

type Move<N> = <<N as GameNotation>::Game as Game>::Move;

/// The way in which the user writes one game's records and moves.
pub trait GameNotation: Copy + Debug + Default + Send + Sync + 'static {
    type Game: Game;

    /// The empty board.
    fn start(&self) -> Record<Self::Game>;
    /// Returns this notation set up for reading games to review, which must have moves.
    fn for_review(self) -> Self;
    /// Returns this notation set up for naming the moves on the board of `position`.
    fn for_board(self, position: &Self::Game) -> Self;
    /// The notation of the record that `reader` read last, so that results can be written in the same notation.
    fn as_last_read(self, reader: &Reader<impl Read>) -> Self;

    fn read(&self, reader: &mut Reader<impl Read>) -> Result<Record<Self::Game>, ReadError>;
    fn next(&self, reader: &mut Reader<impl Read>) -> Option<Result<Record<Self::Game>, ReadError>>;
    /// Writes a record as text that can be read back without any command-line option.
    fn write(&self, record: &Record<Self::Game>) -> String;

    /// Writes a record, and leaves out the `moves: -` line if it has no moves.
    fn write_input(&self, record: &Record<Self::Game>) -> String {
        let text = self.write(record);
        text.strip_suffix("\nmoves: -").unwrap_or(&text).to_owned()
    }

    /// Parses a move that a person typed in `position`, as its label or as its phrase. The notation may then switch to
    /// that person's way of naming moves.
    fn parse_move(&mut self, position: &Self::Game, text: &str) -> Result<Move<Self>, RuleError>;

    /// What to call a player.
    fn player_name(&self, player: Player) -> &'static str;

    /// A move's name by itself, as in a table.
    fn label(&self, choice: Move<Self>) -> String;

    /// As `label`, for a move in `position`. It may then name the cell that a disc lands on.
    fn label_in(&self, _position: &Self::Game, choice: Move<Self>) -> String {
        self.label(choice)
    }

    /// As `phrase`, for moves in `position`.
    fn phrase_in(&self, _position: &Self::Game, choices: &[Move<Self>]) -> String {
        self.phrase(choices)
    }

    /// A move's name in a list. A name that contains spaces is put in brackets.
    fn listed(&self, choice: Move<Self>) -> String {
        let label = self.label(choice);
        if label.contains(' ') { format!("[{label}]") } else { label }
    }

    /// Moves to choose between: `3`, `3 or 5`, `3, 4 or 5`.
    fn alternatives(&self, choices: &[Move<Self>]) -> String;
    /// Names moves within a sentence, as in `column 4` or `column 3 or 5`.
    fn phrase(&self, choices: &[Move<Self>]) -> String;
    /// A move as one word for a program, whatever the naming: `d`, or `1,1,2,1`.
    fn word(&self, choice: Move<Self>) -> String;
    fn move_json(&self, choice: Move<Self>) -> json::Move;

    fn moves_json(&self, moves: &[Move<Self>]) -> Vec<json::Move> {
        moves.iter().map(|&choice| self.move_json(choice)).collect()
    }
}

/// Turns what `phrase` or `listed` writes for one move back into its label: `Line [1 1 2 1]` gives `1 1 2 1`.
fn bare_label<'a>(text: &'a str, noun: &str) -> &'a str {
    let text = text.trim();
    let text = text.strip_suffix('.').unwrap_or(text);
    let name = match text.split_at_checked(noun.len()) {
        Some((start, rest)) if start.eq_ignore_ascii_case(noun) && rest.starts_with([' ', '[']) => rest.trim_start(),
        _ => text,
    };
    name.strip_prefix('[').and_then(|name| name.strip_suffix(']')).unwrap_or(name)
}

impl GameNotation for connect4::Notation {
    type Game = connect4::Position;

    fn start(&self) -> Record<connect4::Position> {
        Record::new(connect4::Position::new(self.size))
    }

    fn for_review(mut self) -> Self {
        self.needs_moves = true;
        self
    }

    fn for_board(self, _: &connect4::Position) -> Self {
        self
    }

    fn as_last_read(self, reader: &Reader<impl Read>) -> Self {
        Self::as_last_read(self, reader)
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

    fn parse_move(&mut self, position: &connect4::Position, text: &str) -> Result<Column, RuleError> {
        let label = bare_label(text, "column");
        if let Some((letter, row)) = label.split_at_checked(1)
            && letter.starts_with(|c: char| c.is_ascii_alphabetic())
            && let Ok(row) = row.parse::<usize>()
        {
            let column = letter.parse()?;
            let (_, landing) = position.grid().landing(column);
            if row != landing && position.moves().contains(&column) {
                let message = format!("a disc in column {letter} lands on row {landing}, not on row {row}");
                return Err(RuleError::new(RuleErrorKind::Impossible, message));
            }
            self.names_cells = true;
            return Ok(column);
        }
        match label.parse::<usize>() {
            Ok(number) if self.zero_based => Column::new(number.saturating_add(1)),
            _ => label.parse(),
        }
    }

    fn player_name(&self, player: Player) -> &'static str {
        Self::player_name(self, player)
    }

    fn label(&self, column: Column) -> String {
        self.column_name(column)
    }

    fn label_in(&self, position: &connect4::Position, column: Column) -> String {
        if self.names_cells { cell(self, position.grid().landing(column)) } else { self.label(column) }
    }

    fn phrase_in(&self, position: &connect4::Position, columns: &[Column]) -> String {
        if self.names_cells {
            one_of(columns.iter().map(|&column| self.label_in(position, column)))
        } else {
            self.phrase(columns)
        }
    }

    fn alternatives(&self, columns: &[Column]) -> String {
        one_of(columns.iter().map(|&column| self.label(column)))
    }

    fn phrase(&self, columns: &[Column]) -> String {
        format!("column {}", self.alternatives(columns))
    }

    fn word(&self, column: Column) -> String {
        char::from(b'a' + (column.number() - 1) as u8).to_string()
    }

    fn move_json(&self, column: Column) -> json::Move {
        json::Move::Column(self.number(column))
    }
}

impl GameNotation for boxes::Notation {
    type Game = boxes::Position;

    fn start(&self) -> Record<boxes::Position> {
        Record::new(boxes::Position::new(self.size.unwrap_or(boxes::Size::USUAL)))
    }

    fn for_review(mut self) -> Self {
        self.needs_moves = true;
        self
    }

    fn for_board(self, position: &boxes::Position) -> Self {
        self.with_size(position.size())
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
        let (line, naming) = self.parse_line(bare_label(text, "line"))?;
        self.naming = naming;
        Ok(line)
    }

    fn player_name(&self, player: Player) -> &'static str {
        boxes::Position::PLAYERS[player as usize]
    }

    fn label(&self, line: Line) -> String {
        self.name(line)
    }

    /// Dozens of lines can be equally good, so a long list ends with `or one of 2 other lines`.
    fn alternatives(&self, lines: &[Line]) -> String {
        const MOST_NAMED: usize = 4;
        let mut names: Vec<String> = lines.iter().map(|&line| self.listed(line)).collect();
        if names.len() <= MOST_NAMED {
            return one_of(names);
        }
        let others = names.split_off(MOST_NAMED - 1).len();
        format!("{}, or one of {others} other lines", names.join(", "))
    }

    fn phrase(&self, lines: &[Line]) -> String {
        format!("line {}", self.alternatives(lines))
    }

    fn word(&self, line: Line) -> String {
        self.ends(line).map(|number| number.to_string()).join(",")
    }

    fn move_json(&self, line: Line) -> json::Move {
        json::Move::Line(self.ends(line))
    }
}

#[cfg(test)]
mod tests {
    use fourfold::boxes::Naming;

    use super::*;

    fn reads_its_own_wording<N: GameNotation>(notation: N) {
        let record = notation.start();
        for choice in record.position().moves() {
            for text in [
                notation.label(choice),
                notation.listed(choice),
                notation.phrase(&[choice]),
                notation.phrase(&[choice]) + ".",
            ] {
                for text in [text.to_uppercase(), text.to_lowercase(), text] {
                    let mut reading = notation;
                    assert_eq!(reading.parse_move(record.position(), &text), Ok(choice), "{text}");
                }
            }
        }
    }

    #[test]
    fn every_name_of_a_move_can_be_read_back_in_any_letter_case() {
        reads_its_own_wording(connect4::Notation::default());
        reads_its_own_wording(connect4::Notation::default().with_zero_based(true));
        reads_its_own_wording(boxes::Notation::default().with_zero_based(true));
        for naming in [Naming::Numbers, Naming::Dots, Naming::Sides, Naming::Lattice] {
            let mut notation = boxes::Notation::default();
            notation.naming = naming;
            reads_its_own_wording(notation);
        }
    }
}
