//! A table in CSV or a similar format, whose header says which fields to read.

use super::{ReadError, TextLine, is_blank};

#[derive(Clone)]
pub(crate) struct Table {
    /// The header's names, in lower case.
    pub names: Vec<String>,
    /// The indexes of the fields to read, in the order in which they are wanted.
    pub wanted: Vec<usize>,
    pub delimiter: char,
}

impl Table {
    pub fn new(header: TextLine<'_>) -> Self {
        let delimiter = ['\t', ';', ',', '|'].into_iter().find(|&c| header.data.contains(c)).unwrap_or(' ');
        Self { names: fields(header, delimiter).map(str::to_lowercase).collect(), wanted: Vec::new(), delimiter }
    }

    pub fn index_of(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|written| written == name)
    }

    /// The wanted fields of a row.
    pub fn pick<'a>(&self, row: TextLine<'a>) -> Result<Vec<&'a str>, ReadError> {
        let found: Vec<&str> = fields(row, self.delimiter).collect();
        if found.len() != self.names.len() {
            return Err(row.refuse(format!(
                "this line has {} fields, but the header has {}",
                found.len(),
                self.names.len()
            )));
        }
        Ok(self.wanted.iter().map(|&index| found[index]).collect())
    }
}

/// The fields of a line. A delimiter within quotes or brackets does not end a field.
fn fields(line: TextLine<'_>, delimiter: char) -> impl Iterator<Item = &str> {
    const MOST_FIELDS: usize = 4096;
    let (mut quoted, mut depth) = (false, 0);
    let is_end = move |c: char| {
        quoted ^= c == '"';
        depth += i32::from(c == '[') - i32::from(c == ']');
        !quoted && depth == 0 && (c == delimiter || delimiter == ' ' && is_blank(c))
    };
    let fields = line.with_indent().data.split(is_end).filter(move |field| delimiter != ' ' || !field.is_empty());
    fields.map(|field| field.trim_matches(|c| c == '"' || is_blank(c))).take(MOST_FIELDS)
}
