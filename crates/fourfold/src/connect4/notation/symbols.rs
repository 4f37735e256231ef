//! The symbols that stand for the cells of a board.

use std::fmt;
use std::str::FromStr;

use crate::text::{is_blank, is_separator, quoted};
use crate::{Player, RuleError, RuleErrorKind};

pub(super) type Cell = Option<Player>;

/// What each of a board's three symbols stands for, in order.
pub(super) const ROLES: [Cell; 3] = [None, Some(Player::First), Some(Player::Second)];
const LONGEST: usize = 24;

/// The three symbols that a board uses for an empty cell, the first player's disc and the second player's disc.
///
/// Parse them from text in that order, such as `.,0,1` or `⚪,🔵,🟡`. A symbol is a character, a number or a short word.
///
/// ```
/// use fourfold::connect4::Notation;
/// use fourfold::Reader;
///
/// let notation = Notation::new("4x2".parse()?).with_symbols("O,X,Y".parse()?);
/// let grid = notation.read_grid(&mut Reader::new("OOOO\nXYOO".as_bytes()))?;
/// assert_eq!(grid.to_string(), "....\nRB..");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symbols([[u8; LONGEST]; 3]);

impl Symbols {
    /// The symbols are stored in place, padded with zeros, so that a `Notation` is `Copy`.
    pub(super) fn names(&self) -> [&str; 3] {
        self.0.each_ref().map(|name| std::str::from_utf8(name).unwrap_or_default().trim_end_matches('\0'))
    }
}

impl FromStr for Symbols {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let refuse = |message: String| Err(RuleError::new(RuleErrorKind::Unknown, message));
        let names: Vec<&str> = text.split(',').map(|name| name.trim_matches(is_blank)).collect();
        let is_repeated = |index: usize| names[..index].iter().any(|earlier| is_same(earlier, names[index]));
        if names.len() != 3 || names[1..].contains(&"") || (1..3).any(is_repeated) {
            return refuse("expected three different symbols as EMPTY,FIRST,SECOND, such as `.,X,O`".to_owned());
        }
        let mut symbols = [[0; LONGEST]; 3];
        for (symbol, name) in symbols.iter_mut().zip(names) {
            if name.len() > LONGEST || name.contains(|c| is_separator(c) || c.is_control() || matches!(c, '#' | '/')) {
                let rule = "a symbol has at most 24 bytes, and no `#`, `/` or separator";
                return refuse(format!("{} cannot be a symbol: {rule}", quoted(name)));
            }
            symbol[..name.len()].copy_from_slice(name.as_bytes());
        }
        Ok(Self(symbols))
    }
}

impl fmt::Debug for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Symbols").field(&self.names()).finish()
    }
}

/// What `text` stands for among `symbols`, or among the usual symbols if none are given. Empty text is a blank cell.
pub(super) fn cell(symbols: Option<&Symbols>, text: &str) -> Option<Cell> {
    let role = match (symbols, text) {
        (Some(symbols), _) if !text.is_empty() => symbols.names().iter().position(|name| is_same(name, text))?,
        (_, "" | "." | "-" | "_" | "0" | "⚪" | "⚫") => 0,
        (_, "R" | "r" | "X" | "x" | "1" | "🔴") => 1,
        (_, "B" | "b" | "Y" | "y" | "O" | "o" | "2" | "🔵" | "🟡") => 2,
        _ => [0.0, 1.0, 2.0, -1.0].iter().position(|&value| number(text) == Some(value))?.min(2),
    };
    Some(ROLES[role])
}

/// Whether two texts are one symbol, as `1` and `1.0` are.
pub(super) fn is_same(one: &str, other: &str) -> bool {
    one == other || number(one).is_some_and(|value| number(other) == Some(value))
}

/// The value of a number that has one digit before its point: `1`, `-1`, `2.`, `0.000e+00` or a spreadsheet's `(1)`.
pub(super) fn number(word: &str) -> Option<f64> {
    let digits = if word == "(1)" { "1" } else { word.strip_prefix(['-', '−']).unwrap_or(word) };
    let value = match digits.as_bytes() {
        [digit @ b'0'..=b'9'] => f64::from(digit - b'0'),
        [b'0'..=b'9', b'.' | b'e' | b'E', ..] => digits.parse().ok()?,
        _ => return None,
    };
    Some(if digits.len() < word.len() { -value } else { value })
}
