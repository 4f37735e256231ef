//! Detects the form of one item, and runs the parser for that form.

use super::grid::Rows;
use super::header::Layout;
use super::reading::{Input, Reading};
use super::rows::{self, Row};
use super::{cells, documents, flat, list};
use crate::text::link::Link;
use crate::text::{Place, Syntax, TextLine, items};
use crate::{ReadError, Record, Remedy};

/// The most bytes of data in one position. The largest board has under half as many, even as floats.
const LONGEST_POSITION: usize = 64 << 10;

enum Form<'a> {
    Link(Link<'a>),
    Grid(Rows<'a>),
    Flat,
    Uci(Vec<&'a str>),
    /// Moves by the cells where the discs land.
    Cells,
    /// Moves by their columns.
    List,
    /// A position on the first line, and more lines below it.
    Several,
}

/// Reads an item: a position, which may have captions among its lines and a `moves:` line below it.
pub(super) fn parse(reading: &mut Reading<'_>, lines: &[TextLine<'_>], place: Place) -> Result<Input, ReadError> {
    if lines.iter().map(|line| line.data.len()).sum::<usize>() > LONGEST_POSITION {
        return Err(lines[0]
            .refuse("this is far longer than one position")
            .remedied_by(lines.get(1).map(|_| Remedy::Batch)));
    }
    let mut body = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        if let Some(moves) = line.after_moves_label() {
            let extra = lines.get(index + 1).map(|&extra| items::nothing_may_follow(extra, "the `moves:` line"));
            return with_moves(reading, &body, moves, place).and_then(|input| extra.map_or(Ok(input), Err));
        } else if index == 0 || !reading.is_spacer(line) && !reading.take_caption(line)? {
            body.push(line);
        }
    }
    position(reading, &body, place)
}

fn with_moves(
    reading: &mut Reading<'_>,
    above: &[TextLine<'_>],
    moves: TextLine<'_>,
    place: Place,
) -> Result<Input, ReadError> {
    let mut record = match (above, Link::of(moves)) {
        ([], _) if reading.batch.is_grid => {
            return Err(moves.refuse("in a batch, a `moves:` line must follow its grid"));
        }
        ([], Some(link)) => return documents::linked(reading, &link).map(Input::Game),
        ([], None) => reading.empty_board(),
        _ => match position(reading, above, place)? {
            Input::Board(grid) => Record::new(reading.position(grid)?),
            Input::Game(_) => return Err(above[0].refuse("only a grid may come before a `moves:` line")),
        },
    };
    match cells::begins(moves) {
        true => cells::play(&[moves], &mut record)?,
        false => list::read(reading, &[moves], &mut record)?,
    }
    if above.is_empty() {
        reading.check_turn(&record, moves);
    }
    Ok(Input::Game(record))
}

/// Reads the position on `lines`, of which there is at least one.
pub(super) fn position(reading: &mut Reading<'_>, lines: &[TextLine<'_>], place: Place) -> Result<Input, ReadError> {
    let (mut first, mut has_fields) = (lines[0], lines.len() == 1);
    match (lines, reading.batch.header.clone()) {
        ([row], Some(header)) if header.layout != Layout::OneField => {
            return header.board(reading, *row).map(Input::Board);
        }
        ([row], Some(header)) => {
            (first, has_fields) = header.field(*row)?.map_or((first, true), |field| (field, false))
        }
        _ => {}
    }
    let lines = if lines.len() == 1 { &[first] } else { lines };
    let mut record = reading.empty_board();
    let board = match detect(reading, lines, place)? {
        Form::Link(link) => return documents::linked(reading, &link).map(Input::Game),
        Form::Several => return Err(several(reading, lines)),
        Form::Grid(rows) => Some(rows.read(reading, first)?),
        Form::Flat if lines.len() == 1 => Some(flat::read(reading, &[flat::without_score(&reading.notation, first)])?),
        Form::Flat => Some(flat::read(reading, lines)?),
        Form::Uci(cells) => Some(flat::read_uci(reading, first, &cells, false)?),
        Form::Cells => cells::play(lines, &mut record).map(|()| None)?,
        Form::List if has_fields => {
            first = list::without_score(reading, first, place)?;
            list::read(reading, &[first], &mut record).map(|()| None)?
        }
        Form::List => list::read(reading, lines, &mut record).map(|()| None)?,
    };
    if board.is_none() {
        reading.check_turn(&record, first);
    }
    reading.typed_bytes =
        (lines.len() == 1 && reading.context.origin_text.starts_with(first.data)).then_some(first.data.len());
    Ok(board.map_or(Input::Game(record), Input::Board))
}

