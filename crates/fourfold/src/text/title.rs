//! Decides which lines are titles. A title is skipped, so a line that could be data is never one.

use super::{Place, TextLine};

/// Words that head a column or a case, though some could be damaged moves.
const HEADINGS: &str = "board boards case cases data example game games header id index input move moves n name nx ny \
    pos position positions problem puzzle record records sample score sep seq sequence size test title";
/// What programs write in place of a value that they lack.
const MISSING: &str = "error false inf n/a na nan nil none null true undefined";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|listed| listed.eq_ignore_ascii_case(word))
}

/// Whether the line is a title or a header, such as `Sample Input 0` or `x1,y1,x2,y2`. `is_data`
/// says whether a word is one of the game's, or nearly so.
pub(crate) fn is_title(line: TextLine<'_>, place: Place, is_data: impl Fn(&str) -> bool) -> bool {
    let words =
        line.words().map(|word| word.trim_matches(['*', '`', ':', '!', '?', '='])).filter(|word| !word.is_empty());
    let Some(first) = words.clone().next() else { return false };
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && !word.contains("..")
            && word.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_' | '.' | ':' | '=' | '/' | '’'))
    };
    let is_prose = |word: &&str| {
        let letters = word.split(|c: char| !c.is_alphabetic()).any(|letters| letters.len() >= 3);
        letters && is_name(word) && !is_data(word) && !is_among(MISSING, word)
    };
    let (count, numbers) = (words.clone().count(), words.clone().filter(|word| word.parse::<f64>().is_ok()).count());
    let (prose, has_heading) =
        (words.clone().filter(is_prose).count(), words.clone().any(|word| is_among(HEADINGS, word)));
    let begins_as_data =
        !is_among(HEADINGS, first) && (is_data(first) || is_among(MISSING, first) || first.parse::<f64>().is_ok());
    let is_capitalised =
        first.starts_with(char::is_uppercase) && first.len() > 2 && first.chars().skip(1).all(char::is_lowercase);
    // In a batch, a single word may be a damaged input, which must keep its place.
    let reads_as_prose = is_capitalised && prose >= 1 || prose >= 2 && place == Place::Alone;
    if numbers >= 3 || line.data.contains('#') || begins_as_data && !reads_as_prose {
        return false;
    }
    has_heading
        || count >= 2 && words.clone().all(is_name)
        || prose >= if place == Place::Alone || is_capitalised { 1 } else { 2 }
}
