//! The forms that fit on one line: a link, a board, or moves.

use super::header::Header;
use super::reading::{Input, Reading};
use super::rows::{self, Cell, Row};
use super::{Notation, cells, grid, list};
use crate::connect4::{Grid, Position, Size};
use crate::text::link::Link;
use crate::text::{Place, TextLine, is_blank, quoted, tokens};
use crate::{Player, ReadError, Record};

/// Reads the line. For a move list in a batch, it also gives the list as it was typed.
pub(super) fn read<'a>(
    reading: &mut Reading,
    line: TextLine<'a>,
    header: Header,
    place: Place,
) -> Result<(Input, &'a str), ReadError> {
    if line.data.len() > rows::LONGEST_POSITION {
        return Err(line.error(line.data, "this line is far longer than any position".to_owned()));
    }
    let (line, place) = header.field(line)?.map_or((line, Some(place)), |field| (field, None));
    if let Some(link) = Link::of(line) {
        return linked(reading, &link).map(|record| (Input::Game(record), ""));
    }
    if let Some(grid) = board(reading, line, header)? {
        return Ok((Input::Board(grid), line.data));
    }
    let mut record = reading.empty_board();
    let typed = match place {
        Some(Place::Batch) if !is_cells(line) => list::batch_field(reading, line),
        Some(Place::Alone) => Ok(list::lone_line(reading, line)),
        _ => Ok(line.data),
    };
    let played = typed.and_then(|typed| play(reading, line.narrowed(typed), &mut record).map(|()| typed));
    let typed = played.map_err(|error| wrong_count(reading.size(), line).unwrap_or(error))?;
    reading.check_turn(&record, line.number);
    Ok((Input::Game(record), typed))
}

pub(super) fn is_cells(line: TextLine<'_>) -> bool {
    line.data.contains(|c: char| c.is_ascii_alphabetic()) && tokens::first_square(line.data).is_some()
}

/// Adds the moves on `line`, by column or by cell, to `record`.
pub(super) fn play(reading: &mut Reading, line: TextLine<'_>, record: &mut Record<Position>) -> Result<(), ReadError> {
    if is_cells(line) {
        return cells::play(&[line], record);
    }
    if line.data.matches(['[', '(', '{']).count() > line.data.matches([']', ')', '}']).count() {
        return Err(line.error(line.data, "a bracket is not closed: is the line cut short?".to_owned()));
    }
    list::play(&reading.notation, line, record)?;
    reading.notes.extend(list::may_count_from_zero(&reading.notation, line, record));
    Ok(())
}

fn linked(reading: &mut Reading, link: &Link<'_>) -> Result<Record<Position>, ReadError> {
    link.expect("connect4")?;
    let size = link.parsed("size", |size| size.parse::<Size>().ok())?.unwrap_or(Size::STANDARD);
    reading.state_size((size.width(), size.height()), |message| link.error(message))?;
    let notation = Notation { turn: link.turn()?, ..Notation::new(size) };
    let text =
        link.field("pos").map(|moves| format!("moves: {moves}")).or(link.field("text").filter(|text| !text.is_empty()));
    let (record, note) = link
        .record(text.as_deref().unwrap_or("-"), reading.notation.needs_moves, |reader| notation.read_record(reader))?;
    reading.notes.extend(note.map(|note| (note, None)));
    Ok(record)
}

/// The board on this line, if it holds one: in rows, or as one run of cells.
fn board(reading: &mut Reading, line: TextLine<'_>, header: Header) -> Result<Option<Grid>, ReadError> {
    let size = reading.size();
    if let Some(grid) = uci(size, line)? {
        return Ok(Some(grid));
    }
    if header == Header::CellsFromTheBottom {
        let message = "the header names the cells from the bottom, and in such a table the numbers do not say who moved first: write x, o and b, as the UCI data set does";
        return Err(line.error(line.data, message.to_owned()));
    }
    if let Some(fields) = header.cells(size, line)? {
        let cell = |field| match rows::cells_of(line.narrowed(field))[..] {
            [cell] => Ok(cell),
            [] => Err(line.error(field, "the field of a cell is empty".to_owned())),
            _ => Ok((None, field)),
        };
        return grid::from_written(size, &fields.into_iter().map(cell).collect::<Result<Vec<_>, _>>()?, |_| line)
            .map(Some);
    }
    // A score may follow a board that is one word.
    let board = match line.words().take(3).collect::<Vec<_>>()[..] {
        [board, _] if board.len() >= size.cells().max(4) => line.narrowed(board),
        _ => line,
    };
    let rows: Vec<Row<'_>> = Row::all_on(size, board).collect();
    if rows.len() > 1 && rows.iter().any(|row| row.unknown() == 0 && !row.cells.is_empty()) {
        return grid::assemble(size, grid::without_rulers(size, &rows)).map(Some);
    }
    let written = rows::cells_of(board);
    let known = written.iter().filter(|(cell, _)| cell.is_some()).count();
    if size.height() == 1
        || 4 * known <= 3 * size.cells()
        || written.len() + 1 < size.cells()
        || list::is_valid(&reading.notation, board)
    {
        return Ok(None);
    }
    if written.len() == size.cells() + 1 && rows::is_numeric(board) && !board.data.ends_with([']', ')'])
        || written.len() == size.cells() + 1 && written[size.cells()].0.is_none()
    {
        return with_one_more_field(reading, board, &written).map(Some);
    }
    flat(size, board).map(Some)
}

