//! Bytes to text, a piece at a time: UTF-8, UTF-16, or failing those Latin-1.

use std::io::{self, Read};

const CHUNK_BYTES: usize = 32 << 10;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Decoder<R: ?Sized> {
    encoding: Option<Encoding>,
    chunk: Vec<u8>,
    /// How many bytes at the start of `chunk` are waiting for the rest of their character.
    held: usize,
    filled: bool,
    source: R,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None, chunk: Vec::new(), held: 0, filled: false }
    }
}

impl<R: Read + ?Sized> Decoder<R> {
    /// How many bytes of input one byte of plain text stands for.
    pub fn bytes_per_letter(&self) -> usize {
        if matches!(self.encoding, Some(Encoding::Utf16(_))) { 2 } else { 1 }
    }

    /// Whether the last read took all that it could, as it does in the middle of a file.
    pub fn filled_its_buffer(&self) -> bool {
        self.filled
    }

    /// Reads once, and adds what came to `text`. Returns false at the end of the input.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        // The buffer grows with the input, so that a short one touches little memory.
        self.chunk.resize((self.chunk.len() * 2).clamp(2048, CHUNK_BYTES), 0);
        let count = loop {
            match self.source.read(&mut self.chunk[self.held..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.filled = self.held + count == self.chunk.len();
        let (bytes, more) = (&self.chunk[..self.held + count], count > 0);
        if self.encoding.is_none() && (bytes.len() >= 2 || !more) {
            self.encoding = Some(sniff(bytes));
        }
        let used = match self.encoding {
            None => 0,
            Some(Encoding::Utf8) => push_utf8(bytes, more, text),
            Some(Encoding::Utf16(unit)) => push_utf16(bytes, unit, more, text),
        };
        self.held = bytes.len() - used;
        self.chunk.copy_within(used..used + self.held, 0);
        Ok(more)
    }
}

/// UTF-16 shows by its byte-order mark, or by the zero byte of a plain first character.
fn sniff(bytes: &[u8]) -> Encoding {
    match bytes {
        [0xFF, 0xFE, ..] | [9..=126, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 9..=126, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Utf8,
    }
}

/// Returns how many bytes it used. With `more` to come, it leaves a character that is cut short.
fn push_utf8(bytes: &[u8], more: bool, text: &mut String) -> usize {
    if let Ok(valid) = std::str::from_utf8(bytes) {
        text.push_str(valid);
        return bytes.len();
    }
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        if more && used + chunk.invalid().len() == bytes.len() {
            break;
        }
        text.extend(chunk.invalid().iter().copied().map(char::from));
        used += chunk.invalid().len();
    }
    used
}

fn push_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, more: bool, text: &mut String) -> usize {
    let (mut pairs, odd_byte) = bytes.as_chunks();
    if let (true, [whole @ .., last]) = (more, pairs)
        && (0xD800..0xDC00).contains(&unit(*last))
    {
        pairs = whole;
    }
    text.extend(
        char::decode_utf16(pairs.iter().copied().map(unit))
            .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)),
    );
    if !more && !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
        return bytes.len();
    }
    2 * pairs.len()
}
