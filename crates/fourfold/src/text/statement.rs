//! A statement is a line that seems to say something about the position, but is no caption: `Connect Four 5x4`, or
//! `Blue goes first`. To skip it could give a wrong answer, and to interpret it would be a guess, so it is refused.

use crate::rules::dimensions;
use crate::rules::grid_size::LIMIT;

const SIZE_WORDS: &[&str] =
    &["boxes", "cells", "cols", "columns", "dots", "height", "high", "rows", "size", "tall", "wide", "width"];
const NUMBER_WORDS: &[&str] = &["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const NUMBERING_WORDS: &[&str] = &["counted", "counting", "indexed", "indexing", "numbered", "numbering", "origin"];
const LAYOUT_WORDS: &[&str] = &[
    "bottom",
    "flipped",
    "inverted",
    "mirrored",
    "reverse",
    "reversed",
    "rotated",
    "sideways",
    "transposed",
    "upside",
];
const PLAYER_WORDS: &[&str] = &[
    "black", "blue", "crosses", "green", "noughts", "o", "p1", "p2", "player", "players", "red", "white", "x", "yellow",
];
const TURN_WORDS: &[&str] =
    &["began", "begins", "goes", "moved", "mover", "opens", "plays", "started", "starter", "starts", "went"];

/// What a statement seems to be about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    /// The two sides are given if they are written as in `5x4`.
    Size(Option<(usize, usize)>),
    Numbering,
    Layout,
    Symbols,
    /// How many in a row win.
    Rules,
    /// A player, or whose turn it is.
    Turn,
}

impl Topic {
    pub fn of(text: &str) -> Option<Self> {
        // A `×` from an old editor arrives as a replacement character.
        let text = text.to_lowercase().replace("dots and boxes", "").replace(['×', char::REPLACEMENT_CHARACTER], "x");
        let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let has = |listed: &[&str]| words.iter().any(|word| listed.contains(word));
        let has_phrase = |begins_one: fn(&[&str]) -> bool| (0..words.len()).any(|at| begins_one(&words[at..]));

        if let Some(sides) = sides_in(&text) {
            Some(Self::Size(Some(sides)))
        } else if has(NUMBERING_WORDS) || has_phrase(states_numbering) {
            Some(Self::Numbering)
        } else if has(LAYOUT_WORDS) || has_phrase(states_layout) {
            Some(Self::Layout)
        } else if (has(SIZE_WORDS) && has_count(&words)) || has_two_sides(&text) || has_phrase(states_side) {
            Some(Self::Size(None))
        } else if has(&["symbols", "legend"]) {
            Some(Self::Symbols)
        } else if has_phrase(states_other_rules) {
            Some(Self::Rules)
        } else if has(PLAYER_WORDS) || has(TURN_WORDS) || has_phrase(states_turn) || text.contains(['🔴', '🔵', '🟡'])
        {
            Some(Self::Turn)
        } else {
            None
        }
    }

    /// It completes the sentence "this line seems to state …".
    pub fn name(self) -> &'static str {
        match self {
            Self::Size(_) => "a size",
            Self::Numbering => "a numbering",
            Self::Layout => "a layout",
            Self::Symbols => "symbols",
            Self::Rules => "other rules",
            Self::Turn => "a player or a turn",
        }
    }
}

/// Whether the word is a size, such as `7x6`.
pub(crate) fn is_size(word: &str) -> bool {
    word.contains(['x', 'X', '×']) && dimensions(word, "7x6").is_ok()
}

fn side(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|side| (1..=LIMIT).contains(side))
}

/// The first two numbers that are joined as in `5x4`, `5 * 4` or `5-by-4`.
fn sides_in(text: &str) -> Option<(usize, usize)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_padding = |c: char| c.is_whitespace() || c == '-';
    let mut joints = text.match_indices(['x', '*']).chain(text.match_indices("by"));
    joints.find_map(|(at, joint)| {
        let before = text[..at].trim_end_matches(is_padding).rsplit(|c| !is_digit(c)).next()?;
        let after = text[at + joint.len()..].trim_start_matches(is_padding).split(|c| !is_digit(c)).next()?;
        side(before).zip(side(after))
    })
}

/// Whether the only numbers are two that stand together, as in `Board 8 7`.
fn has_two_sides(text: &str) -> bool {
    let words: Vec<&str> = text.split([' ', '\t', ',', '(', ')', '[', ']']).filter(|word| !word.is_empty()).collect();
    let numbers = words.iter().filter(|word| word.parse::<usize>().is_ok()).count();
    numbers == 2 && words.windows(2).any(|pair| side(pair[0]).is_some() && side(pair[1]).is_some())
}

fn has_count(words: &[&str]) -> bool {
    let is_count = |word: &str| word.parse::<usize>().is_ok() || NUMBER_WORDS.contains(&word);
    (0..words.len()).any(|at| is_count(words[at]) && !words[..at].ends_with(&["connect"]))
}

fn states_side(words: &[&str]) -> bool {
    matches!(words, ["n" | "nx" | "ny", count, ..] if side(count).is_some())
}

fn states_numbering(words: &[&str]) -> bool {
    matches!(
        words,
        ["0" | "1" | "zero" | "one", "based" | "index", ..]
            | ["from" | "at" | "base" | "is", "0" | "zero", ..]
            | ["column" | "columns" | "cols" | "dots", "0", ..]
            | ["zerobased", ..]
    )
}

fn states_layout(words: &[&str]) -> bool {
    matches!(
        words,
        ["row" | "rows" | "column" | "columns", "major" | "wise" | "up" | "down" | "first", ..]
            | ["by", "row" | "rows" | "column" | "columns", ..]
            | ["row", "col" | "column", ..]
    )
}

fn states_other_rules(words: &[&str]) -> bool {
    let is_other = |count: &str| matches!(count, "3" | "5" | "6" | "three" | "five" | "six");
    match *words {
        ["connect", count, ..] | [count, "in", "a", "row", ..] => is_other(count),
        _ => false,
    }
}

fn states_turn(words: &[&str]) -> bool {
    let is_number = |word: &str| word.parse::<usize>().is_ok();
    match *words {
        // `Turn 5` only counts the moves.
        ["turn", count, ..] => return !is_number(count),
        ["a", first, "b", second, ..] => return is_number(first) && is_number(second),
        _ => {}
    }
    matches!(
        words,
        ["to", "move" | "play" | "go" | "start" | "begin" | "drop", ..]
            | ["is" | "go" | "move" | "moves" | "moved" | "play" | "played", "first" | "second" | "next" | "last", ..]
            | ["b" | "r" | "y", "first" | "next" | "moves" | "move" | "to" | "s", ..]
            | ["a", "first" | "next"]
            | ["a", "to" | "moves" | "s", ..]
            | ["first" | "next" | "start" | "move" | "moves" | "side", "a" | "b" | "r" | "y"]
            | ["on", "move", ..]
            | ["turn"]
    )
}