fn detect<'a>(reading: &Reading<'_>, lines: &[TextLine<'a>], place: Place) -> Result<Form<'a>, ReadError> {
    match *lines {
        _ if place == Place::Batch && reading.batch.is_grid => Ok(Form::Grid(Rows::of(reading, lines))),
        [line] => detect_line(reading, line, place),
        _ => Ok(detect_block(reading, lines)),
    }
}

fn detect_line<'a>(reading: &Reading<'_>, line: TextLine<'a>, place: Place) -> Result<Form<'a>, ReadError> {
    let (notation, size) = (&reading.notation, reading.size());
    if let Some(link) = Link::of(line) {
        return Ok(Form::Link(link));
    }
    let board = flat::without_score(notation, line);
    // In a batch, a grid is on one line only if its rows are divided.
    let may_be_grid = place == Place::Alone || board.data.contains('/') || board.data.contains("[[");
    let rows = Rows::of(reading, &[board][..usize::from(may_be_grid)]);
    let is_grid = match &rows.rows[..] {
        [_] if place == Place::Batch => false,
        [row] if size.height() == 1 && row.fits() && list::is_valid(notation, line) => {
            let advice = "write a grid with R, B and `.`, or put `moves:` before a list";
            return Err(line.refuse(format!("this could be a grid or a move list: {advice}")));
        }
        [row] => {
            let is_short =
                row.unknown == 0 && row.cells.len() <= 3 * size.width() && row.cells.len() + 1 < size.cells();
            let could_be_moves =
                list::looks_like_list(size, line) || line.data.starts_with(|c: char| c.is_ascii_digit() || c == '-');
            size.height() == 1 && row.fits() || is_short && !could_be_moves && !cells::begins(line)
        }
        several => several.iter().any(|row| row.unknown == 0),
    };
    Ok(match flat::uci_cells(notation, line) {
        _ if is_grid => Form::Grid(rows),
        Some(cells) => Form::Uci(cells),
        None if flat::is_flat(notation, board) => Form::Flat,
        None if cells::begins(line) => Form::Cells,
        None => Form::List,
    })
}

fn detect_block<'a>(reading: &Reading<'_>, lines: &[TextLine<'a>]) -> Form<'a> {
    let (notation, size, rows) = (&reading.notation, reading.size(), Rows::of(reading, lines));
    let (first, fitting) = (Row::of(notation, lines[0]), rows.rows.iter().filter(|row| row.fits()).count());
    // A program may spread a flat board or a move list over lines, in one pair of brackets or with a value on each.
    let one_each = size.width() > 1 && lines.iter().all(|&line| rows::values(line).count() <= 1);
    let is_wrapped = one_each || lines.iter().map(|line| line.data.matches('[').count()).sum::<usize>() == 1;
    let numbers = || {
        lines.iter().flat_map(|&line| rows::values(line)).filter(|word| rows::is_numbered_cell(notation, word)).count()
    };
    let is_list_item = |line: &TextLine<'_>| line.data.ends_with(',') && line.words().all(|word| word.len() <= 2);
    let is_grid = 2 * fitting >= rows.rows.len().max(1) || first.nearly_fits() && !reading.reads_alone(lines[0]);
    let is_position = || reading.reads_alone(lines[0]) || list::looks_like_list(size, lines[0]) && first.unknown > 1;
    match () {
        () if cells::begins(lines[0]) && fitting == 0 => Form::Cells,
        () if is_wrapped && numbers() > (3 * size.width()).min(size.cells() - 1) => Form::Flat,
        () if one_each && lines[..lines.len() - 1].iter().all(is_list_item) => Form::List,
        () if is_grid && rows.rows.len() == size.height() || first.first_column_label().is_some() && fitting > 0 => {
            Form::Grid(rows)
        }
        () if lines.iter().take(200).all(|&line| reading.reads_alone(line)) || !is_grid && is_position() => {
            Form::Several
        }
        () => Form::Grid(rows),
    }
}

/// The error for a position that has more lines below it.
fn several(reading: &mut Reading<'_>, lines: &[TextLine<'_>]) -> ReadError {
    let has_few_moves = |line: &TextLine<'_>| line.words().count() <= 2 && line.words().all(|word| word.len() == 1);
    match position(reading, &lines[..1], Place::Batch) {
        Err(error) => error,
        Ok(_) if !reading.reads_alone(lines[1]) => lines[1].refuse("nothing may follow a move list or a flat board"),
        Ok(_) if lines.iter().all(has_few_moves) => lines[1].refuse("the moves of one game must be on one line"),
        Ok(_) => lines[1].refuse("a second position: one game goes on one line").remedied_by(Remedy::Batch),
    }
}
