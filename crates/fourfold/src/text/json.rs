//! A JSON document, read as it streams by. Only the fields that some format uses are kept, so an
//! episode of many megabytes takes no more memory than its moves.

use std::io::{self, Read};

use json_event_parser::{JsonEvent, JsonParseError, ReaderJsonParser};

use super::AnyLines;
use super::{AnyReader, Place, ReadError, ReadErrorKind, Value};
use crate::RuleError;

const LIMIT: usize = 32 << 20;
const DEEPEST: usize = 100;
/// No string that is kept is longer, so the rest of one is dropped unread.
const LONGEST_STRING: usize = 100;
/// The longest game on the largest board has under half as many.
const MOST_VALUES: usize = 40_000;
const KEPT: &[&str] = &[
    "board",
    "mark",
    "current_player",
    "action_mask",
    "name",
    "configuration",
    "columns",
    "rows",
    "inarow",
    "steps",
    "action",
    "status",
    "statuses",
    "info",
    "actionHistory",
    "openSpielGameName",
    "openSpielGameParameters",
    "x_in_row",
    "num_rows",
    "num_cols",
    "game",
    "piece",
    "RScore",
    "BScore",
];

pub(crate) struct Document {
    pub value: Value,
    line: usize,
}

impl Document {
    /// Reads the document that begins at the line in hand.
    pub fn read(reader: &mut AnyReader<'_>, place: Place) -> Result<Self, ReadError> {
        reader.mark_origin();
        let line = reader.lines.number();
        let mut bytes =
            Bytes { lines: &mut reader.lines, place, count: 0, depth: 0, string: None, escaped: false, failure: None };
        let parsed = Pruner { parser: ReaderJsonParser::new(&mut bytes), values_left: MOST_VALUES, line }.next(true);
        let (failure, is_closed) = (bytes.failure, bytes.depth == 0);
        reader.lines.leave_document(parsed.is_ok() && is_closed)?;
        match (failure, parsed) {
            (Some(error), _) | (_, Err(error)) => Err(error),
            (None, Ok(value)) => Ok(Self { value: value.unwrap_or(Value::Null), line }),
        }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    pub fn error(&self, message: impl Into<String>) -> ReadError {
        ReadError::bare(ReadErrorKind::Syntax, self.line, message.into())
    }

    /// `context` is what broke the rule: `move 3: `, or nothing.
    pub fn broken_rule(&self, context: &str, error: &RuleError) -> ReadError {
        self.error(format!("{context}{error}")).breaking(error.kind())
    }

    /// The field `name` of `object` as a whole number, if it is there.
    pub fn field(&self, object: &Value, name: &str) -> Result<Option<usize>, ReadError> {
        let number =
            |value: &Value| value.whole_number().ok_or_else(|| self.error(format!("`{name}` is not a whole number")));
        object.get(name).map(number).transpose()
    }
}

/// The bytes of one document and no more, within its limits. Single quotes become double, so that
/// a dictionary that Python printed reads too. Escapes become `_`, since no format needs them.
struct Bytes<'a, 'r> {
    lines: &'a mut AnyLines<'r>,
    place: Place,
    count: usize,
    depth: usize,
    /// The quote that opened the string in hand, and its length so far.
    string: Option<(u8, usize)>,
    escaped: bool,
    failure: Option<ReadError>,
}

impl Bytes<'_, '_> {
    fn next(&mut self) -> Result<Option<u8>, ReadError> {
        while self.count == 0 || self.depth > 0 {
            let Some(byte) = self.lines.document_byte(self.place == Place::Batch)? else { break };
            self.count += 1;
            if self.count > LIMIT || self.depth > DEEPEST {
                let excess =
                    if self.count > LIMIT { "longer than the limit of 32 MiB" } else { "nested more than 100 deep" };
                return Err(ReadError::bare(
                    ReadErrorKind::TooLong,
                    self.lines.number(),
                    format!("the JSON is {excess}"),
                ));
            }
            if let Some(byte) = self.translate(byte) {
                return Ok(Some(byte));
            }
        }
        Ok(None)
    }

