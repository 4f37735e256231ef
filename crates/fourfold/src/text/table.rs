//! A table in CSV or a similar format, whose header names its columns.

use super::{ReadError, TextLine, is_blank};

const MOST_FIELDS: usize = 4096;

#[derive(Clone)]
pub(crate) struct Table {
    /// The header's names, in lower case.
    pub names: Vec<String>,
    /// A space stands for any run of blanks.
    pub delimiter: char,
}

impl Table {
    pub fn new(header: TextLine<'_>) -> Self {
        let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&c| header.data.contains(c)).unwrap_or(' ');
        Self { names: split(header, delimiter).into_iter().map(str::to_lowercase).collect(), delimiter }
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|written| written == name)
    }

    /// A row's fields, which are as many as the header's.
    pub fn fields<'a>(&self, row: TextLine<'a>) -> Result<Vec<&'a str>, ReadError> {
        let fields = split(row, self.delimiter);
        if fields.len() != self.names.len() {
            let message = format!("this line has {} fields, but the header has {}", fields.len(), self.names.len());
            return Err(row.refuse(message));
        }
        Ok(fields)
    }
}

/// A delimiter within quotes or brackets does not end a field.
fn split(line: TextLine<'_>, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let mut depth = 0;
    let ends_field = |c: char| {
        is_quoted ^= c == '"';
        depth += i32::from(c == '[') - i32::from(c == ']');
        let is_delimiter = c == delimiter || (delimiter == ' ' && is_blank(c));
        is_delimiter && !is_quoted && depth == 0
    };
    let fields = line.with_indent().data.split(ends_field).filter(|field| delimiter != ' ' || !field.is_empty());
    fields.map(|field| field.trim_matches(|c| c == '"' || is_blank(c))).take(MOST_FIELDS).collect()
}
