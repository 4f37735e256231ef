//! Tests for what one line of a record is.

use super::numbers::{self, MoveTable};
use super::{Notation, drawing};
use crate::boxes::Size;
use crate::text::result::UNFINISHED;
use crate::text::statement::Topic;
use crate::text::tokens::{self, Token};
use crate::text::{Place, TextLine, is_blank, title};

/// The columns `a` to `p` are taken for moves on any board, so that one that is off the board is no title.
const FEWEST_COLUMNS: usize = 16;

/// Whether the line closes a record.
pub(super) fn is_end(line: TextLine<'_>) -> bool {
    let mut words = line.words();
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("end") || word == UNFINISHED) && words.next().is_none()
}

/// The one or two numbers on a line that could be a size.
pub(super) fn sides(line: TextLine<'_>) -> Option<(usize, usize)> {
    if line.words().nth(2).is_some() {
        return None;
    }
    let numbers = numbers::of(line).ok()?;
    Some((numbers.first()?.value, numbers.last()?.value))
}

/// Whether the line is four numbers.
pub(super) fn is_move(line: TextLine<'_>) -> bool {
    numbers::of(line).is_ok_and(|numbers| numbers.len() == 4)
}

/// Whether the two lines begin a file of Dabble's: `3,2` and then `(0, 0) - (1, 0)`, with any blanks.
pub(super) fn begin_dabble(size: TextLine<'_>, first_move: TextLine<'_>) -> bool {
    let outline = |line: TextLine<'_>| line.data.replace(|c: char| is_blank(c) || c.is_ascii_digit(), "");
    sides(size).is_some() && outline(size) == "," && outline(first_move) == "(,)-(,)"
}

fn is_on_board(notation: &Notation, column: usize) -> bool {
    let (across, _) = notation.size.unwrap_or(Size::USUAL).in_dots();
    column < (2 * across).max(FEWEST_COLUMNS)
}

/// Whether the line begins with a move that is named by letters.
pub(super) fn is_named(notation: &Notation, line: TextLine<'_>) -> bool {
    let Some(column) = tokens::first_square(line.data) else { return false };
    let has_side = matches!(tokens::move_tokens(line.data).nth(1), Some((Token::Letter(_), _)));
    (is_on_board(notation, column) || has_side || line.data.contains('-')) && MoveTable::of(line).is_none()
}

/// Whether the line reads as a title, with no move and no row of dots among its words.
pub(super) fn is_title(notation: &Notation, line: TextLine<'_>, place: Place) -> bool {
    let is_move =
        |word: &str| tokens::first_square(word).is_some_and(|x| is_on_board(notation, x) || word.contains('-'));
    line.data.contains(char::is_alphabetic)
        && !is_end(line)
        && !line.words().any(is_move)
        && title::is_title(line, place, is_move)
        && !drawing::has_dots_among_words(line)
}

/// Whether the line names the columns of a table.
pub(super) fn is_header(line: TextLine<'_>) -> bool {
    let is_name = |word: &str| word.starts_with(char::is_alphabetic);
    let is_numbered = |word: &str| word.ends_with(|c: char| c.is_ascii_digit());
    let is_delimited = line.data.contains([',', ';', '\t']) && !line.data.contains(' ');
    line.words().count() >= 4 && line.words().all(is_name) && (is_delimited || line.words().all(is_numbered))
}

/// Whether the line is a title that may be skipped between a size and its moves, such as `Moves`.
pub(super) fn is_subtitle(notation: &Notation, line: TextLine<'_>) -> bool {
    is_title(notation, line, Place::Batch)
        && !line.data.contains(|c: char| c.is_ascii_digit())
        && !is_header(line)
        && Topic::of(line.data).is_none()
}
