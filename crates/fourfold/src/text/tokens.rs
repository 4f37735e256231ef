//! Moves as books and forums write them: `1) D1 d2?`, `3. e3-f3, e4-f4`, `A1 B`.

use super::{ReadError, TextLine, is_separator};
use crate::Player;

#[derive(Clone, Copy)]
pub(crate) enum Token {
    /// `3.` or `3)`.
    MoveNumber(usize),
    /// `d1`: a column from 0, where `aa` follows `z`, and a number.
    Square(usize, usize),
    /// A letter on its own, in upper case.
    Letter(u8),
    Unknown,
}

/// The tokens of `data`, each with its text. Hyphens and annotations such as `?` and `!` separate tokens.
pub(crate) fn tokens(data: &str) -> impl Iterator<Item = (Token, &str)> + Clone {
    let mut rest = data;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c| is_separator(c) || matches!(c, '-' | '–' | '—' | '?' | '!'));
        let (token, length) = first_token(rest)?;
        let text = &rest[..length];
        rest = &rest[length..];
        Some((token, text))
    })
}

/// The token that `text` begins with, and its length.
fn first_token(text: &str) -> Option<(Token, usize)> {
    let first = text.chars().next()?;
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let end = letters + text[letters..].bytes().take_while(u8::is_ascii_digit).count();
    let marks = text[end..].bytes().take_while(|byte| matches!(byte, b'.' | b')')).count();
    Some(match (letters, text[letters..end].parse()) {
        (0, Ok(number)) if marks > 0 => (Token::MoveNumber(number), end + marks),
        (1 | 2, Ok(number)) => (Token::Square(column_index(&text[..letters]), number), end),
        (1, _) if end == 1 => (Token::Letter(first.to_ascii_uppercase() as u8), 1),
        _ => (Token::Unknown, end.max(first.len_utf8())),
    })
}

/// The reverse of [`column_letters`].
fn column_index(letters: &str) -> usize {
    let value = |letter: u8| usize::from(letter.to_ascii_lowercase() - b'a') + 1;
    letters.bytes().fold(0, |column, letter| 26 * column + value(letter)) - 1
}

/// The tokens of `data` other than move numbers.
pub(crate) fn move_tokens(data: &str) -> impl Iterator<Item = (Token, &str)> + Clone {
    tokens(data).filter(|(token, _)| !matches!(token, Token::MoveNumber(_)))
}

/// The move number that `data` begins with, if it is followed by letters or by nothing. `1. 0. 2.` are floats.
pub(crate) fn move_number(data: &str) -> Option<usize> {
    let (Token::MoveNumber(number), text) = tokens(data).next()? else { return None };
    (text == data || data.contains(char::is_alphabetic)).then_some(number)
}

/// The column of the square that `data` begins with, after any move number.
pub(crate) fn first_square(data: &str) -> Option<usize> {
    if !data.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    if let (Token::Square(column, _), _) = move_tokens(data).next()? { Some(column) } else { None }
}

/// The letters of a column, counted from 0.
pub(crate) fn column_letters(column: usize) -> String {
    let letter = |index: usize| char::from(b'a' + index as u8);
    (column / 26).checked_sub(1).map(letter).into_iter().chain([letter(column % 26)]).collect()
}

/// Checks a record's move numbers, which show if a line of it was lost. They may count moves,
/// turns, or pairs of turns.
pub(crate) struct Numbering {
    /// For each way to count, how far ahead of it the numbers run, while it still fits them all.
    offsets: Option<[Option<isize>; 3]>,
    last: Option<usize>,
}

impl Numbering {
    /// A game from a position that was set up may begin at any number.
    pub fn new(from_the_start: bool) -> Self {
        Self { offsets: from_the_start.then_some([Some(0); 3]), last: None }
    }

    /// Takes the `number`, at `text` in `line`, that stands after `moves` with `mover` to move.
    pub fn check<M>(
        &mut self,
        line: TextLine<'_>,
        text: &str,
        number: usize,
        moves: &[(Player, M)],
        mover: Player,
    ) -> Result<(), ReadError> {
        let movers = || moves.iter().map(|(player, _)| *player).chain([mover]);
        let turns = movers().zip(movers().skip(1)).filter(|(one, next)| one != next).count();
        // `2...` is the second half of a pair.
        let pairs = (turns % 2 == 0 || text.ends_with("..")).then_some(turns / 2);
        let ahead = [Some(moves.len()), Some(turns), pairs]
            .map(|count| Some((number as isize).wrapping_sub(count? as isize + 1)));
        let offsets = self.offsets.get_or_insert(ahead);
        for (offset, ahead) in offsets.iter_mut().zip(ahead) {
            if *offset != ahead {
                *offset = None;
            }
        }

        let skips = self.last.replace(number).is_some_and(|last| number.saturating_sub(last) > 1);
        if skips || offsets.iter().all(Option::is_none) {
            let message = format!("the number {number} does not fit move {}: is a move missing?", moves.len() + 1);
            return Err(line.error(text, message));
        }
        Ok(())
    }
}
