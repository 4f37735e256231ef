//! The output of `show`: a position as text, as SVG and as JSON.

use std::io::Read;

use fourfold::connect4::Grid;
use fourfold::{Game, Player, ReadError, Reader, Record, boxes, connect4};
use serde::Serialize;

use crate::format::Format;
use crate::json::Json;
use crate::pictures::connect4::Marks;
use crate::pictures::{self, Pictures, svg};
use crate::words::{Words, status};

pub struct Shown {
    pub text: String,
    pub svg: String,
    pub json: ShownJson,
}

#[derive(Serialize)]
pub struct ShownJson {
    #[serde(flatten)]
    board: Board,
    to_move: Option<&'static str>,
    winner: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Board {
    Connect4 { size: [usize; 2], rows: Vec<String> },
    Boxes { dots: (usize, usize), lines: Vec<[usize; 4]>, owners: Vec<String>, score: [usize; 2] },
}

pub trait Show: Pictures + Json {
    /// Reads all of `reader`, and draws it.
    fn show(&self, reader: &mut Reader<impl Read>) -> Result<Shown, ReadError>;
    /// Draws the position at the end of `record`.
    fn svg(&self, record: &Record<Self::Position>, title: &str) -> String;
}

impl Show for connect4::Notation {
    fn svg(&self, record: &Record<connect4::Position>, title: &str) -> String {
        svg::connect4(record.position().grid(), self, title)
    }

    /// Also draws a grid that is not a legal position.
    fn show(&self, reader: &mut Reader<impl Read>) -> Result<Shown, ReadError> {
        let (grid, position) = self.read_board(reader)?;
        let (size, position) = (grid.size(), position.as_ref());
        let state = |position: &connect4::Position| {
            let discs_show_it = grid.turn_by_counts() == Some(position.to_move());
            status::<Self>(position)
                + &if discs_show_it { String::new() } else { moved_last::<Self>(position, !position.to_move()) }
        };
        let title = format!("{}, on {size} cells", position.map_or_else(|| "Connect Four".to_owned(), state));
        let json = ShownJson {
            board: Board::Connect4 { size: [size.width(), size.height()], rows: rows(&grid) },
            to_move: position.map(|position| Self::id(position.to_move())),
            winner: position.and_then(Self::winner),
        };
        let text = format!("{title}\n\n{}", pictures::connect4::picture(&grid, self, &Marks::default()));
        Ok(Shown { text, svg: svg::connect4(&grid, self, &title), json })
    }
}

impl Show for boxes::Notation {
    fn svg(&self, record: &Record<boxes::Position>, title: &str) -> String {
        svg::boxes(record, self, title)
    }

    fn show(&self, reader: &mut Reader<impl Read>) -> Result<Shown, ReadError> {
        let (record, notation) = (self.read(reader)?, self.as_last_read(reader));
        let position = record.position();
        let title = format!(
            "{}{}, on {}",
            status::<Self>(position),
            moved_last::<Self>(position, position.to_move()),
            position.size()
        );
        let lines = record.start().lines().into_iter().chain(record.moves().iter().map(|&(_, line)| line));
        let board = Board::Boxes {
            dots: position.size().in_dots(),
            lines: lines.map(boxes::Line::ends).collect(),
            owners: owners(position),
            score: score(position),
        };
        let json = ShownJson { board, to_move: Some(Self::id(position.to_move())), winner: Self::winner(position) };
        Ok(Shown {
            text: format!("{title}\n\n{}", notation.picture(position, None)),
            svg: svg::boxes(&record, &notation, &title),
            json,
        })
    }
}

/// A suffix such as `, Red moved last` for a finished game. Its status names no player to move, so the caption
/// needs this to be read back as the same position.
fn moved_last<N: Words>(position: &N::Position, player: Player) -> String {
    position.ending().map(|_| format!(", {} moved last", N::player(player))).unwrap_or_default()
}

/// The rows from the top, as the contest task writes them.
pub fn rows(grid: &Grid) -> Vec<String> {
    grid.to_string().lines().map(str::to_owned).collect()
}

/// The owners by row from the top: `A`, `B` or `.`.
pub fn owners(position: &boxes::Position) -> Vec<String> {
    let (across, down) = position.size().in_boxes();
    (1..=down)
        .map(|y| (1..=across).map(|x| position.owner((x, y)).map_or(".", boxes::Notation::player)).collect())
        .collect()
}

/// A's boxes, and B's.
pub fn score(position: &boxes::Position) -> [usize; 2] {
    [Player::First, Player::Second].map(|player| position.boxes(player))
}
