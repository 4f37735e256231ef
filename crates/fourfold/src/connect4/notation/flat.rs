//! A board that is written as one run of cells, either row by row or in the order of the UCI data set.

use super::board::{self, Written};
use super::reading::Reading;
use super::symbols::ROLES;
use super::{Notation, list, rows};
use crate::connect4::Grid;
use crate::text::TextLine;
use crate::{ReadError, ReadErrorKind, RuleErrorKind};

/// The line without the score that may follow a board of one word.
pub(super) fn without_score<'a>(notation: &Notation, line: TextLine<'a>) -> TextLine<'a> {
    match line.words().take(3).collect::<Vec<_>>()[..] {
        [board, _] if board.len() >= notation.size.cells().max(4) => line.narrowed(board),
        _ => line,
    }
}

/// Whether the line is a flat board, perhaps a damaged one.
pub(super) fn is_flat(notation: &Notation, line: TextLine<'_>) -> bool {
    let size = notation.size;
    if line.data.len() <= (3 * size.width()).min(3 * size.cells() / 4) {
        return false;
    }
    let written = rows::cells_of(notation, line);
    let known = written.iter().filter(|written| written.cell.is_some()).count();
    let symbols = || rows::distinct(written.iter().map(|written| written.text));
    let is_board = 4 * known > 3 * size.cells() && written.len() + 1 >= size.cells()
        || known + 1 >= written.len() && known > 3 * size.width()
        || written.len() == size.cells().max(16) && symbols() <= 3 && !list::looks_like_list(size, line);
    let first_word = || line.words().next().filter(|_| line.words().take(3).count() == 2).unwrap_or(line.data);
    is_board && size.height() > 1 && !list::is_valid(notation, line.narrowed(first_word()))
}

/// Reads a board whose cells run on from line to line, with the top row first.
pub(super) fn read(reading: &mut Reading<'_>, lines: &[TextLine<'_>]) -> Result<Grid, ReadError> {
    let cells_of = |&line| rows::cells_of(&reading.notation, line).into_iter().map(move |written| (written, line));
    let (mut written, places): (Vec<_>, Vec<_>) = lines.iter().flat_map(cells_of).take(4096).unzip();
    // With no header to say which field is not a cell, it is taken to be the last.
    if let ([line], [.., last]) = (lines, &written[..])
        && written.len() == reading.size().cells() + 1
        && (last.cell.is_none() || rows::is_numeric(&reading.notation, *line) && !line.data.ends_with([']', ')']))
        && written.pop().is_some_and(|last| last.cell.is_some())
    {
        let note = "it has one field more than the board has cells, so the last is ignored; a header would say which";
        reading.context.note(*line, note, None);
    }
    board::build(reading, &written, &|index| places.get(index).copied().unwrap_or(lines[0]))
}

/// The cells of a line of the UCI data set, which uses `x`, `o` and `b` for blank, and may end with an outcome.
pub(super) fn uci_cells<'a>(notation: &Notation, line: TextLine<'a>) -> Option<Vec<&'a str>> {
    line.data.bytes().find(|byte| b"bBxX".contains(byte))?;
    let mut words: Vec<&str> = line.words().take(2 * notation.size.cells()).collect();
    let is_outcome =
        |word: &str| ["win", "loss", "draw"].iter().any(|it| word.trim_end_matches('.').eq_ignore_ascii_case(it));
    let has_outcome = words.pop_if(|last| is_outcome(last)).is_some();
    uses_uci_symbols(notation, &words, has_outcome).then_some(words)
}

/// Whether `b` means blank in these cells. It could also mean Blue, who then has no need of `o` and cannot have most
/// cells.
pub(super) fn uses_uci_symbols(notation: &Notation, cells: &[&str], has_outcome: bool) -> bool {
    let [b, x, o] = ["b", "x", "o"].map(|symbol| cells.iter().filter(|cell| cell.eq_ignore_ascii_case(symbol)).count());
    let is_blank = has_outcome || notation.symbols.is_none() && (o > 0 && b > 0 || 4 * b > 3 * notation.size.cells());
    is_blank && 2 * (b + x + o) > cells.len().max(notation.size.cells())
}

/// Reads cells that are `x`, `o` and `b`. They go row by row, or else up each column in turn, as in the UCI data set.
pub(super) fn read_uci(
    reading: &mut Reading<'_>,
    line: TextLine<'_>,
    cells: &[&str],
    by_rows: bool,
) -> Result<Grid, ReadError> {
    let (width, height) = (reading.size().width(), reading.size().height());
    let keeps_order = by_rows || cells.len() != width * height;
    let written = |index: usize| {
        let text = cells[if keeps_order { index } else { index % width * height + height - 1 - index / width }];
        Written {
            cell: ["b", "x", "o"].iter().position(|it| it.eq_ignore_ascii_case(text)).map(|role| ROLES[role]),
            text,
        }
    };
    reading.notation.symbols = "b,x,o".parse().ok();
    board::build(reading, &(0..cells.len()).map(written).collect::<Vec<_>>(), &|_| line).map_err(|error| {
        match error.kind() == ReadErrorKind::Rule(RuleErrorKind::Impossible) && !by_rows {
            true => error.saying("this disc floats: the UCI data set gives each column from the bottom up"),
            false => error.remedied_by(None),
        }
    })
}
