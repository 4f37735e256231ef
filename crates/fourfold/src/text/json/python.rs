//! Translates what Python prints for a dictionary into JSON. JSON itself passes through unchanged.

use std::str::Chars;

const CONSTANTS: [(&str, &str); 3] = [("True", "true"), ("False", "false"), ("None", "null")];

pub fn to_json(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    let mut rest = text.chars();
    loop {
        if let Some((after, constant)) = constant_at(rest.as_str()) {
            json += constant;
            rest = after.chars();
        }
        match rest.next() {
            None => return json,
            Some(quote @ ('"' | '\'')) => copy_string(quote, &mut rest, &mut json),
            Some('(') => json.push('['),
            Some(')') => json.push(']'),
            Some(c) => json.push(c),
        }
    }
}

/// If `text` begins with a constant of Python's, the text after it and its JSON.
fn constant_at(text: &str) -> Option<(&str, &'static str)> {
    CONSTANTS.iter().find_map(|&(python, json)| Some((text.strip_prefix(python)?, json)))
}

/// Copies the string that `quote` has opened.
fn copy_string(quote: char, rest: &mut Chars<'_>, json: &mut String) {
    json.push('"');
    while let Some(c) = rest.next() {
        match c {
            _ if c == quote => break,
            '"' => json.push_str("\\\""),
            '\\' => match rest.next() {
                Some('\'') => json.push('\''),
                Some('x') => json.push_str("\\u00"),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            _ => json.push(c),
        }
    }
    json.push('"');
}
