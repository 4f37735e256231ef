//! FEN, as engines use it: `7/7/7/7/3y3/2rr3 y 2`. A number in a row is that many empty cells. The side to move and
//! the counts of moves may be left out.

use super::{Format, Found};
use crate::connect4::Notation;
use crate::connect4::notation::board::Board;
use crate::connect4::notation::settings::{self, Item};
use crate::connect4::notation::turn;
use crate::rules::grid_size::LIMIT;
use crate::text::format::Fit;
use crate::text::{Notes, TextLine, quoted};
use crate::{ReadError, Remedy};

pub const FORMAT: Format = Format { name: "a FEN", fit, parse };

const MOST_COUNTERS: usize = 2;

struct Fen<'a> {
    /// The word `fen` comes first, as in an engine's `position` command.
    is_labelled: bool,
    board: &'a str,
    /// The rows with each number written out.
    rows: Vec<String>,
    /// The side to move, and the counters.
    rest: Vec<&'a str>,
}

impl<'a> Fen<'a> {
    fn of(line: TextLine<'a>) -> Option<Self> {
        let mut words = line.words().peekable();
        let is_labelled = words.next_if(|word| word.trim_end_matches(':').eq_ignore_ascii_case("fen")).is_some();
        let board = words.next().filter(|board| is_labelled || board.contains('/'))?;
        let rows = board.split('/').map(expanded).collect::<Option<_>>()?;
        Some(Self { is_labelled, board, rows, rest: words.collect() })
    }

    fn is_rectangular(&self) -> bool {
        self.rows.iter().all(|row| row.len() == self.rows[0].len())
    }
}

fn expanded(row: &str) -> Option<String> {
    let mut cells = String::new();
    for part in row.split_inclusive(|c: char| !c.is_ascii_digit()) {
        let disc = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let gap = &part[..part.len() - disc.len()];
        if gap.starts_with('0') || !disc.chars().all(|c| "rxybo".contains(c.to_ascii_lowercase())) {
            return None;
        }
        if !gap.is_empty() {
            cells += &".".repeat(gap.parse().ok().filter(|&length| length <= LIMIT)?);
        }
        cells += disc;
    }
    if cells.is_empty() { None } else { Some(cells) }
}

fn fit(item: &Item<'_>) -> Fit {
    let Some(fen) = item.only_line().and_then(Fen::of) else { return Fit::No };
    // Without these signs, it could be a grid with `/` between its rows, or a date.
    let has_side = fen.rest.first().is_some_and(|side| side.len() == 1 && side.starts_with(char::is_alphabetic));
    let has_gap = fen.board.contains(|c| matches!(c, '3'..='9'));
    let has_discs = fen.board.contains(char::is_alphabetic);
    if fen.is_labelled || has_side {
        Fit::Yes
    } else if has_gap || (has_discs && fen.board.contains(['1', '2'])) {
        if fen.is_rectangular() { Fit::Yes } else { Fit::Roughly }
    } else {
        Fit::No
    }
}

fn parse(item: &Item<'_>, _: &mut Notes) -> Result<Found, ReadError> {
    let line = item.first();
    let Some(fen) = Fen::of(line).filter(Fen::is_rectangular) else {
        return Err(line.refuse("the rows of this FEN are not all of one length"));
    };
    let notation = Notation::new(settings::size(fen.rows[0].len(), fen.rows.len(), line)?);
    let given = item.settings.notation.size;
    let is_lower = notation.size.width() == given.width() && notation.size.height() < given.height();
    // Without a side to move, nothing shows that the last row is whole.
    if is_lower || (fen.rest.is_empty() && !fen.is_labelled && notation.size != given) {
        let message = format!("this FEN is {}, but the board is {given}: is a part of it missing?", notation.size);
        return Err(line.refuse(message).remedied_by(Remedy::Size(notation.size)));
    }
    let cells: Vec<String> = fen.rows.concat().chars().map(String::from).collect();
    let mut board = Board::from_texts(&notation, &cells, line)?;

    let Some((side, counters)) = fen.rest.split_first() else { return Ok(Found::Board(board)) };
    board.stated = turn::named(&notation, side).filter(|turn| !turn.is_numbered);
    if board.stated.is_none() {
        return Err(line.error(side, format!("{} is not a side to move, such as `r` or `y`", quoted(side))));
    }
    for (index, counter) in counters.iter().enumerate() {
        if index >= MOST_COUNTERS || counter.parse::<u16>().is_err() {
            return Err(line.error(counter, "only the number of the move may follow the side to move"));
        }
    }
    Ok(Found::Board(board))
}
