//! A move list, such as `4453`, `4 4 5 3` or `ddec`.

use super::{Format, Found};
use crate::connect4::notation::settings::Item;
use crate::connect4::notation::writing::needs_separators;
use crate::connect4::notation::written;
use crate::connect4::{Column, Notation, Position};
use crate::text::format::Fit;
use crate::text::result::Claim;
use crate::text::{Notes, Place, TextLine, is_blank, quoted};
use crate::{Game, ReadError, Record, Remedy, RuleErrorKind};

pub const FORMAT: Format = Format { name: "a move list, which is clearer after `moves:`", fit, parse };

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// A spreadsheet may save 4 as 4.0.
fn words(line: TextLine<'_>) -> Vec<&str> {
    line.words().map(|word| word.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(word)).collect()
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The name of each move in `words`.
fn names<'a>(notation: &Notation, words: &[&'a str]) -> Vec<&'a str> {
    let is_run_of_digits = words.len() == 1 && !needs_separators(notation.size);
    let mut names = Vec::new();
    for &word in words {
        if is_number(word) && !is_run_of_digits {
            names.push(word);
        } else {
            names.extend(word.split_inclusive(|_| true));
        }
    }
    names
}

/// The index of the column that has this `name`. It is `None` for 0, where columns count from 1.
fn index(notation: &Notation, name: &str) -> Option<usize> {
    match name.as_bytes()[0].to_ascii_lowercase() {
        letter @ b'a'..=b'z' => Some(usize::from(letter - b'a')),
        _ => name.parse::<usize>().unwrap_or(usize::MAX).checked_sub(usize::from(!notation.zero_based)),
    }
}

fn is_column(notation: &Notation, name: &str) -> bool {
    index(notation, name).is_some_and(|index| index < notation.size.width())
}

/// Whether the line could be moves, though perhaps not legal ones.
pub fn names_only_columns(notation: &Notation, line: TextLine<'_>) -> bool {
    let words = words(line);
    let is_of_one_kind = words.iter().all(|word| is_number(word)) || !line.data.contains(|c: char| c.is_ascii_digit());
    words == ["-"] || (is_of_one_kind && names(notation, &words).iter().all(|name| is_column(notation, name)))
}

/// Whether the line is a list such as `["D_Yellow", "D_Red"]`.
fn names_colours(line: TextLine<'_>) -> bool {
    line.words().next().is_some_and(|word| word.ends_with("_Yellow") || word.ends_with("_Red"))
}

/// Whether the lines are a list that a program has printed with one move on each.
fn is_wrapped(lines: &[TextLine<'_>]) -> bool {
    let is_move = |line: &TextLine<'_>| matches!(words(*line)[..], [word] if word.len() <= 2);
    let Some((_, others @ [_, ..])) = lines.split_last() else { return false };
    lines.iter().all(is_move) && others.iter().all(|line| line.data.ends_with(','))
}

fn fit(item: &Item<'_>) -> Fit {
    let notation = &item.settings.notation;
    if !item.first().is_text() {
        return Fit::No;
    }
    if names_colours(item.first()) {
        return Fit::Roughly;
    }
    let fit = fit_of_line(notation, item.first());
    let is_whole = item.lines.len() == 1 || is_wrapped(item.lines);
    if fit == Fit::No {
        return Fit::No;
    }
    // A board's digits are columns too, but a legal game can use so few columns only on a narrow board.
    if could_be_board(notation, item.lines) {
        return Fit::from(fit == Fit::Yes && is_whole && parse(item, &mut Notes::default()).is_ok());
    }

    let is_row = |&line: &TextLine<'_>| {
        let cells = written::cells_of(notation, line);
        cells.len() >= 3 && written::known(&cells) == cells.len()
    };
    match fit {
        Fit::Yes if is_whole => Fit::Yes,
        Fit::Yes | Fit::Roughly if !item.lines[1..].iter().any(is_row) => Fit::Roughly,
        _ => Fit::No,
    }
}

