//! Splits one line of a board into cells, and tells a row of cells from a border or a line of column labels.

use std::collections::BTreeSet;

use super::Notation;
use super::board::Written;
use super::symbols::{self, number};
use crate::rules::grid_size::LIMIT;
use crate::text::{BARS, TextLine, is_blank, tokens};

/// The words of a line, without those that NumPy and PyTorch print around an array.
pub(super) fn values<'a>(line: TextLine<'a>) -> impl Iterator<Item = &'a str> + Clone {
    let is_wrapper = |word: &str| {
        let starts = ["np.", "numpy.", "torch.", "dtype="];
        word.len() > 3 && (matches!(word, "array" | "tensor") || starts.iter().any(|start| word.starts_with(start)))
    };
    line.words().take_while(|word| !word.starts_with("shape=")).filter(move |word| !is_wrapper(word))
}

pub(super) fn is_numbered_cell(notation: &Notation, word: &str) -> bool {
    number(word).is_some() && symbols::cell(notation.symbols.as_ref(), word).is_some()
}

/// Whether most of the line's words are cells that are written as numbers, so that each word is one cell.
pub(super) fn is_numeric(notation: &Notation, line: TextLine<'_>) -> bool {
    values(line).map(|word| if is_numbered_cell(notation, word) { 1 } else { -1 }).sum::<i32>() > 0
}

/// How many different texts there are among the first few thousand.
pub(super) fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.take(4096).collect::<BTreeSet<_>>().len()
}

/// The cells of a line, up to a few more than the largest board has.
pub(super) fn cells_of<'a>(notation: &Notation, line: TextLine<'a>) -> Vec<Written<'a>> {
    const MOST_CELLS: usize = 2 * LIMIT * LIMIT;
    let symbols = notation.symbols.as_ref();
    let written = |text| Written { cell: symbols::cell(symbols, text), text };
    if let Some(cells) = with_blanks(notation, line) {
        return cells.into_iter().take(MOST_CELLS).map(written).collect();
    }
    // A spreadsheet's `(1)` is -1, unlike NumPy's `np.int64(1)`.
    let with_brackets = |word: &'a str| {
        let (before, after) = if word == "1" { line.around(word) } else { return word };
        let outside = before.strip_suffix('(').filter(|before| !before.ends_with(char::is_alphanumeric));
        outside.filter(|_| after.starts_with(')')).map_or(word, |outside| &line.data[outside.len()..][..3])
    };
    let split = |mut rest: &'a str| {
        std::iter::from_fn(move || {
            let longest = symbols
                .iter()
                .flat_map(|given| given.names())
                .filter(|name| rest.starts_with(name))
                .map(str::len)
                .max();
            let symbol;
            (symbol, rest) = rest.split_at(longest.unwrap_or(0).max(rest.chars().next()?.len_utf8()));
            Some(symbol)
        })
    };
    match is_numeric(notation, line) {
        true => values(line).take(MOST_CELLS).map(with_brackets).map(written).collect(),
        false => values(line).flat_map(split).take(MOST_CELLS).map(written).collect(),
    }
}

/// The cells of a line that leaves empty cells blank, such as `| X |   |`, `[X][ ]`, `['X', ' ']` or `|X O  |`.
fn with_blanks<'a>(notation: &Notation, line: TextLine<'a>) -> Option<Vec<&'a str>> {
    let (walls, step): (&[char], _) = [(&BARS[..], 1), (&['\'', '"'], 2), (&['[', ']'], 2)]
        .into_iter()
        .find(|(walls, _)| walls.iter().any(|&wall| line.data.contains(wall)))?;
    let inside = line.data.split_once(walls)?.1.rsplit_once(walls)?.0;
    let mut cells: Vec<&str> = inside.split(walls).step_by(step).collect();
    if let ([_], 1) = (&cells[..], step) {
        // With no walls between the cells, only the spacing shows where they are.
        let (count, width) = (inside.chars().count(), notation.size.width());
        let (margin, pitch) = [(0, 1), (0, 2), (1, 2)]
            .into_iter()
            .find(|(margin, pitch)| count == 2 * margin + pitch * (width - 1) + 1)?;
        cells = inside.split_inclusive(|_| true).skip(margin).step_by(pitch).collect();
    }
    cells.iter_mut().for_each(|cell| *cell = cell.trim_matches(is_blank));
    let is_symbol = |cell: &&str| symbols::cell(notation.symbols.as_ref(), cell).is_some();
    let has_all_words = || cells.concat().chars().eq(line.words().flat_map(str::chars));
    (cells.len() > 1 && cells.contains(&"") && cells.iter().all(is_symbol) && has_all_words()).then_some(cells)
}

