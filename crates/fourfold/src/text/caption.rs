//! A caption is a line that says what a board or a move list cannot, such as `Blue to move, on 5x4 cells`.

use super::link::Link;
use super::{TextLine, is_blank};
use crate::Player;
use crate::rules::dimensions;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Cells,
    Dots,
    Boxes,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Caption<'a> {
    /// A size without a unit is in the unit that the game's records use.
    pub size: Option<((usize, usize), Option<Unit>)>,
    pub to_move: Option<Player>,
    /// The player to move was given as a number, which some programs count from 0.
    pub is_numbered: bool,
    pub moved_last: Option<Player>,
    /// The number of boxes that each player has.
    pub tally: [Option<usize>; 2],
    pub zero_based: bool,
    /// The text after the word `symbols`.
    pub symbols: Option<&'a str>,
    /// The line has other words too, as in `Problem 3: Blue to move`. Only the turn is then taken from it.
    pub is_title: bool,
}

impl<'a> Caption<'a> {
    /// Reads the line as a caption, if it is one. `player` looks up a name that is in lower case.
    pub fn of(line: TextLine<'a>, player: &dyn Fn(&str) -> Option<Player>) -> Option<Self> {
        const LONGEST: usize = 200;
        let has_word = || line.data.as_bytes().windows(3).any(|three| three.iter().all(u8::is_ascii_alphabetic));
        // A link may have a caption within it.
        if line.data.len() > LONGEST || !has_word() || !line.data.contains([' ', ':', '\t']) || Link::of(line).is_some()
        {
            return None;
        }
        let (mut caption, mut text) = (Self::default(), line.data.to_ascii_lowercase());
        if let Some(at) = text.find("symbols").filter(|&at| text[at..].contains(',')) {
            let symbols = &line.data[at + "symbols".len()..];
            caption.symbols = Some(symbols.strip_prefix(':').unwrap_or(symbols).trim_matches(is_blank));
            text.truncate(at);
        }
        let words: Vec<&str> = (text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '×' | '-')))
            .flat_map(|word| word.split(move |c| c == '-' && word != "-1"))
            .filter(|word| !word.is_empty())
            .collect();
        let (mut rest, mut found) = (&words[..], caption.symbols.is_some());
        while !rest.is_empty() {
            let (length, is_statement) = caption.take_phrase(rest, player);
            (rest, found) = (&rest[length..], found || is_statement);
        }
        let Self { to_move, is_numbered, is_title, .. } = caption;
        match is_title {
            true => to_move.map(|_| Self { to_move, is_numbered, is_title, ..Self::default() }),
            false => found.then_some(caption),
        }
    }

    /// Takes the phrase that `words` begins with. Returns its length, and whether it would be a caption on its own.
    fn take_phrase(&mut self, words: &[&str], player: &dyn Fn(&str) -> Option<Player>) -> (usize, bool) {
        let is_number = |word: &str| word.parse::<i32>().is_ok();
        let turn = match *words {
            ["turn" | "move", count, "player", name, ..] if is_number(count) => Some((name, 4)),
            [name, "to", "move" | "play", ..] | [name, "s", "turn" | "move", ..] => Some((name, 3)),
            ["to", "move" | "play", name, ..] | ["current" | "next" | "turn", "player", name, ..] => Some((name, 3)),
            ["turn", name, ..] if !is_number(name) => Some((name, 2)),
            ["mover" | "next", name] => Some((name, 2)),
            _ => None,
        };
        if let Some((name, length)) = turn.filter(|(name, _)| player(name).is_some()) {
            (self.to_move, self.is_numbered) = (player(name), is_number(name));
            return (length, true);
        }
        let size = |word: &str| dimensions(word, "7x6").ok().filter(|_| word.contains(['x', '×']));
        let unit = |word: &str| {
            [("cells", Unit::Cells), ("dots", Unit::Dots), ("boxes", Unit::Boxes)]
                .into_iter()
                .find(|unit| unit.0 == word)
        };
        match *words {
            [name, "moved", "last", ..] if player(name).is_some() => self.moved_last = player(name),
            [name, "has", "won", ..] if player(name).is_some() => {}
            ["columns", "from", "0", ..] => self.zero_based = true,
            ["the", "game", "is", "drawn", ..] => return (4, true),
            ["size", sides, ..] if size(sides).is_some() => {
                self.size = size(sides).map(|sides| (sides, None));
                return (if words.get(2).copied().and_then(unit).is_some() { 1 } else { 2 }, true);
            }
            [sides, word, ..] if size(sides).and(unit(word)).is_some() => {
                self.size = size(sides).zip(unit(word).map(|(_, unit)| Some(unit)));
                return (2, true);
            }
            [name @ ("a" | "b"), boxes, ..] if is_number(boxes) => {
                self.tally[usize::from(name == "b")] = boxes.parse().ok();
                return (2, false);
            }
            ["connect", "four", ..] => return (2, false),
            _ => {
                self.is_title |= !matches!(words[0], "on" | "with");
                return (1, false);
            }
        }
        (3, true)
    }
}
