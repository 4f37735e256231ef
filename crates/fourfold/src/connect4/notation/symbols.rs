//! The symbols that stand for the cells of a board.

use std::fmt;
use std::str::FromStr;

use crate::text::{is_blank, is_separator, quoted};
use crate::{Player, RuleError, RuleErrorKind};

pub(super) type Cell = Option<Player>;

/// What each of a board's three symbols stands for, in order.
pub(super) const ROLES: [Cell; 3] = [None, Some(Player::First), Some(Player::Second)];
/// The contest task's symbols for the two players' discs.
pub(super) const COLOURS: [&str; 2] = ["R", "B"];
const LONGEST: usize = 24;

/// One symbol of a board, such as `X`. It is a character, a number or a short word. Parse it from text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Symbol {
    /// The text is stored in place, so that a `Notation` is `Copy`.
    bytes: [u8; LONGEST],
    length: u8,
}

impl Symbol {
    pub(super) fn text(&self) -> &str {
        std::str::from_utf8(&self.bytes[..usize::from(self.length)]).unwrap_or_default()
    }
}

impl FromStr for Symbol {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        if text.len() > LONGEST || text.contains(|c| is_separator(c) || c.is_control() || matches!(c, '#' | '/')) {
            let rule = "a symbol has at most 24 bytes, and no `#`, `/` or separator";
            return Err(RuleError::new(RuleErrorKind::Unknown, format!("{} cannot be a symbol: {rule}", quoted(text))));
        }
        let mut bytes = [0; LONGEST];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Ok(Self { bytes, length: text.len() as u8 })
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols([Symbol; 3]);

impl Symbols {
    pub(super) fn names(&self) -> [&str; 3] {
        self.0.each_ref().map(Symbol::text)
    }

    /// The player whose symbol is a spelling of the usual symbol `disc`.
    pub(super) fn owner_of(&self, disc: &str) -> Option<Player> {
        let role = self.names().iter().position(|name| usual(name).is_some_and(|(spelling, _)| spelling == disc))?;
        ROLES[role]
    }
}

impl FromStr for Symbols {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let names: Vec<&str> = text.split(',').map(|name| name.trim_matches(is_blank)).collect();
        if let [empty, first, second] = names[..]
            && !first.is_empty()
            && !second.is_empty()
            && !(is_same(empty, first) || is_same(empty, second) || is_same(first, second))
        {
            return Ok(Self([empty.parse()?, first.parse()?, second.parse()?]));
        }
        let message = "expected three different symbols as EMPTY,FIRST,SECOND, such as `.,X,O`";
        Err(RuleError::new(RuleErrorKind::Unknown, message))
    }
}

/// If `text` is one of the usual symbols, its plainest spelling and what it stands for. Empty text is a blank cell.
pub(super) fn usual(text: &str) -> Option<(&'static str, Cell)> {
    let [empty, first, second] = ROLES;
    Some(match text {
        "" | "." | "-" | "_" | "0" | "⚪" | "⚫" => (".", empty),
        "R" | "r" | "🔴" => ("R", first),
        "X" | "x" => ("X", first),
        "B" | "b" | "🔵" => ("B", second),
        "Y" | "y" | "🟡" => ("Y", second),
        "O" | "o" => ("O", second),
        "1" => ("1", first),
        "2" => ("2", second),
        _ => match number(text)? {
            0.0 => (".", empty),
            1.0 => ("1", first),
            2.0 => ("2", second),
            -1.0 => ("-1", second),
            _ => return None,
        },
    })
}

/// What `text` stands for among `symbols`, or among the usual symbols if none are given.
pub(super) fn cell(symbols: Option<&Symbols>, text: &str) -> Option<Cell> {
    match symbols {
        Some(symbols) if !text.is_empty() => {
            symbols.names().iter().position(|name| is_same(name, text)).map(|role| ROLES[role])
        }
        _ => usual(text).map(|(_, cell)| cell),
    }
}

/// The player whom `name` stands for, as a symbol or as a colour.
pub(super) fn player(symbols: Option<&Symbols>, name: &str) -> Option<Player> {
    let lower = name.to_lowercase();
    if let Some(cell) = [name, &lower, &name.to_uppercase()].into_iter().find_map(|name| cell(symbols, name)) {
        return cell;
    }
    let (disc, usually) = match lower.as_str() {
        "red" => ("R", Player::First),
        "blue" => ("B", Player::Second),
        "yellow" => ("Y", Player::Second),
        _ => return None,
    };
    // Where Yellow began, `red` is the second player.
    Some(symbols.and_then(|symbols| symbols.owner_of(disc)).unwrap_or(usually))
}

/// The symbols by which to name the players, given those that a board shows. Colours need none.
pub(super) fn names_for(shown: [Option<&'static str>; 2]) -> Option<[&'static str; 2]> {
    match shown {
        [None | Some("R"), None | Some("B" | "Y")] => None,
        [Some(first), Some(second)] => Some([first, second]),
        [Some("X"), None] | [None, Some("O")] => Some(["X", "O"]),
        [_, second] => Some(["1", second.unwrap_or("2")]),
    }
}

pub(super) fn player_name(discs: Option<[&'static str; 2]>, player: Player) -> &'static str {
    match discs.unwrap_or(COLOURS)[player as usize] {
        "R" => "Red",
        "B" => "Blue",
        "1" => "Player 1",
        "2" => "Player 2",
        "-1" => "Player -1",
        letter => letter,
    }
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
