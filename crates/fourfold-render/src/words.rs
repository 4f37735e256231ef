//! Scores and states in words.

use fourfold::boxes::{self, Line};
use fourfold::connect4::{self, Column};
use fourfold::{Bounds, Ending, Game, Outcome, Player};

use crate::format::{Format, Move};

/// How a game ends with best play.
pub enum Margin {
    /// Connect Four is drawn.
    FullBoard,
    /// The winner needs this many more moves of its own to make four.
    Moves(usize),
    /// The winner's boxes and the loser's.
    Boxes(usize, usize),
}

/// What a game calls its players, moves and results.
pub trait Words: Format {
    const NAMES: [&str; 2];

    /// Names moves within a sentence, as in `column 4` or `column 3 or 5`.
    fn phrase(&self, choices: &[Move<Self>]) -> String;
    /// How the game ends if the mover scores `score`.
    fn margin(position: &Self::Position, score: i32) -> Margin;
    /// Each player's score so far, where the game has one.
    fn score(position: &Self::Position) -> Option<[usize; 2]>;

    /// The score so far in words, such as `A 1, B 2`.
    fn tally(position: &Self::Position) -> Option<String> {
        let [first, second] = Self::NAMES;
        Self::score(position).map(|[a, b]| format!("{first} {a}, {second} {b}"))
    }

    /// A move's name for use in a list. A name that contains spaces is put in brackets.
    fn listed(&self, choice: Move<Self>) -> String {
        let label = self.label(choice);
        if label.contains(' ') { format!("[{label}]") } else { label }
    }

    /// Moves to choose between: `3`, `3 or 5`, `3, 4 or 5`.
    fn alternatives(&self, choices: &[Move<Self>]) -> String {
        joined(&choices.iter().map(|&choice| self.listed(choice)).collect::<Vec<_>>(), "or")
    }

    fn player(player: Player) -> &'static str {
        Self::NAMES[player as usize]
    }
}

impl Words for connect4::Notation {
    const NAMES: [&str; 2] = ["Red", "Blue"];

    fn phrase(&self, columns: &[Column]) -> String {
        format!("column {}", self.alternatives(columns))
    }

    fn margin(position: &connect4::Position, score: i32) -> Margin {
        let winners_turns = (position.empty_cells() + usize::from(score > 0)) / 2;
        match score {
            0 => Margin::FullBoard,
            _ => Margin::Moves((winners_turns + 1).saturating_sub(score.unsigned_abs() as usize)),
        }
    }

    fn score(_: &connect4::Position) -> Option<[usize; 2]> {
        None
    }
}

impl Words for boxes::Notation {
    const NAMES: [&str; 2] = ["A", "B"];

    fn phrase(&self, lines: &[Line]) -> String {
        format!("line {}", self.alternatives(lines))
    }

    /// Dozens of lines can be equally good, so a long list ends with `or one of 2 other lines`.
    fn alternatives(&self, lines: &[Line]) -> String {
        const MOST: usize = 4;
        let mut names: Vec<_> = lines.iter().map(|&line| self.listed(line)).collect();
        if names.len() <= MOST {
            return joined(&names, "or");
        }
        let others = names.split_off(MOST - 1).len();
        format!("{}, or one of {others} other lines", names.join(", "))
    }

    fn margin(position: &boxes::Position, score: i32) -> Margin {
        let (across, down) = position.size().in_boxes();
        let (boxes, margin) = (across * down, score.unsigned_abs() as usize);
        Margin::Boxes((boxes + margin) / 2, boxes.saturating_sub(margin) / 2)
    }

    fn score(position: &boxes::Position) -> Option<[usize; 2]> {
        Some([Player::First, Player::Second].map(|player| position.boxes(player)))
    }
}

/// A number with its noun in the singular or plural: `1 move`, `2 moves`, `2 boxes`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ies"),
        _ => format!("{number} {noun}{}", if noun.ends_with('x') { "es" } else { "s" }),
    }
}

