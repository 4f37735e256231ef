//! An episode of Kaggle's ConnectX. Each step has an action for both agents, but only the active agent's counts.

use super::{Format, Found};
use crate::connect4::notation::settings::Item;
use crate::connect4::notation::{array, symbols};
use crate::connect4::{Column, Position};
use crate::text::format::Fit;
use crate::text::openspiel::{self, is_forfeit};
use crate::text::{Notes, quoted};
use crate::{Game, ReadError, Record, RuleError};

pub const FORMAT: Format = Format { name: "a ConnectX episode", fit, parse };

fn fit(item: &Item<'_>) -> Fit {
    Fit::from(item.field("steps").list().is_some() && !openspiel::is_in(item))
}

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let line = item.first();
    if let Some(other) = item.field("name").text().filter(|&name| name != "connectx") {
        return Err(line.refuse(format!("this is an episode of {}, not of ConnectX", quoted(other))));
    }
    let size = array::stated_size(item.json(), line)?.unwrap_or(item.settings.notation.size);
    let steps = item.field("steps").list().unwrap_or_default();
    if steps.is_empty() {
        return Err(line.refuse("the episode has no steps"));
    }

    let mut record = Record::new(Position::new(size));
    for (number, pair) in (1..).zip(steps.windows(2)) {
        let mover = record.position().to_move();
        let name = symbols::player_name(None, mover);
        if pair[0][mover as usize]["status"].text() != Some("ACTIVE") {
            return Err(line.refuse(format!("move {number}: {name}'s agent is not the active one: is a step missing?")));
        }

        let agent = &pair[1][mover as usize];
        let column = agent["action"].whole_number().filter(|&x| x < size.width()).map(Column::at);
        if let Some(status) = agent["status"].text().filter(|status| is_forfeit(status)) {
            notes.add_at(line, format!("at move {number}, {name} forfeits by {}", cause(status, column)), None);
            break;
        }
        let played = column.ok_or_else(RuleError::off_board).and_then(|column| record.play(column));
        let action = || quoted(&agent["action"].to_string());
        played.map_err(|error| line.breaks(&format!("move {number}, action {}: ", action()), &error))?;
    }
    Ok(Found::Game(record))
}

fn cause(status: &str, column: Option<Column>) -> &'static str {
    match (status, column) {
        ("INVALID", Some(_)) => "playing a full column",
        ("INVALID", None) => "an action that is not a column",
        ("TIMEOUT", _) => "running out of time",
        _ => "an error",
    }
}
