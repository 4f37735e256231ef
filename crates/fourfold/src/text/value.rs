//! What is kept of a JSON value.

use std::fmt;
use std::ops::Index;

/// Indexing gives `Null` for what is not there, so that a path needs one check, at its end.
#[derive(Clone)]
pub(crate) enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Fields(Vec<(&'static str, Value)>),
}

impl Value {
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Fields(fields) = self else { return None };
        fields.iter().find(|(key, _)| *key == name).map(|(_, value)| value).filter(|value| !matches!(value, Self::Null))
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// A whole number, which may be written as `3`, `3.0` or `"3"`.
    pub fn whole_number(&self) -> Option<usize> {
        let number = self.number().or_else(|| self.text()?.trim().parse().ok())?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
    }
}

impl Index<&str> for Value {
    type Output = Self;

    fn index(&self, name: &str) -> &Self {
        self.get(name).unwrap_or(&Self::Null)
    }
}

impl Index<usize> for Value {
    type Output = Self;

    fn index(&self, index: usize) -> &Self {
        self.list().and_then(|items| items.get(index)).unwrap_or(&Self::Null)
    }
}

/// Enough to find it by, in a message.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::List(_) => f.write_str("[…]"),
            Self::Fields(_) => f.write_str("{…}"),
        }
    }
}
