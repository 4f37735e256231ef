//! The formats in which a position or a game can be written. Each is one file, and knows nothing of the others.

mod cells;
mod episode;
mod fen;
mod flat;
mod grid;
mod json_board;
mod link;
mod list;
mod numbered;
mod openspiel;
mod shown;
mod uci;

use super::board::Board;
use super::settings::{Item, Settings};
use super::{Notation, Order, turn};
use crate::connect4::{Grid, Position};
use crate::text::format::{self, Fit};
use crate::text::{Notes, Place, TextLine};
use crate::{ReadError, ReadErrorKind, Record, Remedy};

type Format = format::Format<Settings, Found>;

const FORMATS: [Format; 12] = [
    cells::FORMAT,
    episode::FORMAT,
    fen::FORMAT,
    flat::FORMAT,
    grid::FORMAT,
    json_board::FORMAT,
    link::FORMAT,
    list::FORMAT,
    numbered::FORMAT,
    openspiel::FORMAT,
    shown::FORMAT,
    uci::FORMAT,
];

/// What may follow `moves:`, besides a move list.
const OTHER_MOVES: [Format; 3] = [cells::FORMAT, link::FORMAT, numbered::FORMAT];

/// The formats in which a space does not begin a second field.
const WITH_SPACES: [Format; 4] = [cells::FORMAT, fen::FORMAT, link::FORMAT, numbered::FORMAT];

/// What a format reads.
#[expect(clippy::large_enum_variant, reason = "there is one for a whole input, and it is unpacked at once")]
pub(super) enum Found {
    Board(Board),
    Game(Record<Position>),
}

impl Found {
    pub fn grid(&self) -> &Grid {
        match self {
            Self::Board(board) => &board.grid,
            Self::Game(record) => record.position().grid(),
        }
    }

    pub fn position(&self, notes: &mut Notes) -> Result<Position, ReadError> {
        match self {
            Self::Board(board) => turn::position(board, notes),
            Self::Game(record) => Ok(record.position().clone()),
        }
    }

    pub fn into_record(self, notation: &Notation, notes: &mut Notes) -> Result<Record<Position>, ReadError> {
        match self {
            Self::Game(record) => Ok(record),
            Self::Board(board) if notation.needs_moves => {
                let message =
                    "a grid does not say how the game went: give a move list, or a line `moves: …` after the grid";
                Err(board.refuse(message).of_kind(ReadErrorKind::Unsuitable))
            }
            Self::Board(board) => turn::position(&board, notes).map(Record::new),
        }
    }
}

/// Reads the item, or returns `None` if no format fits it.
pub(super) fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Option<Found>, ReadError> {
    checked(item, notes, |item, notes| format::parse(&FORMATS, item, notes))
}

/// Reads what follows `moves:`.
pub(super) fn parse_moves(item: &Item<'_>, notes: &mut Notes) -> Result<Option<Found>, ReadError> {
    checked(item, notes, |item, notes| match format::parse(&OTHER_MOVES, item, notes)? {
        None => (list::FORMAT.parse)(item, notes).map(Some),
        found => Ok(found),
    })
}

/// Whether the moves in `lines` are written as cells.
pub(super) fn has_cells(lines: &[TextLine<'_>], settings: &Settings) -> bool {
    let moves = lines.iter().find_map(|line| line.after_moves_label()).unwrap_or(lines[0]);
    (cells::FORMAT.fit)(&Item { lines: &[moves], document: None, place: Place::Alone, settings }) == Fit::Yes
}

pub(super) fn has_own_spaces(item: &Item<'_>) -> bool {
    WITH_SPACES.iter().any(|format| (format.fit)(item) == Fit::Yes)
}

/// Whether the item has the shape of a position, even if it is not a legal one.
pub(super) fn could_be_position(item: &Item<'_>) -> bool {
    let is_other = |format: &Format| format.name != list::FORMAT.name && (format.fit)(item) == Fit::Yes;
    list::names_only_columns(&item.settings.notation, item.first()) || FORMATS.iter().any(is_other)
}

type Parser = fn(&Item<'_>, &mut Notes) -> Result<Option<Found>, ReadError>;

/// Runs `parser`, and checks the size of what it finds. An error gets only a remedy that works.
fn checked(item: &Item<'_>, notes: &mut Notes, parser: Parser) -> Result<Option<Found>, ReadError> {
    let found = parser(item, notes).map_err(|error| {
        let remedy = working_remedy(item, error.remedy(), parser);
        error.remedied_by(remedy)
    })?;
    if let Some(found) = &found {
        item.settings.check_size(found.grid().size(), item.first())?;
    }
    Ok(found)
}

/// The `proposed` remedy if it lets the item be read, or else an order that does.
fn working_remedy(item: &Item<'_>, proposed: Option<Remedy>, parser: Parser) -> Option<Remedy> {
    let given = item.settings.notation;
    let works = |notation| {
        let settings = Settings { notation, ..item.settings.clone() };
        matches!(parser(&Item { settings: &settings, ..*item }, &mut Notes::default()), Ok(Some(_)))
    };
    let is_good = match proposed {
        None => false,
        Some(Remedy::Size(_)) if item.settings.has_stated_size => false,
        Some(Remedy::Size(size)) => works(Notation { size, takes_stated_size: false, ..given }),
        Some(Remedy::ZeroBased) => works(given.with_zero_based(true)),
        Some(_) => true,
    };
    if is_good {
        return proposed;
    }
    if given.order.is_some() {
        return None;
    }
    Order::ALL.into_iter().find(|&order| works(given.with_order(order))).map(Remedy::Order)
}
