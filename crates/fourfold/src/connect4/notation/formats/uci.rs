//! A line of the UCI data set. It goes up each column in turn, with `x`, `o` and `b` for blank, and may end with an
//! outcome.

use super::{Format, Found};
use crate::ReadError;
use crate::connect4::notation::board::Board;
use crate::connect4::notation::rows;
use crate::connect4::notation::settings::Item;
use crate::connect4::notation::written::{self, Written};
use crate::connect4::{Notation, Order};
use crate::text::format::Fit;
use crate::text::{Notes, TextLine};

pub const FORMAT: Format = Format { name: "a line of the UCI data set", fit, parse };

/// The line's cells, and whether an outcome follows them.
fn cells<'a>(notation: &Notation, line: TextLine<'a>) -> (Vec<&'a str>, bool) {
    let is_outcome =
        |word: &str| ["win", "loss", "draw"].iter().any(|it| word.trim_end_matches('.').eq_ignore_ascii_case(it));
    let mut words: Vec<&str> = line.words().take(2 * notation.size.cells()).collect();
    let has_outcome = words.pop_if(|last| is_outcome(last)).is_some();
    (words, has_outcome)
}

fn fit(item: &Item<'_>) -> Fit {
    let notation = &item.settings.notation;
    let Some(line) = item.only_line().filter(|&line| notation.row_count() > 1 && !rows::is_nested(line)) else {
        return Fit::No;
    };
    let (words, has_outcome) = cells(notation, line);
    written::b_is_blank(notation, &words, has_outcome).into()
}

fn parse(item: &Item<'_>, _: &mut Notes) -> Result<Found, ReadError> {
    let given = item.settings.notation;
    let notation = Notation { order: given.order.or(Some(Order::ColumnsUp)), ..given }.with_b_for_blank();
    let (words, _) = cells(&notation, item.first());
    let written: Vec<_> = words.into_iter().map(|word| Written::in_any_case(&notation, word)).collect();
    let board = Board::new(&notation, &written, &|_| item.first());
    board.map(Found::Board).map_err(|error| error.remedied_by(None))
}
