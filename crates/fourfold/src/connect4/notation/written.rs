//! Splits a line into the cells that are written on it.

use std::collections::BTreeSet;

use super::Notation;
use super::symbols::{self, Cell, number};
use crate::rules::grid_size::LIMIT;
use crate::text::{BARS, TextLine, is_blank};

/// A line's cells are read up to this many, which is more than the largest board has.
const MOST_CELLS: usize = 2 * LIMIT * LIMIT;

/// One cell as the input writes it.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    /// This is `None` if the text is not a known symbol.
    pub cell: Option<Cell>,
    pub text: &'a str,
}

impl<'a> Written<'a> {
    pub fn new(notation: &Notation, text: &'a str) -> Self {
        Self { cell: symbols::cell(notation.symbols.as_ref(), text), text }
    }

    /// For a notation whose symbols are in lower case.
    pub fn in_any_case(notation: &Notation, text: &'a str) -> Self {
        Self { cell: symbols::cell(notation.symbols.as_ref(), &text.to_ascii_lowercase()), text }
    }
}

pub(super) fn known(cells: &[Written<'_>]) -> usize {
    cells.iter().filter(|written| written.cell.is_some()).count()
}

/// How many different texts there are.
pub(super) fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.take(MOST_CELLS).collect::<BTreeSet<_>>().len()
}

/// The words of a line, without those that NumPy and PyTorch print around an array.
pub(super) fn values<'a>(line: TextLine<'a>) -> impl Iterator<Item = &'a str> + Clone {
    let is_wrapper = |word: &str| {
        let starts = ["np.", "numpy.", "torch.", "dtype="];
        word.len() > 3 && (matches!(word, "array" | "tensor") || starts.iter().any(|start| word.starts_with(start)))
    };
    let mut is_in_shape = false;
    line.words().filter(move |word| {
        is_in_shape = word.starts_with("shape=") || (is_in_shape && word.parse::<usize>().is_ok());
        !is_in_shape && !is_wrapper(word)
    })
}

/// Whether most of the line's words are cells that are written as numbers, so that each word is one cell.
pub(super) fn is_numeric(notation: &Notation, line: TextLine<'_>) -> bool {
    if !line.data.bytes().any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let is_cell = |word| number(word).is_some() && Written::new(notation, word).cell.is_some();
    values(line).map(|word| if is_cell(word) { 1 } else { -1 }).sum::<i32>() > 0
}

pub(super) fn cells_of<'a>(notation: &Notation, line: TextLine<'a>) -> Vec<Written<'a>> {
    let written = |text| Written::new(notation, text);
    if let Some(cells) = with_blanks(notation, line) {
        cells.into_iter().take(MOST_CELLS).map(written).collect()
    } else if is_numeric(notation, line) {
        values(line).take(MOST_CELLS).map(|word| written(with_brackets(line, word))).collect()
    } else if line.data.contains("-1") && values(line).count() >= notation.row_length() {
        // Between spaces, `-1` is one disc, and not an empty cell and a disc.
        values(line).take(MOST_CELLS).map(written).collect()
    } else {
        values(line).flat_map(|word| symbols_in(notation, word)).take(MOST_CELLS).map(written).collect()
    }
}

/// A spreadsheet's `(1)` is -1, unlike NumPy's `np.int64(1)`, so its brackets are part of the word.
fn with_brackets<'a>(line: TextLine<'a>, word: &'a str) -> &'a str {
    let (before, after) = line.around(word);
    match before.strip_suffix('(') {
        Some(outside) if word == "1" && after.starts_with(')') && !outside.ends_with(char::is_alphanumeric) => {
            &line.data[outside.len()..][.."(1)".len()]
        }
        _ => word,
    }
}

/// Splits a word into the notation's symbols, and single characters.
fn symbols_in<'a>(notation: &Notation, word: &'a str) -> impl Iterator<Item = &'a str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let character = rest.chars().next()?.len_utf8();
        let names = notation.symbols.iter().flat_map(|symbols| symbols.names());
        let length = names.filter(|name| rest.starts_with(name)).map(str::len).fold(character, usize::max);
        let symbol = &rest[..length];
        rest = &rest[length..];
        Some(symbol)
    })
}

/// The cells of a line that leaves empty cells blank, such as `| X |   |`, `[X][ ]`, `['X', ' ']` or `|X O  |`.
fn with_blanks<'a>(notation: &Notation, line: TextLine<'a>) -> Option<Vec<&'a str>> {
    let kinds_of_wall: [&[char]; 3] = [&BARS, &['\'', '"'], &['[', ']']];
    let walls = kinds_of_wall.into_iter().find(|&walls| line.data.contains(walls))?;
    let (_, inside) = line.data.split_once(walls)?;
    let (inside, _) = inside.rsplit_once(walls)?;
    let cells: Vec<&str> = if walls != BARS {
        // Each cell has two walls of its own.
        inside.split(walls).step_by(2).collect()
    } else if inside.contains(walls) {
        inside.split(walls).collect()
    } else {
        evenly_spaced(inside, notation.row_length())?
    };

    let cells: Vec<&str> = cells.into_iter().map(|cell| cell.trim_matches(is_blank)).collect();
    let are_symbols = || cells.iter().all(|cell| Written::new(notation, cell).cell.is_some());
    let has_every_word = || cells.concat().chars().eq(line.words().flat_map(str::chars));
    if cells.len() >= notation.row_length().min(2) && cells.contains(&"") && are_symbols() && has_every_word() {
        Some(cells)
    } else {
        None
    }
}

/// With no walls between the cells, only the spacing shows where the `count` of them are.
fn evenly_spaced(text: &str, count: usize) -> Option<Vec<&str>> {
    let length = text.chars().count();
    let spacings = [(0, 1), (0, 2), (1, 2)];
    let (margin, pitch) =
        spacings.into_iter().find(|(margin, pitch)| length == 2 * margin + pitch * (count - 1) + 1)?;
    Some(text.split_inclusive(|_| true).skip(margin).step_by(pitch).collect())
}

/// Whether `b` means blank in these `words`, as in the UCI data set. It could also mean Blue, who then has no need of
/// `o` and cannot have most cells. A format that `expects_it` needs no such sign.
pub(super) fn b_is_blank(notation: &Notation, words: &[&str], expects_it: bool) -> bool {
    let count = |symbol| words.iter().filter(|word| word.eq_ignore_ascii_case(symbol)).count();
    let cells = notation.size.cells();
    let shows_it = (count("o") > 0 && count("b") > 0) || 4 * count("b") > 3 * cells;
    let are_most_words = 2 * (count("b") + count("x") + count("o")) > words.len().max(cells);
    are_most_words && (expects_it || (shows_it && notation.symbols.is_none()))
}

impl Notation {
    pub(super) fn with_b_for_blank(self) -> Self {
        Self { symbols: "b,x,o".parse().ok(), ..self }
    }
}
