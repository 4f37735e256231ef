//! Little Golem's moves, each of which is its number and its column: `1.4 2.5 3.resign`.

use super::{Format, Found};
use crate::connect4::notation::settings::Item;
use crate::connect4::{Column, Size};
use crate::text::format::Fit;
use crate::text::result::Claim;
use crate::text::{Notes, quoted};
use crate::{ReadError, Remedy, RuleError};

pub const FORMAT: Format = Format { name: "numbered columns", fit, parse };

/// The site's board has this many columns and rows, which its records do not say.
const SIDE: usize = 8;

fn fit(item: &Item<'_>) -> Fit {
    // A spreadsheet saves the column 1 as `1.0`.
    let first_column = item.first().words().next().and_then(|word| word.strip_prefix("1."));
    first_column.is_some_and(|column| matches!(column.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'])).into()
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let notation = &item.settings.notation;
    if notation.takes_stated_size {
        let error =
            item.first().refuse("these moves are written as on Little Golem, so they need the size of their board");
        return Err(error.remedied_by(Size::new(SIDE, SIDE).ok().map(Remedy::Size)));
    }

    let mut lines = item.lines.to_vec();
    let claim = Claim::take(&mut lines);
    let mut record = item.settings.new_record();
    let words: Vec<_> = lines.iter().flat_map(|line| line.words().map(move |word| (line, word))).collect();
    for (number, &(line, word)) in (1..).zip(&words) {
        let column = word.strip_prefix(&format!("{number}."));
        let is_claims_number = claim.is_some() && number == words.len() && column == Some("");
        if is_claims_number {
            break;
        }
        let Some(column) = column.and_then(|column| column.parse::<usize>().ok()) else {
            return Err(line.error(word, format!("expected move {number}, such as `{number}.4`, not {}", quoted(word))));
        };
        let index = column.checked_sub(1).filter(|&index| index < notation.size.width());
        let played = index.ok_or_else(RuleError::off_board).and_then(|index| record.play(Column::at(index)));
        played.map_err(|error| line.narrowed(word).breaks(&format!("move {number}: "), &error))?;
    }
    if let Some(claim) = claim {
        claim.check(&record, notes)?;
    }
    Ok(Found::Game(record))
}
