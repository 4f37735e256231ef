//! The state while one item is read: the caller's notation, and what the input says about itself.

use super::batch::{self, Batch};
use super::header::Header;
use super::rows::{self, Row};
use super::stacking::Kind;
use super::{Notation, documents, form, list, symbols};
use crate::connect4::{Grid, Position, Size};
use crate::text::{self, AnyLines, Caption, Context, Item, Place, Preamble, Syntax, TextLine, Unit, tokens};
use crate::{Game, Player, ReadError, ReadErrorKind, Record, Remedy};

#[expect(clippy::large_enum_variant, reason = "there is one for a whole input, and it is unpacked at once")]
pub(super) enum Input {
    Board(Grid),
    Game(Record<Position>),
}

impl Input {
    pub fn into_grid(self) -> Grid {
        match self {
            Self::Board(grid) => grid,
            Self::Game(record) => record.position().grid().clone(),
        }
    }
}

pub(super) struct Reading<'a> {
    /// The caller's notation, with the size, the first column and the symbols that the input states.
    pub notation: Notation,
    pub context: &'a mut Context,
    pub batch: &'a mut Batch,
    pub stated_turn: Option<Player>,
    /// The turn was stated as a number, which may count the players from 0.
    turn_is_numbered: bool,
    /// The board's symbols were not given, and are not the task's `.`, `R` and `B`.
    pub guessed_symbols: bool,
    /// The discs are `X` and `O`. Some programs let `O` begin.
    pub uses_noughts: bool,
    /// How much of the item's only line is the position, without a score.
    pub typed_bytes: Option<usize>,
}

pub(super) fn name(player: Player) -> &'static str {
    ["Red", "Blue"][player as usize]
}

impl<'a> Reading<'a> {
    pub fn new(notation: &Notation, context: &'a mut Context, batch: &'a mut Batch) -> Self {
        let (stated_turn, turn_is_numbered, guessed_symbols, uses_noughts, typed_bytes) = Default::default();
        Self {
            notation: *notation,
            context,
            batch,
            stated_turn,
            turn_is_numbered,
            guessed_symbols,
            uses_noughts,
            typed_bytes,
        }
    }

    pub fn size(&self) -> Size {
        self.notation.size
    }

    pub fn empty_board(&self) -> Record<Position> {
        Record::new(Position::new(self.size()))
    }

    /// Whether the line holds only separators, such as a stray `|`, and is not a row of blank cells.
    pub fn is_spacer(&self, line: TextLine<'_>) -> bool {
        line.opaque.is_none()
            && line.words().next().is_none()
            && Row::of(&self.notation, line).cells.is_empty()
            && !line.data.starts_with('{')
    }

    /// Whether the line would be a valid item of a batch on its own.
    pub fn reads_alone(&self, line: TextLine<'_>) -> bool {
        let mut batch = Batch { header: self.batch.header.clone(), ..Batch::default() };
        line.opaque.is_none()
            && form::parse(
                &mut Reading::new(&self.notation, &mut Context::default(), &mut batch),
                &[line],
                Place::Batch,
            )
            .is_ok()
    }

