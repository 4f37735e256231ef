//! The state while one record is read: the caller's notation, and what the input says about itself.

use super::batch::{self, Batch};
use super::numbers::Number;
use super::{Naming, Notation, documents, form, naming};
use crate::boxes::{Position, Size};
use crate::text::table::Table;
use crate::text::tokens::{self, Token};
use crate::text::{self, AnyLines, Caption, Context, Item, Place, Preamble, Syntax, TextLine, Unit};
use crate::{Game, Player, ReadError, ReadErrorKind, Record, Remedy};

pub(super) struct Reading<'a> {
    /// The caller's notation, with the size and the naming that the input shows.
    pub notation: Notation,
    pub context: &'a mut Context,
    pub batch: &'a mut Batch,
    /// What the captions say.
    pub to_move: Option<Player>,
    pub moved_last: Option<Player>,
    pub tally: [Option<usize>; 2],
    pub has_diagram: bool,
}

pub(super) fn player(name: &str) -> Option<Player> {
    match name {
        "a" | "1" => Some(Player::First),
        "b" | "2" | "-1" => Some(Player::Second),
        _ => None,
    }
}

pub(super) fn name(player: Player) -> &'static str {
    ["A", "B"][player as usize]
}

pub(super) fn is_end(line: TextLine<'_>) -> bool {
    line.words().map(|word| word.eq_ignore_ascii_case("end")).eq([true])
}

impl<'a> Reading<'a> {
    pub fn new(notation: &Notation, context: &'a mut Context, batch: &'a mut Batch) -> Self {
        let notation = Notation { naming: Naming::Numbers, ..*notation };
        Self { notation, context, batch, to_move: None, moved_last: None, tally: [None; 2], has_diagram: false }
    }

    /// Takes a size that `line` states.
    pub fn state_size(&mut self, size: Size, line: TextLine<'_>) -> Result<Size, ReadError> {
        match self.notation.size.replace(size).filter(|&given| given != size) {
            Some(given) => {
                Err(line.refuse(format!("this reads as a size of {size}, but the board was given as {given}")))
            }
            None => Ok(size),
        }
    }

    /// Takes the size that one or two `sides` on `line` give.
    pub fn size_from(&mut self, line: TextLine<'_>, sides: &[Number<'_>]) -> Result<Size, ReadError> {
        let (across, down) = (sides[0], sides[sides.len() - 1]);
        let line = line.narrowed(line.spanning(across.text, down.text));
        if line.data.len() >= 4 && line.data.bytes().all(|byte| matches!(byte, b'0' | b'1')) {
            let cause = "this looks like a bit for each line, which gives neither the size nor the turn";
            return Err(line.refuse(format!("{cause}: give a diagram, or the moves")));
        } else if sides.len() == 1 && across.value > 99 {
            return Err(line
                .refuse("this looks like a Connect Four move list, not a size in dots")
                .remedied_by(Remedy::OtherGame));
        }
        self.state_size(Size::dots(across.value, down.value).map_err(|error| line.breaks("", &error))?, line)
    }

    /// The size for a record that begins with moves on `line`.
    pub fn size_for_named(&mut self, line: TextLine<'_>) -> Result<Size, ReadError> {
        if self.notation.size.is_none() {
            let is_side = |(token, _)| matches!(token, Token::Letter(b'T' | b'B' | b'L' | b'R'));
            if !self.is_named(line) || tokens::tokens(line.data).any(is_side) {
                return Err(line.refuse("these moves need the size of their board").remedied_by(Remedy::BoxesSize));
            }
            self.context.note(
                line,
                format!("no size is given, so the board has {}", Size::USUAL),
                Some(Remedy::BoxesSize),
            );
        }
        Ok(*self.notation.size.get_or_insert(Size::USUAL))
    }

    /// Whether the line begins with a move that is named by letters. `x1,y1,x2,y2` is a header.
    pub fn is_named(&self, line: TextLine<'_>) -> bool {
        let is_header =
            || line.words().map(str::to_ascii_lowercase).take(2).eq(["x1", "y1"]) && line.words().count() == 4;
        let is_pair =
            || matches!(tokens::move_tokens(line.data).nth(1), Some((Token::Letter(_), _))) || line.data.contains('-');
        let across = self.notation.size.unwrap_or(Size::USUAL).in_dots().0;
        tokens::first_square(line.data)
            .is_some_and(|column| (column < (2 * across).max(16) || is_pair()) && !is_header())
    }

    pub fn is_title(&self, line: TextLine<'_>, place: Place) -> bool {
        let is_move = |word: &str| word.contains('-') && tokens::first_square(word).is_some();
        !is_end(line) && !self.is_named(line) && text::is_title(line, place, is_move)
    }

    /// Whether the line names the fields of a move. Such a line may stand between the size and the moves.
    pub fn is_header(&self, line: TextLine<'_>) -> bool {
        let has_names =
            || line.words().count() >= 4 && line.data.contains(char::is_alphabetic) && !line.data.contains(" 1");
        line.words().all(|word| word.starts_with(char::is_alphabetic))
            && (has_names() || !line.data.contains(|c: char| c.is_ascii_digit()))
            && self.is_title(line, Place::Batch)
    }

    /// Takes the line if it is the header of a table with the fields `x1`, `y1`, `x2` and `y2`.
    pub fn take_table(&mut self, line: TextLine<'_>) -> bool {
        let Some(mut table) = line.data.contains(['x', 'X']).then(|| Table::new(line)) else { return false };
        let Some(wanted) = ["x1", "y1", "x2", "y2"].map(|name| table.index_of(name)).into_iter().collect() else {
            return false;
        };
        table.wanted = wanted;
        self.batch.table = Some(table).filter(|table| table.names.len() > 4 || !table.wanted.is_sorted());
        true
    }

    /// Checks a record against what the caller and the captions said, and remembers its size and its naming.
    pub fn finish(&mut self, record: Record<Position>) -> Result<Record<Position>, ReadError> {
        if self.notation.needs_moves && self.has_diagram && record.moves().is_empty() {
            let message = "a diagram does not say how the game went: give its moves, or the moves after the diagram";
            return Err(self.context.refuse(message).of_kind(ReadErrorKind::Unsuitable));
        }
        let ends = [record.start(), record.position()].map(Game::to_move);
        if let Some(player) = self.notation.turn.or(self.to_move).filter(|player| !ends.contains(player)) {
            let note = format!(
                "A begins a record with no diagram, so the turn that was given to {} is not used",
                name(player)
            );
            self.context.add_note(note, None);
        }
        self.batch.last = Some((record.start().size(), self.notation.naming));
        Ok(record)
    }
}

