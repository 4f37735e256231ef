//! Finds the lines of a diagram, and reads its labels and settings. `sketch` reads the drawing itself.

use super::Naming;
use super::reading::{Reading, is_end};
use super::sketch::{Drawn, Sketch};
use crate::boxes::{Position, Size};
use crate::text::tokens::column_letters;
use crate::text::{AnyLines, Place, Syntax, TextLine};
use crate::{Player, ReadError};

/// Twice as many lines as the largest board has.
const MOST_LINES: usize = 130;

pub(super) fn is_drawing(line: TextLine<'_>) -> bool {
    // A size or a move has no marks to draw with.
    let drawn = line.data.contains(|c: char| !c.is_ascii_digit() && c != ' ').then(|| Drawn::of(line));
    drawn.is_some_and(|drawn| drawn.dot().is_some() || drawn.has_sides())
}

/// The naming that the line implies, if it labels the columns.
fn column_labels(line: TextLine<'_>) -> Option<Naming> {
    let (words, first) = (|| line.words().take(100).zip(0..), line.words().next()?);
    let are_labels = match first.parse::<usize>() {
        Ok(first @ 0..=1) => words().all(|(word, x)| word.parse() == Ok(first + x)),
        _ => words().all(|(word, x)| word.len() <= 2 && word.eq_ignore_ascii_case(&column_letters(x))),
    };
    are_labels.then_some(match first {
        "a" => Naming::Dots,
        "A" => Naming::Sides,
        _ => Naming::Numbers,
    })
}

/// The turn in a line of David Wilson's settings, `penalty [RAM disk [A|B]]`, if the line is one.
fn settings(line: TextLine<'_>, place: Place) -> Option<Option<Player>> {
    let words: Vec<&str> = line.words().take(5).collect();
    let numbers = words.iter().take_while(|word| word.parse::<f64>().is_ok_and(f64::is_finite)).count();
    match (numbers, &words[numbers..]) {
        // In a batch, a lone number that can be a size is one.
        (1, []) => (place == Place::Alone || matches!(words[0], "0" | "1")).then_some(None),
        (3, []) => Some(None),
        (3, ["A" | "a"]) => Some(Some(Player::First)),
        (3, ["B" | "b"]) => Some(Some(Player::Second)),
        _ => None,
    }
}

/// Whether the line is one that may stand directly above a drawing.
pub(super) fn is_heading(line: TextLine<'_>, place: Place) -> bool {
    column_labels(line).is_some() || settings(line, place).is_some()
}

pub(super) fn begins(line: TextLine<'_>, next: Option<TextLine<'_>>, place: Place) -> bool {
    is_drawing(line) || is_heading(line, place) && next.is_some_and(|next| Drawn::of(next).dot().is_some())
}

/// Whether the line labels the columns below a drawing. `1 2 3 4` could be a move.
fn is_footer(line: TextLine<'_>) -> bool {
    column_labels(line).is_some_and(|naming| naming != Naming::Numbers || line.words().count() > 4)
}

/// What a line is to the drawing above it.
#[derive(PartialEq)]
enum Part {
    Dots,
    Sides,
    /// The label of a row that has nothing drawn in it, or a damaged line. It belongs only if the drawing goes on.
    Doubtful,
    Outside,
}

fn part(reading: &Reading<'_>, line: TextLine<'_>, indent: usize) -> Part {
    let drawn = Drawn::of(line);
    let is_label = drawn.ink().next().is_none() && line.text.trim_end().len() < indent;
    let is_numbers = || line.words().all(|word| word.parse::<u8>().is_ok());
    let is_other = || {
        is_end(line)
            || reading.is_heading(line)
            || reading.is_title(line, Place::Batch)
            || is_heading(line, Place::Batch)
    };
    match () {
        () if drawn.dot().is_some() => Part::Dots,
        () if drawn.has_sides() => Part::Sides,
        () if is_label || !is_numbers() && !is_other() => Part::Doubtful,
        () => Part::Outside,
    }
}

/// Returns where a drawing that begins at `start` ends. `part_at` classifies the line at an index.
fn drawing_end(start: usize, most_rows: Option<usize>, mut part_at: impl FnMut(usize) -> Option<Part>) -> usize {
    let (mut end, mut rows) = (start + 1, 1);
    for index in start + 1..MOST_LINES {
        match (Some(rows) != most_rows && index <= end + 1).then(|| part_at(index)).flatten() {
            Some(Part::Doubtful) => {}
            Some(part @ (Part::Dots | Part::Sides)) => {
                (end, rows) = (index + 1, rows + usize::from(part == Part::Dots))
            }
            _ => break,
        }
    }
    end
}

/// If the next lines of a batch are a diagram, returns their number, the size, and how many lines are left to draw.
pub(super) fn extent(reading: &Reading<'_>, lines: &mut AnyLines<'_>) -> Option<(usize, Option<Size>, usize)> {
    let start = usize::from(!is_drawing(lines.line(0)));
    let has_next = start == 1 && is_heading(lines.line(0), Place::Batch) && lines.peek(1).is_some();
    begins(lines.line(0), has_next.then(|| lines.line(1)), Place::Batch).then_some(())?;
    let (indent, most_rows) =
        (Drawn::of(lines.line(start)).indent(), reading.notation.size.map(|size| size.in_dots().1));
    let end = drawing_end(start, most_rows, |index| lines.look(index, 1, true).map(|line| part(reading, line, indent)));
    let sketch = Sketch::of(&(start..end).map(|index| lines.line(index)).collect::<Vec<_>>()).ok();
    let end = end + usize::from(lines.look(end, usize::MAX, false).is_some_and(is_footer));
    Some((end, sketch.as_ref().map(|sketch| sketch.size), sketch.map_or(0, |sketch| sketch.lines_left())))
}

/// Reads the diagram that `lines` begins with, and returns the lines after it.
pub(super) fn read<'a, 'b>(
    reading: &mut Reading<'_>,
    lines: &'a [TextLine<'b>],
    place: Place,
) -> Result<(Position, &'a [TextLine<'b>]), ReadError> {
    let start = usize::from(!is_drawing(lines[0]));
    let (first, indent) = (lines[start], Drawn::of(lines[start]).indent());
    let mut end = drawing_end(start, None, |index| lines.get(index).map(|&line| part(reading, line, indent)));
    let sketch = Sketch::of(&lines[start..end])?;
    let (across, down) = sketch.size.in_dots();
    let header = lines[..start].iter().find(|line| line.words().count() > 1 || line.data == "A");
    let footer = lines.get(end).filter(|&&line| is_footer(line));
    match footer.or(header).and_then(|&line| Some((column_labels(line)?, line.words().count()))) {
        Some((Naming::Dots, count)) if count == 2 * across - 1 => reading.notation.naming = Naming::Lattice,
        Some((naming, _)) => reading.notation.naming = naming,
        None => reading.to_move = lines[..start].iter().find_map(|&line| settings(line, place)?).or(reading.to_move),
    }
    end += usize::from(footer.is_some());
    end += usize::from(lines.get(end).map_or(Ok(false), |&line| reading.take_caption(line))?);
    if reading.notation.size.is_none() && down > across && (place == Place::Batch || down >= 2 * across) {
        let note = format!("this is read as one diagram of {}; to separate two, put `end` between them", sketch.size);
        reading.context.note(first, note, None);
    }
    reading.has_diagram = true;
    reading.state_size(sketch.size, first)?;
    Ok((sketch.position(reading, first)?, &lines[end..]))
}
