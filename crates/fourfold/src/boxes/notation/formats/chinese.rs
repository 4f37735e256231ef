//! A record of the Chinese Computer Games contest. Each piece is written as `r(a2,h)`, which gives its player, a dot,
//! and whether the line goes right or up from there.

use super::{Format, Found};
use crate::boxes::notation::naming;
use crate::boxes::notation::settings::Item;
use crate::boxes::{Naming, Position, Size};
use crate::text::tokens::{Token, tokens};
use crate::text::{Notes, quoted};
use crate::{Game, Player, ReadError, Record};

pub const FORMAT: Format =
    Format { name: "JSON with a list `game`", fit: |item| item.field("game").list().is_some().into(), parse };

fn parse(item: &Item<'_>, notes: &mut Notes) -> Result<Found, ReadError> {
    let line = item.first();
    let mut record = Record::new(Position::new(Size::USUAL));
    for (number, entry) in (1..).zip(item.field("game").list().unwrap_or_default()) {
        let piece = entry["piece"].text().unwrap_or_default();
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

    let [first, second] = [Player::First, Player::Second].map(|player| record.position().boxes(player));
    if let Some(red) = item.json().number_field("RScore", line)?
        && let Some(blue) = item.json().number_field("BScore", line)?
        && (red, blue) != (first, second)
    {
        let note = format!("the file gives the score as {red} {blue}, but its moves come to {first} {second}");
        notes.add_at(line, note, None);
    }
    Ok(Found { naming: Naming::Dots, ..record.into() })
}