/// Whether the lines have enough symbols of cells to be most of a board.
fn could_be_board(notation: &Notation, lines: &[TextLine<'_>]) -> bool {
    let cells: Vec<_> = lines.iter().flat_map(|&line| written::cells_of(notation, line)).collect();
    let fills_board = cells.len() > 3 * notation.row_length() || 4 * cells.len() >= 3 * notation.size.cells();
    fills_board && 4 * written::known(&cells) > 3 * cells.len()
}

fn fit_of_line(notation: &Notation, line: TextLine<'_>) -> Fit {
    let mut lines = [line];
    Claim::take(&mut lines);
    let [line] = lines;
    if line.data.contains('/') || line.data.matches(OPENING).count() > 1 {
        return Fit::No;
    }
    let words = words(line);
    let marks: Vec<&str> = words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
    let Some(&first) = marks.first() else { return Fit::from(line.data.starts_with(OPENING)) };
    if words == ["-"] {
        return Fit::Yes;
    }

    let is_like_first =
        |mark: &&&str| if is_number(first) { is_number(mark) } else { !is_number(mark) && is_column(notation, mark) };
    let alike = marks.iter().filter(is_like_first).count();
    let runs = words.iter().filter(|word| word.len() > 2).count();
    if alike == marks.len() {
        Fit::Yes
    } else if (3 * alike >= 2 * marks.len() && runs <= 2) || words[0] == "-" {
        Fit::Roughly
    } else {
        Fit::No
    }
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let notation = &item.settings.notation;
    let first = item.first();
    let mut lines = if is_wrapped(item.lines) { item.lines.to_vec() } else { vec![first] };
    let claim = Claim::take(&mut lines);
    if lines.len() == 1 {
        check_shape(notation, lines[0], item.place)?;
    }

    let mut record = item.settings.new_record();
    for &line in &lines {
        play_line(notation, line, &mut record)?;
    }
    if let Some(extra) = item.lines.get(lines.len()) {
        return Err(extra.refuse("nothing may follow a move list: the moves of one game must be on one line"));
    }
    if let Some(claim) = claim {
        claim.check(&record, notes)?;
    }

    // A list in brackets comes from a program, which may count from 0. The last column would show that it does not.
    let is_in_brackets = lines.len() > 1 || first.data.trim_start_matches('"').starts_with('[');
    let last = notation.size.width();
    let highest = record.moves().iter().map(|(_, column)| column.number()).max();
    if is_in_brackets && first.words().all(is_number) && !notation.zero_based && highest.is_some_and(|it| it < last) {
        let note = format!("this list has neither 0 nor {last}, and its columns are counted from 1");
        notes.add_at(first, note, Some(Remedy::ZeroBased));
    }
    Ok(Found::Game(record))
}

/// Refuses a line that is cut short, or that may hold more than moves.
fn check_shape(notation: &Notation, line: TextLine<'_>, place: Place) -> Result<(), ReadError> {
    if names_colours(line) {
        let cause = "a list with colours may begin with either and go on past the win, so it is not read";
        return Err(line.refuse(format!("{cause}: give only the columns, starting with the first player's")));
    }
    if line.data.matches(OPENING).count() > line.data.matches(CLOSING).count() {
        return Err(line.refuse("a bracket is not closed: is the line cut short?"));
    }

    let has_spaces = line.data.split([',', ';']).any(|part| part.trim_matches(is_blank).contains(is_blank));
    let is_enclosed =
        line.data.trim_matches('"').starts_with(OPENING) && line.data.trim_matches('"').ends_with(CLOSING);
    if place == Place::Batch && has_spaces && !is_enclosed {
        let rule = "a line of a batch holds a move list, without spaces or in brackets, and at most one more field";
        return Err(line.refuse(format!("too many fields: {rule}")));
    }
    if let [list, score] = words(line)[..]
        && score.parse::<i8>().is_ok()
        && (list == "-" || score.starts_with('-') || names(notation, &[list]).len() > 1)
    {
        let message =
            format!("{} could be more moves, or a score after them: separate every move or none", quoted(score));
        return Err(line.error(score, message).remedied_by(Remedy::Batch));
    }
    Ok(())
}

fn play_line(notation: &Notation, line: TextLine<'_>, record: &mut Record<Position>) -> Result<(), ReadError> {
    let words = words(line);
    if words == ["-"] {
        return Ok(());
    }
    let has_numbers = words.first().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let is_stray = |c: char| if has_numbers { !c.is_ascii_digit() } else { !c.is_ascii_alphabetic() };
    if let Some(stray) = words.iter().find_map(|word| word.matches(is_stray).next()) {
        return Err(line.unknown_character(stray, "a move list holds the numbers of columns, or their letters"));
    }

    for name in names(notation, &words) {
        let number = record.moves().len() + 1;
        if let Err((rule, cause)) = play(notation, name, record) {
            let error = line.error(name, format!("move {number}: {cause}")).breaking(rule);
            return Err(if index(notation, name).is_none() { error.remedied_by(Remedy::ZeroBased) } else { error });
        }
    }
    Ok(())
}

/// Plays the column `name`, or says which rule that breaks and how.
fn play(notation: &Notation, name: &str, record: &mut Record<Position>) -> Result<(), (RuleErrorKind, String)> {
    let Some(index) = index(notation, name) else {
        return Err((RuleErrorKind::OffBoard, "there is no column 0, since columns count from 1".to_owned()));
    };
    if record.position().ending().is_some() {
        let cause = match record.moves().len() {
            0 => "the game is already over on the grid".to_owned(),
            moves => format!("the game ended at move {moves}"),
        };
        return Err((RuleErrorKind::GameOver, cause));
    }
    if index >= notation.size.width() {
        return Err((RuleErrorKind::OffBoard, off_board(notation, name)));
    }
    record.play(Column::at(index)).map_err(|error| (error.kind(), format!("column {name} is full")))
}

fn off_board(notation: &Notation, name: &str) -> String {
    let size = notation.size;
    let advice = if name.len() == 1 {
        ""
    } else if needs_separators(size) {
        "; on a board this wide, numbers need separators"
    } else {
        "; separate every move or none"
    };
    let first = usize::from(!notation.zero_based);
    let last = first + size.width() - 1;
    format!("column {} is off the {size} board, whose columns are {first} to {last}{advice}", quoted(name))
}
