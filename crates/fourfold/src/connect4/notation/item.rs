//! Takes one item apart: its position, any captions among its lines, and a `moves:` line below it.

use super::formats::{self, Found};
use super::header::{self, Header, Layout};
use super::settings::{Item, Settings};
use super::{fields, second_field, symbols, turn};
use crate::text::caption::Caption;
use crate::text::link::Link;
use crate::text::{Notes, Place, TextLine, format};
use crate::{Player, ReadError, Remedy};

/// The most bytes of data in one position. The largest board has under half as many, even as floats.
const LONGEST_POSITION: usize = 64 << 10;
/// How many lines are tried to see whether an input is a batch.
const LINES_TRIED: usize = 20;

pub(super) struct Parsed<'a> {
    pub found: Found,
    /// The symbols that name the players, unless they are colours.
    pub discs: Option<[&'static str; 2]>,
    /// The text of the position alone, if it is on one line.
    pub typed: Option<&'a str>,
}

/// Reads the item on `lines`, or returns `None` if no format fits it.
pub(super) fn parse<'a>(
    lines: &[TextLine<'a>],
    place: Place,
    header: Option<&Header>,
    settings: &mut Settings,
    notes: &mut Notes,
) -> Result<Option<Parsed<'a>>, ReadError> {
    if lines.iter().map(|line| line.data.len()).sum::<usize>() > LONGEST_POSITION {
        let error = lines[0].refuse("this is far longer than one position");
        return Err(if lines.len() > 1 { error.remedied_by(Remedy::Batch) } else { error });
    }

    let label = lines.iter().position(|line| line.after_moves_label().is_some());
    let (above, below) = lines.split_at(label.unwrap_or(lines.len()));
    let body = without_captions(above, settings)?;
    let mut discs = None;
    if !body.is_empty() {
        let Some(mut parsed) = position(&body, place, header, settings, notes)? else { return Ok(None) };
        match &mut parsed.found {
            Found::Board(board) => {
                turn::settle(board, settings)?;
                if settings.notation.symbols.is_some_and(|symbols| symbols.owner_of("R") == Some(Player::Second)) {
                    notes.add(
                        "answers call the first player Red, so this board's red discs are Blue's",
                        Some(Remedy::Symbols),
                    );
                }
                parsed.discs = symbols::names_for(board.discs);
            }
            Found::Game(record) if below.is_empty() => turn::check_game(record, settings, body[0], notes)?,
            Found::Game(_) => return Err(body[0].refuse("only a grid may come before a `moves:` line")),
        }
        if below.is_empty() {
            return Ok(Some(parsed));
        }
        settings.notation.size = parsed.found.grid().size();
        settings.start = Some(parsed.found.position(notes)?);
        discs = parsed.discs;
    }
    Ok(labelled_moves(below, settings, notes)?.map(|found| Parsed { found, discs, typed: None }))
}

/// Whether the line would be a valid item of a batch on its own.
pub(super) fn reads_alone(line: TextLine<'_>, header: Option<&Header>, settings: &Settings) -> bool {
    line.is_text() && matches!(position(&[line], Place::Batch, header, settings, &mut Notes::default()), Ok(Some(_)))
}

/// Applies the captions below the first line, and returns the other lines.
fn without_captions<'a>(lines: &[TextLine<'a>], settings: &mut Settings) -> Result<Vec<TextLine<'a>>, ReadError> {
    let mut body = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        let caption = if index == 0 { None } else { Caption::of(line) };
        match caption.filter(|caption| !caption.has_title) {
            Some(caption) => settings.apply(&caption, line)?,
            None => body.push(line),
        }
    }
    Ok(body)
}

/// Reads the `moves:` line that `lines` begins with.
fn labelled_moves(lines: &[TextLine<'_>], settings: &Settings, notes: &mut Notes) -> Result<Option<Found>, ReadError> {
    let Some(moves) = lines[0].after_moves_label() else { return Ok(None) };
    let found = formats::parse_moves(&Item { lines: &[moves], document: None, place: Place::Alone, settings }, notes)?;
    if let Some(extra) = lines.get(1) {
        return Err(extra.may_not_follow("the `moves:` line"));
    }
    if let Some(Found::Game(record)) = &found
        && settings.start.is_none()
    {
        turn::check_game(record, settings, moves, notes)?;
    }
    Ok(found)
}

fn position<'a>(
    lines: &[TextLine<'a>],
    place: Place,
    header: Option<&Header>,
    settings: &Settings,
    notes: &mut Notes,
) -> Result<Option<Parsed<'a>>, ReadError> {
    let first = lines[0];
    let document = format::document_of(lines)?;
    let item = Item { lines, document: document.as_ref(), place, settings };
    let mut typed = if lines.len() == 1 && first.is_text() && !Link::is_on(first) { Some(first.data) } else { None };

    let found = if let Some(header) = header.filter(|header| is_row_of(header, lines)) {
        typed = None;
        let found = row(header, first, settings, notes)?;
        if found.is_some() && lines.len() > 1 {
            return Err(second_position(lines[1]));
        }
        found
    } else if place == Place::Alone {
        whole_input(&item, notes)?.inspect(|found| second_field::note_two_moves(first, found, notes))
    } else if let Some((position, field)) = second_field::split(&item) {
        typed = Some(&first.data[..position.data.len()]);
        let found = formats::parse(&Item { lines: &[position], ..item }, notes)?;
        if let Some(found) = &found {
            second_field::check(&item, found, field, notes)?;
        }
        found
    } else {
        formats::parse(&item, notes)?.inspect(|found| second_field::note_two_moves(first, found, notes))
    };
    Ok(found.map(|found| Parsed { found, discs: None, typed }))
}

