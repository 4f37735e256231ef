//! A link that holds a game: to Pascal Pons's solver, or to our own page.

use super::statement::Topic;
use super::title::is_title;
use super::{Notes, Place, ReadError, Remedy, TextLine, is_blank, quoted};
use crate::{Game, Player, Record};

pub(crate) struct Link<'a> {
    pub line: TextLine<'a>,
    fields: &'a str,
}

impl<'a> Link<'a> {
    fn all_on(line: TextLine<'a>) -> impl Iterator<Item = Self> {
        let words = line.data.split(|c| is_blank(c) || matches!(c, '<' | '>' | '"'));
        // Markdown puts a link after its text, which may be the same link.
        words.flat_map(|word| word.split("](")).filter_map(move |word| {
            let (_, fields) = word.split_once('#').or_else(|| word.split_once('?'))?;
            let link = Self { line, fields: without_punctuation(fields) };
            ["pos", "game", "text"].iter().any(|name| link.field(name).is_some()).then_some(link)
        })
    }

    pub fn is_on(line: TextLine<'_>) -> bool {
        line.data.contains('=') && Link::all_on(line).next().is_some()
    }

    /// The one link in `lines`, which is on the first. A link holds its whole game, so other words are harmless.
    pub fn only(lines: &[TextLine<'a>]) -> Result<Self, ReadError> {
        let first = lines[0];
        let mut links = Self::all_on(first);
        let link = links.next().ok_or_else(|| first.refuse("expected a link"))?;
        if links.any(|other| other.fields != link.fields) {
            return Err(first.refuse("this line has two links: give one at a time"));
        }

        let is_loose_piece = |line: &TextLine<'_>| line.data.contains(['&', '%']) && line.data.contains('=');
        let after = first.narrowed(first.around(link.fields).1);
        let goes_on_with_moves = after.words().next().is_some_and(|word| word.parse::<u64>().is_ok());
        if link.fields.ends_with('…') || after.data.starts_with("...") {
            return Err(first.refuse("this link is cut short: copy the whole address"));
        }
        if (is_loose_piece(&after) || goes_on_with_moves) && !Self::is_on(after) {
            return Err(after.refuse("this seems to be the rest of the link, which must be in one piece"));
        }
        let words_before = first.around(link.fields).0.rsplit_once(is_blank).map_or("", |(words, _)| words);
        let has_other_size = link.field("width").is_some()
            || [words_before, after.data].iter().any(|words| matches!(Topic::of(words), Some(Topic::Size(Some(_)))));
        if has_other_size && link.field("size").is_none() {
            return Err(first.refuse("a size is given that the link may not have: give the moves, with a caption"));
        }
        for line in &lines[1..] {
            let is_harmless = is_title(*line, Place::Alone, |_| false) && Topic::of(line.data).is_none();
            if !is_harmless || line.data.contains('=') {
                return Err(line.may_not_follow("the link"));
            }
        }
        Ok(link)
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
        let Some(text) = self.field(name) else { return Ok(None) };
        let refusal = || self.line.refuse(format!("the link's `{name}` cannot be {}", quoted(&text)));
        parse(&text).map(Some).ok_or_else(refusal)
    }

    pub fn turn(&self) -> Result<Option<Player>, ReadError> {
        self.parsed("turn", |side| [Player::First, Player::Second].get(side.parse::<usize>().ok()?).copied())
    }

    /// Reads the game in `text` with `read`. Unless it is wanted `whole`, it stops at the move that the link shows.
    pub fn record<G: Game>(
        &self,
        text: &str,
        whole: bool,
        notes: &mut Notes,
        read: impl FnOnce(&[u8]) -> Result<Record<G>, ReadError>,
    ) -> Result<Record<G>, ReadError> {
        if text.contains('=') {
            return Err(self.line.refuse("the link holds another link, or text that is no record"));
        }
        let in_link =
            |error: ReadError| self.line.refuse(format!("in the link: {}", error.message())).of_kind(error.kind());
        let record = read(text.as_bytes()).map_err(in_link)?;

        let moves = record.moves().len();
        let ply = self.parsed("ply", |ply| ply.parse().ok())?.unwrap_or(moves);
        if ply > moves {
            notes.add_at(self.line, format!("the link shows move {ply} of {moves}, so it may be cut short"), None);
        } else if ply < moves && !whole {
            let note = format!("the link shows move {ply} of {moves}, so the later ones are left out");
            notes.add_at(self.line, note, None);
            return Ok(record.up_to(ply));
        }
        Ok(record)
    }
}

/// Removes what ends the sentence around a link. A full stop may also be a grid's last cell, but not after a number.
fn without_punctuation(fields: &str) -> &str {
    let is_punctuation = |c| matches!(c, ',' | ';' | ':' | '!' | '?' | '*' | '`' | '\'' | ')' | ']');
    let shorter = fields.trim_end_matches(|c| is_punctuation(c) || c == '.');
    let ends_with_text = fields.rsplit('&').next().is_some_and(|last| last.starts_with("text="));
    if ends_with_text && !shorter.ends_with(|c: char| c.is_ascii_digit()) {
        fields.trim_end_matches(is_punctuation)
    } else {
        shorter
    }
}
