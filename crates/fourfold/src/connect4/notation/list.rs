//! Move lists, such as `4453`, `4 4 5 3` and `ddec`.

use super::Notation;
use super::reading::Reading;
use crate::connect4::{Column, Position, Size};
use crate::text::{Place, TextLine, is_blank, quoted};
use crate::{Game, ReadError, Record, Remedy, RuleErrorKind};

/// On a board of this width or more, a column's number can have two digits.
pub(super) const WIDE: usize = 10;

/// Whether `c` is the letter of a column.
pub(super) fn is_column(size: Size, c: char) -> bool {
    c.is_ascii_alphabetic() && usize::from(c.to_ascii_lowercase() as u8 - b'a') < size.width()
}

/// Whether the line is written as a move list, whether or not its moves are legal.
pub(super) fn looks_like_list(size: Size, line: TextLine<'_>) -> bool {
    line.data == "-" || line.words().all(|word| is_number(word) || word.chars().all(|c| is_column(size, c)))
}

/// Whether the line is a legal game from the empty board.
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

/// Whether `word` is several moves without separators.
fn is_run(notation: &Notation, word: &str) -> bool {
    word.len() > 1 && notation.size.width() < WIDE
}

/// The move list on a line. In a batch, one more field may follow it, such as a score.
pub(super) fn without_score<'a>(
    reading: &mut Reading<'_>,
    line: TextLine<'a>,
    place: Place,
) -> Result<TextLine<'a>, ReadError> {
    let (notation, data) = (&reading.notation, line.data);
    let first_word = data.split(is_blank).next().unwrap_or(data);
    // A spreadsheet saves the two fields as `4453,1` or `4,-1`, which cannot be a list of single moves.
    let is_scored = |&(moves, score): &(&str, &str)| {
        !score.contains([',', ';']) && (is_run(notation, moves) || moves == "-" || score.trim_start().starts_with('-'))
    };
    let list = match data.rfind([']', ')']).filter(|_| data.starts_with(['[', '(']) || data.starts_with("\"[")) {
        _ if place == Place::Alone => data,
        Some(end) => &data[..=end],
        None if !first_word.ends_with([',', ';']) && first_word != data => first_word,
        None => data.split_once([',', ';']).filter(is_scored).map_or(data, |(moves, _)| moves),
    };
    if let Some(extra) =
        line.around(list).1.trim_start_matches([',', ';', '"']).split(is_blank).filter(|field| !field.is_empty()).nth(1)
    {
        let rule = "a line of a batch holds a move list, without spaces or in brackets, and at most one more field";
        return Err(line.error(extra, format!("too many fields: {rule}")));
    }
    let is_one_move = |word: &str| {
        word.len() <= 2 && !is_run(notation, word) && word != "-" && is_valid(notation, line.narrowed(word))
    };
    if let Some((first, second)) =
        data.split_once([' ', '\t', ',', ';']).map(|(first, second)| (first, second.trim_start()))
        && is_one_move(first)
        && is_one_move(second)
        && is_number(first) == is_number(second)
    {
        let note = match list == data {
            true => format!("is read as two moves, not as the move {first} with the score {second}"),
            false => {
                format!("is read as the move {first} and a field to ignore; for two moves, write [{first}, {second}]")
            }
        };
        if list != data || is_number(second) {
            reading.context.note(line, format!("{} {note}", quoted(data)), None);
        }
    }
    Ok(line.narrowed(list))
}