    /// Whether the line is a title. A row or a move list with one wrong character is a mistake, not a word.
    pub fn is_title(&self, line: TextLine<'_>, place: Place) -> bool {
        let (size, is_cell) = (self.size(), |text: &str| symbols::cell(self.notation.symbols.as_ref(), text).is_some());
        let is_data = |word: &str| {
            let is_row = word.split_inclusive(|_| true).all(|c| c == "/" || is_cell(c) && c.parse::<u8>().is_err());
            let strays = word.chars().filter(|&c| !list::is_column(size, c)).count();
            4 * strays <= word.len() || is_row || tokens::first_square(word).is_some_and(|x| x < size.width())
        };
        // A row in unknown symbols repeats a few of them, and may have a label.
        let is_row = |row: Row<'_>| {
            let (words, width) = (line.words().count(), size.width());
            row.nearly_fits() && words == 1
                || row.cells.len() == width && rows::distinct(row.cells.iter().map(|it| it.text)) < width.min(4)
                || words >= width && rows::distinct(line.words()) < width.min(5)
        };
        text::is_title(line, place, is_data)
            && line.words().filter(|word| is_cell(word)).count() + 1 < size.width().max(4)
            && !is_row(Row::of(&self.notation, line))
            && !list::names_colours(line)
    }

    /// Takes a size that `line` states.
    pub fn state_size(&mut self, (width, height): (usize, usize), line: TextLine<'_>) -> Result<(), ReadError> {
        let size = Size::new(width, height).map_err(|error| line.breaks("", &error))?;
        // The size is taken even when it is refused, so that a batch can find the end of the item.
        let given = std::mem::replace(&mut self.notation.size, size);
        if !std::mem::take(&mut self.notation.takes_stated_size) && size != given {
            let message = format!("this is a board of {size}, but the size was given as {given}");
            return Err(line.refuse(message).remedied_by(Remedy::Size(size)));
        }
        Ok(())
    }

    /// Adds a note if a turn was given for a move list, and contradicts it.
    pub fn check_turn(&mut self, record: &Record<Position>, line: TextLine<'_>) {
        let ends = [record.start(), record.position()].map(Game::to_move);
        if let Some(player) = self.notation.turn.or(self.stated_turn).filter(|player| !ends.contains(player)) {
            let note = format!("Red begins a move list, so the turn that was given to {} is not used", name(player));
            self.context.note(line, note, None);
        }
    }

    /// Decides whose turn it is in `grid`.
    pub fn position(&mut self, grid: Grid) -> Result<Position, ReadError> {
        let [red, blue] = [Player::First, Player::Second].map(|player| grid.count(player));
        let counts = || format!("this grid has {red} red and {blue} blue discs");
        let to_move = match (self.notation.turn, self.stated_turn, grid.turn_by_counts()) {
            (Some(given), Some(stated), _) if given != stated => {
                self.context.add_note(
                    format!("the input gives {} the move, but {} was asked for", name(stated), name(given)),
                    None,
                );
                given
            }
            (None, Some(stated), _) if self.turn_is_numbered && grid.count(stated) > grid.count(!stated) => {
                let message = format!(
                    "{}, so {} cannot be the player to move: are the players numbered from 0?",
                    counts(),
                    name(stated)
                );
                return Err(self.context.refuse(message).remedied_by(Remedy::Turn));
            }
            (Some(player), ..) | (_, Some(player), _) => player,
            (None, None, Some(player)) => {
                if self.uses_noughts && red == blue {
                    let note =
                        "X and O have equally many discs, so X is assumed to have begun and to be the one to move";
                    self.context.add_note(format!("{note} (X is Red, and O is Blue)"), Some(Remedy::Turn));
                }
                player
            }
            _ if red.abs_diff(blue) <= 3 || !self.guessed_symbols && red.min(blue) > 0 => {
                let message = format!("{}, which does not show whose turn it is", counts());
                return Err(self.context.refuse(message).remedied_by(Remedy::Turn));
            }
            _ => {
                let error =
                    self.context.refuse(format!("{}, which cannot happen when the players take turns", counts()));
                return Err(error.remedied_by(self.guessed_symbols.then_some(Remedy::Symbols)));
            }
        };
        Position::from_grid(grid, to_move)
            .map_err(|error| self.context.refuse(error.to_string()).breaking(error.kind()))
    }

    pub fn record(&mut self, input: Input) -> Result<Record<Position>, ReadError> {
        match input {
            Input::Game(record) => Ok(record),
            Input::Board(_) if self.notation.needs_moves => {
                let message =
                    "a grid does not say how the game went: give a move list, or a line `moves: …` after the grid";
                Err(self.context.refuse(message).of_kind(ReadErrorKind::Unsuitable))
            }
            Input::Board(grid) => self.position(grid).map(Record::new),
        }
    }
}

