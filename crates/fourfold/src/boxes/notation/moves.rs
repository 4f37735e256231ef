//! Reads the moves of a record, which may follow a size or a diagram.

use super::numbers::{self, MoveTable, Number};
use super::recorder::Recorder;
use super::settings::{self, Settings};
use super::{Notation, naming, shapes};
use crate::boxes::{Position, Size};
use crate::text::result::Claim;
use crate::text::{Notes, TextLine, tokens};
use crate::{Game, ReadError, Remedy};

/// Whether the four numbers of a move must be on one line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    ByLines,
    /// Any white space may separate the numbers, as with C++ `cin`.
    Free,
}

pub(super) fn read(
    start: Position,
    lines: &[TextLine<'_>],
    layout: Layout,
    settings: &Settings,
    notes: &mut Notes,
) -> Result<Recorder, ReadError> {
    let notation = &settings.notation;
    let unlabelled = lines.iter().map(|&line| line.after_moves_label().unwrap_or(line));
    let mut lines: Vec<_> = unlabelled.filter(|line| line.words().next().is_some() && line.data != "-").collect();

    let mut table = settings.table.clone();
    while let Some(&line) = lines.first() {
        if let Some(header) = MoveTable::of(line) {
            table = header.if_needed();
        } else if shapes::is_header(line) && !shapes::is_named(notation, line) {
            return Err(unnamed_columns(line));
        } else if !shapes::is_subtitle(notation, line) {
            break;
        }
        notes.add_title(lines.remove(0));
    }
    let claim = Claim::take(&mut lines);
    lines.retain(|line| !line.data.is_empty());

    let play =
        |layout| play(Recorder::new(start.clone(), notation.zero_based), &lines, layout, table.as_ref(), notation);
    let recorder = match play(Layout::ByLines) {
        Err(by_lines) if layout == Layout::Free => {
            let has_a_move_per_line = 2 * lines.iter().filter(|line| line.words().count() == 4).count() >= lines.len();
            play(Layout::Free).map_err(|free| if has_a_move_per_line { by_lines } else { free })?
        }
        by_lines => by_lines?,
    };
    if let Some(claim) = claim {
        claim.check(&recorder.record, notes)?;
    }
    Ok(recorder)
}

pub(super) fn unnamed_columns(header: TextLine<'_>) -> ReadError {
    header.refuse(
        "the header does not say which columns have the move: name them `x1`, `y1`, `x2` and `y2`, with x across",
    )
}

fn play(
    mut recorder: Recorder,
    lines: &[TextLine<'_>],
    layout: Layout,
    table: Option<&MoveTable>,
    notation: &Notation,
) -> Result<Recorder, ReadError> {
    let is_lattice = naming::is_lattice(lines);
    // The numbers of a move that is not complete yet.
    let mut open: Vec<(Number<'_>, TextLine<'_>)> = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        // A move's number is all that is left of `6.resign`.
        let is_named = || shapes::is_named(notation, line) || tokens::move_number(line.data).is_some();
        if let Some(table) = table {
            if index > 0 {
                check_sequence(table, lines[index - 1], line)?;
            }
            play_row(&mut recorder, table, line)?;
        } else if open.is_empty()
            && let Some((ends, [])) = numbers::plain_move(line.data.as_bytes())
        {
            recorder.play(line, ends)?;
        } else if open.is_empty() && is_named() {
            recorder.play_named(line, is_lattice)?;
        } else {
            let numbers = numbers::of(line)?;
            if layout == Layout::ByLines && numbers.len() != 4 {
                return Err(recorder.wrong_count(line, numbers.len()));
            }
            for number in numbers {
                open.push((number, line));
                if open.len() == 4 {
                    let ends = std::array::from_fn(|index| open[index].0.value);
                    let first =
                        open.iter().find(|(_, its)| its.number == line.number).map_or(number, |&(first, _)| first);
                    recorder.play(line.narrowed(line.spanning(first.text, number.text)), ends)?;
                    open.clear();
                }
            }
        }
    }
    match open.first() {
        Some((number, line)) => {
            Err(recorder.wrong_count(line.narrowed(line.spanning(number.text, line.data)), open.len()))
        }
        None => Ok(recorder),
    }
}

/// Checks that `row` goes on with the game of the row `above` it.
fn check_sequence(table: &MoveTable, above: TextLine<'_>, row: TextLine<'_>) -> Result<(), ReadError> {
    if table.game(row) != table.game(above) {
        return Err(row.refuse("a second game begins here").remedied_by(Remedy::Batch));
    }
    let number = |row| table.field(row, &["move", "ply", "move_number"])?.parse::<u32>().ok();
    match (number(above), number(row)) {
        (Some(last), Some(next)) if last.checked_add(1) != Some(next) => {
            Err(row.refuse(format!("move {next} cannot follow move {last}: is a row missing, or out of order?")))
        }
        _ => Ok(()),
    }
}

fn play_row(recorder: &mut Recorder, table: &MoveTable, row: TextLine<'_>) -> Result<(), ReadError> {
    let ends = table.read(row)?;
    let size = recorder.record.position().size();
    if let Some(dots) = table.field(row, &["dots"]).filter(|&dots| !is_size_in_dots(dots, size)) {
        return Err(row.error(dots, format!("this row gives another size, but the board has {size}")));
    }

    let player = table.field(row, &["player", "mover"]);
    let mover = recorder.record.position().to_move();
    // A number could count the players from 0, so only a letter is checked.
    if let Some(name) = player.filter(|name| name.eq_ignore_ascii_case(settings::name(!mover))) {
        let cause = format!("it is {}'s turn: A begins, and a box earns another turn", settings::name(mover));
        return Err(recorder.fault(row, name, &cause));
    }
    recorder.play(row, ends)
}

fn is_size_in_dots(text: &str, size: Size) -> bool {
    let (across, down) = size.in_dots();
    text == format!("{across}x{down}") || (across == down && text == across.to_string())
}
