//! The numbers on a line of a record.

use crate::boxes::Line;
use crate::text::table::Table;
use crate::text::{TextLine, quoted};
use crate::{ReadError, RuleError, RuleErrorKind};

/// A number with more digits than this cannot be a size or a dot, whatever was meant.
const MOST_DIGITS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub value: usize,
    pub text: &'a str,
}

/// All the numbers on a line, up to a few more than the longest game has.
pub(super) fn of(line: TextLine<'_>) -> Result<Vec<Number<'_>>, ReadError> {
    // The dash in `(1,1)-(2,1)` joins two dots.
    let words = line.words().enumerate().filter(|&(index, word)| index == 0 || word != "-");
    words.take(10_000).map(|(_, text)| Ok(Number { value: value(line, text)?, text })).collect()
}

fn value(line: TextLine<'_>, word: &str) -> Result<usize, ReadError> {
    let unsigned = word.strip_prefix('-').filter(|digits| !digits.is_empty()).unwrap_or(word);
    // A spreadsheet may save 1 as 1.0, and NumPy as 1.000e+00.
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..100.0).contains(number) && !word.ends_with('.');
    match unsigned.find(|c: char| !c.is_ascii_digit()) {
        Some(at) => word.parse().ok().filter(is_whole).map(|number| number as usize).ok_or_else(|| {
            line.unknown_character(&unsigned[at..], "a move is four whole numbers, or two dots such as a1-b1")
        }),
        None if unsigned != word => Err(line.error(word, format!("{} is negative, so it is no dot", quoted(word)))),
        None if word.trim_start_matches('0').len() > MOST_DIGITS => {
            Err(line.error(word, format!("{} is far too large: a board has at most 32 dots a side", quoted(word))))
        }
        None => Ok(word.parse().unwrap_or(0)),
    }
}

/// The values of `numbers`, if they are the four of a move.
pub(super) fn ends(numbers: &[Number<'_>]) -> Option<[usize; 4]> {
    <[Number<'_>; 4]>::try_from(numbers).ok().map(|four| four.map(|number| number.value))
}

/// The line that has these `ends`, as they were written.
pub(super) fn line(ends: [usize; 4], zero_based: bool) -> Result<Line, RuleError> {
    match Line::new(ends.map(|number| number.saturating_add(usize::from(zero_based)))) {
        // This error should quote the numbers as they were written.
        Err(error) if error.kind() == RuleErrorKind::NotALine => Line::new(ends),
        result => result,
    }
}

pub(super) fn text([x1, y1, x2, y2]: [usize; 4]) -> String {
    format!("{x1} {y1} {x2} {y2}")
}

/// A table with the columns `x1`, `y1`, `x2` and `y2`.
#[derive(Clone)]
pub(super) struct MoveTable {
    table: Table,
    columns: [usize; 4],
}

impl MoveTable {
    pub fn of(header: TextLine<'_>) -> Option<Self> {
        if !header.data.contains(['x', 'X']) {
            return None;
        }
        let table = Table::new(header);
        let columns = [table.column("x1")?, table.column("y1")?, table.column("x2")?, table.column("y2")?];
        Some(Self { table, columns })
    }

    /// The table, unless its rows are just the usual four numbers.
    pub fn if_needed(self) -> Option<Self> {
        if self.table.names.len() == 4 && self.columns.is_sorted() { None } else { Some(self) }
    }

    /// The move in `row`.
    pub fn read(&self, row: TextLine<'_>) -> Result<[usize; 4], ReadError> {
        let fields = self.table.fields(row)?;
        let mut ends = [0; 4];
        for (end, column) in ends.iter_mut().zip(self.columns) {
            if fields[column].is_empty() {
                return Err(row.error(fields[column], "a field of this move is empty"));
            }
            *end = value(row, fields[column])?;
        }
        Ok(ends)
    }

    /// The field of `row` in the first of these columns that the table has.
    pub fn field<'a>(&self, row: TextLine<'a>, names: &[&str]) -> Option<&'a str> {
        let column = names.iter().find_map(|name| self.table.column(name))?;
        Some(self.table.fields(row).ok()?[column])
    }

    /// The field that tells one game's rows from another's.
    pub fn game<'a>(&self, row: TextLine<'a>) -> Option<&'a str> {
        self.field(row, &["game", "game_id", "gameid", "match", "episode"])
    }
}

/// The move that `text` begins with, if it is written exactly as the contest task writes it, and the rest of the text.
#[inline(always)]
pub(super) fn plain_move(mut text: &[u8]) -> Option<([usize; 4], &[u8])> {
    let digit = |byte: u8| usize::from(byte - b'0');
    let mut ends = [0; 4];
    for (index, end) in ends.iter_mut().enumerate() {
        (*end, text) = match text.strip_prefix(&b" "[..index.min(1)])? {
            [tens @ b'0'..=b'9', units @ b'0'..=b'9', rest @ ..] => (10 * digit(*tens) + digit(*units), rest),
            [units @ b'0'..=b'9', rest @ ..] => (digit(*units), rest),
            _ => return None,
        };
    }
    Some((ends, text))
}
