//! What other programs save: OpenSpiel's games, the Chinese Computer Games' JSON, and links.

use super::reading::Reading;
use super::{Naming, Notation, naming};
use crate::boxes::{Position, Size};
use crate::text::link::Link;
use crate::text::openspiel::Played;
use crate::text::tokens::{Token, tokens};
use crate::text::{TextLine, Value, json, quoted};
use crate::{Game, Player, ReadError, Record, Remedy};

pub(super) fn from_json(
    reading: &mut Reading<'_>,
    value: &Value,
    line: TextLine<'_>,
) -> Result<Record<Position>, ReadError> {
    match value["game"].list() {
        Some(pieces) => chinese(reading, pieces, value, line),
        None if value.get("board").is_some() || value["name"].text() == Some("connectx") => {
            Err(line.refuse("this looks like Connect Four").remedied_by(Remedy::OtherGame))
        }
        None => Err(line.refuse("this JSON has no list `game`, and is not an OpenSpiel episode")),
    }
}

pub(super) fn linked(reading: &mut Reading<'_>, link: &Link<'_>) -> Result<Record<Position>, ReadError> {
    link.expect("boxes")?;
    let text = link.field("text").unwrap_or_default();
    let size = link.parsed("size", |size| size.parse().ok())?.unwrap_or(Size::USUAL);
    // As on the page, a record states its own size.
    let notation = Notation { size: text.is_empty().then_some(size), ..Notation::default() };
    let record =
        link.record(&text, reading.notation.needs_moves, reading.context, |reader| notation.read_record(reader))?;
    reading.state_size(record.start().size(), link.line).map(|_| record)
}

pub(super) fn from_openspiel(reading: &mut Reading<'_>, played: &Played<'_>) -> Result<Record<Position>, ReadError> {
    // OpenSpiel counts boxes, not dots.
    let [columns, rows] = played.expect("dots_and_boxes", [("num_cols", 2), ("num_rows", 2)])?;
    let size = Size::boxes(columns, rows).map_err(|error| played.head.breaks("", &error))?;
    if played.starting_state.is_some() {
        return Err(played.head.refuse("a `starting_state` cannot be read for this game: give a diagram"));
    }
    let start = Position::new(reading.state_size(size, played.head)?);
    played.record(start, reading.context, |action| size.line_at(action))
}

/// Each piece is written as `r(a2,h)`, which gives its player, a dot, and whether the line goes right or up from there.
fn chinese(
    reading: &mut Reading<'_>,
    pieces: &[Value],
    value: &Value,
    line: TextLine<'_>,
) -> Result<Record<Position>, ReadError> {
    let mut record = Record::new(Position::new(reading.state_size(Size::USUAL, line)?));
    for (number, piece) in (1..).zip(pieces.iter().map(|entry| entry["piece"].text().unwrap_or_default())) {
        let fault = |cause: &str| line.refuse(format!("move {number}: {} {cause}", quoted(piece)));
        let parts: Vec<Token> = tokens(piece).map(|(token, _)| token).collect();
        let [Token::Letter(mover @ (b'R' | b'B')), Token::Square(x, y), Token::Letter(way @ (b'H' | b'V'))] = parts[..]
        else {
            return Err(fault("is not a piece, such as r(a2,h)"));
        };
        if (mover == b'R') != (record.position().to_move() == Player::First) {
            return Err(fault("is by the player who is not to move: r begins, and a box earns another turn"));
        }
        let far = if way == b'H' { (x + 1, y) } else { (x, y.saturating_add(1)) };
        let played = naming::between(Size::USUAL, [(x, y), far], piece).and_then(|drawn| record.play(drawn));
        played.map_err(|error| line.breaks(&format!("move {number}: "), &error))?;
    }
    let stated = json::number(line, value, "RScore")?.zip(json::number(line, value, "BScore")?);
    let [first, second] = [Player::First, Player::Second].map(|player| record.position().boxes(player));
    if let Some((r, b)) = stated.filter(|&stated| stated != (first, second)) {
        let note = format!("the file gives the score as {r} {b}, but its moves come to {first} {second}");
        reading.context.note(line, note, None);
    }
    reading.notation.naming = Naming::Dots;
    Ok(record)
}
