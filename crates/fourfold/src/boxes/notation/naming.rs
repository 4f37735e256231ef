//! The ways to name a line.

use crate::boxes::{Line, Size};
use crate::text::tokens::{Token, column_letters, move_tokens, tokens};
use crate::text::{TextLine, is_blank, quoted};
use crate::{RuleError, RuleErrorKind};

/// A notation for a move. The examples below all mean the same line on a board of 3x3 dots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Naming {
    /// The coordinates `x1 y1 x2 y2` of the two dots, counted from 1 at the top left, as in `1 3 2 3`.
    #[default]
    Numbers,
    /// The two dots in chess style, where a1 is the bottom left dot, as in `a1-b1`.
    Dots,
    /// A box and one of its sides (`T`, `B`, `L` or `R`), where A1 is the bottom left box, as in `A1 B`.
    Sides,
    /// Little Golem's notation, in which dots, lines and boxes share one lattice. a1 is the bottom left dot, and the
    /// line to its right is `b1`.
    Lattice,
}

impl Naming {
    /// The line's name in letters. It has none in `Numbers`, or if it is off the board.
    pub(super) fn name(self, size: Size, line: Line) -> Option<String> {
        let [x1, y1, x2, y2] = line.ends();
        let (across, down) = size.in_dots();
        if x2 > across || y2 > down {
            return None;
        }
        // The left or lower end, with rows counted from the bottom.
        let column = x1 - 1;
        let row = down + 1 - y2;
        Some(match self {
            Self::Numbers => return None,
            Self::Dots => format!("{}{row}-{}{}", column_letters(column), column_letters(x2 - 1), down + 1 - y1),
            Self::Lattice => format!("{}{}", column_letters(x1 + x2 - 2), 2 * down + 1 - y1 - y2),
            Self::Sides if line.horizontal && row < down => side_name(column, row, 'B'),
            Self::Sides if line.horizontal => side_name(column, row - 1, 'T'),
            Self::Sides if x1 < across => side_name(column, row, 'L'),
            Self::Sides => side_name(column - 1, row, 'R'),
        })
    }
}

fn side_name(column: usize, row: usize, side: char) -> String {
    format!("{}{row} {side}", column_letters(column).to_uppercase())
}

/// The line from the dot in `column`, counted from 0, and `row`, counted from 1 at the bottom.
pub(super) fn between(size: Size, dots: [(usize, usize); 2], text: &str) -> Result<Line, RuleError> {
    let (across, down) = size.in_dots();
    if dots.iter().any(|&(column, row)| column >= across || !(1..=down).contains(&row)) {
        return Err(RuleError::new(RuleErrorKind::OffBoard, format!("{} is off the board of {size}", quoted(text))));
    }
    let [(x1, y1), (x2, y2)] = dots.map(|(column, row)| (column + 1, down + 1 - row));
    Line::new([x1, y1, x2, y2])
        .map_err(|error| RuleError::new(error.kind(), format!("{} does not join two neighbouring dots", quoted(text))))
}

/// Whether `lines` use Little Golem's notation. There, a line's letter and number add up to an odd number, which is
/// true of only one of two neighbouring dots.
pub(super) fn is_lattice(lines: &[TextLine<'_>]) -> bool {
    let weight = |(token, _)| match token {
        Token::Square(x, y) if x % 2 == y % 2 => 1,
        Token::Square(..) | Token::Letter(_) => -2,
        _ => 0,
    };
    let has_letters = |line: &&TextLine<'_>| line.data.contains(char::is_alphabetic);
    // `b1-` is a pair of dots that is cut short.
    let is_joined = lines.iter().any(|line| line.data.ends_with('-'));
    lines.iter().filter(has_letters).flat_map(|line| move_tokens(line.data)).map(weight).sum::<i32>() > 0 && !is_joined
}

/// How many moves the line names.
pub(super) fn count(line: TextLine<'_>) -> usize {
    let names = move_tokens(line.data).filter(|(token, _)| !matches!(token, Token::Unknown)).count();
    if is_lattice(&[line]) { names } else { names / 2 }
}

/// The line that one or two tokens name. `text` is how they were written.
pub(super) fn from_tokens(
    size: Size,
    first: Token,
    second: Option<Token>,
    text: &str,
) -> Result<(Line, Naming), RuleError> {
    let (dots, naming) = match (first, second) {
        (Token::Square(x, y), None) if x % 2 == y % 2 => {
            ([(x / 2, y.div_ceil(2)), (x.div_ceil(2), y / 2 + 1)], Naming::Lattice)
        }
        (Token::Square(x1, y1), Some(Token::Square(x2, y2))) => ([(x1, y1), (x2, y2)], Naming::Dots),
        (Token::Square(x, y), Some(Token::Letter(side @ (b'T' | b'B' | b'L' | b'R')))) if text.contains(is_blank) => {
            let right = x + 1;
            let top = y.saturating_add(1);
            between(size, [(x, y), (right, y)], text).and(between(size, [(x, y), (x, top)], text))?;
            let dots = match side {
                b'T' => [(x, top), (right, top)],
                b'B' => [(x, y), (right, y)],
                b'L' => [(x, y), (x, top)],
                _ => [(right, y), (right, top)],
            };
            (dots, Naming::Sides)
        }
        _ => {
            let message = format!(
                "{} is not a line: write its dots as a1-b1, or as the four numbers `x1 y1 x2 y2`",
                quoted(text)
            );
            return Err(RuleError::new(RuleErrorKind::Unknown, message));
        }
    };
    between(size, dots, text).map(|line| (line, naming))
}

/// Reads one line that is named by letters.
pub(super) fn parse(size: Size, text: &str) -> Result<(Line, Naming), RuleError> {
    match tokens(text).map(|(token, _)| token).take(3).collect::<Vec<_>>()[..] {
        [first @ Token::Square(..), second] => from_tokens(size, first, Some(second), text),
        [only @ Token::Square(..)] if !text.contains('-') => from_tokens(size, only, None, text),
        _ => from_tokens(size, Token::Unknown, None, text),
    }
}
