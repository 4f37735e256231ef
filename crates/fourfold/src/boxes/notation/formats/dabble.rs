//! A file of Dabble's, which KSquares writes too. The size `3,2` is in boxes, and the dots of `(0, 0) - (1, 0)` count
//! from 0.

use super::{Format, Found};
use crate::ReadError;
use crate::boxes::notation::recorder::Recorder;
use crate::boxes::notation::settings::Item;
use crate::boxes::notation::{numbers, shapes};
use crate::boxes::{Position, Size};
use crate::text::Notes;
use crate::text::format::Fit;

pub const FORMAT: Format = Format { name: "a file of Dabble's, which writes `(0, 0) - (1, 0)`", fit, parse };

fn fit(item: &Item<'_>) -> Fit {
    item.lines[1..].iter().any(|&line| shapes::begin_dabble(item.first(), line)).into()
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let first = item.first();
    let (across, down) = shapes::sides(first).unwrap_or_default();
    let size = Size::boxes(across, down).map_err(|error| first.breaks("", &error))?;

    let mut recorder = Recorder::new(Position::new(size), true);
    for &line in &item.lines[1..] {
        let ends = numbers::ends(&numbers::of(line)?).filter(|_| shapes::begin_dabble(first, line));
        let not_a_move =
            || recorder.fault(line, line.data, "in a file of Dabble's, a move is written `(0, 0) - (1, 0)`");
        let ends = ends.ok_or_else(not_a_move)?;
        recorder.play(line, ends)?;
    }
    notes.add_at(first, "this is read as a file of Dabble's, whose size is in boxes and whose dots count from 0", None);
    Ok(recorder.into())
}
