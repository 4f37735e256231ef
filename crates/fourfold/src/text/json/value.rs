//! The parts of a JSON value that the formats use.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Index;

use crate::text::{ReadError, TextLine};

/// Indexing gives `Null` for a missing field or item, so a path needs only one check, at its end.
pub enum Value {
    Null,
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Fields(BTreeMap<String, Value>),
}

impl Value {
    pub fn get(&self, name: &str) -> Option<&Self> {
        let Self::Fields(fields) = self else { return None };
        fields.get(name).filter(|value| !matches!(value, Self::Null))
    }

    /// The names of its fields. Those of an inner object are written as `outer.inner`.
    pub fn paths(&self) -> Vec<String> {
        let Self::Fields(fields) = self else { return Vec::new() };
        let mut paths = Vec::new();
        for (name, value) in fields {
            paths.push(name.clone());
            paths.extend(value.paths().iter().map(|inner| format!("{name}.{inner}")));
        }
        paths
    }

    pub fn list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// A whole number, which may be written as `3`, `3.0` or `"3"`.
    pub fn whole_number(&self) -> Option<usize> {
        let number: f64 = self.to_string().trim().parse().ok()?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
    }

    /// A list of exactly `N` whole numbers.
    pub fn whole_numbers<const N: usize>(&self) -> Option<[usize; N]> {
        let numbers: Option<Vec<usize>> = self.list()?.iter().map(Self::whole_number).collect();
        numbers?.try_into().ok()
    }

    /// The field `name` as a whole number, if it is there. The document is at `line`.
    pub fn number_field(&self, name: &str, line: TextLine<'_>) -> Result<Option<usize>, ReadError> {
        let Some(value) = self.get(name) else { return Ok(None) };
        value.whole_number().map(Some).ok_or_else(|| line.refuse(format!("`{name}` is not a whole number")))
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

/// Prints a number or a string in full, and only a placeholder for a list or an object.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text),
            Self::List(_) | Self::Fields(_) => f.write_str("…"),
        }
    }
}
