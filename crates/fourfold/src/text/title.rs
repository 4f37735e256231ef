//! Decides which lines are titles. A title is skipped, so a line that could be data is never one.

use super::{Place, TextLine};

/// Words that head a column or a case, though some could be damaged moves.
const HEADINGS: &[&str] = &[
    "board",
    "boards",
    "case",
    "cases",
    "data",
    "example",
    "game",
    "games",
    "header",
    "id",
    "index",
    "input",
    "line",
    "move",
    "moves",
    "n",
    "name",
    "nx",
    "ny",
    "pos",
    "position",
    "positions",
    "problem",
    "puzzle",
    "record",
    "records",
    "result",
    "sample",
    "score",
    "sep",
    "seq",
    "sequence",
    "size",
    "test",
    "title",
];
/// What programs write in place of a value that they lack.
const MISSING: &[&str] = &["error", "false", "inf", "n/a", "na", "nan", "nil", "none", "null", "true", "undefined"];
/// A line with this many numbers is data.
const NUMBERS_IN_DATA: usize = 3;

fn is_among(listed: &[&str], word: &str) -> bool {
    listed.iter().any(|listed| listed.eq_ignore_ascii_case(word))
}

pub(crate) fn is_heading(word: &str) -> bool {
    is_among(HEADINGS, word)
}

/// An accented letter from an old editor arrives as a replacement character.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

fn is_name(word: &str) -> bool {
    let is_allowed = |c: char| is_letter(c) || c.is_numeric() || matches!(c, '-' | '_' | '.' | ':' | '=' | '/' | '’');
    word.starts_with(is_letter) && !word.contains("..") && word.chars().all(is_allowed)
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word.len() > 2 && word.chars().skip(1).all(char::is_lowercase)
}

/// Whether the line reads as a title or a header, such as `Sample Input 0` or `x1,y1,x2,y2`. `is_data` says whether a
/// word is one of the game's, or nearly so.
pub(crate) fn is_title(line: TextLine<'_>, place: Place, is_data: impl Fn(&str) -> bool) -> bool {
    let bare_words = line.words().map(|word| word.trim_matches(['*', '`', ':', '!', '?', '=']));
    let words: Vec<&str> = bare_words.filter(|word| !word.is_empty()).collect();
    let Some(&first) = words.first() else { return false };
    let is_label = |(label, rest): (&str, &str)| label.to_ascii_lowercase().contains("moves") && !rest.is_empty();
    let has_label = line.data.rsplit_once(':').is_some_and(is_label);
    if has_label || line.data.contains('#') || words.iter().filter(|word| is_number(word)).count() >= NUMBERS_IN_DATA {
        return false;
    }

    let is_prose = |word: &str| {
        let has_letters = word.split(|c| !is_letter(c)).any(|letters| letters.len() >= 3);
        has_letters && is_name(word) && !is_data(word) && !is_among(MISSING, word)
    };
    let prose = words.iter().filter(|word| is_prose(word)).count();
    let begins_as_data = !is_heading(first) && (is_data(first) || is_among(MISSING, first) || is_number(first));
    if begins_as_data {
        let is_word = is_capitalised(first) || (first == "A" && place == Place::Alone);
        return (is_word && prose >= 1) || (place == Place::Alone && prose >= 2);
    }

    // In a batch, a single word may be a damaged input, which must keep its place.
    let least_prose = if place == Place::Alone || is_capitalised(first) { 1 } else { 2 };
    let is_header = words.len() >= 2 && words.iter().all(|word| is_name(word));
    prose >= least_prose || is_header || words.iter().any(|word| is_heading(word))
}
