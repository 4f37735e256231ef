//! A caption is a line that says what a board or a move list cannot, such as `Blue to move, on 5x4 cells`.

use super::statement::{self, Topic};
use super::{AnyLines, TextLine, is_blank};
use crate::rules::dimensions;

const LONGEST: usize = 200;
const MOST_WORDS: usize = 30;

/// What a size or a numbering counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Cells,
    Dots,
    Boxes,
}

/// One thing that a caption says. The names in it are as they were written, and the game looks them up.
#[derive(Clone, Copy)]
pub(crate) enum Phrase<'a> {
    /// A size without a unit is in the unit that the game's records use.
    Size((usize, usize), Option<Unit>),
    ToMove(&'a str),
    MovedLast(&'a str),
    /// How many boxes a player has, as in `A 3`.
    Tally(&'a str, usize),
    FromZero(Unit),
    Symbols(&'a str),
    Order(&'a str, &'a str),
    /// How the game ended, which the board shows too.
    Ending,
}

pub(crate) struct Caption<'a> {
    pub phrases: Vec<Phrase<'a>>,
    /// The line has harmless words too, as in `Problem 3: Blue to move`.
    pub has_title: bool,
}

impl<'a> Caption<'a> {
    /// Reads the line as a caption, if it is one.
    pub fn of(line: TextLine<'a>) -> Option<Self> {
        let has_word = line.data.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic));
        if line.data.len() > LONGEST || !has_word || line.words().nth(MOST_WORDS).is_some() {
            return None;
        }

        let (text, symbols) = split_off_symbols(line.data);
        let written = words(text);
        let lower: Vec<String> = written.iter().map(|word| word.to_lowercase()).collect();
        let lower: Vec<&str> = lower.iter().map(String::as_str).collect();
        let mut phrases: Vec<Phrase<'a>> = symbols.map(Phrase::Symbols).into_iter().collect();
        let mut others = Vec::new();
        let mut at = 0;
        while at < written.len() {
            if let Some((phrase, length)) = phrase(&lower[at..], &written[at..], text.contains(':')) {
                phrases.push(phrase);
                at += length;
            } else {
                others.push(lower[at]);
                at += 1;
            }
        }

        let says_something = phrases.iter().any(|phrase| !matches!(phrase, Phrase::Tally(..)));
        let is_hedged =
            others.iter().any(|word| matches!(*word, "not" | "t" | "never" | "if" | "or" | "was" | "after"));
        if !says_something || is_hedged || Topic::of(&others.join(" ")).is_some() {
            return None;
        }
        let has_title = others.iter().any(|word| !matches!(*word, "on" | "with" | "connect" | "four"));
        Some(Self { phrases, has_title })
    }
}

/// Whether the line at `index` gives the turn of the board above: it touches that board, and is set apart from the next.
pub(crate) fn is_turn_of_board_above(lines: &mut AnyLines<'_>, index: usize) -> bool {
    let line = lines.line(index);
    let is_turn = |phrase: &Phrase<'_>| matches!(phrase, Phrase::ToMove(_) | Phrase::MovedLast(_));
    line.gap == 0
        && Caption::of(line).is_some_and(|caption| !caption.has_title && caption.phrases.iter().all(is_turn))
        && lines.peek(index + 1).is_none_or(|next| next.gap > 0)
}

/// Symbols may be any marks, so they run to the end of the line.
fn split_off_symbols(data: &str) -> (&str, Option<&str>) {
    const LABEL: &str = "symbols";
    match data.to_ascii_lowercase().find(LABEL) {
        Some(at) if data[at..].contains(',') => {
            let symbols = &data[at + LABEL.len()..];
            (&data[..at], Some(symbols.strip_prefix(':').unwrap_or(symbols).trim_matches(is_blank)))
        }
        _ => (data, None),
    }
}

/// The words between blanks and punctuation. The player `-1` keeps its sign.
fn words(text: &str) -> Vec<&str> {
    let is_between = |c: char| is_blank(c) || (c.is_ascii_punctuation() && c != '-') || matches!(c, '’' | '–' | '—');
    let pieces = text.split(is_between).flat_map(|word| word.split(move |c| c == '-' && word != "-1"));
    pieces.filter(|word| !word.is_empty()).collect()
}

fn unit(word: &str) -> Option<Unit> {
    match word {
        "cells" => Some(Unit::Cells),
        "dots" => Some(Unit::Dots),
        "boxes" => Some(Unit::Boxes),
        _ => None,
    }
}

fn size(word: &str) -> Option<(usize, usize)> {
    if statement::is_size(word) { dimensions(word, "7x6").ok() } else { None }
}

/// The phrase that `words` begins with, and how many words it has. `written` has them in their own letter case.
fn phrase<'a>(words: &[&str], written: &[&'a str], has_colon: bool) -> Option<(Phrase<'a>, usize)> {
    if let Some(found) = phrase_about_player(words, written, has_colon) {
        return Some(found);
    }
    match *words {
        ["columns", "from", "0", ..] => Some((Phrase::FromZero(Unit::Cells), 3)),
        ["dots", "from", "0", ..] => Some((Phrase::FromZero(Unit::Dots), 3)),
        ["order", "rows" | "columns", "up" | "down", ..] => Some((Phrase::Order(written[1], written[2]), 3)),
        ["the", "game", "is", "drawn", ..] => Some((Phrase::Ending, 4)),
        ["size", sides, word, ..] if unit(word).is_some() => Some((Phrase::Size(size(sides)?, unit(word)), 3)),
        ["size", sides, ..] => Some((Phrase::Size(size(sides)?, None), 2)),
        ["a" | "b", boxes, ..] => Some((Phrase::Tally(written[0], boxes.parse().ok()?), 2)),
        [sides, word, ..] => Some((Phrase::Size(size(sides)?, Some(unit(word)?)), 2)),
        _ => None,
    }
}

fn phrase_about_player<'a>(words: &[&str], written: &[&'a str], has_colon: bool) -> Option<(Phrase<'a>, usize)> {
    let is_number = |word: &str| word.parse::<i32>().is_ok();
    let to_move = |name: usize, length: usize| Some((Phrase::ToMove(written[name]), length));
    match *words {
        ["turn" | "move", count, "player", _, ..] if is_number(count) => to_move(3, 4),
        [_, "to", "move" | "play", ..] | [_, "s", "turn" | "move", ..] => to_move(0, 3),
        ["to", "move" | "play", _, ..] | ["current" | "next" | "turn", "player", _, ..] => to_move(2, 3),
        ["turn", name, ..] if !is_number(name) => to_move(1, 2),
        ["mover" | "next", _] if has_colon => to_move(1, 2),
        [_, "moved", "last", ..] => Some((Phrase::MovedLast(written[0]), 3)),
        [_, "has", "won", ..] => Some((Phrase::Ending, 3)),
        ["player", name, ..] if is_number(name) => {
            let (phrase, length) = phrase_about_player(&words[1..], &written[1..], has_colon)?;
            Some((phrase, length + 1))
        }
        _ => None,
    }
}