impl Syntax for Reading<'_> {
    type Input = Record<Position>;
    const WANTED: &'static str = "a Dots and Boxes record or diagram";

    fn context(&mut self) -> &mut Context {
        self.context
    }

    fn player(&self, name: &str) -> Option<Player> {
        player(name)
    }

    fn apply(&mut self, caption: Caption<'_>, line: TextLine<'_>) -> Result<(), ReadError> {
        self.batch.has_failed = false;
        if caption.symbols.is_some() || matches!(caption.size, Some((_, Some(Unit::Cells)))) {
            return Err(line.refuse("this is the caption of a Connect Four board").remedied_by(Remedy::OtherGame));
        } else if let Some(((across, down), unit)) = caption.size {
            let size = if unit == Some(Unit::Boxes) { Size::boxes(across, down) } else { Size::dots(across, down) };
            self.state_size(size.map_err(|error| line.breaks("", &error))?, line)?;
        }
        (self.to_move, self.moved_last) = (caption.to_move.or(self.to_move), caption.moved_last.or(self.moved_last));
        self.tally = [0, 1].map(|player| caption.tally[player].or(self.tally[player]));
        if let Some(player) = caption.to_move.filter(|_| caption.is_title) {
            self.context.add_note(
                format!("line {} is read as a title that gives {} the move", line.number, name(player)),
                None,
            );
        }
        Ok(())
    }

    fn preamble(&mut self, line: TextLine<'_>, place: Place) -> Option<Preamble> {
        if place == Place::Batch && is_end(line) {
            (self.batch.has_failed, self.batch.uses_end) = (false, true);
            return Some(Preamble::Filler);
        } else if self.take_table(line) {
            return Some(Preamble::Title);
        }
        let is_result = self.batch.has_begun && naming::result(line) == Some(line.data);
        let is_blank = line.opaque.is_none() && line.words().next().is_none() && !line.data.starts_with('{');
        if is_blank || is_result || self.batch.has_failed && !batch::begins_record(self, line) {
            return Some(Preamble::Filler);
        }
        let is_data = || {
            line.after_moves_label().is_some()
                || super::diagram::is_drawing(line)
                || super::diagram::is_heading(line, place)
        };
        let is_table_row = self.batch.table.is_some() && line.words().count() > 2 && place == Place::Alone;
        (line.data.contains(char::is_alphabetic) && self.is_title(line, place) && !is_table_row && !is_data())
            .then_some(Preamble::Title)
    }

    fn split(&mut self, lines: &mut AnyLines<'_>) -> Result<usize, ReadError> {
        Ok(batch::split(self, lines))
    }

    fn parse(&mut self, item: Item<'_>, place: Place) -> Result<Record<Position>, ReadError> {
        match item {
            Item::Json(value, line) => documents::from_json(self, value, line),
            Item::OpenSpiel(played) => documents::from_openspiel(self, &played),
            Item::Lines(lines) => form::parse(self, lines, place),
        }
    }

    fn other_game(lines: &[TextLine<'_>]) -> Option<ReadError> {
        text::other_game::connect4(lines)
    }
}
