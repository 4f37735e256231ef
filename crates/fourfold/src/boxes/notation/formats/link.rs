//! An address of our page.

use super::{Format, Found};
use crate::boxes::notation::settings::Item;
use crate::boxes::{Notation, Size};
use crate::text::Notes;
use crate::text::link::Link;
use crate::{ReadError, Reader};

pub const FORMAT: Format = Format { name: "a link", fit: |item| Link::is_on(item.first()).into(), parse };

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let link = Link::only(item.lines)?;
    link.expect("boxes")?;
    let text = link.field("text").unwrap_or_default();
    let size = link.parsed("size", |size| size.parse().ok())?.unwrap_or(Size::USUAL);
    // As on the page, a record states its own size.
    let notation = Notation { size: text.is_empty().then_some(size), ..Notation::default() };
    let whole = item.settings.notation.needs_moves;
    link.record(&text, whole, notes, |text| notation.read_record(&mut Reader::new(text))).map(Found::from)
}
