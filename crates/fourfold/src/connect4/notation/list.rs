//! Move lists.

use super::Notation;
use super::reading::Reading;
use crate::connect4::{Column, Position, Size};
use crate::text::{TextLine, is_blank, quoted};
use crate::{Game, ReadError, Record, Remedy, RuleErrorKind};

/// On a board this wide a column can take two digits.
const WIDE: usize = 10;

/// Whether `c` is the letter of a column.
pub(super) fn is_column(size: Size, c: char) -> bool {
    c.is_ascii_alphabetic() && usize::from(c.to_ascii_lowercase() as u8 - b'a') < size.width()
}

/// Whether the line is written as a move list, whatever the rules say of its moves.
pub(super) fn looks_like_list(size: Size, line: TextLine<'_>) -> bool {
    line.data == "-" || line.words().all(|word| is_number(word) || word.chars().all(|c| is_column(size, c)))
}

/// Whether the line is a game from the empty board.
pub(super) fn is_valid(notation: &Notation, line: TextLine<'_>) -> bool {
    play(notation, line, &mut Record::new(Position::new(notation.size))).is_ok()
}

/// Whether the line is a list such as `["D_Yellow", "D_Red"]`.
pub(super) fn names_colours(line: TextLine<'_>) -> bool {
    line.words().next().is_some_and(|word| word.ends_with("_Yellow") || word.ends_with("_Red"))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The two words of a line that could be two moves, or one move and its score.
fn two_readings<'a>(notation: &Notation, line: TextLine<'a>) -> Option<(&'a str, &'a str)> {
    let (first, second) = line.data.split_once([' ', '\t', ',', ';'])?;
    let (second, columns) = (
        second.trim_start_matches(is_blank),
        usize::from(!notation.zero_based)..notation.size.width() + usize::from(!notation.zero_based),
    );
    let is_move = |word: &str| {
        !is_run(notation, word) && is_number(word) && word.parse().is_ok_and(|number| columns.contains(&number))
    };
    let is_letter = |word: &str| word.parse().is_ok_and(|c| is_column(notation.size, c));
    (is_move(first) && is_move(second) || is_letter(first) && is_letter(second)).then_some((first, second))
}

/// The move list on a line that stands alone, which is all of it.
pub(super) fn lone_line<'a>(reading: &mut Reading, line: TextLine<'a>) -> &'a str {
    if let Some((first, second)) = two_readings(&reading.notation, line).filter(|(_, score)| is_number(score)) {
        let note =
            format!("{} is read as two moves, not as the move {first} with the score {second}", quoted(line.data));
        reading.notes.push((format!("line {}: {note}", line.number), None));
    }
    line.data
}

/// The game on a line as Pons's sets have it, a run of digits and perhaps a score, and the length
/// of the run. Large batches are all such, and are worth the short cut.
#[inline]
pub(super) fn plain(notation: &Notation, data: &str) -> Option<(Record<Position>, usize)> {
    let (moves, score) = data.split_at(data.bytes().take_while(u8::is_ascii_digit).count());
    let is_score = score.is_empty() || score.strip_prefix(' ').is_some_and(|score| score.parse::<i8>().is_ok());
    // A row of cells has no digit above 2.
    if !is_score || !is_run(notation, moves) || notation.turn.is_some() || moves.bytes().all(|digit| digit <= b'2') {
        return None;
    }
    let mut record = Record::with_room(Position::new(notation.size), moves.len().min(notation.size.cells()));
    for digit in moves.bytes() {
        record.play(Column::at(usize::from(digit - b'0').checked_sub(usize::from(!notation.zero_based))?)).ok()?;
    }
    Some((record, moves.len()))
}

/// The move list that begins a line of a batch.
pub(super) fn batch_field<'a>(reading: &mut Reading, line: TextLine<'a>) -> Result<&'a str, ReadError> {
    if let Some(end) =
        line.data.rfind([']', ')']).filter(|_| line.data.starts_with(['[', '(']) || line.data.starts_with("\"["))
    {
        let (list, rest) = line.data.split_at(end + 1);
        return line.narrowed(rest).words().nth(1).map_or(Ok(list), |extra| Err(too_many_fields(line, extra)));
    }
    let mut fields = line.data.split(is_blank).filter(|field| !field.is_empty());
    let list = fields.next().unwrap_or(line.data);
    if !list.ends_with([',', ';']) && list != line.data {
        if let Some((first, second)) = two_readings(&reading.notation, line) {
            let note = format!(
                "{} is read as the move {first} and a field to ignore; for two moves, write [{first}, {second}]",
                quoted(line.data)
            );
            reading.notes.push((format!("line {}: {note}", line.number), None));
        }
        return fields.nth(1).map_or(Ok(list), |extra| Err(too_many_fields(line, extra)));
    }
    // A spreadsheet saves the two fields as `4453,1` or `4,-1`, which can be no list of single moves.
    let is_score = |score: &str| score.trim_start().starts_with('-');
    match line.data.split_once([',', ';']) {
        Some((moves, score))
            if !score.contains([',', ';']) && (is_run(&reading.notation, moves) || moves == "-" || is_score(score)) =>
        {
            Ok(moves)
        }
        _ => Ok(lone_line(reading, line)),
    }
}

fn too_many_fields(line: TextLine<'_>, extra: &str) -> ReadError {
    let message = "too many fields: a line of a batch holds a move list, without spaces or in brackets, and at most one more field";
    line.error(extra, message.to_owned())
}

/// A note for a list in brackets, which a program wrote and so may count from 0.
pub(super) fn may_count_from_zero(
    notation: &Notation,
    line: TextLine<'_>,
    record: &Record<Position>,
) -> Option<(String, Option<Remedy>)> {
    let from_a_program = line.data.trim_start_matches('"').starts_with('[') && line.words().all(is_number);
    from_a_program.then(|| zero_based_note(notation, line.number, record))?
}

/// A note for moves that leave out the last column, which would have shown that they count from 1.
pub(super) fn zero_based_note(
    notation: &Notation,
    line: usize,
    record: &Record<Position>,
) -> Option<(String, Option<Remedy>)> {
    let last = notation.size.width();
    let in_doubt = !notation.zero_based
        && !record.moves().is_empty()
        && record.moves().iter().all(|(_, column)| column.number() < last);
    in_doubt.then(|| {
        (
            format!("line {line}: this list has neither 0 nor {last}, and its columns are counted from 1"),
            Some(Remedy::ZeroBased),
        )
    })
}

/// The moves as one word.
pub(super) fn write(notation: &Notation, record: &Record<Position>) -> String {
    let numbers: Vec<String> = record.moves().iter().map(|&(_, column)| notation.number(column).to_string()).collect();
    match numbers.is_empty() {
        true => "-".to_owned(),
        false => numbers.join(if record.start().grid().size().width() < WIDE { "" } else { "," }),
    }
}

fn is_run(notation: &Notation, word: &str) -> bool {
    word.len() > 1 && notation.size.width() < WIDE
}

/// Adds the moves on `line` to `record`.
pub(super) fn play(notation: &Notation, line: TextLine<'_>, record: &mut Record<Position>) -> Result<(), ReadError> {
    if names_colours(line) {
        let message = "a list with colours may begin with either and go on past the win, so it is not read: give the columns alone, the first player's first";
        return Err(line.error(line.data, message.to_owned()));
    }
    // A spreadsheet may save 4 as 4.0.
    let words: Vec<&str> =
        line.words().map(|word| word.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(word)).collect();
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