pub(super) struct Row<'a> {
    pub line: TextLine<'a>,
    pub cells: Vec<Written<'a>>,
    /// The row's number, if one stands beside it.
    pub label: Option<usize>,
    /// How many of the cells are not known symbols.
    pub unknown: usize,
    width: usize,
}

impl<'a> Row<'a> {
    pub fn of(notation: &Notation, line: TextLine<'a>) -> Self {
        let width = notation.size.width();
        let row = |label: Option<u8>, data| {
            let cells = cells_of(notation, line.narrowed(data));
            let unknown = cells.iter().filter(|written| written.cell.is_none()).count();
            Self { line, cells, label: label.map(usize::from), unknown, width }
        };
        let whole = row(None, line.data);
        // Within a frame, a label and a blank cell could cancel out.
        let is_exact = whole.cells.len() == width && !line.data.contains(BARS) && !line.data.contains('[');
        if is_exact || whole.cells.len() > width + 6 {
            return whole;
        }
        let label = |word: &str| word.strip_suffix(':').unwrap_or(word).parse::<u8>().ok();
        let left = line.words().next().and_then(|word| Some((label(word)?, line.around(word).1)));
        let right = |data| {
            line.narrowed(data).words().last().and_then(|word| Some((label(word)?, line.narrowed(data).around(word).0)))
        };
        let both = left.and_then(|(label, rest)| right(rest).filter(|&(again, _)| again == label));
        let mut labelled =
            [left, both, right(line.data)].into_iter().flatten().map(|(label, rest)| row(Some(label), rest));
        labelled.find(|row| row.cells.len() == width).unwrap_or(whole)
    }

    /// The rows on a line, without borders. There are several if `/` or `], [` divides them.
    pub fn all_on(notation: &Notation, line: TextLine<'a>) -> Vec<Self> {
        let is_nested = line.data.matches(']').count() > 2 && line.data.contains("[[") && is_numeric(notation, line);
        let parts = line.data.split(if is_nested { ']' } else { '/' }).take(4 * LIMIT);
        parts.map(|part| Self::of(notation, line.narrowed(part))).filter(|row| !row.is_border(notation)).collect()
    }

    pub fn fits(&self) -> bool {
        self.cells.len() == self.width && self.unknown == 0
    }

    /// Whether this is a row, perhaps with one cell that is wrong, lost or added.
    pub fn nearly_fits(&self) -> bool {
        self.cells.len().abs_diff(self.width) + self.unknown <= usize::from(self.width >= 4)
    }

    /// Whether the line only frames the grid, as `+---+---+`, `=======` and the `dtype=int8)` below an array do.
    pub fn is_border(&self, notation: &Notation) -> bool {
        let is_stroke = |c: char| matches!(c, '+' | '=' | ':' | '~' | '*' | '‾' | '—' | '─'..='╿');
        let marks = || self.line.words().flat_map(str::chars);
        // Dashes can also be empty cells.
        let could_be_cells = || self.cells.len() < 3 || self.nearly_fits() || self.cells.len() == notation.size.cells();
        let is_drawn =
            marks().all(|c| is_stroke(c) || matches!(c, '-' | '_')) && (self.unknown > 0 || !could_be_cells());
        self.cells.is_empty() || is_drawn && !self.fits() && !self.cells[0].text.is_empty()
    }

    /// The first column's label, if the line labels the columns in order, as `1 2 3`, `012` and `a b c` do.
    pub fn first_column_label(&self) -> Option<char> {
        let marks =
            || self.line.words().flat_map(str::chars).filter(|&c| c != '\u{20E3}').map(|c| c.to_ascii_lowercase());
        let first = marks().next().filter(|first| matches!(first, '0' | '1' | 'a'))?;
        let name = |x: usize| {
            if first == 'a' { tokens::column_letters(x) } else { (x + usize::from(first == '1')).to_string() }
        };
        let mut all = (0..LIMIT).flat_map(|x| name(x).into_bytes()).map(char::from);
        (marks().all(|c| all.next() == Some(c)) && marks().count() >= self.width.min(2)).then_some(first)
    }
}
