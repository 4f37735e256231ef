//! The output of `show`: a position as text, as SVG and as JSON.

use fourfold::connect4::Grid;
use fourfold::{Game, Player, Record, boxes, connect4};
use serde::Serialize;

use crate::pictures::connect4::{Marks, svg, text};
use crate::scores::status;
use crate::{Describe, Draw, GameNotation, json};

pub struct Shown {
    pub text: String,
    pub svg: String,
    pub json: ShownJson,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Shown"))]
pub struct ShownJson {
    #[serde(flatten)]
    board: Board,
    #[cfg_attr(feature = "typescript", ts(type = "Player | null"))]
    to_move: Option<&'static str>,
    #[cfg_attr(feature = "typescript", ts(type = r#"Player | "draw" | null"#))]
    winner: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
enum Board {
    Connect4 {
        size: [usize; 2],
        rows: Vec<String>,
    },
    Boxes {
        dots: (usize, usize),
        lines: Vec<[usize; 4]>,
        /// Without this, the lines could not be read back.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        zero_based: bool,
        owners: Vec<String>,
        score: [usize; 2],
    },
}

impl Shown {
    /// `position` is `None` for a grid that is not a legal position.
    pub fn connect4(grid: &Grid, position: Option<&connect4::Position>, notation: &connect4::Notation) -> Self {
        let size = grid.size();
        let state = match position {
            None => "Connect Four".to_owned(),
            Some(position) if grid.turn_by_counts() == Some(position.to_move()) => status(position, notation),
            Some(position) => status_with_last_mover(position, notation, !position.to_move()),
        };
        let title = format!("{state}, on {size} cells");
        let json = ShownJson {
            board: Board::Connect4 { size: [size.width(), size.height()], rows: rows(grid) },
            to_move: position.map(|position| connect4::Position::player_id(position.to_move())),
            winner: position.and_then(json::winner),
        };
        let text = format!("{title}\n\n{}", text::board(grid, notation, &Marks::default()));
        Self { text, svg: svg::board(grid, notation, &Marks::default()).into_document(&title), json }
    }

    pub fn boxes(record: &Record<boxes::Position>, notation: &boxes::Notation) -> Self {
        let position = record.position();
        let title =
            format!("{}, on {}", status_with_last_mover(position, notation, position.to_move()), position.size());
        let mut lines = record.start().lines();
        lines.extend(record.moves().iter().map(|&(_, line)| line));
        let board = Board::Boxes {
            dots: position.size().in_dots(),
            lines: lines.into_iter().map(|line| notation.ends(line)).collect(),
            zero_based: notation.zero_based,
            owners: owners(position),
            score: score(position),
        };
        let to_move = Some(boxes::Position::player_id(position.to_move()));
        Self {
            text: format!("{title}\n\n{}", position.picture(notation, None)),
            svg: Draw::svg(record, notation, &title),
            json: ShownJson { board, to_move, winner: json::winner(position) },
        }
    }
}

/// A finished game's status names no player to move, so its caption needs an ending such as `, Red moved last` to be
/// read back as the same position.
fn status_with_last_mover<G: Describe>(position: &G, notation: &G::Notation, last_mover: Player) -> String {
    match position.ending() {
        Some(_) => format!("{}, {} moved last", status(position, notation), notation.player_name(last_mover)),
        None => status(position, notation),
    }
}

/// The rows from the top, as the contest task writes them.
pub fn rows(grid: &Grid) -> Vec<String> {
    grid.to_string().lines().map(str::to_owned).collect()
}

/// The owners by row from the top: `A`, `B` or `.`.
pub fn owners(position: &boxes::Position) -> Vec<String> {
    let (across, down) = position.size().in_boxes();
    let owner = |x, y| position.owner((x, y)).map_or(".", boxes::Position::player_id);
    (1..=down).map(|y| (1..=across).map(|x| owner(x, y)).collect()).collect()
}

/// A's boxes, and B's.
pub fn score(position: &boxes::Position) -> [usize; 2] {
    [position.boxes(Player::First), position.boxes(Player::Second)]
}
