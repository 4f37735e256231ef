//! The result that may end a record, such as `1-0` or `resign`.

use super::{Notes, ReadError, TextLine, is_blank, quoted};
use crate::{Ending, Game, Player, Record};

/// As in a chess record, this means that the game is unfinished.
pub(crate) const UNFINISHED: &str = "*";

/// Each result, with the ending that it claims.
const RESULTS: [(&str, Option<Ending>); 11] = [
    ("1-0", Some(Ending::Won(Player::First))),
    ("2-0", Some(Ending::Won(Player::First))),
    ("0-1", Some(Ending::Won(Player::Second))),
    ("0-2", Some(Ending::Won(Player::Second))),
    ("1/2-1/2", Some(Ending::Draw)),
    ("½-½", Some(Ending::Draw)),
    ("draw", Some(Ending::Draw)),
    ("resign", None),
    ("resigns", None),
    ("resigned", None),
    (UNFINISHED, None),
];

#[derive(Clone, Copy)]
pub(crate) struct Claim<'a> {
    line: TextLine<'a>,
    pub text: &'a str,
    ending: Option<Ending>,
}

impl<'a> Claim<'a> {
    /// The line's last word, if it is a result.
    pub fn ending(line: TextLine<'a>) -> Option<Self> {
        let text = line.data.rsplit(|c| is_blank(c) || c == '.').next()?;
        let &(_, ending) = RESULTS.iter().find(|(result, _)| result.eq_ignore_ascii_case(text))?;
        Some(Self { line, text, ending })
    }

    /// Removes the result from the last of `lines`, if it has one.
    pub fn take(lines: &mut [TextLine<'a>]) -> Option<Self> {
        let last = lines.last_mut()?;
        let claim = Self::ending(*last)?;
        *last = last.narrowed(last.around(claim.text).0.trim_end_matches(is_blank));
        Some(claim)
    }

    /// Checks the result against a game that was played out. Any other game gets a note.
    pub fn check<G: Game>(&self, record: &Record<G>, notes: &mut Notes) -> Result<(), ReadError> {
        let result = quoted(self.text);
        match (record.position().ending(), self.ending) {
            (Some(ending), Some(claimed)) if ending != claimed => {
                return Err(self.line.error(self.text, format!("the moves do not end in the result {result}")));
            }
            (None, _) if self.text != UNFINISHED => {
                let note =
                    format!("the record ends at {result} after move {}, before the game is over", record.moves().len());
                notes.add_at(self.line, note, None);
            }
            _ => {}
        }
        Ok(())
    }
}
