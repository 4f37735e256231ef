//! A JSON object or a Python dictionary that has a `board`, such as a Kaggle observation or an OpenSpiel state.

use super::{Format, Found};
use crate::connect4::notation::array;
use crate::connect4::notation::board::StatedTurn;
use crate::connect4::notation::settings::Item;
use crate::text::format::Fit;
use crate::text::json::Value;
use crate::text::{Notes, TextLine};
use crate::{Player, ReadError, Remedy};

pub const FORMAT: Format = Format { name: "JSON with a `board`", fit, parse };

fn fit(item: &Item<'_>) -> Fit {
    match item.document {
        Some(object) if object.get("board").is_some() => Fit::Yes,
        Some(_) => Fit::Roughly,
        None => Fit::No,
    }
}

fn without_board(object: &Value, line: TextLine<'_>) -> ReadError {
    if object.get("action_mask").is_some() {
        let cause = "this is a PettingZoo observation, whose planes do not say who began";
        line.refuse(format!("{cause}: give the moves, or a board of 0, 1 and 2"))
    } else if object["game"].list().is_some() || object.get("dots").is_some() {
        line.refuse("this looks like a Dots and Boxes record").remedied_by(Remedy::OtherGame)
    } else {
        line.refuse("this JSON has no `board`, and is not a Kaggle episode")
    }
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let line = item.first();
    let object = item.json();
    if object.get("board").is_none() {
        return Err(without_board(object, line));
    }

    let mut board = array::board(object, &item.settings.notation, line)?;
    let player = match object.number_field("mark", line)? {
        None => return Ok(Found::Board(board)),
        Some(1) => Player::First,
        Some(2) => Player::Second,
        Some(_) => return Err(line.refuse("`mark` must be 1 or 2")),
    };
    if board.grid.turn_by_counts() == Some(!player) {
        let given = format!("the JSON gives {} the move", board.name(player));
        notes.add_at(line, format!("{given}, though by the counts of discs it is {}'s", board.name(!player)), None);
    }
    board.stated = Some(StatedTurn { player, is_numbered: false });
    Ok(Found::Board(board))
}
