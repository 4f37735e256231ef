//! Plays moves as they are read, and says what is wrong with one that the rules refuse.

use super::naming::{self, Naming};
use super::numbers;
use crate::boxes::{Line, Position};
use crate::text::tokens::{Numbering, Token, tokens};
use crate::text::{TextLine, quoted};
use crate::{Game, ReadError, Record, Remedy, RuleError};

pub(super) struct Recorder {
    pub record: Record<Position>,
    /// The naming of the last move that had letters.
    pub naming: Naming,
    zero_based: bool,
    /// Where each move stood in the input.
    line_numbers: Vec<usize>,
    numbering: Numbering,
}

impl Recorder {
    pub fn new(start: Position, zero_based: bool) -> Self {
        let moves = start.lines_left();
        let numbering = Numbering::new(moves == start.size().lines());
        let record = Record::with_room(start, moves);
        Self { record, naming: Naming::Numbers, zero_based, line_numbers: Vec::with_capacity(moves), numbering }
    }

    /// Plays the move `ends`, which is the data of `line`.
    pub fn play(&mut self, line: TextLine<'_>, ends: [usize; 4]) -> Result<(), ReadError> {
        if let Err(error) = numbers::line(ends, self.zero_based).and_then(|drawn| self.record.play(drawn)) {
            let fault = self.fault(line, line.data, &self.cause(ends, &error)).breaking(error.kind());
            return Err(if ends.contains(&0) && !self.zero_based {
                fault.remedied_by(Remedy::BoxesZeroBased)
            } else {
                fault
            });
        }
        self.line_numbers.push(line.number);
        Ok(())
    }

    /// Plays the moves that `line` names by their letters.
    pub fn play_named(&mut self, line: TextLine<'_>, is_lattice: bool) -> Result<(), ReadError> {
        let mut tokens = tokens(line.data);
        while let Some((first, mut text)) = tokens.next() {
            if let Token::MoveNumber(number) = first {
                self.numbering.check(line, text, number, self.record.moves(), self.record.position().to_move())?;
                continue;
            }
            let mut second = None;
            if !is_lattice {
                let (token, last) = tokens.next().unwrap_or((Token::Unknown, text));
                second = Some(token);
                text = line.spanning(text, last);
            }

            let named = naming::from_tokens(self.record.start().size(), first, second, text);
            let (drawn, naming) =
                named.map_err(|error| self.fault(line, text, &error.to_string()).breaking(error.kind()))?;
            if let Err(error) = self.record.play(drawn) {
                let cause = self.after_the_end().unwrap_or_else(|| self.repeated(drawn, &quoted(text)));
                return Err(self.fault(line, text, &cause).breaking(error.kind()));
            }
            self.line_numbers.push(line.number);
            self.naming = naming;
        }
        Ok(())
    }

    /// The error for a line with `count` numbers where a move has four.
    pub fn wrong_count(&self, line: TextLine<'_>, count: usize) -> ReadError {
        let cause = self.after_the_end().unwrap_or_else(|| match count {
            ..4 => format!("the move is cut short: it has {count} of the four numbers `x1 y1 x2 y2`"),
            _ => format!("the line has {count} numbers, and a move is the four numbers `x1 y1 x2 y2`"),
        });
        let error = self.fault(line, line.data, &cause);
        // It could be the size of another record.
        if count <= 2 { error.remedied_by(Remedy::Batch) } else { error }
    }

    #[cold]
    pub fn fault(&self, line: TextLine<'_>, part: &str, cause: &str) -> ReadError {
        line.error(part, format!("move {}: {cause}", self.line_numbers.len() + 1))
    }

    fn after_the_end(&self) -> Option<String> {
        self.record.position().ending()?;
        let size = self.record.start().size();
        Some(format!("the game ended at move {}, the last on a board of {size}", self.line_numbers.len()))
    }

    /// A fuller cause than the rules alone can give.
    #[cold]
    fn cause(&self, ends: [usize; 4], error: &RuleError) -> String {
        let [x1, y1, x2, y2] = ends;
        if let Some(cause) = self.after_the_end().or_else(|| self.off_board(x1, y1)).or_else(|| self.off_board(x2, y2))
        {
            return cause;
        }
        match numbers::line(ends, self.zero_based) {
            Ok(drawn) => {
                self.repeated(drawn, &numbers::text(drawn.ends().map(|end| end - usize::from(self.zero_based))))
            }
            Err(_) => error.to_string(),
        }
    }

    fn off_board(&self, x: usize, y: usize) -> Option<String> {
        let size = self.record.start().size();
        let (across, down) = size.in_dots();
        let first = usize::from(!self.zero_based);
        let advice = if x < first || y < first {
            ": dots count from 1, not from 0"
        } else if x < first + across && y < first + down {
            return None;
        } else if x <= first + across && y <= first + down {
            ": the size counts dots, not boxes"
        } else {
            ""
        };
        Some(format!("the dot {x} {y} is off the board of {size}{advice}"))
    }

    fn repeated(&self, drawn: Line, name: &str) -> String {
        let Some(first) = self.record.moves().iter().position(|&(_, earlier)| earlier == drawn) else {
            return format!("the line {name} is already drawn in the diagram");
        };
        format!("the line {name} is drawn twice: first at move {}, on line {}", first + 1, self.line_numbers[first])
    }
}
