//! A game of OpenSpiel's `connect_four`, serialised or as a Kaggle episode.

use super::{Format, Found};
use crate::ReadError;
use crate::connect4::notation::settings::{self, Item};
use crate::connect4::notation::{array, fields, turn};
use crate::connect4::{Column, Notation, Position};
use crate::text::Notes;
use crate::text::openspiel::{self, Played};

pub const FORMAT: Format = Format { name: "a game of OpenSpiel's", fit: |item| openspiel::is_in(item).into(), parse };

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let played = Played::of(item, notes)?;
    let [length, width, height] = played.expect("connect_four", [("x_in_row", 4), ("columns", 7), ("rows", 6)])?;
    fields::check_line_length(length, played.head)?;
    let size = settings::size(width, height, played.head)?;

    let start = match &played.starting_state {
        Some(state) => turn::position(&array::board(state, &Notation::new(size), played.head)?, notes)?,
        None => Position::new(size),
    };
    if start.grid().size() != size {
        return Err(played.head.refuse(format!("the `starting_state` is not a board of {size}")));
    }
    played.record(start, notes, |action| (action < width).then(|| Column::at(action))).map(Found::Game)
}
