//! The formats in which a record or a position can be written. Each is one file, and knows nothing of the others.

mod chinese;
mod dabble;
mod diagram;
mod link;
mod openspiel;
mod record;
mod shown;
mod sizeless;

use super::Naming;
use super::recorder::Recorder;
use super::settings::{Item, Settings};
use crate::boxes::Position;
use crate::text::{Notes, format};
use crate::{ReadError, Record, Remedy};

type Format = format::Format<Settings, Found>;

const FORMATS: [Format; 8] = [
    chinese::FORMAT,
    dabble::FORMAT,
    diagram::FORMAT,
    link::FORMAT,
    openspiel::FORMAT,
    record::FORMAT,
    shown::FORMAT,
    sizeless::FORMAT,
];

/// What a format reads.
pub(super) struct Found {
    pub record: Record<Position>,
    /// How the input names a line.
    pub naming: Naming,
    /// The record starts from a position that the input shows, and not from the empty board.
    pub is_diagram: bool,
}

impl From<Record<Position>> for Found {
    fn from(record: Record<Position>) -> Self {
        Self { record, naming: Naming::Numbers, is_diagram: false }
    }
}

impl From<Recorder> for Found {
    fn from(recorder: Recorder) -> Self {
        Self { record: recorder.record, naming: recorder.naming, is_diagram: false }
    }
}

/// Reads the item, or returns `None` if no format fits it. An error gets only a remedy that works.
pub(super) fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Option<Found>, ReadError> {
    let found = match format::parse(&FORMATS, item, notes) {
        Err(error) if error.remedy() == Some(Remedy::BoxesZeroBased) && !reads_from_zero(item) => {
            return Err(error.remedied_by(None));
        }
        found => found?,
    };
    if let Some(found) = &found {
        item.settings.check_size(found.record.start().size(), item.first())?;
    }
    Ok(found)
}

fn reads_from_zero(item: &Item<'_>) -> bool {
    let settings = Settings { notation: item.settings.notation.with_zero_based(true), ..item.settings.clone() };
    format::parse(&FORMATS, &Item { settings: &settings, ..*item }, &mut Notes::default()).is_ok()
}
