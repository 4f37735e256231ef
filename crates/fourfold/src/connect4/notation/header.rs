//! The header of a table, which says where on each line the position is.

use crate::ReadError;
use crate::connect4::Size;
use crate::text::{TextLine, is_blank, tokens};

/// Names of the column that holds the position, the likeliest first.
const POSITION_NAMES: [&str; 9] = ["moves", "sequence", "seq", "position", "pos", "board", "grid", "record", "game"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Header {
    #[default]
    None,
    /// The position is the field at `index`, of `count` that `delimiter` parts.
    Field { index: usize, count: usize, delimiter: char },
    /// There is a field for each cell, after `skipped` others, from the top left or `reversed`.
    Cells { skipped: usize, reversed: bool, count: usize, delimiter: char },
    /// The same, but named `a1`, `a2` and so on from the bottom, as in the UCI data set.
    CellsFromTheBottom,
}

/// The fields of a line of CSV, where quotes or brackets keep a delimiter within one.
fn fields(data: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let (mut quoted, mut depth) = (false, 0);
    let is_end = move |c: char| {
        quoted ^= c == '"';
        depth += i32::from(c == '[') - i32::from(c == ']');
        !quoted && depth == 0 && (c == delimiter || delimiter == ' ' && is_blank(c))
    };
    data.split(is_end).filter(move |field| delimiter != ' ' || !field.is_empty())
}

fn delimiter(header: TextLine<'_>) -> char {
    ['\t', ';', ',', '|'].into_iter().find(|&c| header.data.contains(c)).unwrap_or(' ')
}

fn bare(field: &str) -> &str {
    field.trim_matches(|c| c == '"' || is_blank(c))
}

impl Header {
    /// The header of a table with a field for each cell, if the line is one.
    pub fn of_cells(size: Size, line: TextLine<'_>) -> Option<Self> {
        let delimiter = delimiter(line);
        let names: Vec<&str> =
            fields(line.without_comment().data, delimiter).map(bare).take(size.cells() + 9).collect();
        if names.len() < size.cells().max(4) || names.len() > size.cells() + 8 {
            return None;
        }
        let (width, height) = (size.width(), size.height());
        let run = |name: &dyn Fn(usize) -> String| {
            names
                .windows(size.cells())
                .position(|run| (0..).zip(run).all(|(index, written)| written.eq_ignore_ascii_case(&name(index))))
        };
        let square = |x: usize, row: usize| format!("{}{row}", tokens::column_letters(x));
        if run(&|at| square(at / height, at % height + 1)).or(run(&|at| square(at % width, at / width + 1))).is_some() {
            return Some(Self::CellsFromTheBottom);
        }
        // Such as `0`, `pos_01` or `r0c0`: names that are alike but for their numbers.
        let stem = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
        let is_run = |run: &[&str]| run.iter().all(|name| stem(name) == stem(run[0]) && stem(name).len() < name.len());
        let numbers = |name: &&str| {
            name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect::<Vec<usize>>()
        };
        let numbered = |reversed: bool| {
            let in_order =
                |run: &[&str]| run.iter().map(numbers).is_sorted_by(|a, b| if reversed { a > b } else { a < b });
            names.windows(size.cells()).position(|run| is_run(run) && in_order(run)).map(|skipped| (skipped, reversed))
        };
        let by_squares = || run(&|at| square(at % width, height - at / width)).map(|skipped| (skipped, false));
        let (skipped, reversed) = numbered(false).or(numbered(true)).or_else(by_squares)?;
        Some(Self::Cells { skipped, reversed, count: names.len(), delimiter })
    }

    /// What a line that is known to be a title says as a header.
    pub fn of_fields(line: TextLine<'_>) -> Self {
        let delimiter = delimiter(line);
        let names: Vec<String> =
            fields(line.without_comment().data, delimiter).map(|name| bare(name).to_lowercase()).collect();
        let index = POSITION_NAMES.iter().find_map(|wanted| names.iter().position(|name| name == wanted));
        // Prose has spaces too, so with those only a header such as `moves score` counts.
        let is_table = names.len() > 1 && (delimiter != ' ' || names.len() <= 3 && names.contains(&"moves".to_owned()));
        index.filter(|_| is_table).map_or(Self::None, |index| Self::Field { index, count: names.len(), delimiter })
    }

    /// The field of each cell, top row first, if the header names them.
    pub fn cells<'a>(self, size: Size, line: TextLine<'a>) -> Result<Option<Vec<&'a str>>, ReadError> {
        let Self::Cells { skipped, reversed, count, delimiter } = self else { return Ok(None) };
        let found: Vec<&str> = fields(line.without_comment().data, delimiter).map(bare).collect();
        if found.len() != count {
            return Err(miscounted(line, found.len(), count));
        }
        let mut cells = found[skipped..][..size.cells()].to_vec();
        if reversed {
            cells.reverse();
        }
        Ok(Some(cells))
    }

    /// The field of `line` that holds the position, if the header names one.
    pub fn field<'a>(self, line: TextLine<'a>) -> Result<Option<TextLine<'a>>, ReadError> {
        let Self::Field { index, count, delimiter } = self else { return Ok(None) };
        let found: Vec<&str> = fields(line.without_comment().data, delimiter).collect();
        match found.get(index).map(|field| bare(field)) {
            Some("") if found.len() == count => {
                Err(line.error(line.data, "the position's field is empty: write `-` for the empty board".to_owned()))
            }
            Some(field) if found.len() == count => Ok(Some(line.narrowed(field))),
            _ if index == 0 && (found.len() == 1 || delimiter == ' ') => Ok(None),
            _ => Err(miscounted(line, found.len(), count)),
        }
    }
}

fn miscounted(line: TextLine<'_>, found: usize, count: usize) -> ReadError {
    line.error(line.data, format!("this line has {found} fields, but the header has {count}"))
}
