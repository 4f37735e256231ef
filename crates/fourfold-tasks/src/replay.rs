//! The Dots and Boxes task: who made each move, and the score.

use std::io::Read;

use fourfold::boxes::{Notation, Position};
use fourfold::{Game, ReadError, Reader, Record};
use fourfold_render::english::count;
use fourfold_render::json::to_json;
use fourfold_render::scores::status;
pub use fourfold_render::show::score;
use fourfold_render::style::plain;
use fourfold_render::{Describe, Draw};
use rand_pcg::Pcg64;
use serde::Serialize;

pub use super::replay_cases::Replay;
use super::{Task, check_line_count, plain_number, push_number, quoted, replay_cases};

/// A letter for each move, which says who made it.
pub fn movers(record: &Record<Position>) -> String {
    record.moves().iter().map(|&(player, _)| Position::player_id(player)).collect()
}

/// Appends the answer's two lines to `bytes`.
pub fn write_answer(record: &Record<Position>, bytes: &mut Vec<u8>) {
    bytes.extend(record.moves().iter().map(|&(player, _)| b'A' + player as u8));
    bytes.push(b'\n');

    let [a, b] = score(record.position());
    push_number(a, bytes);
    bytes.push(b' ');
    push_number(b, bytes);
    bytes.push(b'\n');
}

