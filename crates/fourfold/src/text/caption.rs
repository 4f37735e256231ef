//! A line that says what a board or a list of moves cannot: `Blue to move, on 5x4 cells`.

use super::TextLine;
use super::link::Link;
use crate::Player;
use crate::rules::dimensions;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unit {
    Cells,
    Dots,
    Boxes,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Caption {
    /// With no unit, it is in the one that the game's records use.
    pub size: Option<((usize, usize), Option<Unit>)>,
    pub to_move: Option<Player>,
    pub moved_last: Option<Player>,
    /// The boxes that each player has.
    pub tally: [Option<usize>; 2],
    pub zero_based: bool,
}

impl Caption {
    /// The line as a caption, and whether it is only that. Of a title with other words too, such
    /// as `Problem 3: Blue to move`, only the turn counts. `player` reads a name in lower case.
    pub fn of(line: TextLine<'_>, player: fn(&str) -> Option<Player>) -> Option<(Self, bool)> {
        const LONGEST: usize = 200;
        // A link may have a caption within it.
        if line.data.len() > LONGEST || !line.data.contains([' ', ':', '\t']) || Link::of(line).is_some() {
            return None;
        }
        let text = line.data.to_lowercase();
        let words: Vec<&str> =
            text.split(|c: char| !c.is_alphanumeric() && c != '×').filter(|word| !word.is_empty()).collect();
        let size = |word: &str| dimensions(word).ok().filter(|_| word.contains(['x', '×']));
        let (mut caption, mut rest, mut found, mut only) = (Self::default(), &words[..], false, true);
        while !rest.is_empty() {
            let (length, says) = match *rest {
                [name, "to", "move" | "play", ..] | [name, "s", "turn" | "move", ..] | ["to", "move", name, ..]
                    if player(name).is_some() =>
                {
                    caption.to_move = player(name);
                    (3, true)
                }
                ["turn", name, ..] if player(name).is_some() && name.parse::<u8>().is_err() => {
                    caption.to_move = player(name);
                    (2, true)
                }
                [name, "moved", "last", ..] if player(name).is_some() => {
                    caption.moved_last = player(name);
                    (3, true)
                }
                [name, "has", "won", ..] if player(name).is_some() => (3, true),
                ["the", "game", "is", "drawn", ..] => (4, true),
                ["columns", "from", "0", ..] => {
                    caption.zero_based = true;
                    (3, true)
                }
                [sides, unit @ ("cells" | "dots" | "boxes"), ..] if size(sides).is_some() => {
                    let unit = match unit {
                        "cells" => Unit::Cells,
                        "dots" => Unit::Dots,
                        _ => Unit::Boxes,
                    };
                    caption.size = size(sides).map(|sides| (sides, Some(unit)));
                    (2, true)
                }
                ["size", sides, ..] if size(sides).is_some() => {
                    caption.size = size(sides).map(|sides| (sides, None));
                    (if rest.len() > 2 && ["cells", "dots", "boxes"].contains(&rest[2]) { 1 } else { 2 }, true)
                }
                [name @ ("a" | "b"), boxes, ..] if boxes.parse::<usize>().is_ok() => {
                    caption.tally[usize::from(name == "b")] = boxes.parse().ok();
                    (2, false)
                }
                ["connect", "four", ..] => (2, false),
                ["on" | "with", ..] => (1, false),
                _ => {
                    only = false;
                    (1, false)
                }
            };
            (rest, found) = (&rest[length..], found || says);
        }
        match only {
            true => found.then_some((caption, true)),
            false => caption.to_move.map(|_| (Self { to_move: caption.to_move, ..Self::default() }, false)),
        }
    }

    /// What this and a later caption say together.
    pub fn and(self, later: Self) -> Self {
        Self {
            size: later.size.or(self.size),
            to_move: later.to_move.or(self.to_move),
            moved_last: later.moved_last.or(self.moved_last),
            tally: [0, 1].map(|player| later.tally[player].or(self.tally[player])),
            zero_based: later.zero_based || self.zero_based,
        }
    }
}
