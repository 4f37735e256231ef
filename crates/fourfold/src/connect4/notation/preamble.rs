//! Takes the lines above an item: captions, titles, a table's header, and what is left of the last grid's frame.

use super::batch::{BatchState, Last, Wanted};
use super::formats::{self, Found};
use super::header::Header;
use super::rows::Row;
use super::settings::{Item, Settings};
use super::stack::Kind;
use super::written::Written;
use super::{Notation, turn};
use crate::text::caption::Caption;
use crate::text::preamble::{Preamble, Wording};
use crate::text::statement::{self, Topic};
use crate::text::{AnyLines, Place, TextLine, openspiel, title, tokens};

pub(super) const WORDING: Wording = Wording {
    wanted: "a Connect Four move list or board",
    examples: "a move list such as `4453`, or a grid with rows such as `..BRR..`",
};

pub(super) fn read(
    lines: &mut AnyLines<'_>,
    settings: &mut Settings,
    state: &mut BatchState,
    wanted: Wanted,
) -> Preamble {
    let mut preamble = Preamble::default();
    let place = lines.place;
    while lines.peek(0).is_some_and(|line| !begins_item(line, settings)) {
        // Below a header or between move lists, any line but a caption may be a damaged item, and must keep its place.
        let has_header = state.header.as_ref().is_some_and(Header::is_binding);
        let may_be_title = !has_header && state.last != Last::Other;
        let header = if may_be_title && state.last == Last::Nothing { header(&settings.notation, lines) } else { None };
        let line = lines.line(0);
        let could_be_item = has_header || begins_as_data(&settings.notation, line);
        let caption = Caption::of(line).filter(|caption| !(caption.has_title && could_be_item));
        let follows_grid = state.last == Last::Grid && !preamble.has_caption();

        if let Some(header) = header.filter(|header| header.is_binding() || caption.is_none()) {
            preamble.add_title(line);
            state.header = Some(header);
        } else if let Some(caption) = caption {
            preamble.add_caption(line, caption.has_title, settings.apply(&caption, line));
        } else if !could_be_item && let Some(topic) = topic(&settings.notation, line, state.last) {
            preamble.add_statement(line, topic);
        } else if may_be_title && is_title(&settings.notation, line, place) {
            preamble.add_title(line);
        } else if !is_filler(&settings.notation, line, place, follows_grid, wanted) {
            break;
        }
        lines.consume(1);
    }
    preamble
}

/// Whether the line begins an item whose words could be taken for prose.
fn begins_item(line: TextLine<'_>, settings: &Settings) -> bool {
    let item = Item { lines: &[line], document: None, place: Place::Alone, settings };
    !line.is_text() || openspiel::begins(line) || line.after_moves_label().is_some() || formats::has_own_spaces(&item)
}

/// The header that the first line is. A line that seems to state something is one only if a row follows it.
fn header(notation: &Notation, lines: &mut AnyLines<'_>) -> Option<Header> {
    let line = lines.line(0);
    if let Some(header) = Header::of_cells(notation.size, line) {
        return Some(header);
    }
    if !is_title(notation, line, lines.place) {
        return None;
    }
    let header = Header::of_title(line)?;
    let is_harmless = Topic::of(line.data).is_none();
    if is_harmless || lines.peek(1).is_some_and(|row| header.has_row(row)) { Some(header) } else { None }
}

/// Whether a word is a move list, a cell or a row, or nearly so.
fn is_data(notation: &Notation, word: &str) -> bool {
    let width = notation.size.width();
    let is_column = |c: char| c.is_ascii_alphabetic() && usize::from(c.to_ascii_lowercase() as u8 - b'a') < width;
    let is_cell = |c: &str| c == "/" || (Written::new(notation, c).cell.is_some() && c.parse::<u8>().is_err());
    4 * word.chars().filter(|&c| !is_column(c)).count() <= word.len()
        || word.split_inclusive(|_| true).all(is_cell)
        || tokens::first_square(word).is_some_and(|x| x < width)
}

