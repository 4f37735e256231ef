//! A game of OpenSpiel's `dots_and_boxes`, serialised or as a Kaggle episode.

use super::{Format, Found};
use crate::ReadError;
use crate::boxes::notation::settings::Item;
use crate::boxes::{Position, Size};
use crate::text::Notes;
use crate::text::openspiel::{self, Played};

pub const FORMAT: Format = Format { name: "a game of OpenSpiel's", fit: |item| openspiel::is_in(item).into(), parse };

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let played = Played::of(item, notes)?;
    // OpenSpiel counts boxes, not dots.
    let [columns, rows] = played.expect("dots_and_boxes", [("num_cols", 2), ("num_rows", 2)])?;
    let size = Size::boxes(columns, rows).map_err(|error| played.head.breaks("", &error))?;
    if played.starting_state.is_some() {
        return Err(played.head.refuse("a `starting_state` cannot be read for this game: give a diagram"));
    }
    played.record(Position::new(size), notes, |action| size.line_at(action)).map(Found::from)
}
