//! Plays moves as they are read, and says what is wrong with one that the rules refuse.

use super::naming::{self, Naming};
use crate::boxes::{self, Position};
use crate::text::tokens::{Numbering, Token, tokens};
use crate::text::{TextLine, quoted};
use crate::{Game, ReadError, Record, Remedy};

pub(super) struct Recorder {
    record: Record<Position>,
    /// Where each move stood in the input.
    line_numbers: Vec<usize>,
    numbering: Numbering,
}

impl Recorder {
    pub fn new(start: Position) -> Self {
        let (moves, is_empty) = (start.lines_left(), start.lines_left() == start.size().lines());
        Self {
            record: Record::with_room(start, moves),
            line_numbers: Vec::with_capacity(moves),
            numbering: Numbering::new(is_empty),
        }
    }

    fn position(&self) -> &Position {
        self.record.position()
    }

    pub fn into_record(self) -> Record<Position> {
        self.record
    }

    /// Plays the move `ends`, which is the data of `line`.
    pub fn play(&mut self, line: TextLine<'_>, ends: [usize; 4]) -> Result<(), ReadError> {
        boxes::Line::new(ends).and_then(|drawn| self.record.play(drawn)).map_err(|error| {
            self.fault(line, line.data, &self.cause(ends).unwrap_or_else(|| error.to_string())).breaking(error.kind())
        })?;
        self.line_numbers.push(line.number);
        Ok(())
    }

    /// Plays the moves that `line` names by their letters, and sets the `naming` that it uses.
    pub fn play_named(&mut self, line: TextLine<'_>, is_lattice: bool, naming: &mut Naming) -> Result<(), ReadError> {
        let mut tokens = tokens(line.data);
        while let Some((first, text)) = tokens.next() {
            if let Token::MoveNumber(number) = first {
                self.numbering.check(line, text, number, self.record.moves(), self.record.position().to_move())?;
                continue;
            }
            let second = if is_lattice { None } else { Some(tokens.next().unwrap_or((Token::Unknown, text))) };
            let text = second.map_or(text, |(_, last)| line.spanning(text, last));
            let named = naming::from_tokens(self.position().size(), first, second.map(|(token, _)| token), text);
            let (drawn, used) =
                named.map_err(|error| self.fault(line, text, &error.to_string()).breaking(error.kind()))?;
            self.record.play(drawn).map_err(|error| {
                let cause = self.after_the_end().unwrap_or_else(|| self.repeated(drawn, &quoted(text)));
                self.fault(line, text, &cause).breaking(error.kind())
            })?;
            self.line_numbers.push(line.number);
            *naming = used;
        }
        Ok(())
    }

    /// The error for a line with `count` numbers where a move has four.
    pub fn wrong_count(&self, line: TextLine<'_>, count: usize) -> ReadError {
        let cause = self.after_the_end().unwrap_or_else(|| match count {
            ..4 => format!("the move is cut short: it has {count} of the four numbers `x1 y1 x2 y2`"),
            _ => format!("the line has {count} numbers, and a move is the four numbers `x1 y1 x2 y2`"),
        });
        self.fault(line, line.data, &cause).remedied_by((count <= 2).then_some(Remedy::Batch))
    }

    #[cold]
    fn fault(&self, line: TextLine<'_>, part: &str, cause: &str) -> ReadError {
        line.error(part, format!("move {}: {cause}", self.line_numbers.len() + 1))
    }

    fn after_the_end(&self) -> Option<String> {
        let size = self.position().size();
        self.position()
            .ending()
            .map(|_| format!("the game ended at move {}, the last on a board of {size}", self.line_numbers.len()))
    }

    /// A fuller cause than the rules alone can give.
    #[cold]
    fn cause(&self, ends: [usize; 4]) -> Option<String> {
        let size = self.position().size();
        let (across, down) = size.in_dots();
        let off_board = || {
            let &[x, y] =
                ends.as_chunks().0.iter().find(|&&[x, y]| !(1..=across).contains(&x) || !(1..=down).contains(&y))?;
            let advice = match (x, y) {
                (0, _) | (_, 0) => ": dots count from 1, not from 0",
                _ if x <= across + 1 && y <= down + 1 => ": the size counts dots, not boxes",
                _ => "",
            };
            Some(format!("the dot {x} {y} is off the board of {size}{advice}"))
        };
        let repeated = || boxes::Line::new(ends).ok().map(|drawn| self.repeated(drawn, &drawn.to_string()));
        self.after_the_end().or_else(off_board).or_else(repeated)
    }

    fn repeated(&self, drawn: boxes::Line, name: &str) -> String {
        match self.record.moves().iter().position(|&(_, earlier)| earlier == drawn) {
            Some(first) => format!(
                "the line {name} is drawn twice: first at move {}, on line {}",
                first + 1,
                self.line_numbers[first]
            ),
            None => format!("the line {name} is already drawn in the diagram"),
        }
    }
}
