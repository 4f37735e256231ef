//! Turns bytes into text, a piece at a time.

use std::io::{self, Read};

/// The buffer grows with the input, so that a short input touches little memory.
const FIRST_READ: usize = 2 << 10;
const LARGEST_READ: usize = 32 << 10;

pub(super) struct Decoder<R: ?Sized> {
    /// It reads UTF-8, or UTF-16 after a byte-order mark, and replaces bad bytes.
    decoder: encoding_rs::Decoder,
    bytes: Vec<u8>,
    /// The last piece ended with a carriage return, so a line feed that comes next belongs to it.
    after_return: bool,
    /// The last read filled the buffer, as it does in the middle of a file.
    pub was_filled: bool,
    source: R,
}

impl<R> Decoder<R> {
    pub fn new(source: R) -> Self {
        let decoder = encoding_rs::UTF_8.new_decoder();
        Self { decoder, bytes: Vec::new(), after_return: false, was_filled: false, source }
    }
}

impl<R: Read + ?Sized> Decoder<R> {
    /// Reads once, and adds the result to `text` with `\n` as the line ending. Returns false at the end of the input.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        self.bytes.resize((2 * self.bytes.len()).clamp(FIRST_READ, LARGEST_READ), 0);
        let count = loop {
            match self.source.read(&mut self.bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.was_filled = count == self.bytes.len();

        let start = text.len();
        text.reserve(self.decoder.max_utf8_buffer_length(count).expect("one read is small"));
        let _ = self.decoder.decode_to_string(&self.bytes[..count], text, count == 0);
        self.normalise_line_endings(text, start);
        Ok(count > 0)
    }

    fn normalise_line_endings(&mut self, text: &mut String, start: usize) {
        let mut piece = &text[start..];
        if piece.is_empty() || !self.after_return && !piece.contains('\r') {
            return;
        }
        if self.after_return {
            piece = piece.strip_prefix('\n').unwrap_or(piece);
        }
        self.after_return = piece.ends_with('\r');
        text.replace_range(start.., &piece.replace("\r\n", "\n").replace('\r', "\n"));
    }
}
