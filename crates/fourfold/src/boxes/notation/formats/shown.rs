//! What `show --json` prints: `{"dots":[2,2],"lines":[[1,1,2,1]],"owners":["."],"score":[0,0],"to_move":"B"}`.

use super::{Format, Found};
use crate::boxes::notation::settings::{self, Item};
use crate::boxes::notation::{drawing, numbers};
use crate::boxes::{Line, Position, Size};
use crate::text::Notes;
use crate::text::format::Fit;
use crate::text::json::Value;
use crate::{Player, ReadError, Record, Remedy};

pub const FORMAT: Format = Format { name: "JSON with `dots` and `lines`", fit, parse };

fn fit(item: &Item<'_>) -> Fit {
    match item.document {
        Some(object) if object.get("dots").is_some() && object.get("lines").is_some() => Fit::Yes,
        Some(_) => Fit::Roughly,
        None => Fit::No,
    }
}

fn parse(item: &Item<'_>, _: &mut Notes) -> Result<Found, ReadError> {
    let line = item.first();
    let has = |name: &str| item.json().get(name).is_some();
    if has("board") || has("rows") || item.field("name").text() == Some("connectx") {
        return Err(line.refuse("this looks like Connect Four").remedied_by(Remedy::OtherGame));
    }
    if !has("lines") {
        return Err(line.refuse("this JSON has no list `lines` or `game`, and is not an OpenSpiel episode"));
    }
    let Some([across, down]) = item.field("dots").whole_numbers() else {
        return Err(line.refuse("`dots` must be the numbers of dots across and down, such as [6,6]"));
    };
    let size = Size::dots(across, down).map_err(|error| line.breaks("", &error))?;
    let stated = settings::player(&item.field("to_move").to_string());
    let Some(to_move) = item.settings.notation.turn.or(stated) else {
        return Err(line.refuse("`to_move` must be `A` or `B`").remedied_by(Remedy::BoxesTurn));
    };

    let position = Position::from_lines(size, lines(item)?, owners(item, size)?, to_move);
    let position = position.map_err(|error| line.breaks("", &error))?;
    let score = [position.boxes(Player::First), position.boxes(Player::Second)];
    if item.json().get("score").is_some_and(|stated| stated.whole_numbers() != Some(score)) {
        return Err(line.refuse("`score` does not count the boxes in `owners`"));
    }
    if item.settings.to_move.is_some_and(|player| Some(player) != stated) {
        return Err(line.refuse("`to_move` and the caption name different players"));
    }
    Ok(Found { is_diagram: true, ..Record::new(position).into() })
}

fn lines(item: &Item<'_>) -> Result<Vec<Line>, ReadError> {
    let line = item.first();
    let malformed = || line.refuse("`lines` must be a list of lines, such as [[1,1,2,1]]");
    let zero_based = item.field("zero_based").text() == Some("true");
    let read = |ends: &Value| {
        numbers::line(ends.whole_numbers().ok_or_else(malformed)?, zero_based).map_err(|error| line.breaks("", &error))
    };
    item.field("lines").list().ok_or_else(malformed)?.iter().map(read).collect()
}

type Owners = Vec<((usize, usize), Player)>;

fn owners(item: &Item<'_>, size: Size) -> Result<Owners, ReadError> {
    let (across, down) = size.in_boxes();
    let malformed =
        || item.first().refuse(format!("`owners` must be {down} rows of {across} boxes, each `A`, `B` or `.`"));
    let rows = item.field("owners").list().filter(|rows| rows.len() == down).ok_or_else(malformed)?;
    let mut owners = Vec::new();
    for (y, row) in (1..).zip(rows) {
        let row = row.text().filter(|row| row.len() == across).ok_or_else(malformed)?;
        for (x, mark) in (1..).zip(row.chars()).filter(|&(_, mark)| mark != '.') {
            owners.push(((x, y), drawing::owner(mark).ok_or_else(malformed)?));
        }
    }
    Ok(owners)
}
