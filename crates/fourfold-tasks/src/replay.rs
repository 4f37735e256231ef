//! The Dots and Boxes task: who made each move, and the score.

use std::io::Read;

use fourfold::boxes::{Notation, Position};
use fourfold::{Game, ReadError, Reader, Record};
use rand_pcg::Pcg64;
use serde::Serialize;

pub use super::replay_cases::Replay;
use super::{Task, count_lines, plain_number, push_number, quoted, replay_cases};
use fourfold_report::json::to_json;
use fourfold_report::pictures::boxes::picture;
pub use fourfold_report::show::score;
use fourfold_report::style::plain;
use fourfold_report::words::{Words, count, status};

pub fn movers(record: &Record<Position>) -> String {
    record.moves().iter().map(|&(player, _)| Notation::player(player)).collect()
}

pub fn write_answer(record: &Record<Position>, bytes: &mut Vec<u8>) {
    bytes.extend(record.moves().iter().map(|&(player, _)| b'A' + player as u8));
    for (separator, boxes) in [b'\n', b' '].into_iter().zip(score(record.position())) {
        bytes.push(separator);
        push_number(boxes, bytes);
    }
    bytes.push(b'\n');
}

pub fn answer(record: &Record<Position>) -> String {
    let mut bytes = Vec::new();
    write_answer(record, &mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A note for the user if the game is unfinished.
pub fn note(record: &Record<Position>) -> Option<String> {
    let (size, left) = (record.position().size(), record.position().lines_left());
    (left > 0).then(|| {
        format!("the game is unfinished, with {} of the {} lines of {size} drawn", size.lines() - left, size.lines())
    })
}

#[derive(Serialize)]
struct ReplayJson {
    movers: String,
    score: [usize; 2],
    finished: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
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
    let mut close = |&(player, line): &_| {
        let before = position.boxes(player);
        position.play(line).map_or(0, |()| position.boxes(player) - before)
    };
    record.moves().iter().map(&mut close).collect()
}

/// A sentence for each move that closed a box.
pub fn extra_turns(record: &Record<Position>, notation: &Notation) -> Vec<String> {
    let last = record.start().lines_left();
    let closing = record.moves().iter().zip(boxes_closed(record)).zip(1..).filter(|&((_, closed), _)| closed > 0);
    closing
        .map(|((&(player, line), closed), number)| {
            let then = if number == last { "ends the game" } else { "moves again" };
            format!(
                "Move {number} [{}]: {} closes {} and {then}.",
                notation.name(line),
                Notation::player(player),
                count(closed, "box")
            )
        })
        .collect()
}

pub fn explain(record: &Record<Position>, notation: &Notation) -> String {
    let (position, turns) = (record.position(), extra_turns(record, notation));
    let turns = if turns.is_empty() {
        "No move has closed a box, so the players alternate.".to_owned()
    } else {
        turns.join("\n")
    };
    format!(
        "{}\n\n{turns}\n{}, on {}.",
        picture(position, notation, None),
        status::<Notation>(position),
        position.size()
    )
}

/// The index of the first letter in which two lists of movers differ.
fn first_difference(given: &str, right: &str) -> Option<usize> {
    given.bytes().zip(right.bytes()).position(|(given, right)| given != right)
}

impl Replay {
    fn new(record: Record<Position>) -> Self {
        Self { reversed: vec![false; record.moves().len()], record }
    }

    fn find_error_in_movers(&self, given: &str) -> Option<String> {
        let (right, closed) = (movers(&self.record), boxes_closed(&self.record));
        if let Some(other) = given.chars().find(|c| !matches!(c, 'A' | 'B')) {
            return Some(format!("the movers hold {}, and each must be A or B", quoted(&other.to_string())));
        }
        let Some(index) = first_difference(given, &right) else {
            return (given.len() != right.len()).then(|| {
                format!(
                    "the answer names {}, but the record has {}",
                    count(given.len(), "mover"),
                    count(right.len(), "move")
                )
            });
        };
        let because = match index.checked_sub(1).map(|before| closed[before]) {
            None => format!("{} begins", &right[..1]),
            Some(0) => format!("move {index} closed no box"),
            Some(1) => format!("move {index} closed a box"),
            Some(_) => format!("move {index} closed two boxes, which earns one extra turn"),
        };
        Some(format!("move {} was {}'s, because {because}", index + 1, &right[index..=index]))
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
        let dots = plain_number(first).filter(|dots| replay_cases::DOTS.contains(dots));
        let moves = dots
            .map(|dots| 2 * dots * (dots - 1))
            .ok_or_else(|| format!("line 1: {} is not a number from 3 to 10", quoted(first)))?;
        let is_move = |line: &&str| line.split(' ').map(|word| plain_number(word).is_some()).eq([true; 4]);
        if let Some(at) = lines[1..].iter().take(moves).position(|line| !is_move(line)) {
            return Err(format!(
                "line {}: {} is not four plain numbers separated by single spaces",
                at + 2,
                quoted(lines[at + 1])
            ));
        }
        let game = lines[..lines.len().min(moves + 1)].join("\n");
        let record = game.parse::<Record<Position>>().map_err(|error| error.to_string())?;
        count_lines(lines, moves + 1).map(|()| Self::new(record))
    }

    fn check_subtask(&self, (): ()) -> Result<(), String> {
        Ok(())
    }

    fn cases(count: usize, (): (), rng: &mut Pcg64) -> Vec<Self> {
        replay_cases::generate(count, rng)
    }

    fn simpler(&self, rng: &mut Pcg64) -> Vec<Self> {
        replay_cases::simpler(self, rng)
    }

    fn input(&self) -> String {
        let mut text = format!("{}\n", self.record.position().size().in_dots().0);
        for (&(_, line), &reversed) in self.record.moves().iter().zip(&self.reversed) {
            let [x1, y1, x2, y2] = line.ends();
            text += &if reversed { format!("{x2} {y2} {x1} {y1}\n") } else { format!("{line}\n") };
        }
        text
    }

    fn answer(&self) -> String {
        answer(&self.record)
    }

    /// Draws the board just before the first move whose mover is wrong, or else at the end.
    fn illustrate(&self, output: &str) -> String {
        let given = output.split_ascii_whitespace().next().unwrap_or_default();
        let wrong_mover = first_difference(given, &movers(&self.record)).filter(|&index| index > 0);
        let played = self.record.up_to(wrong_mover.unwrap_or(usize::MAX));
        let caption = match wrong_mover.and_then(|count| Some((count, self.input().lines().nth(count)?.to_owned()))) {
            Some((count, line)) => format!("This is the board after move {count}, which is `{line}`:"),
            None => "This is the board at the end of the game:".to_owned(),
        };
        format!("{caption}\n{}", picture(played.position(), &Notation::default(), None))
    }

    fn find_error(&self, words: &[&str]) -> Option<String> {
        let (given, rest) = match words {
            [] => return Some("the answer is empty".to_owned()),
            _ if self.record.moves().is_empty() => ("", words),
            [given, rest @ ..] => (*given, rest),
        };
        let [a, b] = score(self.record.position());
        self.find_error_in_movers(given).or_else(|| match rest {
            [] | [_] => Some(format!("the score is missing or cut short: it is {a} {b}")),
            [first, second, ..] if (plain_number(first), plain_number(second)) != (Some(a), Some(b)) => {
                Some(format!("the score is {a} {b}, but the answer says {}", quoted(&format!("{first} {second}"))))
            }
            [_, _] => None,
            [_, _, extra, ..] => Some(format!("{} follows the score, and nothing should", quoted(extra))),
        })
    }
}
