//! What other programs save: OpenSpiel's games, the Chinese Computer Games' JSON, and links.

use super::reading::Reading;
use super::{Naming, Notation, naming};
use crate::boxes::{Position, Size};
use crate::text::link::Link;
use crate::text::openspiel::{self, Played};
use crate::text::tokens::{Token, tokens};
use crate::text::{AnyReader, Document, Place, quoted};
use crate::{Game, Player, ReadError, Record, Remedy};

/// Whether a document or a link begins at the line in hand.
pub(super) fn begins(reader: &AnyReader<'_>) -> bool {
    reader.lines.at_document() || openspiel::begins(reader.lines.line()) || Link::of(reader.lines.line()).is_some()
}

/// Reads what `begins` has found.
pub(super) fn read(
    reading: &mut Reading,
    reader: &mut AnyReader<'_>,
    place: Place,
) -> Result<Record<Position>, ReadError> {
    reader.mark_origin();
    if !reader.lines.at_document() {
        return match Link::of(reader.lines.line()) {
            Some(link) => linked(reading, &link),
            None => Played::serialised(reader, place).and_then(|played| from_openspiel(reading, played)),
        };
    }
    let document = Document::read(reader, place)?;
    let has = |field| document.value.get(field).is_some();
    match Played::in_episode(&document, reader)? {
        Some(played) => from_openspiel(reading, played),
        None if document.value["game"].list().is_some() => chinese(reading, &document),
        None if has("board") || document.value["name"].text() == Some("connectx") => {
            Err(document.error("this looks like Connect Four").remedied_by(Some(Remedy::OtherGame)))
        }
        None => Err(document.error("this JSON has no list `game`, and is no episode of OpenSpiel's")),
    }
}

fn linked(reading: &mut Reading, link: &Link<'_>) -> Result<Record<Position>, ReadError> {
    link.expect("boxes")?;
    let text = link.field("text").unwrap_or_default();
    let size = link.parsed("size", |size| size.parse().ok())?.unwrap_or(Size::USUAL);
    // As on the page, a record has a size of its own.
    let notation = Notation { size: text.is_empty().then_some(size), ..Notation::default() };
    let (record, note) = link.record(&text, reading.notation.needs_moves, |reader| notation.read_record(reader))?;
    reading.notes.extend(note.map(|note| (note, None)));
    reading.state_size(record.start().size(), |message| link.error(message)).map(|_| record)
}

/// OpenSpiel counts boxes, not dots.
fn from_openspiel(reading: &mut Reading, played: Played) -> Result<Record<Position>, ReadError> {
    played.expect("dots_and_boxes")?;
    let (columns, rows) = (played.parameter("num_cols", 2)?, played.parameter("num_rows", 2)?);
    let size = Size::boxes(columns, rows).map_err(|error| played.broken_rule(&error))?;
    reading.state_size(size, |message| played.error(message))?;
    played.record(Position::new(size), |action| size.line_at(action))
}

/// Each piece is `r(a2,h)`: its mover, a dot, and whether the line goes right or up from there.
fn chinese(reading: &mut Reading, document: &Document) -> Result<Record<Position>, ReadError> {
    let mut record = Record::new(Position::new(reading.state_size(Size::USUAL, |message| document.error(message))?));
    for (number, entry) in (1..).zip(document.value["game"].list().into_iter().flatten()) {
        let (piece, context) = (entry["piece"].text().unwrap_or_default(), format!("move {number}: "));
        let parts: Vec<Token> = tokens(piece).map(|(token, _)| token).collect();
        let [Token::Letter(mover @ (b'R' | b'B')), Token::Square(x, y), Token::Letter(way @ (b'H' | b'V'))] = parts[..]
        else {
            return Err(document.error(format!("{context}{} is not a piece, such as r(a2,h)", quoted(piece))));
        };
        if (mover == b'R') != (record.position().to_move() == Player::First) {
            return Err(document.error(format!(
                "{context}{} is by the player who is not to move: r begins, and a box earns another turn",
                quoted(piece)
            )));
        }
        let far = if way == b'H' { (x + 1, y) } else { (x, y.saturating_add(1)) };
        let played = naming::between(Size::USUAL, [(x, y), far], piece).and_then(|line| record.play(line));
        played.map_err(|error| document.broken_rule(&context, &error))?;
    }
    let stated = document.field(&document.value, "RScore")?.zip(document.field(&document.value, "BScore")?);
    let [first, second] = [Player::First, Player::Second].map(|player| record.position().boxes(player));
    if let Some((r, b)) = stated.filter(|&stated| stated != (first, second)) {
        reading.notes.push((
            format!(
                "line {}: the file gives the score as {r} {b}, but its moves come to {first} {second}",
                document.line()
            ),
            None,
        ));
    }
    reading.notation.naming = Naming::Dots;
    Ok(record)
}
