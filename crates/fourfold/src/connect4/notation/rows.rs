//! The lines of a grid, each read on its own.

use std::ops::Range;

use super::list;
use crate::Player;
use crate::connect4::Size;
use crate::rules::grid_size::LIMIT;
use crate::text::{TextLine, is_separator};

/// What a character stands for in a grid: a cell, which may be empty, or nothing known.
#[inline]
pub(super) fn cell(c: char) -> Option<Option<Player>> {
    match c {
        'R' | 'r' | 'X' | 'x' | '1' | '🔴' => Some(Some(Player::First)),
        'B' | 'b' | 'Y' | 'y' | 'O' | 'o' | '2' | '🔵' | '🟡' => Some(Some(Player::Second)),
        '.' | '-' | '_' | '0' | '⚪' | '⚫' => Some(None),
        _ => None,
    }
}

/// For each byte: 1 for red, 2 for blue, 0 for empty, and 4 for anything that needs more thought.
const PLAIN_CELLS: [u8; 256] = {
    let mut kinds = [4; 256];
    (kinds[b'R' as usize], kinds[b'B' as usize], kinds[b'.' as usize]) = (1, 2, 0);
    kinds
};

/// One line's cells, a bit for each from the left.
#[derive(Clone, Copy, Default)]
pub(super) struct Cells {
    pub red: u32,
    pub blue: u32,
    /// Unknown characters count too.
    pub count: usize,
    pub unknown: usize,
}

impl Cells {
    fn of(data: &str) -> Self {
        let mut cells = Self::default();
        for c in data.chars().filter(|&c| !is_separator(c)) {
            let bit = if cells.count < LIMIT { 1 << cells.count } else { 0 };
            match cell(c) {
                Some(Some(Player::First)) => cells.red |= bit,
                Some(Some(Player::Second)) => cells.blue |= bit,
                Some(None) => {}
                None => cells.unknown += 1,
            }
            cells.count += 1;
        }
        cells
    }

    /// The cells of a line written exactly as the contest task writes it.
    #[inline]
    pub fn plain(size: Size, data: &str) -> Option<Self> {
        if data.len() != size.width() {
            return None;
        }
        let (mut red, mut blue, mut seen) = (0, 0, 0);
        for kind in data.bytes().rev().map(|byte| u32::from(PLAIN_CELLS[usize::from(byte)])) {
            (red, blue, seen) = (red << 1 | kind & 1, blue << 1 | kind >> 1, seen | kind);
        }
        (seen < 4).then_some(Self { red, blue, count: data.len(), unknown: 0 })
    }
}

/// Whether a line above the data is a title. A row with one wrong cell is a mistake, not a word.
pub(super) fn is_title(size: Size, line: TextLine<'_>) -> bool {
    let cells = Cells::of(line.data);
    let evenly_spaced = line.words().count() == 1 || line.words().count() == cells.count;
    let lone_cells = line.words().filter(|word| matches!(Cells::of(word), Cells { count: 1, unknown: 0, .. })).count();
    let nearly_a_row =
        evenly_spaced && cells.count == size.width() && cells.unknown <= 1 || lone_cells + 1 >= size.width().max(4);
    // A row is written in letters or in digits, so `x1` is a word.
    let is_row = |word: &str| Cells::of(word).unknown == 0 && !word.contains(|c: char| c.is_ascii_digit());
    !nearly_a_row && line.is_title(|word| list::is_letters(size, word) || word.split('/').all(is_row))
}

/// Whether the line names the columns in order: `1 2 3`, `012` or `a b c`.
fn is_ruler(line: TextLine<'_>) -> bool {
    let names: String = line.words().collect::<String>().replace('\u{20E3}', "").to_ascii_lowercase();
    let counts_from =
        |first: usize| (first..first + LIMIT).map(|number| number.to_string()).collect::<String>().starts_with(&names);
    names.len() >= 2 && (counts_from(0) || counts_from(1) || "abcdefghijklmnopqrstuvwxyz".starts_with(&names))
}

/// Whether the line only frames the grid: `+---+---+`, `=======` or Markdown's `|---|---|`.
fn is_border(line: TextLine<'_>) -> bool {
    let is_corner = |c: char| matches!(c, '+' | '=' | ':' | '─'..='╿');
    let dashes_in_groups = line.words().count() > 1 && line.words().all(|word| word.starts_with("--"));
    line.words().flat_map(str::chars).all(|c| c == '-' || is_corner(c))
        && (dashes_in_groups || line.words().any(|word| word.contains(is_corner)))
}

/// The cells of a row that is labelled with its number, as in `6 | . . R . |`.
fn without_label<'a>(size: Size, line: TextLine<'a>) -> &'a str {
    match line.data.split_once(['|', '│']) {
        Some((label, cells)) if label.trim().parse::<u8>().is_ok() && Cells::of(cells).count == size.width() => cells,
        _ => line.data,
    }
}

#[derive(Clone)]
pub(super) struct Row {
    pub cells: Cells,
    /// It could be the names of the columns.
    pub ruler: bool,
    pub after_gap: bool,
    number: usize,
    text: Range<usize>,
    data: Range<usize>,
}

/// Rows waiting to become grids, with their text for messages.
#[derive(Default)]
pub(super) struct Rows {
    text: String,
    rows: Vec<Row>,
}

impl Rows {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn all(&self) -> &[Row] {
        &self.rows
    }

    pub fn line(&self, index: usize) -> Option<TextLine<'_>> {
        self.rows.get(index).map(|row| self.line_of(row))
    }

    pub fn line_of(&self, row: &Row) -> TextLine<'_> {
        TextLine { number: row.number, text: &self.text[row.text.clone()], data: &self.text[row.data.clone()] }
    }

    /// Adds the rows on a line: none for a border, and several if `/` divides them.
    #[inline]
    pub fn push(&mut self, size: Size, line: TextLine<'_>, after_gap: bool) {
        let start = self.text.len();
        self.text.push_str(line.text);
        let mut add = |data: &str, cells: Cells, ruler: bool, after_gap: bool| {
            let offset = start + (data.as_ptr().addr() - line.text.as_ptr().addr());
            let (text, data) = (start..start + line.text.len(), offset..offset + data.len());
            self.rows.push(Row { cells, ruler, after_gap, number: line.number, text, data });
        };
        if let Some(cells) = Cells::plain(size, line.data) {
            add(line.data, cells, false, after_gap);
        } else if is_border(line) {
            self.text.truncate(start);
        } else {
            for (index, data) in without_label(size, line).split('/').enumerate() {
                add(data, Cells::of(data), is_ruler(line.narrowed(data)), after_gap && index == 0);
            }
        }
    }

    /// Forgets the last row if it can only be the names of the columns.
    pub fn drop_plain_ruler(&mut self) {
        if let Some(row) = self.rows.pop_if(|row| row.ruler && row.cells.unknown > 0) {
            self.text.truncate(self.rows.last().map_or(0, |last| last.text.end).min(row.text.end));
        }
    }

    /// Forgets the first `count` rows.
    pub fn consume(&mut self, count: usize) {
        self.rows.drain(..count);
        let kept = self.rows.first().map_or(self.text.len(), |row| row.text.start);
        self.text.drain(..kept);
        for range in self.rows.iter_mut().flat_map(|row| [&mut row.text, &mut row.data]) {
            *range = range.start - kept..range.end - kept;
        }
    }
}
