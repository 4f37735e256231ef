//! A position that is drawn in text, and any moves from there.

use std::ops::Range;

use super::{Format, Found};
use crate::boxes::notation::drawing::{self, Drawn, Part, WilsonSettings};
use crate::boxes::notation::moves::{self, Layout};
use crate::boxes::notation::settings::{Item, name};
use crate::boxes::notation::shapes;
use crate::boxes::notation::sketch::Sketch;
use crate::boxes::{Naming, Position};
use crate::text::format::Fit;
use crate::text::{Notes, Place, TextLine};
use crate::{Player, ReadError, Remedy};

pub const FORMAT: Format = Format { name: "a diagram", fit, parse };

/// Where the drawing is among the item's lines, and how many of its rows are damaged.
fn extent(item: &Item<'_>) -> Option<(Range<usize>, usize)> {
    let start = drawing::first_row(item.first(), item.lines.get(1).copied(), item.place)?;
    let indent = Drawn::of(item.lines[start]).indent();
    let is_other = |line: TextLine<'_>| shapes::is_title(&item.settings.notation, line, Place::Batch);
    let part_at = |index: usize| item.lines.get(index).map(|&line| Part::of(line, indent, is_other));
    let end = drawing::end(start, None, part_at);
    let damaged = (start..end).filter(|&index| part_at(index) == Some(Part::Doubtful)).count();
    Some((start..end, damaged))
}

fn fit(item: &Item<'_>) -> Fit {
    Fit::from(extent(item).is_some_and(|(_, damaged)| damaged <= 1))
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let (rows, _) = extent(item).unwrap_or((0..1, 0));
    let first = item.lines[rows.start];
    let sketch = Sketch::of(&item.lines[rows.clone()])?;
    let size = item.settings.check_size(sketch.size, first)?;
    let (across, down) = size.in_dots();
    let may_be_two = down > across && (item.place == Place::Batch || down >= 2 * across);
    if may_be_two && item.settings.notation.size.is_none() {
        notes.add_at(
            first,
            format!("this is read as one diagram of {size}; to separate two, put `end` between them"),
            None,
        );
    }

    let heading = item.lines[..rows.start].first().copied();
    let footer = item.lines.get(rows.end).copied().filter(|&line| drawing::is_footer(line));
    let labels = footer.or(heading.filter(|line| line.words().count() > 1 || line.data == "A"));
    let labelled = labels.and_then(|line| naming_of_labels(line, across));
    let wilson = heading.filter(|_| labelled.is_none()).and_then(|line| WilsonSettings::of(line, item.place));
    let start = position(item, sketch, wilson.and_then(|wilson| wilson.to_move), first, notes)?;

    let rest = &item.lines[rows.end + usize::from(footer.is_some())..];
    if let Some(line) = labels.filter(|line| labelled.is_some() && line.data.starts_with('0'))
        && !item.settings.notation.zero_based
    {
        // Moves that count as the labels do would be read as other lines.
        let cause = "these labels count the dots from 0, but moves and answers count them from 1";
        if rest.iter().any(|&line| shapes::is_move(line)) {
            return Err(line.refuse(cause).remedied_by(Remedy::BoxesZeroBased));
        }
        notes.add_at(line, cause, Some(Remedy::BoxesZeroBased));
    }
    let layout = if item.place == Place::Alone { Layout::Free } else { Layout::ByLines };
    let recorder = moves::read(start, rest, layout, item.settings, notes)?;
    let naming = if recorder.naming == Naming::Numbers { labelled.unwrap_or_default() } else { recorder.naming };
    Ok(Found { record: recorder.record, naming, is_diagram: true })
}

fn naming_of_labels(line: TextLine<'_>, dots_across: usize) -> Option<Naming> {
    match drawing::column_labels(line)? {
        Naming::Dots if line.words().count() == 2 * dots_across - 1 => Some(Naming::Lattice),
        naming => Some(naming),
    }
}

/// Builds the position, and checks the captions. The drawing begins at `first`, and its heading may give a `turn`.
fn position(
    item: &Item<'_>,
    sketch: Sketch,
    turn: Option<Player>,
    first: TextLine<'_>,
    notes: &mut Notes,
) -> Result<Position, ReadError> {
    let to_move = to_move(item, &sketch, turn, notes).map_err(|message| first.refuse(message))?;
    let position = Position::from_lines(sketch.size, sketch.lines, sketch.owners, to_move.unwrap_or(Player::First));
    let position = position.map_err(|error| first.breaks("", &error))?;

    let [a, b] = [Player::First, Player::Second].map(|player| position.boxes(player));
    if item.settings.tally.iter().zip([a, b]).any(|(stated, boxes)| stated.is_some_and(|stated| stated != boxes)) {
        return Err(
            first.refuse(format!("in the diagram A has {a} boxes and B has {b}, which is not what its caption says"))
        );
    }
    if to_move.is_none() {
        let cause = "a box is taken, so the lines do not show whose turn it is";
        let error = first.refuse(format!("{cause}: put `A to move` or `B to move` above the diagram"));
        return Err(error.remedied_by(Remedy::BoxesTurn));
    }
    Ok(position)
}

/// Whose turn it is, if anything says so. Once the game is over, the turn only says whose score is given.
fn to_move(
    item: &Item<'_>,
    sketch: &Sketch,
    heading: Option<Player>,
    notes: &mut Notes,
) -> Result<Option<Player>, &'static str> {
    let settings = item.settings;
    let is_over = sketch.lines_left() == 0;
    // The players alternate until a box is taken.
    let alternate = sketch.owners.is_empty();
    let after_last = match settings.moved_last {
        Some(player) if is_over => Some(player),
        Some(player) if alternate => Some(!player),
        _ => None,
    };
    let mut stated = [heading, settings.to_move, after_last].into_iter().flatten();
    let first = stated.next();
    if stated.any(|other| Some(other) != first) {
        return Err("one part of the input gives A the move, and another gives it to B");
    }

    let by_count = if sketch.lines.len().is_multiple_of(2) { Player::First } else { Player::Second };
    Ok(match (settings.notation.turn, first) {
        (Some(asked), Some(stated)) if asked != stated => {
            notes.add(format!("the input gives {} the move, but {} was asked for", name(stated), name(asked)), None);
            Some(asked)
        }
        (Some(player), _) | (None, Some(player)) => Some(player),
        (None, None) if is_over => {
            notes.add(
                format!("this game is over, and nothing says who moved last, so scores are for {}", name(by_count)),
                None,
            );
            Some(by_count)
        }
        (None, None) => alternate.then_some(by_count),
    })
}
