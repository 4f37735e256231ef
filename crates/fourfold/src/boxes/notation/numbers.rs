//! The numbers on a line.

use std::ops::Range;

use crate::ReadError;
use crate::text::{TextLine, is_separator, quoted};

/// More digits than this can be no size or dot, whatever was meant.
const MOST_DIGITS: usize = 6;

/// A number, and where it stands in its line's data.
#[derive(Clone, Copy, Default)]
pub(super) struct Number {
    value: u32,
    start: u32,
    end: u32,
}

impl Number {
    pub fn value(self) -> usize {
        self.value as usize
    }

    pub fn span(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub(super) struct Numbers<'a> {
    line: TextLine<'a>,
    at: usize,
}

impl<'a> Numbers<'a> {
    pub fn of(line: TextLine<'a>) -> Self {
        Self { line, at: 0 }
    }
}

impl Iterator for Numbers<'_> {
    type Item = Result<Number, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (line, data) = (self.line, self.line.data);
        let mut start = self.at + data[self.at..].find(|c| !is_separator(c))?;
        // The dash in `(1,1)-(2,1)` joins two dots. One before a digit would be a sign.
        if let Some(after) =
            data[start..].strip_prefix('-').filter(|after| self.at > 0 && after.starts_with(is_separator))
        {
            start = data.len() - after.trim_start_matches(is_separator).len();
        }
        let word = data[start..].split(is_separator).next().filter(|word| !word.is_empty())?;
        self.at = start + word.len();
        let unsigned = word.strip_prefix('-').filter(|digits| !digits.is_empty()).unwrap_or(word);
        let negative = unsigned.len() < word.len();
        // A spreadsheet may save 1 as 1.0, and NumPy as 1.000e+00.
        let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..100.0).contains(number) && !negative;
        if let Some(number) = word
            .contains(['.', 'e', 'E'])
            .then(|| word.parse().ok().filter(is_whole))
            .flatten()
            .filter(|_| !word.ends_with('.'))
        {
            return Some(Ok(Number { value: number as u32, start: start as u32, end: self.at as u32 }));
        }
        let digits = unsigned.trim_start_matches('0');
        Some(if let Some(at) = unsigned.find(|c: char| !c.is_ascii_digit()) {
            Err(line.unknown_character(&unsigned[at..], "a move is four whole numbers, or two dots such as a1-b1"))
        } else if negative {
            Err(line.error(word, format!("{} is negative, and dots count from 1", quoted(word))))
        } else if digits.len() > MOST_DIGITS {
            Err(line.error(word, format!("{} is far too large: a board has at most 32 dots a side", quoted(word))))
        } else {
            Ok(Number { value: digits.parse().unwrap_or(0), start: start as u32, end: self.at as u32 })
        })
    }
}

/// Puts the line's first four numbers in `numbers`, and returns how many it has in all.
#[inline]
pub(super) fn fill(line: TextLine<'_>, numbers: &mut [Number; 4]) -> Result<usize, ReadError> {
    let mut count = 0;
    for number in Numbers::of(line) {
        let number = number?;
        if let Some(slot) = numbers.get_mut(count) {
            *slot = number;
        }
        count += 1;
    }
    Ok(count)
}

/// The numbers of a move written exactly as the contest task writes it.
#[inline(always)]
pub(super) fn plain_move(data: &str) -> Option<[usize; 4]> {
    let digit = |byte: u8| usize::from(byte - b'0');
    let mut rest = data.as_bytes();
    let mut ends = [0; 4];
    for (index, end) in ends.iter_mut().enumerate() {
        (*end, rest) = match rest {
            [tens @ b'0'..=b'9', units @ b'0'..=b'9', rest @ ..] => (10 * digit(*tens) + digit(*units), rest),
            [units @ b'0'..=b'9', rest @ ..] => (digit(*units), rest),
            _ => return None,
        };
        if index < 3 {
            rest = rest.strip_prefix(b" ")?;
        }
    }
    rest.is_empty().then_some(ends)
}

pub(super) fn no_size(line: TextLine<'_>) -> ReadError {
    line.error(line.data, "a record begins with its size in dots, `n` or `nx ny`, on a line of its own".to_owned())
}

/// Where a table has the four numbers of a move, by its header.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    places: [usize; 4],
    count: usize,
}

impl Columns {
    /// The columns that a header names, unless they are just `x1,y1,x2,y2`, or not those at all.
    pub fn of(header: TextLine<'_>) -> Option<Self> {
        // The index that pandas writes has no name.
        let unnamed = usize::from(header.text.starts_with([',', ';', '\t']));
        let place = |name: &str| header.words().position(|word| word.eq_ignore_ascii_case(name)).map(|at| at + unnamed);
        let places = [place("x1")?, place("y1")?, place("x2")?, place("y2")?];
        Some(Self { places, count: header.words().count() + unnamed })
            .filter(|columns| (places, columns.count) != ([0, 1, 2, 3], 4))
    }

    pub fn ends(self, line: TextLine<'_>) -> Result<[usize; 4], ReadError> {
        let words: Vec<&str> = line.words().collect();
        if words.len() != self.count {
            return Err(line
                .error(line.data, format!("this line has {} fields, but the header has {}", words.len(), self.count)));
        }
        let [x1, y1, x2, y2] = self.places.map(|place| Numbers::of(line.narrowed(words[place])).next().transpose());
        Ok([x1?, y1?, x2?, y2?].map(|number| number.map_or(0, Number::value)))
    }
}