/// Reads an input that is no batch. If it cannot be read because it is one, the error says so.
fn whole_input(item: &Item<'_>, notes: &mut Notes) -> Result<Option<Found>, ReadError> {
    let found = formats::parse(item, notes);
    if matches!(found, Ok(Some(_))) || item.lines.len() == 1 {
        return found;
    }
    // Lines of a move or two are more likely one game.
    let is_long = |line: &TextLine<'_>| line.words().map(str::len).sum::<usize>() > 2;
    let mut tried = item.lines.iter().take(LINES_TRIED);
    if tried.clone().any(is_long) && tried.all(|&line| reads_alone(line, None, item.settings)) {
        return Err(second_position(item.lines[1]));
    }
    found
}

fn second_position(line: TextLine<'_>) -> ReadError {
    line.refuse("a second position: one game goes on one line").remedied_by(Remedy::Batch)
}

fn is_row_of(header: &Header, lines: &[TextLine<'_>]) -> bool {
    let first = lines[0];
    match &header.layout {
        Layout::Unnamed => lines.len() == 1 && header.has_row(first),
        // If the position comes first, the other fields may be left out.
        Layout::Whole(columns) if columns[..] == [0] => {
            header.has_row(first) || (header.table.delimiter != ' ' && first.data.contains(header.table.delimiter))
        }
        Layout::Whole(_) if header.table.delimiter == ' ' && lines.len() > 1 => header.has_row(first),
        _ => first.is_text(),
    }
}

/// Reads one row of a table.
fn row(header: &Header, line: TextLine<'_>, given: &Settings, notes: &mut Notes) -> Result<Option<Found>, ReadError> {
    let fields = header.table.fields(line)?;
    let field = |name: &str| header.table.column(&name.to_lowercase()).map(|column| fields[column].to_owned());
    let mut settings = given.clone();
    if let Some(size) = fields::size(&field, line)? {
        settings.state_size(size, line)?;
    }
    settings.notation.zero_based |= fields::is_zero_based(&field, line)?;

    let mut found = match &header.layout {
        Layout::Unnamed => return Err(header::unnamed(line)),
        Layout::UnknownCells => return Err(header::unknown_cells(settings.notation.size, line)),
        Layout::Cells(columns, names) => {
            let cells: Vec<&str> = columns.iter().map(|&column| fields[column]).collect();
            Some(Found::Board(header::board(&settings.notation, *names, &cells, line)?))
        }
        Layout::Whole(columns) => {
            let positions: Vec<_> = columns.iter().map(|&column| line.narrowed(fields[column])).collect();
            agreeing(&positions, &settings, notes)?
        }
    };
    if let Some(Found::Board(board)) = &mut found {
        fields::take_turn(&field, &header.table.names, &settings.notation, board)?;
    }
    Ok(found)
}

/// Reads the first of a row's `fields` that hold a position. A name such as `moves` may head a mere count, so any
/// others must show the same board.
fn agreeing(fields: &[TextLine<'_>], settings: &Settings, notes: &mut Notes) -> Result<Option<Found>, ReadError> {
    let mut first: Option<Found> = None;
    for &field in fields {
        if field.data.is_empty() {
            return Err(field.refuse("the position's field is empty: write `-` for the empty board"));
        }
        let item = Item { lines: &[field], document: None, place: Place::Alone, settings };
        let Some(found) = formats::parse(&item, notes)? else { return Ok(None) };
        if first.as_ref().is_some_and(|first| first.grid() != found.grid()) {
            return Err(field.refuse("the header names two columns of positions, and they differ: rename one of them"));
        }
        first.get_or_insert(found);
    }
    Ok(first)
}
