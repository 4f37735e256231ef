//! The three ways to name a line.

use crate::boxes::{Line, Size};
use crate::text::tokens::{Token, column_letters, tokens};
use crate::text::{is_blank, quoted};
use crate::{RuleError, RuleErrorKind};

/// A notation for a move. The three examples below all mean the same line on a board of 3x3 dots.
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
}

impl Naming {
    pub(super) fn name(self, size: Size, line: Line) -> String {
        let ([x1, y1, x2, y2], (across, down)) = (line.ends(), size.in_dots());
        // The left or lower end, with rows counted from the bottom.
        let (column, row) = (x1 - 1, (down + 1).saturating_sub(y2));
        match self {
            _ if x2 > across || y2 > down => line.to_string(),
            Self::Numbers => line.to_string(),
            Self::Dots => format!("{}{row}-{}{}", column_letters(column), column_letters(x2 - 1), down + 1 - y1),
            Self::Sides => {
                let (column, row, side) = match line.horizontal {
                    true if row < down => (column, row, 'B'),
                    true => (column, row - 1, 'T'),
                    false if x1 < across => (column, row, 'L'),
                    false => (column - 1, row, 'R'),
                };
                format!("{}{row} {side}", column_letters(column).to_uppercase())
            }
        }
    }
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

/// The line that two tokens name, whose `text` is for an error.
pub(super) fn from_tokens(
    size: Size,
    first: Token,
    second: Option<Token>,
    text: &str,
) -> Result<(Line, Naming), RuleError> {
    let (dots, naming) = match (first, second) {
        (Token::Square(x1, y1), Some(Token::Square(x2, y2))) => ([(x1, y1), (x2, y2)], Naming::Dots),
        (Token::Square(x, y), Some(Token::Letter(side @ (b'T' | b'B' | b'L' | b'R')))) if text.contains(is_blank) => {
            let (right, top) = (x + 1, y.saturating_add(1));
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

pub(super) fn parse(size: Size, text: &str) -> Result<(Line, Naming), RuleError> {
    match tokens(text).map(|(token, _)| token).take(3).collect::<Vec<_>>()[..] {
        [first @ Token::Square(..), second] => from_tokens(size, first, Some(second), text),
        _ if text.contains(char::is_alphabetic) => from_tokens(size, Token::Unknown, None, text),
        _ => text.parse().map(|line| (line, Naming::Numbers)),
    }
}
