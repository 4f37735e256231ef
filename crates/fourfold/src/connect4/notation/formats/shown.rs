//! What `show --json` prints: `{"size":[4,2],"rows":["....",".RB."],"to_move":"red","winner":null}`.

use super::{Format, Found};
use crate::ReadError;
use crate::connect4::Notation;
use crate::connect4::notation::board::Board;
use crate::connect4::notation::settings::{self, Item};
use crate::connect4::notation::turn;
use crate::text::{Notes, quoted};

pub const FORMAT: Format =
    Format { name: "JSON with `rows`", fit: |item| item.field("rows")[0].text().is_some().into(), parse };

fn parse(item: &Item<'_>, _: &mut Notes) -> Result<Found, ReadError> {
    let line = item.first();
    let Some([width, height]) = item.field("size").whole_numbers() else {
        return Err(line.refuse("`size` must be the numbers of columns and rows, such as [7,6]"));
    };
    let notation = Notation::new(settings::size(width, height, line)?);

    let rows: Vec<String> = item.field("rows").list().into_iter().flatten().map(ToString::to_string).collect();
    if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
        return Err(line.refuse(format!("`rows` must be {height} rows of {width} cells, as `size` says")));
    }
    let cells: Vec<String> = rows.concat().chars().map(String::from).collect();
    let mut board = Board::from_texts(&notation, &cells, line)?;

    if let Some(name) = item.json().get("to_move").map(ToString::to_string) {
        let unknown = || line.refuse(format!("`to_move` must be `red` or `blue`, not {}", quoted(&name)));
        board.stated = Some(turn::named(&notation, &name).ok_or_else(unknown)?);
    }
    Ok(Found::Board(board))
}
