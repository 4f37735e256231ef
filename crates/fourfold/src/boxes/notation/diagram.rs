//! Finds a diagram among other lines, with its ruler, settings and caption.

use super::Naming;
use super::reading::{self, Reading, is_end};
use super::sketch::{Drawn, Sketch};
use crate::boxes::Position;
use crate::text::tokens::column_letters;
use crate::text::{AnyLines, AnyReader, Block, Caption, Place, TextLine};
use crate::{Player, ReadError};

/// Twice as many lines as the largest board has, for text with a blank after each.
const MOST_LINES: usize = 260;

fn is_drawing(line: TextLine<'_>) -> bool {
    let drawn = Drawn::of(line);
    drawn.dot().is_some() || drawn.has_sides()
}

/// How a line that numbers or letters the columns would have lines named.
fn ruler(line: TextLine<'_>) -> Option<Naming> {
    let counts = |name: &dyn Fn(usize) -> String| line.words().zip(0..).all(|(word, x)| word == name(x));
    let namings: [(&dyn Fn(usize) -> String, _); 4] = [
        (&|x| (x + 1).to_string(), Naming::Numbers),
        (&|x| x.to_string(), Naming::Numbers),
        (&column_letters, Naming::Dots),
        (&|x| column_letters(x).to_uppercase(), Naming::Sides),
    ];
    namings.into_iter().find(|(name, _)| counts(name)).map(|(_, naming)| naming)
}

/// The turn in a line of David Wilson's settings, `penalty [RAM disk [A|B]]`, if the line is one.
/// In a batch, a lone number that can be a size is one.
fn settings(line: TextLine<'_>, place: Place) -> Option<Option<Player>> {
    let words: Vec<&str> = line.words().take(5).collect();
    let numbers = words.iter().take_while(|word| word.parse::<f64>().is_ok_and(f64::is_finite)).count();
    match words[numbers..] {
        [] if numbers == 3
            || numbers == 1 && (place == Place::Alone || words[0].parse::<u8>().is_ok_and(|penalty| penalty < 2)) =>
        {
            Some(None)
        }
        [turn @ ("A" | "B" | "a" | "b")] if numbers == 3 => Some(reading::player(&turn.to_ascii_lowercase())),
        _ => None,
    }
}

/// Whether a diagram begins at the line in hand.
pub(super) fn begins(lines: &mut AnyLines<'_>, place: Place) -> bool {
    let line = lines.line();
    if place == Place::Batch && line.data.parse::<u8>().is_ok_and(|size| size >= 2) {
        return false;
    }
    is_drawing(line)
        || (ruler(line).is_some() || settings(line, place).is_some())
            && lines.peek(|next| Drawn::of(next).dot().is_some()) == Some(true)
}

/// Reads the diagram that `begins` has found, and stays at its last line. Alone, a caption may follow it.
pub(super) fn read(reading: &mut Reading, reader: &mut AnyReader<'_>, place: Place) -> Result<Position, ReadError> {
    reader.mark_origin();
    reading.has_diagram = true;
    let line = reader.lines.line();
    if !is_drawing(line) {
        match ruler(line).filter(|_| line.words().count() > 1 || line.data == "A") {
            Some(naming) => reading.notation.naming = naming,
            None => reading.caption.to_move = settings(line, place).flatten().or(reading.caption.to_move),
        }
        reader.lines.advance()?;
    }
    let block = gather(reading, &mut reader.lines, place)?;
    if reader.lines.has_more()
        && reader
            .lines
            .peek(|next| ruler(next).is_some_and(|naming| naming != Naming::Numbers || next.words().count() > 4))
            == Some(true)
    {
        reader.lines.advance()?;
        reading.notation.naming = ruler(reader.lines.line()).unwrap_or_default();
    }
    if place == Place::Alone && reader.lines.peek(|next| Caption::of(next, reading::player).is_some()) == Some(true) {
        reader.lines.advance()?;
        reading.take_caption(reader)?;
    }
    let lines = block.lines();
    let sketch = Sketch::of(&lines.iter().map(|&line| Drawn::of(line)).collect::<Vec<_>>())?;
    let (across, down) = sketch.size.in_dots();
    if reading.notation.size.is_none() && down > across && (place == Place::Batch || down >= 2 * across) {
        let note = format!(
            "line {}: this is read as one diagram of {}; to part two, put `end` between them",
            lines[0].number, sketch.size
        );
        reading.notes.push((note, None));
    }
    reading.state_size(sketch.size, |message| lines[0].error(lines[0].data, message))?;
    sketch.position(reading, |message| lines[0].error(lines[0].data, message))
}

/// The lines of the diagram that begins at the line in hand, a damaged one among them.
fn gather(reading: &Reading, lines: &mut AnyLines<'_>, place: Place) -> Result<Block, ReadError> {
    let (mut block, first) = (Block::default(), Drawn::of(lines.line()));
    let (mark, indent) = (first.dot(), first.indent());
    let most_dots = reading.notation.size.filter(|_| place == Place::Batch).map(|size| size.in_dots().1);
    let mut dots = 0;
    // How many lines on the next one of the diagram is.
    let distance = |lines: &mut AnyLines<'_>| {
        let mut doubtful = 0;
        for distance in 1..=if place == Place::Alone { 6 } else { 2 } {
            lines.advance_one().ok().filter(|&more| more)?;
            let (line, drawn) = (lines.line(), Drawn::of(lines.line()));
            let is_label = drawn.ink().next().is_none() && line.text.trim_end().len() < indent;
            if drawn.dot().is_some() || drawn.has_sides() {
                return Some(distance);
            }
            doubtful += usize::from(!line.data.is_empty() && !is_label);
            let is_other = is_end(line)
                || Caption::of(line, reading::player).is_some()
                || reading.is_title(line, place)
                || ruler(line).is_some()
                || line.words().all(|word| word.parse::<u8>().is_ok());
            if doubtful > 1 || !line.data.is_empty() && !is_label && is_other {
                return None;
            }
        }
        None
    };
    loop {
        block.push(lines.line());
        dots += usize::from(mark.is_some() && Drawn::of(lines.line()).dot() == mark);
        let Some(distance) =
            (Some(dots) != most_dots && block.len() < MOST_LINES).then(|| lines.look_ahead(distance)).flatten()
        else {
            return Ok(block);
        };
        for _ in 1..distance {
            lines.advance_one()?;
            block.push(lines.line());
        }
        lines.advance_one()?;
    }
}