/// The board of a line that holds all its cells, top row first, and nothing else.
fn flat(size: Size, line: TextLine<'_>) -> Result<Grid, ReadError> {
    let written = rows::cells_of(line);
    match written.len() == size.cells() {
        true => grid::from_written(size, &written, |_| line),
        false => Err(miscounted(size, line, written.len())),
    }
}

/// With no header to say which field is no cell, it is the last, unless the board shows otherwise.
fn with_one_more_field(
    reading: &mut Reading,
    line: TextLine<'_>,
    written: &[(Option<Cell>, &str)],
) -> Result<Grid, ReadError> {
    let (size, last) = (reading.size(), written[written.len() - 1]);
    let grid = grid::from_written(size, &written[..size.cells()], |_| line)?;
    if last.0.is_some() {
        let note = format!(
            "line {}: it has one field more than the board has cells, so the last is ignored; a header would say which",
            line.number
        );
        reading.notes.push((note, None));
    }
    Ok(grid)
}

pub(super) fn miscounted(size: Size, line: TextLine<'_>, count: usize) -> ReadError {
    line.error(line.data, format!("this board has {count} cells, but the {size} board has {}", size.cells()))
}

/// The error for a line that fails as moves, if it is rather a board with cells lost or gained.
fn wrong_count(size: Size, line: TextLine<'_>) -> Option<ReadError> {
    let written = rows::cells_of(line);
    let known = written.iter().filter(|(cell, _)| cell.is_some()).count();
    (known + 1 >= written.len() && known > 3 * size.width() && written.len() != size.cells())
        .then(|| miscounted(size, line, written.len()))
}

/// A line of the UCI data set: the columns from the bottom up, where `b` is blank, and an outcome.
fn uci(size: Size, line: TextLine<'_>) -> Result<Option<Grid>, ReadError> {
    let mut words: Vec<&str> = line.words().take(2 * size.cells()).collect();
    let labelled = words
        .pop_if(|last| {
            ["win", "loss", "draw"].iter().any(|label| last.trim_end_matches('.').eq_ignore_ascii_case(label))
        })
        .is_some();
    let count = |wanted: &str| words.iter().filter(|word| word.eq_ignore_ascii_case(wanted)).count();
    let (firsts, seconds, blanks) = (count("x"), count("o"), count("b"));
    // As a flat board, `b` would be Blue, who then has no need of `o` and cannot have most cells.
    let is_uci = labelled || seconds > 0 && blanks > 0 || 4 * blanks > 3 * size.cells();
    if !is_uci
        || 2 * (firsts + seconds + blanks) <= words.len().max(size.cells())
        || line.data.contains(is_blank) && line.data.contains('/')
    {
        return Ok(None);
    }
    let cell = |word: &&str| match word.to_ascii_lowercase().as_str() {
        "x" => Ok(Some(Player::First)),
        "o" => Ok(Some(Player::Second)),
        "b" => Ok(None),
        _ => Err(line.error(word, format!("{} is no cell of the UCI data set, which has x, o and b", quoted(word)))),
    };
    let cells: Vec<Cell> = words.iter().map(cell).collect::<Result<_, _>>()?;
    if cells.len() != size.cells() {
        return Err(miscounted(size, line, cells.len()));
    }
    let floats = |index: usize| {
        line.error(words[index], "this disc floats: the UCI data set gives each column from the bottom up".to_owned())
    };
    let height = size.height();
    Grid::arrange(size, &cells, |x, y| x * height + height - 1 - y)
        .map(Some)
        .map_err(|index| floats(index).breaking(crate::RuleErrorKind::Impossible))
}
