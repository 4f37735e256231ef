//! Moves by the cell where each disc lands, as Allen and Tromp write them: `1) D1 d2`.

use super::{Format, Found};
use crate::connect4::notation::settings::Item;
use crate::connect4::{Column, Position, Size};
use crate::text::format::Fit;
use crate::text::result::Claim;
use crate::text::tokens::{self, Numbering, Token, tokens};
use crate::text::{Notes, TextLine, quoted};
use crate::{Game, ReadError, Record, Remedy, RuleErrorKind};

pub const FORMAT: Format = Format { name: "a list of cells", fit, parse };

/// A game that begins beyond this many columns is not taken for one on a wider board.
const WIDEST_LIKELY: usize = 16;

fn all_tokens<'a>(lines: &[TextLine<'a>]) -> impl Iterator<Item = Token> {
    lines.iter().flat_map(|line| tokens(line.data)).map(|(token, _)| token)
}

fn fit(item: &Item<'_>) -> Fit {
    // `x1,y1,x2,y2` is a header.
    let widest = item.settings.notation.size.width().max(WIDEST_LIKELY);
    if tokens::first_square(item.first().data).is_none_or(|column| column >= widest) {
        return Fit::No;
    }
    let mut lines = item.lines.to_vec();
    Claim::take(&mut lines);

    let mut numbers = Vec::new();
    let mut rows = Vec::new();
    let mut others = 0;
    for token in all_tokens(&lines) {
        match token {
            Token::MoveNumber(number) => numbers.push(number),
            Token::Square(_, row) => rows.push(row),
            Token::Letter(_) | Token::Unknown => others += 1,
        }
    }
    // Other programs write the like, with `C4` for column 4, or with the last move first.
    let can_begin = rows.first() == Some(&1) || item.settings.start.is_some() || !numbers.is_empty();
    let is_in_order = numbers.iter().all(|&number| number >= numbers[0]);
    if !can_begin || !is_in_order {
        Fit::No
    } else if others == 0 {
        Fit::Yes
    } else if others < rows.len() + numbers.len() {
        Fit::Roughly
    } else {
        Fit::No
    }
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let mut lines = item.lines.to_vec();
    let claim = Claim::take(&mut lines);
    let size = item.settings.notation.size;
    let mut record = item.settings.new_record();
    let mut numbering = Numbering::new(*record.start() == Position::new(size));
    for &line in &lines {
        for (token, text) in tokens(line.data) {
            let number = record.moves().len() + 1;
            let fault = |cause: &str| line.error(text, format!("move {number}: {cause}"));
            match token {
                Token::MoveNumber(written) => {
                    numbering.check(line, text, written, record.moves(), record.position().to_move())?;
                }
                Token::Square(x, row) if x >= size.width() || row > size.height() => {
                    let error = fault(&format!("{} is off the {size} board", quoted(text)));
                    return Err(error.breaking(RuleErrorKind::OffBoard).remedied_by(room_for(&lines, size)));
                }
                Token::Square(x, row) => play(&mut record, x, row, fault)?,
                Token::Letter(_) | Token::Unknown => {
                    return Err(fault(&format!("{} is not a cell, such as d1", quoted(text))));
                }
            }
        }
    }
    if let Some(claim) = claim {
        claim.check(&record, notes)?;
    }
    Ok(Found::Game(record))
}

fn play(
    record: &mut Record<Position>,
    x: usize,
    row: usize,
    fault: impl Fn(&str) -> ReadError,
) -> Result<(), ReadError> {
    record.play(Column::at(x)).map_err(|error| fault(&error.to_string()).breaking(error.kind()))?;
    let landed = record.position().grid().height(x);
    if landed != row {
        return Err(fault(&format!("a disc in this column lands in row {landed}, not {row}"))
            .breaking(RuleErrorKind::Impossible));
    }
    Ok(())
}

/// The smallest board that holds both `size` and every cell on `lines`.
fn room_for(lines: &[TextLine<'_>], size: Size) -> Option<Remedy> {
    let mut width = size.width();
    let mut height = size.height();
    for token in all_tokens(lines) {
        if let Token::Square(x, row) = token {
            width = width.max(x + 1);
            height = height.max(row);
        }
    }
    Size::new(width, height).ok().map(Remedy::Size)
}
