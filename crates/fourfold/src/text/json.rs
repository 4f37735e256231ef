//! Parses a JSON document as it streams by. Only the fields that some format uses are kept, so an episode of many
//! megabytes takes no more memory than its moves.

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::{ReadError, ReadErrorKind, TextLine, Value, is_blank};

const LIMIT: usize = 32 << 20;
const DEEPEST: usize = 100;
/// No format needs a longer string.
const LONGEST_STRING: usize = 200;
/// The longest game on the largest board has under half as many.
const MOST_VALUES: usize = 40_000;
const KEPT: &str = "action actionHistory action_mask board BScore columns configuration current_player game inarow \
    info mark name num_cols num_rows openSpielGameName openSpielGameParameters openSpielGameString \
    openSpielGameStringResolved piece rewards rows RScore status statuses steps x_in_row";

/// Whether `text` begins with a JSON object, or `None` if more text is needed to tell. The key and its colon set an
/// object apart from a C array.
pub(super) fn begins(text: &str) -> Option<bool> {
    let mut rest = text.trim_start_matches(|c| matches!(c, '[' | ',') || is_blank(c) && c != '\n').chars();
    let key = if rest.next()? == '{' { rest.as_str().trim_start() } else { return Some(false) };
    let quote @ ('"' | '\'') = key.chars().next()? else { return Some(false) };
    Some(key[1..].split_once([quote, '\n'])?.1.trim_start().chars().next()? == ':')
}

/// The field `name` of `object` as a whole number, if it is there. The document is at `line`.
pub(crate) fn number(line: TextLine<'_>, object: &Value, name: &str) -> Result<Option<usize>, ReadError> {
    let fault = || line.refuse(format!("`{name}` is not a whole number"));
    object.get(name).map(|value| value.whole_number().ok_or_else(fault)).transpose()
}

#[derive(Default)]
pub(super) struct Parser {
    parser: LowLevelJsonParser,
    line: usize,
    /// The text that the parser has not used yet.
    pending: String,
    bytes: usize,
    after_backslash: bool,
    /// The first quotation mark, which is `'` in a dictionary that Python printed.
    quote: Option<char>,
    tree: Tree,
}

impl Parser {
    pub fn new(line: usize) -> Self {
        Self { line, ..Self::default() }
    }

    pub fn error(&self, cause: &str) -> ReadError {
        let cause: String = cause.chars().take(100).filter(|&c| c == ' ' || c.is_ascii_graphic()).collect();
        ReadError::bare(ReadErrorKind::Syntax, self.line, format!("the JSON cannot be read: {cause}"))
    }

    /// Takes the next piece of a line. At the end of the document, it returns the value and the number of unused bytes.
    pub fn feed(&mut self, piece: &str) -> Result<Option<(Value, usize)>, ReadError> {
        self.line += usize::from(self.pending.ends_with('\n'));
        self.bytes += piece.len();
        if self.bytes > LIMIT || self.pending.len() > 1 << 16 {
            return Err(self.error("it is longer than the limit of 32 MiB").of_kind(ReadErrorKind::TooLong));
        }
        self.quote = self.quote.or_else(|| piece.chars().find(|c| matches!(c, '"' | '\'')));
        // No format needs escapes, and without them a long string can be cut short anywhere.
        for c in piece.chars() {
            let is_escaped = self.after_backslash;
            self.after_backslash = c == '\\' && !is_escaped;
            self.pending.push(match c {
                _ if Some(c) == self.quote && !is_escaped => '"',
                '\\' | '"' => '_',
                _ => c,
            });
        }
        let mut used = 0;
        loop {
            let step = self.parser.parse_next(&self.pending.as_bytes()[used..], false);
            used += step.consumed_bytes;
            let Some(event) = step.event else { break };
            let taken = event.map_err(|error| error.message().to_owned()).and_then(|event| self.tree.take(event));
            if let Some(value) = taken.map_err(|cause| self.error(&cause))? {
                return Ok(Some((value, self.pending.len() - used)));
            }
        }
        let rest = self.pending[used..].trim_start();
        let kept = rest.chars().take(if rest.starts_with('"') { LONGEST_STRING } else { usize::MAX });
        self.pending = if rest.is_empty() && piece.ends_with('\n') { "\n".to_owned() } else { kept.collect() };
        Ok(None)
    }
}

/// Builds a value that has only the `KEPT` fields.
#[derive(Default)]
struct Tree {
    /// The lists and objects that are still open. One that is not being kept is `Null`.
    open: Vec<Value>,
    /// The last key was not one of the `KEPT`.
    skips_next: bool,
    values: usize,
}

impl Tree {
    /// Returns the whole value when `event` completes it.
    fn take(&mut self, event: JsonEvent<'_>) -> Result<Option<Value>, String> {
        let is_kept = !std::mem::take(&mut self.skips_next) && !matches!(self.open.last(), Some(Value::Null));
        self.values += usize::from(is_kept && !matches!(event, JsonEvent::ObjectKey(_)));
        if self.values > MOST_VALUES {
            return Err("it holds more than any game does".to_owned());
        } else if self.open.len() > DEEPEST {
            return Err(format!("it is nested more than {DEEPEST} deep"));
        }
        let value = match event {
            JsonEvent::ObjectKey(key) => return self.take_key(&key).map(|()| None),
            JsonEvent::StartArray | JsonEvent::StartObject => {
                let empty = if event == JsonEvent::StartArray { Value::List(vec![]) } else { Value::Fields(vec![]) };
                self.open.push(if is_kept { empty } else { Value::Null });
                return Ok(None);
            }
            JsonEvent::EndArray | JsonEvent::EndObject => self.open.pop().filter(|open| !matches!(open, Value::Null)),
            _ if !is_kept => None,
            JsonEvent::Number(number) => Some(number.parse().map_or(Value::Null, Value::Number)),
            JsonEvent::String(text) => Some(Value::Text(text.chars().take(LONGEST_STRING).collect())),
            JsonEvent::Boolean(value) => Some(Value::Text(value.to_string())),
            _ => Some(Value::Null),
        };
        match (self.open.last_mut(), value) {
            (None, value) => return Ok(value),
            (Some(Value::List(items)), Some(value)) => items.push(value),
            (Some(Value::Fields(fields)), Some(value)) => fields.last_mut().expect("a key comes first").1 = value,
            _ => {}
        }
        Ok(None)
    }

    fn take_key(&mut self, key: &str) -> Result<(), String> {
        let Some(Value::Fields(fields)) = self.open.last_mut() else { return Ok(()) };
        match KEPT.split(' ').find(|&name| name == key) {
            Some(name) if fields.iter().any(|field| field.0 == name) => return Err(format!("it has `{name}` twice")),
            Some(name) => fields.push((name, Value::Null)),
            None => self.skips_next = true,
        }
        Ok(())
    }
}