    fn translate(&mut self, byte: u8) -> Option<u8> {
        let Some((quote, length)) = &mut self.string else {
            self.depth =
                self.depth + usize::from(matches!(byte, b'{' | b'[')) - usize::from(matches!(byte, b'}' | b']'));
            self.string = matches!(byte, b'"' | b'\'').then_some((byte, 0));
            return Some(if self.string.is_some() { b'"' } else { byte });
        };
        let was_escaped = std::mem::take(&mut self.escaped);
        if byte == *quote && !was_escaped {
            self.string = None;
            return Some(b'"');
        }
        self.escaped = byte == b'\\' && !was_escaped;
        // Counting only the first byte of each character keeps the last one whole.
        *length += usize::from(byte & 0xC0 != 0x80);
        (*length <= LONGEST_STRING || byte == b'\n').then_some(if matches!(byte, b'\\' | b'"') { b'_' } else { byte })
    }
}

impl Read for Bytes<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for (count, slot) in buffer.iter_mut().enumerate() {
            match self.next() {
                Ok(Some(byte)) => *slot = byte,
                Ok(None) => return Ok(count),
                Err(failure) => {
                    self.failure = Some(failure);
                    return Err(io::ErrorKind::InvalidData.into());
                }
            }
        }
        Ok(buffer.len())
    }
}

/// Builds a value with only the `KEPT` fields.
struct Pruner<R: Read> {
    parser: ReaderJsonParser<R>,
    values_left: usize,
    line: usize,
}

fn unreadable(line: usize, cause: &str) -> ReadError {
    let cause: String = cause.chars().take(100).filter(|&c| c == ' ' || c.is_ascii_graphic()).collect();
    ReadError::bare(ReadErrorKind::Syntax, line, format!("the JSON does not read: {cause}"))
}

impl<R: Read> Pruner<R> {
    fn event(&mut self) -> Result<JsonEvent<'_>, ReadError> {
        match self.parser.parse_next() {
            Some(Ok(event)) => Ok(event),
            Some(Err(JsonParseError::Syntax(error))) => {
                Err(unreadable(self.line + error.location().start.line as usize, error.message()))
            }
            _ => Err(unreadable(self.line, "it is cut short")),
        }
    }

    /// The next value, or `None` at the end of a list. Unless it is `kept`, it is left hollow.
    fn next(&mut self, kept: bool) -> Result<Option<Value>, ReadError> {
        self.values_left = self
            .values_left
            .checked_sub(kept.into())
            .ok_or_else(|| unreadable(self.line, "it holds more than any game does"))?;
        Ok(Some(match self.event()? {
            JsonEvent::EndArray => return Ok(None),
            JsonEvent::Boolean(value) => Value::Bool(value),
            JsonEvent::Number(number) if kept => number.parse().map_or(Value::Null, Value::Number),
            JsonEvent::String(text) if kept => Value::Text(text.into_owned()),
            JsonEvent::StartArray => {
                let items = std::iter::from_fn(|| self.next(kept).transpose());
                Value::List(items.filter(|item| kept || item.is_err()).collect::<Result<_, _>>()?)
            }
            JsonEvent::StartObject => self.fields(kept)?,
            _ => Value::Null,
        }))
    }

    fn fields(&mut self, kept: bool) -> Result<Value, ReadError> {
        let mut fields: Vec<(&str, Value)> = Vec::new();
        while let JsonEvent::ObjectKey(key) = self.event()? {
            let key = KEPT.iter().copied().find(|&name| kept && name == key);
            if let Some((key, _)) = fields.iter().find(|(earlier, _)| Some(*earlier) == key) {
                return Err(unreadable(self.line, &format!("it has `{key}` twice")));
            }
            fields.extend(key.zip(self.next(key.is_some())?));
        }
        Ok(Value::Fields(fields))
    }
}