/// Whether the line begins with a move list or a board, which other words may follow.
fn begins_as_data(notation: &Notation, line: TextLine<'_>) -> bool {
    let word = line.words().next().unwrap_or_default();
    let is_digits = 3 * word.bytes().filter(u8::is_ascii_digit).count() >= 2 * word.len();
    let is_size = statement::is_size(word) && matches!(Topic::of(word), Some(Topic::Size(_)));
    word.chars().count() >= 3
        && !is_size
        && !word.starts_with(char::is_uppercase)
        && (is_digits || is_data(notation, word))
}

/// Whether the line is a row, perhaps a damaged one or one in unknown symbols, or a list with colours.
fn is_like_row(notation: &Notation, line: TextLine<'_>) -> bool {
    let mut cells = line.words().filter(|word| Written::new(notation, word).cell.is_some());
    if cells.nth(notation.row_length().max(4) - 2).is_some() {
        return true;
    }
    let row = Row::of(notation, line);
    (row.nearly_fits() && line.words().count() == 1)
        || row.has_few_symbols()
        || line.words().next().is_some_and(|word| word.ends_with("_Yellow") || word.ends_with("_Red"))
}

pub(super) fn is_title(notation: &Notation, line: TextLine<'_>, place: Place) -> bool {
    title::is_title(line, place, |word| is_data(notation, word)) && !is_like_row(notation, line)
}

/// What the line seems to state, unless it is a row.
fn topic(notation: &Notation, line: TextLine<'_>, last: Last) -> Option<Topic> {
    let is_word = |word: &str| word.matches(char::is_alphabetic).count() >= 2 && !is_data(notation, word);
    let has_word = line.words().any(is_word);
    // Further down a batch, `4x4` is more likely a damaged move list.
    let could_be_size = last == Last::Nothing && line.data.contains(['x', 'X', '×']);
    if !(has_word || could_be_size) || is_like_row(notation, line) {
        return None;
    }
    let is_two_moves = |word: &str| word.len() == 2 && word.parse::<u8>().is_ok();
    match Topic::of(line.data)? {
        size @ Topic::Size(Some(_)) => Some(size),
        // `44 red` is a game and its winner.
        Topic::Turn if line.words().next().is_some_and(is_two_moves) => None,
        topic => has_word.then_some(topic),
    }
}

/// Whether the line only frames a grid. The lines below a grid may arrive after it has been answered.
fn is_filler(notation: &Notation, line: TextLine<'_>, place: Place, follows_grid: bool, wanted: Wanted) -> bool {
    let is_bare_wall = line.words().next().is_none() && !line.data.starts_with('{');
    if place == Place::Batch && !follows_grid && !is_bare_wall {
        return false;
    }
    match Kind::of(notation, line) {
        Kind::Border => !line.data.starts_with('{'),
        Kind::Labels => follows_grid && line.gap == 0,
        Kind::Mover => follows_grid && line.gap == 0 && wanted == Wanted::Boards,
        Kind::Row | Kind::DamagedRow | Kind::Other => false,
    }
}

/// The caption to write in place of a statement about `topic`.
pub(super) fn caption_for(topic: Topic, found: Option<&Found>) -> Option<String> {
    Some(match topic {
        Topic::Size(Some((width, height))) => format!("`On {width}x{height} cells` (columns first)"),
        Topic::Size(None) => "a caption such as `On 7x6 cells` (columns first)".to_owned(),
        Topic::Numbering => "`With columns from 0`".to_owned(),
        Topic::Layout => "`Order: rows-up`, `Order: columns-down` or `Order: columns-up`".to_owned(),
        Topic::Symbols => "a caption such as `Symbols: .,X,O` (the empty cell first)".to_owned(),
        Topic::Rules => return None,
        Topic::Turn => match found {
            Some(Found::Board(board)) => turn::captions(Some(board)),
            // The moves of a game say whose turn it is.
            Some(Found::Game(_)) => return None,
            None => turn::captions(None),
        },
    })
}
