//! The lines of a grid, each read on its own.

use super::list;
use crate::Player;
use crate::connect4::Size;
use crate::rules::grid_size::LIMIT;
use crate::text::{self, Place, TextLine, is_separator, tokens};

/// The most bytes of data in one position. The largest board has under half, even as floats.
pub(super) const LONGEST_POSITION: usize = 64 << 10;

pub(super) type Cell = Option<Player>;

/// What a character stands for in a grid, if anything.
#[inline]
pub(super) fn cell(c: char) -> Option<Cell> {
    match c {
        'R' | 'r' | 'X' | 'x' | '1' | '🔴' => Some(Some(Player::First)),
        'B' | 'b' | 'Y' | 'y' | 'O' | 'o' | '2' | '🔵' | '🟡' => Some(Some(Player::Second)),
        '.' | '-' | '_' | '0' | '⚪' | '⚫' => Some(None),
        _ => None,
    }
}

/// A cell written as a number: `1`, `-1`, `2.` or `0.000e+00`.
fn numbered_cell(word: &str) -> Option<Cell> {
    let digits = word.strip_prefix(['-', '−']).unwrap_or(word);
    let one_digit = digits.len() == 1 || matches!(digits.as_bytes().get(1), Some(b'.' | b'e' | b'E'));
    let sign = if digits.len() < word.len() { -1.0 } else { 1.0 };
    match sign * digits.parse::<f64>().ok().filter(|_| one_digit)? {
        0.0 => Some(None),
        1.0 => Some(Some(Player::First)),
        2.0 | -1.0 => Some(Some(Player::Second)),
        _ => None,
    }
}

/// The words of a line, without those that NumPy and PyTorch print around an array's.
pub(super) fn values<'a>(line: TextLine<'a>) -> impl Iterator<Item = &'a str> + Clone {
    let is_wrapper = |word: &str| {
        matches!(word, "array" | "tensor")
            || ["np.", "numpy.", "torch.", "dtype=", "shape="].iter().any(|start| word.starts_with(start))
    };
    line.words().take_while(|word| !word.starts_with("shape=")).filter(move |word| !is_wrapper(word))
}

/// Whether the line has several numbers, and so a word for each cell. A few may be no cells.
pub(super) fn is_numeric(line: TextLine<'_>) -> bool {
    let (cells, count) = values(line)
        .fold((0, 0), |(cells, count), word| (cells + usize::from(numbered_cell(word).is_some()), count + 1));
    2 * cells > count
}

/// Each cell of the line, or `None` where there is no cell, with its text.
pub(super) fn cells_of<'a>(line: TextLine<'a>) -> Vec<(Option<Cell>, &'a str)> {
    let by_character = |word: &'a str| word.char_indices().map(move |(at, c)| (cell(c), &word[at..at + c.len_utf8()]));
    // A spreadsheet's `(1)` is -1, unlike NumPy's `np.int64(1)`.
    let is_negated = |word: &str| {
        let (before, after) = line.data.split_at(word.as_ptr().addr() - line.data.as_ptr().addr());
        after.starts_with("1)")
            && before.strip_suffix('(').is_some_and(|before| !before.ends_with(char::is_alphanumeric))
    };
    let by_word = |word: &'a str| {
        (numbered_cell(if is_negated(word) { "-1" } else { word }).or_else(|| cell(word.parse().ok()?)), word)
    };
    match is_numeric(line) {
        true => values(line).map(by_word).take(LONGEST_POSITION).collect(),
        false => values(line).flat_map(by_character).take(LONGEST_POSITION).collect(),
    }
}

/// One line's cells, a bit for each from the left.
#[derive(Clone, Copy, Default)]
pub(super) struct Bits {
    pub red: u32,
    pub blue: u32,
}

impl Bits {
    pub fn of(cells: impl Iterator<Item = Cell>) -> Self {
        cells.take(LIMIT).zip(0..).fold(Self::default(), |bits, (cell, x)| Self {
            red: bits.red | u32::from(cell == Some(Player::First)) << x,
            blue: bits.blue | u32::from(cell == Some(Player::Second)) << x,
        })
    }

    /// The cells of a row written exactly as the contest task writes it.
    #[inline]
    pub fn plain(row: &[u8]) -> Option<Self> {
        /// For each byte: 1 for red, 2 for blue, 0 for empty, and 4 for anything that needs more thought.
        const KINDS: [u8; 256] = {
            let mut kinds = [4; 256];
            (kinds[b'R' as usize], kinds[b'B' as usize], kinds[b'.' as usize]) = (1, 2, 0);
            kinds
        };
        let (mut red, mut blue, mut seen) = (0, 0, 0);
        for kind in row.iter().rev().map(|&byte| u32::from(KINDS[usize::from(byte)])) {
            (red, blue, seen) = (red << 1 | kind & 1, blue << 1 | kind >> 1, seen | kind);
        }
        (seen < 4).then_some(Self { red, blue })
    }
}

