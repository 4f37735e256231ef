//! The named fields beside a position, in a JSON object or in a row of a table, that say something about it.

use super::board::Board;
use super::{Notation, settings, turn};
use crate::connect4::Size;
use crate::text::{TextLine, quoted, statement};
use crate::{Player, ReadError, Remedy};

/// Gives the text of the field that has a name.
pub(super) type Fields<'a> = &'a dyn Fn(&str) -> Option<String>;

const WIDTH: &[&str] = &["columns", "cols", "width", "w"];
const HEIGHT: &[&str] = &["rows", "height", "h"];
const TO_MOVE: &[&str] = &["current_player", "currentPlayer", "next_player", "nextPlayer", "to_move", "to_play"];
/// Any other name that has one of these in it may be about the turn.
const ABOUT_THE_TURN: &[&str] = &["active", "first", "mover", "next", "player", "side", "start", "to_move", "turn"];

fn number(fields: Fields<'_>, names: &[&str], line: TextLine<'_>) -> Result<Option<usize>, ReadError> {
    let Some((name, text)) = names.iter().find_map(|name| Some((name, fields(name)?))) else { return Ok(None) };
    text.trim().parse().map(Some).map_err(|_| line.refuse(format!("`{name}` is not a whole number")))
}

pub(super) fn check_line_length(length: usize, line: TextLine<'_>) -> Result<(), ReadError> {
    if length == 4 {
        return Ok(());
    }
    Err(line.refuse(format!("this game is won by {length} in a row, so it is not Connect Four")))
}

/// The size that the fields state. A side that they leave out is the standard one, as on Kaggle.
pub(super) fn size(fields: Fields<'_>, line: TextLine<'_>) -> Result<Option<Size>, ReadError> {
    check_line_length(number(fields, &["inarow"], line)?.unwrap_or(4), line)?;
    if let Some(text) = fields("size").filter(|text| statement::is_size(text)) {
        return text.parse().map(Some).map_err(|error| line.breaks("", &error));
    }
    let width = number(fields, WIDTH, line)?;
    let height = number(fields, HEIGHT, line)?;
    if width.is_none() && height.is_none() {
        return Ok(None);
    }
    settings::size(width.unwrap_or(Size::STANDARD.width()), height.unwrap_or(Size::STANDARD.height()), line).map(Some)
}

pub(super) fn is_zero_based(fields: Fields<'_>, line: TextLine<'_>) -> Result<bool, ReadError> {
    match fields("zero_based").map(|text| text.to_lowercase()).as_deref() {
        None | Some("false" | "no" | "0") => Ok(false),
        Some("true" | "yes" | "1") => Ok(true),
        Some(_) => Err(line.refuse("`zero_based` is neither `true` nor `false`")),
    }
}

/// Whether this field could mean that the second player is to move.
fn may_change_turn(name: &str, text: &str, notation: &Notation) -> bool {
    let name = name.to_lowercase();
    let is_about_last_move = name.contains("last") || name.contains("prev");
    let changing = if is_about_last_move { Player::First } else { Player::Second };
    ABOUT_THE_TURN.iter().any(|word| name.contains(word))
        && (matches!(text.to_lowercase().as_str(), "true" | "false")
            || turn::named(notation, text).is_some_and(|turn| turn.player == changing))
}

/// Gives the board the turn that the fields state. A field that is not understood is refused where it could matter.
pub(super) fn take_turn(
    fields: Fields<'_>,
    names: &[String],
    notation: &Notation,
    board: &mut Board,
) -> Result<(), ReadError> {
    let first = |names: &[&'static str]| names.iter().find_map(|&name| Some((name, fields(name)?)));
    let grid = &board.grid;
    let is_over = grid.has_four(Player::First)
        || grid.has_four(Player::Second)
        || 2 * grid.count(Player::First) == grid.size().cells();
    let is_asked = notation.turn.is_some() || notation.turn_symbol.is_some();
    let is_open = grid.count(Player::First) == grid.count(Player::Second) && !is_over && !is_asked;
    let unclear = |board: &Board, name: &str, text: &str| {
        let cause = format!("{} is {}, which does not clearly say who is to move", quoted(name), quoted(text));
        Err(board.refuse(format!("{cause}: put that player's symbol in a field `to_move`")).remedied_by(Remedy::Turn))
    };

    if let Some((name, text)) = first(TO_MOVE) {
        match turn::named(notation, &text) {
            // Where the players are 0 and 1, the first is to move.
            None if is_open && text != "0" => return unclear(board, name, &text),
            turn => board.stated = turn.or(board.stated),
        }
    } else if is_open && board.stated.is_none() {
        for name in names {
            if let Some(text) = fields(name).filter(|text| may_change_turn(name, text, notation)) {
                return unclear(board, name, &text);
            }
        }
    }
    Ok(())
}
