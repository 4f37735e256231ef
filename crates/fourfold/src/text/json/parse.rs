//! Parses a document. Only its outer levels are kept, so an episode of many megabytes makes a small value.

use std::collections::BTreeMap;

use json_event_parser::{JsonEvent, SliceJsonParser};

use super::{Value, python};
use crate::text::{ReadError, ReadErrorKind, quoted};

/// The deepest that any format looks is a field of one agent in one of an episode's `steps`.
const DEEPEST_KEPT: usize = 4;
/// No format needs a longer string.
const LONGEST_STRING: usize = 200;
/// The longest game on the largest board has far fewer.
const MOST_VALUES: usize = 200_000;
const LONGEST_CAUSE: usize = 100;

/// Parses `text`, which begins on the line `first_line`.
pub fn parse(text: &str, first_line: usize) -> Result<Value, ReadError> {
    let json = python::to_json(text);
    let mut parser = Parser { events: SliceJsonParser::new(json.as_bytes()), first_line, values: 0 };
    let event = parser.next()?;
    let value = parser.value(event, 0)?;
    match parser.events.next() {
        None => Ok(value),
        Some(_) => Err(parser.error(0, "nothing may follow it on its line")),
    }
}

struct Parser<'a> {
    events: SliceJsonParser<'a>,
    first_line: usize,
    values: usize,
}

impl<'a> Parser<'a> {
    fn error(&self, lines_down: usize, cause: &str) -> ReadError {
        ReadError::bare(
            ReadErrorKind::Syntax,
            self.first_line + lines_down,
            format!("the JSON cannot be read: {cause}"),
        )
    }

    fn next(&mut self) -> Result<JsonEvent<'a>, ReadError> {
        let event = self.events.next().ok_or_else(|| self.error(0, "it is cut short"))?;
        event.map_err(|error| {
            // The library's message may quote the input.
            let printable = error.message().chars().filter(|&c| c == ' ' || c.is_ascii_graphic());
            self.error(error.location().start.line as usize, &printable.take(LONGEST_CAUSE).collect::<String>())
        })
    }

    /// Reads the value that begins with `event`, inside `depth` lists and objects.
    fn value(&mut self, event: JsonEvent<'_>, depth: usize) -> Result<Value, ReadError> {
        self.values += 1;
        if self.values > MOST_VALUES {
            return Err(self.error(0, "it holds more than any game does"));
        }
        Ok(match event {
            JsonEvent::StartArray | JsonEvent::StartObject if depth == DEEPEST_KEPT => self.skip()?,
            JsonEvent::StartArray => self.list(depth + 1)?,
            JsonEvent::StartObject => self.object(depth + 1)?,
            JsonEvent::Number(number) => number.parse().map_or(Value::Null, Value::Number),
            JsonEvent::String(text) => Value::Text(text.chars().take(LONGEST_STRING).collect()),
            JsonEvent::Boolean(value) => Value::Text(value.to_string()),
            _ => Value::Null,
        })
    }

    fn list(&mut self, depth: usize) -> Result<Value, ReadError> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                JsonEvent::EndArray => return Ok(Value::List(items)),
                event => items.push(self.value(event, depth)?),
            }
        }
    }

    fn object(&mut self, depth: usize) -> Result<Value, ReadError> {
        let mut fields = BTreeMap::new();
        while let JsonEvent::ObjectKey(key) = self.next()? {
            let event = self.next()?;
            if fields.insert(key.to_string(), self.value(event, depth)?).is_some() {
                return Err(self.error(0, &format!("it has {} twice", quoted(&key))));
            }
        }
        Ok(Value::Fields(fields))
    }

    /// Passes over the rest of a list or an object.
    fn skip(&mut self) -> Result<Value, ReadError> {
        let mut open = 1;
        while open > 0 {
            match self.next()? {
                JsonEvent::StartArray | JsonEvent::StartObject => open += 1,
                JsonEvent::EndArray | JsonEvent::EndObject => open -= 1,
                _ => {}
            }
        }
        Ok(Value::Null)
    }
}
