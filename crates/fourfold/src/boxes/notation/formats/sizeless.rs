//! Moves with no size above them: named by letters, in a table, or after `moves:`.

use super::{Format, Found};
use crate::boxes::notation::moves::{self, Layout};
use crate::boxes::notation::settings::Item;
use crate::boxes::notation::shapes;
use crate::boxes::{Position, Size};
use crate::text::format::Fit;
use crate::text::tokens::{Token, tokens};
use crate::text::{Notes, Place};
use crate::{ReadError, Remedy};

pub const FORMAT: Format = Format { name: "moves without a size", fit, parse };

fn fit(item: &Item<'_>) -> Fit {
    let first = item.first();
    let is_row = item.settings.table.is_some() && first.words().count() > 2;
    Fit::from(is_row || first.after_moves_label().is_some() || shapes::is_named(&item.settings.notation, first))
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let size = match item.settings.notation.size {
        Some(size) => size,
        None => usual_size(item, notes)?,
    };
    let layout = if item.place == Place::Alone { Layout::Free } else { Layout::ByLines };
    moves::read(Position::new(size), item.lines, layout, item.settings, notes).map(Found::from)
}

/// The names `a1-b1` and `b1` come from sites that play on the usual board. No other moves imply a size.
fn usual_size(item: &Item<'_>, notes: &mut Notes) -> Result<Size, ReadError> {
    let line = item.first().after_moves_label().unwrap_or(item.first());
    let is_side = |(token, _)| matches!(token, Token::Letter(b'T' | b'B' | b'L' | b'R'));
    if !shapes::is_named(&item.settings.notation, line) || tokens(line.data).any(is_side) {
        return Err(line.refuse("these moves need the size of their board").remedied_by(Remedy::BoxesSize));
    }
    notes.add_at(line, format!("no size is given, so the board has {}", Size::USUAL), Some(Remedy::BoxesSize));
    Ok(Size::USUAL)
}