impl Syntax for Reading<'_> {
    type Input = Input;
    const WANTED: &'static str = "a Connect Four move list or board";

    fn context(&mut self) -> &mut Context {
        self.context
    }

    fn player(&self, name: &str) -> Option<Player> {
        let symbols = self.notation.symbols.as_ref();
        match name {
            "red" => Some(Player::First),
            "blue" | "yellow" => Some(Player::Second),
            _ => symbols::cell(symbols, name).or_else(|| symbols::cell(symbols, &name.to_uppercase()))?,
        }
    }

    fn apply(&mut self, caption: Caption<'_>, line: TextLine<'_>) -> Result<(), ReadError> {
        match caption.size {
            Some((sides, None | Some(Unit::Cells))) => self.state_size(sides, line)?,
            Some(_) => {
                return Err(line
                    .refuse("this is the caption of a Dots and Boxes board")
                    .remedied_by(Remedy::OtherGame));
            }
            None => {}
        }
        if let Some(text) = caption.symbols {
            let symbols = text.parse().map_err(|error| line.error(text, format!("{error}")))?;
            if self.notation.symbols.replace(symbols).is_some_and(|given| given != symbols) {
                return Err(line.error(text, "other symbols have already been given"));
            }
        }
        self.notation.zero_based |= caption.zero_based;
        self.stated_turn = caption.to_move.or(caption.moved_last.map(|player| !player)).or(self.stated_turn);
        self.turn_is_numbered |= caption.is_numbered;
        self.batch.has_caption = true;
        if let Some(player) = caption.to_move.filter(|_| caption.is_title) {
            self.context.add_note(
                format!("line {} is read as a title that gives {} the move", line.number, name(player)),
                None,
            );
        }
        Ok(())
    }

    fn preamble(&mut self, line: TextLine<'_>, place: Place) -> Option<Preamble> {
        if self.is_spacer(line) {
            return Some(Preamble::Filler);
        }
        // Between move lists there are no titles, because any line there may be a damaged list.
        if line.opaque.is_some() || line.after_moves_label().is_some() || self.batch.has_begun && !self.batch.is_grid {
            return None;
        }
        let header = (!self.batch.has_begun).then(|| Header::of_cells(self.size(), line)).flatten();
        if header.is_some() || self.is_title(line, place) {
            self.batch.header = header.or_else(|| Header::of_fields(line)).filter(|_| !self.batch.has_begun);
            self.batch.is_set_apart = true;
            return Some(Preamble::Title);
        }
        // The lines below a grid may arrive after it has been answered.
        let is_below_grid = self.batch.is_grid && line.gap == 0 && !self.batch.has_caption;
        let is_filler = match Kind::of(self, line) {
            Kind::Border => place == Place::Alone || self.batch.is_grid,
            Kind::Labels => is_below_grid,
            Kind::Mover => is_below_grid && self.batch.wants_boards,
            _ => false,
        };
        self.batch.is_set_apart |= is_filler;
        is_filler.then_some(Preamble::Filler)
    }

    fn split(&mut self, lines: &mut AnyLines<'_>) -> Result<usize, ReadError> {
        batch::split(self, lines)
    }

    fn parse(&mut self, item: Item<'_>, place: Place) -> Result<Input, ReadError> {
        self.batch.is_grid &= matches!(item, Item::Lines(_));
        match item {
            Item::Json(value, line) => documents::from_json(self, value, line),
            Item::OpenSpiel(played) => documents::from_openspiel(self, &played).map(Input::Game),
            Item::Lines(lines) => form::parse(self, lines, place),
        }
    }

    fn other_game(lines: &[TextLine<'_>]) -> Option<ReadError> {
        text::other_game::boxes(lines)
    }
}
