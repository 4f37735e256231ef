//! A link that holds a game: to Pascal Pons's solver, or to our own page.

use super::{Context, ReadError, Reader, Remedy, TextLine, quoted};
use crate::{Game, Player, Record};

pub(crate) struct Link<'a> {
    pub line: TextLine<'a>,
    fields: &'a str,
}

/// Whether a `#` in this text belongs to a link, and so begins no comment.
pub(super) fn has_fragment(text: &str) -> bool {
    let word = text.split_whitespace().next().unwrap_or(text);
    let Some((address, fields)) = word.split_once('#') else { return false };
    fields.contains('=') && address.contains(['/', ':'])
        || ["game=connect4", "game=boxes"].iter().any(|game| fields.starts_with(game))
}

impl<'a> Link<'a> {
    pub fn of(line: TextLine<'a>) -> Option<Self> {
        let address = line.data.trim_matches(['<', '>', '"', '\'']);
        let link = Self { line, fields: address.split_once('#').or_else(|| address.split_once('?'))?.1 };
        let holds_a_game = ["pos", "game", "text"].iter().any(|name| link.field(name).is_some());
        (holds_a_game && !address.contains(char::is_whitespace)).then_some(link)
    }

    pub fn field(&self, name: &str) -> Option<String> {
        form_urlencoded::parse(self.fields.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
    }

    /// Refuses a link to any game but `wanted`.
    pub fn expect(&self, wanted: &str) -> Result<(), ReadError> {
        match self.field("game").as_deref().unwrap_or("connect4") {
            game if game == wanted => Ok(()),
            game @ ("connect4" | "boxes") => {
                Err(self.line.refuse(format!("this is a link to a game of `{game}`")).remedied_by(Remedy::OtherGame))
            }
            other => Err(self.line.refuse(format!("the link is to {}, which is no game", quoted(other)))),
        }
    }

    /// The field `name`, as `parse` reads it.
    pub fn parsed<T>(&self, name: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, ReadError> {
        let refusal = |text: &str| self.line.refuse(format!("the link's `{name}` cannot be {}", quoted(text)));
        self.field(name).map(|text| parse(&text).ok_or_else(|| refusal(&text))).transpose()
    }

    pub fn turn(&self) -> Result<Option<Player>, ReadError> {
        self.parsed("turn", |side| [Player::First, Player::Second].get(side.parse::<usize>().ok()?).copied())
    }

    /// Reads the game in `text` with `read`. Unless it is wanted `whole`, it stops at the move that the link shows.
    pub fn record<G: Game>(
        &self,
        text: &str,
        whole: bool,
        context: &mut Context,
        read: impl FnOnce(&mut Reader<&[u8]>) -> Result<Record<G>, ReadError>,
    ) -> Result<Record<G>, ReadError> {
        if text.contains('=') {
            return Err(self.line.refuse("the link holds another link, or text that is no record"));
        }
        let record = read(&mut Reader::new(text.as_bytes()));
        let record = record
            .map_err(|error| self.line.refuse(format!("in the link: {}", error.message())).of_kind(error.kind()))?;
        let (moves, ply) = (record.moves().len(), self.parsed("ply", |ply| ply.parse::<usize>().ok())?);
        let Some(ply) = ply.filter(|&ply| ply > moves || ply < moves && !whole) else { return Ok(record) };
        let consequence = if ply > moves { "it may be cut short" } else { "the later ones are left out" };
        context.note(self.line, format!("the link shows move {ply} of {moves}, so {consequence}"), None);
        Ok(record.up_to(ply))
    }
}
