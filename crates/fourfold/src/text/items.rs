//! Reads the next item of the input, which is one game or one board.

use super::openspiel::{self, Played};
use super::{AnyLines, Caption, Context, Place, ReadError, ReadErrorKind, Remedy, TextLine, Value, quoted};
use crate::Player;

/// The most lines of data in one item. The longest game has under 8,000, even with each number on its own line.
pub(crate) const MOST_LINES: usize = 10_000;

pub(crate) enum Item<'a> {
    Json(&'a Value, TextLine<'a>),
    OpenSpiel(Played<'a>),
    /// At least one line of text.
    Lines(&'a [TextLine<'a>]),
}

/// A line above an item that is skipped.
pub(crate) enum Preamble {
    /// A title or a header, which gets a note.
    Title,
    /// A rule, or what remains of the previous item.
    Filler,
}

/// What reading needs to know about one game.
pub(crate) trait Syntax {
    type Input;
    /// Completes the sentence "expected …".
    const WANTED: &str;

    fn context(&mut self) -> &mut Context;
    /// The player who has this `name`, which is in lower case.
    fn player(&self, name: &str) -> Option<Player>;
    fn apply(&mut self, caption: Caption<'_>, line: TextLine<'_>) -> Result<(), ReadError>;
    fn preamble(&mut self, line: TextLine<'_>, place: Place) -> Option<Preamble>;
    /// Returns how many lines the next item of a batch has. An error means that the batch cannot continue.
    fn split(&mut self, lines: &mut AnyLines<'_>) -> Result<usize, ReadError>;
    fn parse(&mut self, item: Item<'_>, place: Place) -> Result<Self::Input, ReadError>;
    /// An error that says so, if these lines look like the other game.
    fn other_game(lines: &[TextLine<'_>]) -> Option<ReadError>;

    fn caption<'a>(&self, line: TextLine<'a>) -> Option<Caption<'a>> {
        Caption::of(line, &|name| self.player(name))
    }

    /// Applies the line if it is a caption, and returns whether it is.
    fn take_caption(&mut self, line: TextLine<'_>) -> Result<bool, ReadError> {
        self.caption(line).map_or(Ok(false), |caption| self.apply(caption, line).map(|()| true))
    }

    /// Whether the line is a document or a caption, which in a batch always begins a new item.
    fn is_heading(&self, line: TextLine<'_>) -> bool {
        matches!(line.opaque, Some(Ok(_))) || openspiel::begins(line) || self.caption(line).is_some()
    }
}

/// Reads the whole input as one item.
pub(crate) fn read_alone<S: Syntax>(syntax: &mut S, lines: &mut AnyLines<'_>) -> Result<S::Input, ReadError> {
    lines.place = Place::Alone;
    let (mut count, mut has_document) = (0, false);
    while let Some(line) = lines.peek(count) {
        match line.opaque {
            Some(Err(error)) => return Err(error.clone()),
            _ if count == MOST_LINES => return Err(too_many_lines(line)),
            _ if has_document => return Err(nothing_may_follow(line, "the document")),
            document => (count, has_document) = (count + 1, document.is_some()),
        }
    }
    let other_game = S::other_game(&(0..count.min(4)).map(|index| lines.line(index)).collect::<Vec<_>>());
    let skipped = read_preamble(syntax, lines);
    let input = match (skipped.misfit, lines.peek(0)) {
        (Some(error), _) => Err(error),
        (None, None) => Err(nothing_found(syntax, skipped.title, lines.number())),
        (None, Some(_)) => parse(syntax, lines, count - skipped.count),
    };
    input.map_err(|error| other_game.unwrap_or(error))
}

/// Reads the next item of a batch. Every item gives one result, however it is damaged.
pub(crate) fn read_next<S: Syntax>(syntax: &mut S, lines: &mut AnyLines<'_>) -> Option<Result<S::Input, ReadError>> {
    lines.place = Place::Batch;
    let (is_first, skipped) = (!std::mem::replace(&mut lines.has_begun, true), read_preamble(syntax, lines));
    let Some(first) = lines.peek(0) else {
        let is_empty = is_first && lines.number() > 0;
        return skipped
            .caption
            .or_else(|| is_empty.then(|| nothing_found(syntax, skipped.title, lines.number())))
            .map(Err);
    };
    let count = match first.opaque {
        Some(Ok(_)) => Ok(1),
        _ if openspiel::begins(first) => Ok(openspiel::length(lines)),
        _ => syntax.split(lines),
    };
    let input = count.inspect_err(|_| lines.close()).and_then(|count| parse(syntax, lines, count));
    let input =
        input.map_err(|error| if error.remedy() == Some(Remedy::Batch) { error.remedied_by(None) } else { error });
    Some(skipped.misfit.map_or(input, Err))
}

/// What came before an item.
#[derive(Default)]
struct Skipped {
    count: usize,
    /// The errors to report if no item follows a title or a caption.
    title: Option<ReadError>,
    caption: Option<ReadError>,
    /// The error of a caption that cannot be applied.
    misfit: Option<ReadError>,
}

fn read_preamble(syntax: &mut impl Syntax, lines: &mut AnyLines<'_>) -> Skipped {
    let (mut skipped, place) = (Skipped::default(), lines.place);
    while let Some(line) = lines.peek(0).filter(|&line| !matches!(line.opaque, Some(Ok(_))) && !openspiel::begins(line))
    {
        let taken = syntax.take_caption(line);
        if taken != Ok(false) {
            skipped.caption =
                Some(line.refuse("nothing follows this caption: in a batch, each stands above its input"));
            skipped.misfit = skipped.misfit.or(taken.err());
        } else {
            let Some(preamble) = syntax.preamble(line, place) else { break };
            if let Preamble::Title = preamble {
                skipped.title.get_or_insert_with(|| line.refuse(quoted(line.data)));
                syntax.context().note_title(line);
            }
        }
        skipped.count += 1;
        lines.consume(1);
    }
    skipped
}

/// Parses and consumes the first `count` lines.
fn parse<S: Syntax>(syntax: &mut S, lines: &mut AnyLines<'_>, count: usize) -> Result<S::Input, ReadError> {
    let all: Vec<_> = (0..count).map(|index| lines.line(index)).collect();
    syntax.context().set_origin(all[0].number, all[0].data);
    let input = item(&all, syntax.context()).and_then(|item| syntax.parse(item, lines.place));
    lines.consume(count);
    input
}

fn item<'a>(lines: &'a [TextLine<'a>], context: &mut Context) -> Result<Item<'a>, ReadError> {
    match (lines, lines.iter().find_map(|line| Some((line, line.opaque?)))) {
        (_, Some((_, Err(error)))) => Err(error.clone()),
        (&[line], Some((_, Ok(value)))) => {
            Ok(Played::in_episode(value, line, context)?.map_or(Item::Json(value, line), Item::OpenSpiel))
        }
        (_, Some(_)) => Err(lines[0].refuse("only a title may come before a JSON document").remedied_by(Remedy::Batch)),
        _ if lines.len() > MOST_LINES => Err(too_many_lines(lines[MOST_LINES])),
        _ if openspiel::begins(lines[0]) => Played::serialised(lines).map(Item::OpenSpiel),
        _ => Ok(Item::Lines(lines)),
    }
}

pub(crate) fn nothing_may_follow(line: TextLine<'_>, end: &str) -> ReadError {
    line.refuse(format!("nothing may follow {end}")).remedied_by(Remedy::Batch)
}

fn too_many_lines(line: TextLine<'_>) -> ReadError {
    line.refuse("the input is longer than the limit of 10,000 lines of data").of_kind(ReadErrorKind::TooLong)
}

fn nothing_found<S: Syntax>(syntax: &mut S, title: Option<ReadError>, last_line: usize) -> ReadError {
    let Some(title) = title else {
        let message = format!("the input is empty: expected {}", S::WANTED);
        return ReadError::bare(ReadErrorKind::Empty, last_line.max(1), message);
    };
    *syntax.context() = Context::default();
    let message = format!("{} is in no known format, and no data follows it: expected {}", title.message(), S::WANTED);
    title.saying(message)
}
