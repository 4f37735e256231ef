//! Builds a board from its written cells. Every format of board ends here, so all of them get the same checks.

use super::symbols::{self, Cell, ROLES, is_same};
use super::written::Written;
use super::{Notation, Order};
use crate::connect4::flat::floats;
use crate::connect4::{Grid, Size};
use crate::text::{TextLine, quoted};
use crate::{Player, ReadError, Remedy, RuleErrorKind};

/// A board of this many cells is seldom full by chance.
const SELDOM_FULL: usize = 16;

/// A grid, with what its input shows about the players.
pub(super) struct Board {
    pub grid: Grid,
    /// The usual symbol that the board shows for each player, unless the symbols were given.
    pub discs: [Option<&'static str>; 2],
    /// The symbols were not given, and are not the task's `.`, `R` and `B`.
    pub has_guessed_symbols: bool,
    /// The turn that the input states.
    pub stated: Option<StatedTurn>,
    /// The turn that the caller asks for.
    pub asked: Option<Player>,
    /// An error that points at the board.
    pub place: ReadError,
}

#[derive(Clone, Copy)]
pub(super) struct StatedTurn {
    pub player: Player,
    /// It was given as a number, which may count the players from 0.
    pub is_numbered: bool,
}

impl Board {
    /// Builds the board of `written`, which is in the notation's order. `line_of` gives the line of a cell's index.
    pub fn new<'a>(
        notation: &Notation,
        written: &[Written<'a>],
        line_of: &dyn Fn(usize) -> TextLine<'a>,
    ) -> Result<Self, ReadError> {
        let size = notation.size;
        if written.len() != size.cells() {
            let message = format!("this board has {} cells, but the {size} board has {}", written.len(), size.cells());
            return Err(line_of(0).refuse(message));
        }
        let used = symbols_used(notation, written, line_of)?;
        let is_plain = used.iter().zip([".", "R", "B"]).all(|(used, plain)| used.is_none_or(|used| used == plain));
        let has_guessed_symbols = notation.symbols.is_none() && !is_plain;

        let order = notation.order.unwrap_or_default();
        let cells: Vec<Cell> = written.iter().map(|written| written.cell.flatten()).collect();
        let grid = arrange(size, order, &cells);
        // Some programs use `O` or `-1` for an empty cell. The board then seems to have floating discs, or to be full.
        let seems_full = used[0].is_none() && size.cells() >= SELDOM_FULL;
        if has_guessed_symbols
            && (grid.is_err() || seems_full)
            && let Some(role) = (1..ROLES.len()).find(|&role| may_mean_empty(size, order, &cells, ROLES[role]))
        {
            let symbol = quoted(used[role].unwrap_or_default());
            let message = format!("{symbol} is read as a disc, but it seems to mean an empty cell");
            return Err(line_of(0).refuse(message).remedied_by(Remedy::Symbols));
        }
        let grid = grid.map_err(|index| {
            let cause = if order == Order::RowsDown { floats(size, &cells) } else { "floats above an empty cell" };
            line_of(index).error(written[index].text, format!("this disc {cause}")).breaking(RuleErrorKind::Impossible)
        })?;

        let disc = |text: Option<&str>| Some(symbols::usual(text.filter(|_| notation.symbols.is_none())?)?.0);
        let discs = [disc(used[1]), disc(used[2])];
        Ok(Self { grid, discs, has_guessed_symbols, stated: None, asked: None, place: line_of(0).refuse("") })
    }

    /// Builds a board from cells that are no slices of the input, such as a document's. Errors point at `line`.
    pub fn from_texts(notation: &Notation, texts: &[String], line: TextLine<'_>) -> Result<Self, ReadError> {
        // The cells are written out as a line of text, for an error to show.
        let text = texts.iter().map(|cell| cell.replace(',', ";")).collect::<Vec<_>>().join(",");
        let written: Vec<_> = text.split(',').map(|cell| Written::new(notation, cell.trim())).collect();
        Self::new(notation, &written, &|_| TextLine { text: &text, data: &text, ..line })
    }

    /// What to call a player of this board.
    pub fn name(&self, player: Player) -> &'static str {
        symbols::player_name(symbols::names_for(self.discs), player)
    }

    pub fn refuse(&self, message: impl Into<String>) -> ReadError {
        self.place.clone().saying(message)
    }
}

/// The text that the board uses for each of the `ROLES`, of which there must be only one.
fn symbols_used<'a>(
    notation: &Notation,
    written: &[Written<'a>],
    line_of: &dyn Fn(usize) -> TextLine<'a>,
) -> Result<[Option<&'a str>; 3], ReadError> {
    let mut used = [None; 3];
    for (index, &Written { cell, text }) in written.iter().enumerate() {
        let Some(role) = ROLES.iter().position(|&role| Some(role) == cell) else {
            return Err(unknown_symbol(notation, line_of(index), text));
        };
        let earlier: &str = used[role].get_or_insert(text);
        if !earlier.eq_ignore_ascii_case(text) && !is_same(earlier, text) {
            let role = ["an empty cell", "the first player's disc", "the second player's disc"][role];
            let message =
                format!("this board has both {} and {}, and each would be read as {role}", shown(earlier), shown(text));
            return Err(line_of(index).error(text, message).remedied_by(Remedy::Symbols));
        }
    }
    Ok(used)
}

fn shown(symbol: &str) -> String {
    if symbol.is_empty() { "a blank".to_owned() } else { quoted(symbol) }
}

fn arrange(size: Size, order: Order, cells: &[Cell]) -> Result<Grid, usize> {
    Grid::arrange(size, cells, |x, y| order.index(size, x, y))
}

/// Whether the board would be a position from a game if the discs of `role` were empty cells, and the reverse.
fn may_mean_empty(size: Size, order: Order, cells: &[Cell], role: Cell) -> bool {
    let swapped: Vec<Cell> = cells.iter().map(|&cell| if cell == role { None } else { cell.or(role) }).collect();
    cells.contains(&role) && arrange(size, order, &swapped).is_ok_and(|grid| grid.turn_by_counts().is_some())
}

pub(super) fn unknown_symbol(notation: &Notation, line: TextLine<'_>, text: &str) -> ReadError {
    if let Some(error) = line.damage() {
        return error;
    }
    let [empty, first, second] = notation.symbols.as_ref().map_or([".", "R", "B"], |given| given.names()).map(shown);
    let expected = format!("a cell is {first} or {second} for a disc, or {empty} if it is empty");
    let error = if text.chars().count() == 1 {
        line.unknown_character(text, &expected)
    } else {
        line.error(text, format!("{} is not a cell: {expected}", quoted(text)))
    };
    error.remedied_by(Remedy::Symbols)
}
