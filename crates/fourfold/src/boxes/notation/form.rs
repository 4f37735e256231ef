//! Detects how one record begins, and then reads its moves.

use super::numbers::{self, Number};
use super::reading::{Reading, is_end};
use super::recorder::Recorder;
use super::{diagram, documents, naming};
use crate::boxes::{Line, Position};
use crate::text::link::Link;
use crate::text::{Place, TextLine, items, quoted};
use crate::{ReadError, Record};

pub(super) fn parse(
    reading: &mut Reading<'_>,
    lines: &[TextLine<'_>],
    place: Place,
) -> Result<Record<Position>, ReadError> {
    let end = lines.iter().skip(1).position(|&line| is_end(line)).map_or(lines.len(), |index| index + 1);
    let (first, (lines, after)) = (lines[0], lines.split_at(end));
    let has_table_rows = reading.batch.table.is_some() && first.words().count() > 2;
    let record = if let Some(link) = Link::of(first) {
        lines.get(1).map_or(Ok(()), |&line| Err(items::nothing_may_follow(line, "the link")))?;
        documents::linked(reading, &link)
    } else if diagram::begins(first, lines.get(1).copied(), place) {
        diagram::read(reading, lines, place)
            .and_then(|(start, rest)| moves(reading, start, rest, place == Place::Alone))
    } else if first.after_moves_label().is_some() || reading.is_named(first) || has_table_rows {
        let size = reading.size_for_named(first.after_moves_label().unwrap_or(first))?;
        moves(reading, Position::new(size), lines, place == Place::Alone)
    } else {
        numbered(reading, lines, place)
    };
    record.and_then(|record| after.get(1).map_or(Ok(record), |&line| Err(items::nothing_may_follow(line, "`end`"))))
}

/// Reads a record whose first line is numbers: a size, moves, or both.
fn numbered(reading: &mut Reading<'_>, lines: &[TextLine<'_>], place: Place) -> Result<Record<Position>, ReadError> {
    let (first, numbers) = (lines[0], numbers::of(lines[0])?);
    let no_size = || first.refuse("a record begins with its size in dots, `n` or `nx ny`, on a line of its own");
    let sides = match (numbers.len(), reading.notation.size) {
        (4, _) if place == Place::Batch && reading.batch.has_begun => {
            return Err(first.refuse("a move after the end of a record: the next record begins with its size"));
        }
        (count @ 1..=2, _) => &numbers[..count],
        (count, _) if count == 0 || place == Place::Batch => return Err(no_size()),
        (count, Some(size)) if count % 4 != 1 => return moves(reading, Position::new(size), lines, true),
        _ => &numbers[..1],
    };
    let rest = [&[first.narrowed(first.around(sides[sides.len() - 1].text).1)], &lines[1..]].concat();
    let may_run_on = sides.len() == 1 && place == Place::Alone;
    let record =
        reading.size_from(first, sides).and_then(|size| moves(reading, Position::new(size), &rest, may_run_on));
    // A first line of several numbers may hold the size and then moves. If that fails, the size is probably missing.
    record.map_err(|error| match numbers::ends(&numbers).map(Line::new) {
        Some(Ok(_)) => no_size(),
        _ if numbers.len() > 2 && numbers.len() % 4 != 1 && first.data.contains(',') => first.refuse(
            "a bare list of numbers gives no size: for OpenSpiel's actions, give the serialised game or the episode",
        ),
        Some(Err(_)) if lines.get(1).is_some_and(|line| line.words().count() == 4) => no_size(),
        _ => error,
    })
}

/// Reads the moves on `lines`. If they `may_run_on`, the four numbers of a move need not be on one line.
fn moves(
    reading: &mut Reading<'_>,
    start: Position,
    lines: &[TextLine<'_>],
    may_run_on: bool,
) -> Result<Record<Position>, ReadError> {
    let unlabelled = lines.iter().map(|&line| line.after_moves_label().unwrap_or(line));
    let mut lines: Vec<_> = unlabelled.filter(|line| line.words().next().is_some() && line.data != "-").collect();
    while lines.first().is_some_and(|&line| reading.take_table(line) || reading.is_header(line)) {
        reading.context.note_title(lines.remove(0));
    }
    if let Some(result) = lines.last().and_then(|&last| naming::result(last))
        && lines.iter().any(|&line| reading.is_named(line))
        && let Some(last) = lines.last_mut()
    {
        reading.context.note(*last, format!("the record ends at {}, which is not checked", quoted(result)), None);
        *last = last.narrowed(last.around(result).0);
    }
    let by_lines = play(reading, start.clone(), &lines, false);
    if by_lines.is_ok() || !may_run_on {
        return by_lines;
    }
    let has_a_move_per_line = 2 * lines.iter().filter(|line| line.words().count() == 4).count() >= lines.len();
    play(reading, start, &lines, true).or_else(|error| if has_a_move_per_line { by_lines } else { Err(error) })
}

fn play(
    reading: &mut Reading<'_>,
    start: Position,
    lines: &[TextLine<'_>],
    runs_on: bool,
) -> Result<Record<Position>, ReadError> {
    let (mut recorder, is_lattice) = (Recorder::new(start), naming::is_lattice(lines));
    // The numbers of a move that is not complete yet.
    let mut open: Vec<(Number<'_>, TextLine<'_>)> = Vec::new();
    for &line in lines {
        if let Some(table) = &reading.batch.table {
            recorder.play(line, numbers::in_table(table, line)?)?;
        } else if let Some((ends, [])) = numbers::plain_move(line.data.as_bytes()).filter(|_| open.is_empty()) {
            recorder.play(line, ends)?;
        } else if open.is_empty() && (reading.is_named(line) || naming::is_only_numbering(line)) {
            recorder.play_named(line, is_lattice, &mut reading.notation.naming)?;
        } else {
            let numbers = numbers::of(line)?;
            if !runs_on && !matches!(numbers.len(), 0 | 4) {
                return Err(recorder.wrong_count(line, numbers.len()));
            }
            for number in numbers {
                open.push((number, line));
                if let [.., (last, _)] = open[..]
                    && let Ok(four) = <[_; 4]>::try_from(&open[..])
                {
                    let first = four.iter().find(|(_, its)| its.number == line.number).map_or(last, |first| first.0);
                    recorder.play(
                        line.narrowed(line.spanning(first.text, last.text)),
                        four.map(|(number, _)| number.value),
                    )?;
                    open.clear();
                }
            }
        }
    }
    match open.first() {
        Some((number, line)) => {
            Err(recorder.wrong_count(line.narrowed(line.spanning(number.text, line.data)), open.len()))
        }
        None => Ok(recorder.into_record()),
    }
}