pub(super) struct Row<'a> {
    pub line: TextLine<'a>,
    pub cells: Vec<(Option<Cell>, &'a str)>,
    /// The row's number, if one stands beside it.
    pub label: Option<usize>,
}

impl<'a> Row<'a> {
    pub fn of(size: Size, line: TextLine<'a>) -> Self {
        let number = |word: &str| {
            word.strip_suffix([':', '.'])
                .filter(|digits| digits.len() + 1 == word.len() && word.ends_with(':'))
                .unwrap_or(word)
                .parse::<u8>()
                .ok()
        };
        let left = line.data.split_once(is_separator).and_then(|(label, rest)| Some((number(label)?, rest)));
        let right =
            |data: &'a str| data.rsplit_once(is_separator).and_then(|(rest, label)| Some((number(label)?, rest)));
        let both = left.and_then(|(label, rest)| right(rest).filter(|&(again, _)| again == label));
        let cells = cells_of(line);
        let labelled =
            [left, both, right(line.data)].into_iter().flatten().filter(|_| cells.len() != size.width()).find_map(
                |(label, rest)| {
                    let cells = cells_of(line.narrowed(rest));
                    (cells.len() == size.width()).then_some(Self { line, cells, label: Some(label.into()) })
                },
            );
        labelled.unwrap_or(Self { line, cells, label: None })
    }

    /// The rows on a line: none for a border, and several if `/` or `], [` divides them.
    pub fn all_on(size: Size, line: TextLine<'a>) -> impl Iterator<Item = Self> {
        let nested = line.data.matches(']').count() > 2 && is_numeric(line);
        let parts = line.data.split(if nested { ']' } else { '/' }).map(move |part| line.narrowed(part));
        let is_border = is_border(line);
        parts
            .filter(move |&part| !is_border && (!nested || values(part).next().is_some()))
            .map(move |part| Self::of(size, part))
    }

    pub fn unknown(&self) -> usize {
        self.cells.iter().filter(|(cell, _)| cell.is_none()).count()
    }

    pub fn fits(&self, size: Size) -> bool {
        self.cells.len() == size.width() && self.unknown() == 0
    }

    /// Whether it is a row, perhaps with one cell wrong, lost or gained.
    pub fn nearly_fits(&self, size: Size) -> bool {
        self.cells.len().abs_diff(size.width()) + self.unknown() <= usize::from(size.width() >= 4)
    }

    pub fn bits(&self) -> Bits {
        Bits::of(self.cells.iter().map(|(cell, _)| cell.flatten()))
    }
}

/// Whether a line is a title. A row or a list with a cell or a letter wrong is a mistake, not a word.
pub(super) fn is_title(size: Size, line: TextLine<'_>, place: Place) -> bool {
    let is_data = |word: &str| {
        let is_row = |row: &str| row.chars().all(|c| cell(c).is_some()) && !row.contains(|c: char| c.is_ascii_digit());
        let strays = word.chars().filter(|&c| !list::is_column(size, c)).count();
        4 * strays <= word.len()
            || word.split('/').all(is_row)
            || tokens::first_square(word).is_some_and(|x| x < size.width())
    };
    let lone_cells = line.words().filter(|word| word.parse().is_ok_and(|c| cell(c).is_some())).count();
    text::is_title(line, place, is_data)
        && lone_cells + 1 < size.width().max(4)
        && !(line.words().count() == 1 && Row::of(size, line).nearly_fits(size))
        && !list::names_colours(line)
}

/// Whether the line names the columns in order: `1 2 3`, `012` or `a b c`.
pub(super) fn is_ruler(size: Size, line: TextLine<'_>) -> bool {
    let names = || line.words().flat_map(str::chars).filter(|&c| c != '\u{20E3}').map(|c| c.to_ascii_lowercase());
    let counts = |name: &dyn Fn(usize) -> String| {
        let mut all = (0..LIMIT).flat_map(|x| name(x).into_bytes()).map(char::from);
        names().all(|c| all.next() == Some(c))
    };
    names().count() >= size.width().min(2)
        && (counts(&|x| x.to_string()) || counts(&|x| (x + 1).to_string()) || counts(&tokens::column_letters))
}

/// Whether the line only frames the grid: `+---+---+`, `=======`, Markdown's `|---|---|`, or the
/// `dtype=int8)` below an array.
pub(super) fn is_border(line: TextLine<'_>) -> bool {
    let is_corner = |c: char| matches!(c, '+' | '=' | ':' | '─'..='╿');
    let dashes_in_groups = line.words().count() > 1 && line.words().all(|word| word.starts_with("--"));
    values(line).next().is_none()
        || line.words().flat_map(str::chars).all(|c| c == '-' || is_corner(c))
            && (dashes_in_groups || line.words().any(|word| word.contains(is_corner)))
}