fn joined(items: &[String], conjunction: &str) -> String {
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Joins items: `3`, `3 and 5`, `3, 4 and 5`.
pub fn all_of(items: impl Iterator<Item = String>) -> String {
    joined(&items.collect::<Vec<_>>(), "and")
}

pub fn one_sentence_per_line(text: &str) -> String {
    text.replace(". ", ".\n")
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_uppercase().chain(chars).collect()).unwrap_or_default()
}

pub fn signed(score: i32) -> String {
    if score > 0 { format!("+{score}") } else { score.to_string() }
}

/// A score in at most four characters: the number, or else the outcome, or else `?`.
pub fn value(bounds: Bounds) -> String {
    bounds.score().map_or_else(|| outcome(bounds), signed)
}

/// `win`, `draw`, `loss` or `?`.
pub fn outcome(bounds: Bounds) -> String {
    bounds.outcome().map_or_else(|| "?".to_owned(), |outcome| outcome.to_string())
}

/// What a move with these bounds does for its player: `wins in 3`, `draws`, `loses 6-3`, or just `wins`.
pub fn achievement<N: Words>(position: &N::Position, bounds: Bounds) -> Option<String> {
    let verb = match bounds.outcome()? {
        Outcome::Win => "wins",
        Outcome::Draw => return Some("draws".to_owned()),
        Outcome::Loss => "loses",
    };
    Some(match bounds.score().map(|score| N::margin(position, score)) {
        Some(Margin::Moves(moves)) => format!("{verb} in {moves}"),
        Some(Margin::Boxes(more, fewer)) => format!("{verb} {more}-{fewer}"),
        Some(Margin::FullBoard) | None => verb.to_owned(),
    })
}

/// How many moves the winner needs to make four, if that is proven and the game is won in that way.
pub fn horizon<N: Words>(position: &N::Position, bounds: Bounds) -> Option<usize> {
    if let Margin::Moves(moves) = N::margin(position, bounds.score()?) { Some(moves) } else { None }
}

/// The state of the game, such as `Red to move`, `B to move (A 1, B 2)` or `Blue has won`.
pub fn status<N: Words>(position: &N::Position) -> String {
    let state = match position.ending() {
        None => format!("{} to move", N::player(position.to_move())),
        Some(Ending::Won(winner)) => format!("{} has won", N::player(winner)),
        Some(Ending::Draw) => "The game is drawn".to_owned(),
    };
    N::tally(position).map_or(state.clone(), |tally| format!("{state} ({tally})"))
}

/// The result if the mover scores `score`, such as `Red wins in 21 moves`, `B wins 6-3` or `a draw`.
pub fn result<N: Words>(position: &N::Position, score: i32) -> String {
    let who = match score {
        0 => "a draw".to_owned(),
        1.. => format!("{} wins", N::player(position.to_move())),
        _ => format!("{} wins", N::player(!position.to_move())),
    };
    match N::margin(position, score) {
        Margin::FullBoard => who,
        Margin::Moves(moves) => format!("{who} in {}", count(moves, "move")),
        Margin::Boxes(more, fewer) => format!("{who} {more}-{fewer}"),
    }
}

/// What is proven about a game that is not over, as a sentence without its full stop.
pub fn proven<N: Words>(position: &N::Position, bounds: Bounds) -> String {
    let (lower, upper) = (bounds.lower(), bounds.upper());
    match (bounds.score(), bounds.outcome()) {
        (Some(0), _) => format!("The game is {}", result::<N>(position, 0)),
        (Some(score), _) => result::<N>(position, score),
        (None, Some(outcome)) => {
            format!("{} or better", result::<N>(position, if outcome == Outcome::Win { lower } else { upper }))
        }
        (None, None) if lower == 0 => {
            format!("{} has at least a draw; the rest is not proven", N::player(position.to_move()))
        }
        (None, None) if upper == 0 => {
            format!("{} has at least a draw; the rest is not proven", N::player(!position.to_move()))
        }
        (None, None) => "The result is not proven".to_owned(),
    }
}
