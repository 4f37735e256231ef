//! Takes the lines above a record: captions, titles, a table's header, and what is left of the last record.

use super::batch::{self, BatchState};
use super::numbers::MoveTable;
use super::settings::Settings;
use super::{drawing, moves, shapes};
use crate::text::caption::Caption;
use crate::text::link::Link;
use crate::text::preamble::{Preamble, Wording};
use crate::text::result::Claim;
use crate::text::statement::Topic;
use crate::text::{AnyLines, Place, TextLine, openspiel};

pub(super) const WORDING: Wording = Wording {
    wanted: "a Dots and Boxes record or diagram",
    examples: "the size in dots and then moves such as `1 1 2 1`, or a diagram with rows such as `o---o   o`",
};

pub(super) fn read(lines: &mut AnyLines<'_>, settings: &mut Settings, state: &mut BatchState) -> Preamble {
    let mut preamble = Preamble::default();
    let place = lines.place;
    while let Some(line) = lines.peek(0) {
        if line.is_document() || openspiel::begins(line) || Link::is_on(line) {
            break;
        }
        if let Some(caption) = Caption::of(line).filter(|_| !is_data(settings, line, place)) {
            state.has_failed = false;
            preamble.add_caption(line, caption.has_title, settings.apply(&caption, line));
        } else if place == Place::Batch && shapes::is_end(line) {
            state.has_failed = false;
            state.uses_end = true;
        } else if let Some(table) = MoveTable::of(line) {
            state.table = table.if_needed();
            settings.table.clone_from(&state.table);
            preamble.add_title(line);
        } else if is_data(settings, line, place) {
            if !state.has_failed || batch::begins_record(&settings.notation, line) {
                break;
            }
        } else if shapes::is_header(line) {
            preamble.add_misfit(moves::unnamed_columns(line));
        } else if let Some(topic) = Topic::of(line.data) {
            preamble.add_statement(line, topic);
        } else if shapes::is_title(&settings.notation, line, place) && !is_late_result(line, state) {
            preamble.add_title(line);
        } else if !is_filler(line, state) {
            break;
        }
        lines.consume(1);
    }
    preamble
}

fn is_data(settings: &Settings, line: TextLine<'_>, place: Place) -> bool {
    let has_letters = line.data.contains(|c: char| c.is_alphabetic() || c == '×');
    let is_numbers = !has_letters && line.data.contains(|c: char| c.is_ascii_digit()) && Claim::ending(line).is_none();
    let is_table_row = settings.table.as_ref().is_some_and(|table| table.read(line).is_ok());
    is_numbers
        || is_table_row
        || line.after_moves_label().is_some()
        || shapes::is_named(&settings.notation, line)
        || drawing::is_drawing(line)
        || drawing::is_heading(line, place)
}

/// A result may follow the move that ends a record.
fn is_late_result(line: TextLine<'_>, state: &BatchState) -> bool {
    state.has_begun && Claim::ending(line).is_some_and(|claim| claim.text == line.data)
}

fn is_filler(line: TextLine<'_>, state: &BatchState) -> bool {
    let is_blank = line.is_text() && line.words().next().is_none() && !line.data.starts_with('{');
    is_blank || is_late_result(line, state) || state.has_failed
}

/// The caption to write in place of a statement about `topic`.
pub(super) fn caption_for(topic: Topic) -> Option<String> {
    Some(match topic {
        Topic::Size(Some((across, down))) => format!("`On {across}x{down} dots` or `On {across}x{down} boxes`"),
        Topic::Size(None) => "a caption such as `On 6x6 dots` or `On 5x5 boxes`".to_owned(),
        Topic::Numbering => "`With dots from 0`".to_owned(),
        Topic::Turn => "`A to move` or `B to move`".to_owned(),
        Topic::Layout | Topic::Symbols | Topic::Rules => return None,
    })
}
