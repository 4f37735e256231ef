//! Reads one line of a grid, and tells a row of cells from a border or a line of column labels.

use super::written::{self, Written};
use super::{Notation, symbols};
use crate::rules::grid_size::LIMIT;
use crate::text::{BARS, TextLine, tokens};

/// The most characters that a row's number adds to it: `12:` on each side.
const LONGEST_LABELS: usize = 6;
/// The keycap that turns a digit into an emoji.
const KEYCAP: char = '\u{20E3}';

pub(super) struct Row<'a> {
    pub line: TextLine<'a>,
    pub cells: Vec<Written<'a>>,
    /// The row's number, if one stands beside it.
    pub label: Option<usize>,
    /// How many of the cells are not known symbols.
    pub unknown: usize,
    /// How many cells it should have.
    length: usize,
}

impl<'a> Row<'a> {
    pub fn of(notation: &Notation, line: TextLine<'a>) -> Self {
        let length = notation.row_length();
        let row = |label, data| {
            let cells = written::cells_of(notation, line.narrowed(data));
            Self { line, label, unknown: cells.len() - written::known(&cells), cells, length }
        };
        let whole = row(None, line.data);
        // Within a frame, a label and a blank cell could cancel out.
        let is_framed = line.data.contains(BARS) || line.data.contains('[');
        if (whole.cells.len() == length && !is_framed) || whole.cells.len() > length + LONGEST_LABELS {
            return whole;
        }

        let left = label_on_left(line);
        let both =
            left.and_then(|(label, rest)| label_on_right(line.narrowed(rest)).filter(|&(again, _)| again == label));
        let labelled = [left, both, label_on_right(line)].into_iter().flatten();
        labelled.map(|(label, rest)| row(Some(label), rest)).find(|row| row.cells.len() == length).unwrap_or(whole)
    }

    /// The rows on a line, without borders. There are several if `/` or `], [` divides them.
    pub fn all_on(notation: &Notation, line: TextLine<'a>) -> Vec<Self> {
        let parts = line.data.split(if is_nested(line) { ']' } else { '/' }).take(4 * LIMIT);
        parts.map(|part| Self::of(notation, line.narrowed(part))).filter(|row| !row.is_border(notation)).collect()
    }

    pub fn fits(&self) -> bool {
        self.cells.len() == self.length && self.unknown == 0
    }

    /// Whether this is a row, perhaps with one cell that is wrong, lost or added. A short row must be right.
    pub fn nearly_fits(&self) -> bool {
        self.cells.len().abs_diff(self.length) + self.unknown <= usize::from(self.length >= 4)
    }

    /// Whether this could be a row in symbols that are not known, of which a row has at most three.
    pub fn has_few_symbols(&self) -> bool {
        let most = self.length.min(4) - 1;
        let in_characters = || written::distinct(self.cells.iter().map(|cell| cell.text)) <= most;
        // A label is one more word.
        let in_words = || written::distinct(self.line.words()) <= (self.length - 1).min(4);
        (self.cells.len() == self.length && in_characters()) || (self.line.words().count() >= self.length && in_words())
    }

    /// Whether the line only frames the grid, as `+---+---+`, `=======` and the `dtype=int8)` below an array do.
    pub fn is_border(&self, notation: &Notation) -> bool {
        let Some(first) = self.cells.first() else { return true };
        let is_stroke = |c: char| matches!(c, '-' | '_' | '+' | '=' | ':' | '~' | '*' | '‾' | '—' | '─'..='╿');
        if self.fits() || first.text.is_empty() || !self.line.words().flat_map(str::chars).all(is_stroke) {
            return false;
        }
        // Dashes can also be empty cells.
        let could_be_cells = self.cells.len() < 3 || self.nearly_fits() || self.cells.len() == notation.size.cells();
        self.unknown > 0 || !could_be_cells
    }

    /// The mark that fills a row such as `-------`. That is a rule, unless the grid's empty cells have the same mark.
    pub fn filler(&self) -> Option<&'static str> {
        ["-", "_", ""].into_iter().find(|&mark| self.fits() && self.cells.iter().all(|cell| cell.text == mark))
    }

    /// The symbol of an empty cell, if this row shows it and cannot be a rule.
    pub fn empty_symbol(&self) -> Option<&'a str> {
        if !self.fits() || self.filler().is_some() {
            return None;
        }
        self.cells.iter().find(|written| written.cell == Some(None)).map(|written| written.text)
    }

    /// The first column's label, if the line labels the columns in order, as `1 2 3`, `012` and `a b c` do.
    pub fn first_column_label(&self) -> Option<char> {
        let marks: String = self.line.words().flat_map(str::chars).filter(|&c| c != KEYCAP).take(4 * LIMIT).collect();
        let marks = marks.to_ascii_lowercase();
        let first = marks.chars().next()?;
        let name: fn(usize) -> String = match first {
            '0' => |x| x.to_string(),
            '1' => |x| (x + 1).to_string(),
            'a' => tokens::column_letters,
            _ => return None,
        };
        let mut all = (0..LIMIT).flat_map(|x| name(x).into_bytes());
        let is_in_order = marks.bytes().all(|mark| all.next() == Some(mark));
        if is_in_order && marks.len() >= self.length.min(2) { Some(first) } else { None }
    }
}

/// Whether the line is a list of lists.
pub(super) fn is_nested(line: TextLine<'_>) -> bool {
    line.data.matches(']').count() > 2 && line.data.contains("[[")
}

/// Whether the line could be the name or the number of the player to move, and nothing else.
pub(super) fn names_mover(notation: &Notation, line: TextLine<'_>) -> bool {
    const LONGEST_NAME: usize = 24;
    let is_name = || line.data == "0" || symbols::player(notation.symbols.as_ref(), line.data).is_some();
    notation.row_length() > 2 && line.data.len() <= LONGEST_NAME && is_name()
}

fn label(word: &str) -> Option<usize> {
    word.strip_suffix(':').unwrap_or(word).parse::<u8>().ok().map(usize::from)
}

/// The number that the line begins with, and the rest of the line.
fn label_on_left(line: TextLine<'_>) -> Option<(usize, &str)> {
    let word = line.words().next()?;
    Some((label(word)?, line.around(word).1))
}

fn label_on_right(line: TextLine<'_>) -> Option<(usize, &str)> {
    let word = line.words().last()?;
    Some((label(word)?, line.around(word).0))
}
