//! Each game's positions and moves in the Universal Game Interface.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use fourfold::connect4::{Column, Size};
use fourfold::{ReadError, boxes, connect4};
use fourfold_render::{Describe, GameNotation};
use fourfold_training::actions::Actions;

/// How many characters of a word from another program are quoted in a message.
pub const LONGEST_QUOTED_WORD: usize = 20;
/// The same limit for a command, or for a part of one that may have several words.
pub const LONGEST_QUOTED_COMMAND: usize = 40;

pub fn centipoints(score: i32) -> String {
    format!("cp {}", 100 * score)
}

/// A game that an engine can play.
pub trait Ugi: Describe + Actions {
    /// How long the computer thinks about a move by default.
    const THINKING_TIME: Duration;

    /// Whether every move of a game on this board can be proven in the end, if perhaps only after hours.
    fn can_be_reviewed_in_full(&self) -> bool;
    /// Parses a move as `GameNotation::word` writes it, or in another common form.
    fn parse_word(&self, notation: Self::Notation, word: &str) -> Result<Self::Move>;
    /// Whether `word` is a bare number that is counted from 1, although its writer may have counted from 0.
    fn may_be_off_by_one(_notation: Self::Notation, _word: &str) -> bool {
        false
    }
    /// The arguments of the `position` command for an empty board of this size.
    fn ugi_start(&self) -> String;
    fn parse_fen(fen: &str) -> Result<Self>;
    /// What follows `score` in an `info` line, for an exact score.
    fn ugi_score(&self, score: i32) -> String {
        centipoints(score)
    }
}

impl Ugi for connect4::Position {
    const THINKING_TIME: Duration = Duration::from_secs(10);

    fn can_be_reviewed_in_full(&self) -> bool {
        const MOST_CELLS: usize = 64;
        self.empty_cells() <= MOST_CELLS
    }

    /// Ignores the row in a move such as `d1`, since bots differ in what they put there.
    fn parse_word(&self, mut notation: Self::Notation, word: &str) -> Result<Column> {
        let letter = word.trim_end_matches(|c: char| c.is_ascii_digit());
        Ok(notation.parse_move(self, if letter.len() == 1 { letter } else { word })?)
    }

    fn may_be_off_by_one(notation: Self::Notation, word: &str) -> bool {
        !notation.zero_based && word.parse::<usize>().is_ok()
    }

    /// Reports a win or a loss as `mate N`, where N is its distance in plies.
    fn ugi_score(&self, score: i32) -> String {
        if score == 0 {
            return centipoints(0);
        }

        // A score is one more than the number of moves that the winner has to spare.
        let empties = self.empty_cells() as i32;
        if score > 0 {
            let own_moves = (empties + 1) / 2 + 1 - score;
            format!("mate {}", 2 * own_moves - 1)
        } else {
            let opponents_moves = empties / 2 + 1 + score;
            format!("mate {}", -2 * opponents_moves)
        }
    }

    fn ugi_start(&self) -> String {
        match self.grid().size() {
            Size::STANDARD => "startpos".to_owned(),
            size => format!("fen {} r", vec![size.width().to_string(); size.height()].join("/")),
        }
    }

    fn parse_fen(fen: &str) -> Result<connect4::Position> {
        ensure!(!fen.is_empty(), "the FEN is empty");
        format!("fen {fen}").parse().map_err(|error: ReadError| anyhow!("{}", error.message()))
    }
}

impl Ugi for boxes::Position {
    const THINKING_TIME: Duration = Duration::from_secs(2);

    fn can_be_reviewed_in_full(&self) -> bool {
        const MOST_LINES: usize = 49;
        self.lines_left() <= MOST_LINES
    }

    fn parse_word(&self, mut notation: Self::Notation, word: &str) -> Result<boxes::Line> {
        Ok(notation.parse_move(self, word)?)
    }

    fn ugi_start(&self) -> String {
        match self.size().in_dots() {
            dots if dots == boxes::Size::USUAL.in_dots() => "startpos".to_owned(),
            (across, down) => format!("fen {across}x{down}"),
        }
    }

    fn parse_fen(fen: &str) -> Result<boxes::Position> {
        Ok(boxes::Position::new(fen.parse()?))
    }
}
