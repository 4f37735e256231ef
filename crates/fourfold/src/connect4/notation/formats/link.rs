//! A link: `?pos=4453`, as on Pascal Pons's site, or an address of our page.

use super::{Format, Found};
use crate::connect4::notation::settings::Item;
use crate::connect4::{Notation, Size};
use crate::text::Notes;
use crate::text::link::Link;
use crate::{ReadError, Reader};

pub const FORMAT: Format = Format { name: "a link", fit: |item| Link::is_on(item.first()).into(), parse };

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let link = Link::only(item.lines)?;
    link.expect("connect4")?;
    if item.settings.start.is_some() {
        return Err(link.line.refuse("a link holds a whole game, so it cannot continue a grid"));
    }

    let size = link.parsed("size", |size| size.parse().ok())?.unwrap_or(Size::STANDARD);
    let notation = Notation { turn: link.turn()?, ..Notation::new(size) };
    let text = match (link.field("pos"), link.field("text")) {
        (None, Some(text)) if !text.is_empty() => text,
        (moves, _) => format!("moves: {}", moves.unwrap_or_default()),
    };
    let whole = item.settings.notation.needs_moves;
    link.record(&text, whole, notes, |text| notation.read_record(&mut Reader::new(text))).map(Found::Game)
}
