//! The `board` of a JSON object, which is a list of cells or a list of rows.

use super::board::Board;
use super::{Notation, Order, fields, settings};
use crate::connect4::Size;
use crate::text::TextLine;
use crate::text::json::Value;
use crate::{ReadError, Remedy};

/// The size in Kaggle's `configuration`, or in fields of the same names beside a board.
pub(super) fn stated_size(object: &Value, line: TextLine<'_>) -> Result<Option<Size>, ReadError> {
    let configuration = object.get("configuration").unwrap_or(object);
    fields::size(&|name| configuration.get(name).map(Value::to_string), line)
}

pub(super) fn board(object: &Value, notation: &Notation, line: TextLine<'_>) -> Result<Board, ReadError> {
    let mut notation = Notation { size: stated_size(object, line)?.unwrap_or(notation.size), ..*notation };
    let items = object["board"].list().ok_or_else(|| line.refuse("`board` is not a list"))?;
    let rows: Vec<&[Value]> = items.iter().filter_map(Value::list).collect();
    let mut cells: Vec<&Value> = items.iter().collect();
    if let Some(first) = rows.first() {
        if rows.len() != items.len() || rows.iter().any(|row| row.len() != first.len()) {
            return Err(line.refuse("the rows of `board` are not all of one length"));
        }
        cells = rows.iter().copied().flatten().collect();

        let (width, height) = notation.sides(first.len(), rows.len());
        if is_from_openspiel(object) {
            notation.order.get_or_insert(Order::RowsUp);
            notation.size = settings::size(width, height, line)?;
        } else if (width, height) != (notation.size.width(), notation.size.height()) {
            let error = line.refuse(format!("`board` is {width}x{height}, but the board is {}", notation.size));
            return Err(error.remedied_by(Size::new(width, height).ok().map(Remedy::Size)));
        }
    }

    let texts: Vec<String> = cells.into_iter().map(Value::to_string).collect();
    let mut board = Board::from_texts(&notation, &texts, line)?;
    if object.get("mark").is_none() {
        let field = |path: &str| path.split('.').try_fold(object, Value::get).map(Value::to_string);
        fields::take_turn(&field, &object.paths(), &notation, &mut board)?;
    }
    Ok(board)
}

/// OpenSpiel's rows are text, and begin at the bottom.
fn is_from_openspiel(object: &Value) -> bool {
    object["board"][0][0].text().is_some() && object["current_player"].text().is_some()
}