/// Adds the moves on `lines` to `record`.
pub(super) fn read(
    reading: &mut Reading<'_>,
    lines: &[TextLine<'_>],
    record: &mut Record<Position>,
) -> Result<(), ReadError> {
    let (notation, first) = (&reading.notation, lines[0]);
    if lines.len() == 1 && first.data.matches(['[', '(', '{']).count() > first.data.matches([']', ')', '}']).count() {
        return Err(first.refuse("a bracket is not closed: is the line cut short?"));
    }
    lines.iter().try_for_each(|&line| play(notation, line, record))?;
    // A list in brackets comes from a program, which may count from 0. The last column would show that it does not.
    let is_from_program =
        lines.len() > 1 || first.data.trim_start_matches('"').starts_with('[') && first.words().all(is_number);
    let (highest, last) = (record.moves().iter().map(|(_, column)| column.number()).max(), notation.size.width());
    if is_from_program && !notation.zero_based && highest.is_some_and(|highest| highest < last) {
        let note = format!("this list has neither 0 nor {last}, and its columns are counted from 1");
        reading.context.note(first, note, Some(Remedy::ZeroBased));
    }
    Ok(())
}

/// The moves as one word.
pub(super) fn write(notation: &Notation, record: &Record<Position>) -> String {
    let numbers: Vec<String> = record.moves().iter().map(|&(_, column)| notation.number(column).to_string()).collect();
    let separator = if record.start().grid().size().width() < WIDE { "" } else { "," };
    if numbers.is_empty() { "-".to_owned() } else { numbers.join(separator) }
}

fn play(notation: &Notation, line: TextLine<'_>, record: &mut Record<Position>) -> Result<(), ReadError> {
    if names_colours(line) {
        let cause = "a list with colours may begin with either and go on past the win, so it is not read";
        return Err(line.refuse(format!("{cause}: give only the columns, starting with the first player's")));
    }
    // A spreadsheet may save 4 as 4.0.
    let words: Vec<&str> =
        line.words().map(|word| word.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(word)).collect();
    match words[..] {
        ["-"] => return Ok(()),
        [] if !matches!(line.data, "" | "[]" | "[ ]" | "()") => return Err(line.refuse("this frame holds no grid")),
        [list, score]
            if (is_run(notation, list) || list == "-" || score.starts_with('-')) && score.parse::<i8>().is_ok() =>
        {
            let message =
                format!("{} could be more moves, or a score after them: separate every move or none", quoted(score));
            return Err(line.error(score, message).remedied_by(Remedy::Batch));
        }
        _ => {}
    }
    for word in &words {
        let is_numeric = word.starts_with(|c: char| c.is_ascii_digit());
        if let Some(at) = word.find(|c: char| if is_numeric { !c.is_ascii_digit() } else { !c.is_ascii_alphabetic() }) {
            return Err(
                line.unknown_character(&word[at..], "a move list holds the numbers of columns, or their letters")
            );
        }
        let width = if is_numeric && !(words.len() == 1 && is_run(notation, word)) { word.len() } else { 1 };
        (0..word.len()).step_by(width).try_for_each(|at| play_one(notation, line, &word[at..at + width], record))?;
    }
    Ok(())
}

fn play_one(
    notation: &Notation,
    line: TextLine<'_>,
    name: &str,
    record: &mut Record<Position>,
) -> Result<(), ReadError> {
    let (size, made, first) = (notation.size, record.moves().len(), usize::from(!notation.zero_based));
    let index = match name.as_bytes()[0].to_ascii_lowercase() {
        letter @ b'a'..=b'z' => Some(usize::from(letter - b'a')),
        _ => name.parse::<usize>().unwrap_or(usize::MAX).checked_sub(first),
    };
    let (rule, cause) = match (index, record.position().ending()) {
        (None, _) => (RuleErrorKind::OffBoard, "there is no column 0, since columns count from 1".to_owned()),
        (_, Some(_)) if made == 0 => (RuleErrorKind::GameOver, "the game is already over on the grid".to_owned()),
        (_, Some(_)) => (RuleErrorKind::GameOver, format!("the game ended at move {made}")),
        (Some(index), None) if index < size.width() => match record.play(Column::at(index)) {
            Ok(()) => return Ok(()),
            Err(error) => (error.kind(), format!("column {name} is full")),
        },
        _ => {
            let advice = match (name.len(), size.width()) {
                (1, _) => "",
                (_, ..WIDE) => "; separate every move or none",
                _ => "; on a board this wide, numbers need separators",
            };
            let columns = format!("whose columns are {first} to {}{advice}", size.width() - 1 + first);
            (RuleErrorKind::OffBoard, format!("column {} is off the {size} board, {columns}", quoted(name)))
        }
    };
    let error = line.error(name, format!("move {}: {cause}", made + 1)).breaking(rule);
    Err(error.remedied_by(index.is_none().then_some(Remedy::ZeroBased)))
}
