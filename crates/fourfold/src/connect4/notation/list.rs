//! Move lists.

use super::Notation;
use crate::connect4::{Column, Position, Size};
use crate::text::{TextLine, is_blank, quoted};
use crate::{Game, ReadError, Record, Remedy, RuleErrorKind};

/// On a board this wide a column can take two digits.
const WIDE: usize = 10;

/// Whether every character of `word` is the letter of a column.
pub(super) fn is_letters(size: Size, word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphabetic() && usize::from(byte.to_ascii_lowercase() - b'a') < size.width())
}

/// Whether the line is written as a move list, whatever the rules say of its moves.
pub(super) fn looks_like_list(size: Size, line: TextLine<'_>) -> bool {
    line.data == "-"
        || line.words().all(|word| word.bytes().all(|byte| byte.is_ascii_digit()) || is_letters(size, word))
}

/// The move list that begins a line of a batch.
pub(super) fn batch_field<'a>(notation: &Notation, line: TextLine<'a>) -> Result<&'a str, ReadError> {
    let mut fields = line.data.split(is_blank).filter(|field| !field.is_empty());
    let list = fields.next().unwrap_or(line.data);
    if let Some(extra) = fields.nth(1) {
        let message = "too many fields: a line of a batch holds a move list without spaces, and at most one more field";
        return Err(line.error(extra, message.to_owned()));
    }
    // A spreadsheet saves the two fields as `4453,1`, which can be no list of single moves.
    match list.split_once([',', ';']) {
        Some((moves, score))
            if list == line.data && !score.contains([',', ';']) && (is_run(notation, moves) || moves == "-") =>
        {
            Ok(moves)
        }
        _ => Ok(list),
    }
}

fn is_run(notation: &Notation, word: &str) -> bool {
    word.len() > 1 && notation.size.width() < WIDE
}

/// Adds the moves on `line` to `record`.
pub(super) fn play(notation: &Notation, line: TextLine<'_>, record: &mut Record<Position>) -> Result<(), ReadError> {
    let words: Vec<&str> = line.words().collect();
    if let [list, score] = words[..]
        && (is_run(notation, list) || list == "-" || score.starts_with('-'))
        && score.parse::<i8>().is_ok()
    {
        let message =
            format!("{} could be more moves, or a score after them: separate every move or none", quoted(score));
        return Err(line.error(score, message).remedied_by(Some(Remedy::Batch)));
    }
    if words == ["-"] {
        return Ok(());
    }
    let digits_are_moves = words.len() == 1 && notation.size.width() < WIDE;
    for word in words {
        let numeric = word.starts_with(|c: char| c.is_ascii_digit());
        if let Some(at) = word.find(|c: char| if numeric { !c.is_ascii_digit() } else { !c.is_ascii_alphabetic() }) {
            return Err(
                line.unknown_character(&word[at..], "a move list holds the numbers of columns, or their letters")
            );
        }
        let width = if numeric && !digits_are_moves { word.len() } else { 1 };
        for at in (0..word.len()).step_by(width) {
            play_one(notation, line, &word[at..at + width], record)?;
        }
    }
    Ok(())
}

fn play_one(
    notation: &Notation,
    line: TextLine<'_>,
    name: &str,
    record: &mut Record<Position>,
) -> Result<(), ReadError> {
    let (size, made) = (notation.size, record.moves().len());
    let fault = |rule, cause: String| line.error(name, format!("move {}: {cause}", made + 1)).breaking(rule);
    let first = usize::from(!notation.zero_based);
    let index = match name.as_bytes()[0].to_ascii_lowercase() {
        letter @ b'a'..=b'z' => usize::from(letter - b'a'),
        _ => match name.parse::<usize>().unwrap_or(usize::MAX).checked_sub(first) {
            Some(index) => index,
            None => {
                return Err(fault(
                    RuleErrorKind::OffBoard,
                    "there is no column 0, since columns count from 1".to_owned(),
                )
                .remedied_by(Some(Remedy::ZeroBased)));
            }
        },
    };
    if record.position().ending().is_some() {
        return Err(fault(
            RuleErrorKind::GameOver,
            match made {
                0 => "the game is already over on the grid".to_owned(),
                _ => format!("the game ended at move {made}"),
            },
        ));
    }
    if index >= size.width() {
        let advice = match (name.len(), size.width()) {
            (1, _) => "",
            (_, ..WIDE) => "; separate every move or none",
            _ => "; on a board this wide, numbers beta separators",
        };
        let last = size.width() - 1 + first;
        return Err(fault(
            RuleErrorKind::OffBoard,
            format!("column {} is off the {size} board, whose columns are {first} to {last}{advice}", quoted(name)),
        ));
    }
    record.play(Column::at(index)).map_err(|error| fault(error.kind(), format!("column {name} is full")))
}