pub fn answer(record: &Record<Position>) -> String {
    let mut bytes = Vec::new();
    write_answer(record, &mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A note for the user if the game is unfinished.
pub fn note(record: &Record<Position>) -> Option<String> {
    let left = record.position().lines_left();
    if left == 0 {
        return None;
    }
    let size = record.position().size();
    let drawn = size.lines() - left;
    Some(format!("the game is unfinished, with {drawn} of the {} lines of {size} drawn", size.lines()))
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Replay"))]
pub struct ReplayJson {
    movers: String,
    score: [usize; 2],
    finished: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
}

pub fn json(record: &Record<Position>, explanation: Option<&str>) -> String {
    let position = record.position();
    to_json(&ReplayJson {
        movers: movers(record),
        score: score(position),
        finished: position.ending().is_some(),
        explanation: explanation.map(plain),
    })
}

/// The number of boxes that each move closed.
pub fn boxes_closed(record: &Record<Position>) -> Vec<usize> {
    let mut position = record.start().clone();
    let mut closed = Vec::new();
    for &(player, line) in record.moves() {
        let before = position.boxes(player);
        position.play(line).expect("a record's moves are legal");
        closed.push(position.boxes(player) - before);
    }
    closed
}

/// A sentence for each move that closed a box.
pub fn extra_turns(record: &Record<Position>, notation: &Notation) -> Vec<String> {
    let closed = boxes_closed(record);
    let mut sentences = Vec::new();
    for (index, &(player, line)) in record.moves().iter().enumerate() {
        if closed[index] == 0 {
            continue;
        }
        let number = index + 1;
        let then = if number == record.start().lines_left() { "ends the game" } else { "moves again" };
        sentences.push(format!(
            "Move {number} [{}]: {} closes {} and {then}.",
            notation.name(line),
            Position::player_id(player),
            count(closed[index], "box")
        ));
    }
    sentences
}

/// A picture of the last position, followed by the moves that closed a box and the state of the game.
pub fn explain(record: &Record<Position>, notation: &Notation) -> String {
    let sentences = extra_turns(record, notation);
    let turns = if sentences.is_empty() {
        "No move has closed a box, so the players alternate.".to_owned()
    } else {
        sentences.join("\n")
    };

    let position = record.position();
    let board = position.picture(notation, None);
    format!("{board}\n\n{turns}\n{}, on {}.", status(position, notation), position.size())
}

/// The index of the first letter in which two lists of movers differ.
fn first_difference(given: &str, right: &str) -> Option<usize> {
    given.bytes().zip(right.bytes()).position(|(given, right)| given != right)
}

/// Whether `line` is four plain numbers with single spaces between them.
fn is_plain_move(line: &str) -> bool {
    let words: Vec<&str> = line.split(' ').collect();
    words.len() == 4 && words.iter().all(|word| plain_number(word).is_some())
}

impl Replay {
    /// The move at `index`, as the input writes it.
    fn written_move(&self, index: usize) -> String {
        let (_, line) = self.record.moves()[index];
        if !self.reversed[index] {
            return line.to_string();
        }
        let [x1, y1, x2, y2] = line.ends();
        format!("{x2} {y2} {x1} {y1}")
    }

    fn find_error_in_movers(&self, given: &str) -> Option<String> {
        if let Some(other) = given.chars().find(|letter| !matches!(letter, 'A' | 'B')) {
            return Some(format!("the movers hold {}, and each must be A or B", quoted(&other.to_string())));
        }

        let right = movers(&self.record);
        if let Some(index) = first_difference(given, &right) {
            return Some(self.explain_mover(index));
        }
        if given.len() != right.len() {
            let named = count(given.len(), "mover");
            return Some(format!("the answer names {named}, but the record has {}", count(right.len(), "move")));
        }
        None
    }

    /// Says who made the move at `index`, and why.
    fn explain_mover(&self, index: usize) -> String {
        let (player, _) = self.record.moves()[index];
        let mover = Position::player_id(player);
        if index == 0 {
            return format!("move 1 was {mover}'s, because {mover} begins");
        }

        let closed = match boxes_closed(&self.record)[index - 1] {
            0 => "no box",
            1 => "a box",
            _ => "two boxes, which earns one extra turn",
        };
        format!("move {} was {mover}'s, because move {index} closed {closed}", index + 1)
    }

    fn find_error_in_score(&self, words: &[&str]) -> Option<String> {
        let [a, b] = score(self.record.position());
        let [first, second, rest @ ..] = words else {
            return Some(format!("the score is missing or cut short: it is {a} {b}"));
        };
        if plain_number(first) != Some(a) || plain_number(second) != Some(b) {
            let given = quoted(&format!("{first} {second}"));
            return Some(format!("the score is {a} {b}, but the answer says {given}"));
        }
        if let Some(extra) = rest.first() {
            return Some(format!("{} follows the score, and nothing should", quoted(extra)));
        }
        None
    }
}

impl Task for Replay {
    type Notation = Notation;
    type Subtask = ();

    fn standard() -> Notation {
        Notation::default()
    }

    fn read(notation: &Notation, reader: &mut Reader<impl Read>) -> Result<Self, ReadError> {
        notation.read_record(reader).map(Self::new)
    }

    fn validate(lines: &[&str]) -> Result<Self, String> {
        let first = lines.first().copied().unwrap_or_default();
        let Some(dots) = plain_number(first).filter(|dots| replay_cases::DOTS.contains(dots)) else {
            return Err(format!("line 1: {} is not a number from 3 to 10", quoted(first)));
        };
        let moves = 2 * dots * (dots - 1);
        let wanted_lines = 1 + moves;

        let game = &lines[..lines.len().min(wanted_lines)];
        for (line, number) in game.iter().zip(1..).skip(1) {
            if !is_plain_move(line) {
                let line = quoted(line);
                return Err(format!("line {number}: {line} is not four plain numbers separated by single spaces"));
            }
        }

        let record = game.join("\n").parse::<Record<Position>>().map_err(|error| error.to_string())?;
        check_line_count(lines, wanted_lines)?;
        let reversed =
            record.moves().iter().zip(&game[1..]).map(|((_, line), &text)| line.to_string() != text).collect();
        Ok(Self { record, reversed })
    }

    fn check_subtask(&self, _: ()) -> Result<(), String> {
        Ok(())
    }

    fn cases(count: usize, _: (), rng: &mut Pcg64) -> Vec<Self> {
        replay_cases::generate(count, rng)
    }

    fn simpler(&self, rng: &mut Pcg64) -> Vec<Self> {
        replay_cases::simpler(self, rng)
    }

    fn input(&self) -> String {
        let (dots, _) = self.record.position().size().in_dots();
        let mut text = format!("{dots}\n");
        for index in 0..self.record.moves().len() {
            text.push_str(&self.written_move(index));
            text.push('\n');
        }
        text
    }

    fn answer(&self) -> String {
        answer(&self.record)
    }

    /// Draws the board just before the first move whose mover is wrong, or else at the end.
    fn illustrate(&self, output: &str) -> String {
        let given = output.split_ascii_whitespace().next().unwrap_or_default();
        let draw = |record: &Record<Position>| record.position().picture(&Notation::default(), None);
        match first_difference(given, &movers(&self.record)) {
            None | Some(0) => format!("This is the board at the end of the game:\n{}", draw(&self.record)),
            Some(played) => format!(
                "This is the board after move {played}, which is `{}`:\n{}",
                self.written_move(played - 1),
                draw(&self.record.up_to(played))
            ),
        }
    }

    fn find_error(&self, words: &[&str]) -> Option<String> {
        let [given_movers, given_score @ ..] = words else {
            return Some("the answer is empty".to_owned());
        };
        // With no moves, the line of movers is empty and the score comes first.
        if self.record.moves().is_empty() {
            return self.find_error_in_score(words);
        }
        self.find_error_in_movers(given_movers).or_else(|| self.find_error_in_score(given_score))
    }
}
