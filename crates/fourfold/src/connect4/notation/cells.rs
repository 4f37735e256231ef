//! Moves by the cell where each disc lands, as Allen and Tromp write them: `1) D1 d2`.

use crate::connect4::{Column, Position};
use crate::text::tokens::{Numbering, Token, first_square, tokens};
use crate::text::{TextLine, quoted};
use crate::{Game, ReadError, Record, RuleError, RuleErrorKind};

/// Whether the line begins with a cell, after any move number.
pub(super) fn begins(line: TextLine<'_>) -> bool {
    first_square(line.data).is_some()
}

/// Adds the moves on `lines` to `record`.
pub(super) fn play(lines: &[TextLine<'_>], record: &mut Record<Position>) -> Result<(), ReadError> {
    let size = record.start().grid().size();
    let mut numbering = Numbering::new(*record.start() == Position::new(size));
    for (line, (token, text)) in lines.iter().flat_map(|line| tokens(line.data).map(move |token| (line, token))) {
        let number = record.moves().len() + 1;
        let fault = |cause: String| line.error(text, format!("move {number}: {cause}"));
        match token {
            Token::MoveNumber(written) => {
                numbering.check(*line, text, written, record.moves(), record.position().to_move())?
            }
            Token::Square(x, row) => {
                let column = Some(x).filter(|&x| x < size.width()).map(Column::at).ok_or_else(RuleError::off_board);
                column
                    .and_then(|column| record.play(column))
                    .map_err(|error| fault(error.to_string()).breaking(error.kind()))?;
                let landed = record.position().grid().height(x);
                if landed != row {
                    return Err(fault(format!("a disc in this column lands in row {landed}, not {row}"))
                        .breaking(RuleErrorKind::Impossible));
                }
            }
            Token::Letter(_) | Token::Unknown => {
                return Err(fault(format!("{} is not a cell, such as d1", quoted(text))));
            }
        }
    }
    Ok(())
}
