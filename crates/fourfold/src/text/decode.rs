//! Turns bytes into text, a piece at a time.

use std::io::{self, Read};

use encoding_rs::{DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

pub(super) struct Decoder<R: ?Sized> {
    decoder: Option<encoding_rs::Decoder>,
    buffer: Vec<u8>,
    /// The last piece ended with a carriage return, so a line feed that comes next belongs to it.
    after_return: bool,
    /// The last read filled the buffer, as it does in the middle of a file.
    pub filled: bool,
    source: R,
}

impl<R> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: None, buffer: Vec::new(), after_return: false, filled: false }
    }
}

impl<R: Read + ?Sized> Decoder<R> {
    /// Reads once, and adds the result to `text` with `\n` as the line ending. Returns false at the end of the input.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        // The buffer grows with the input, so that a short input touches little memory.
        self.buffer.resize((2 * self.buffer.len()).clamp(2048, 32 << 10), 0);
        let mut count = self.read_at(0)?;
        if count == 1 && self.decoder.is_none() {
            count += self.read_at(1)?;
        }
        self.filled = count == self.buffer.len();
        let (mut bytes, start) = (&self.buffer[..count], text.len());
        // Earlier releases read UTF-16 that has no byte-order mark, and read bytes that are not UTF-8 as Latin-1.
        let decoder = self.decoder.get_or_insert_with(|| match bytes {
            [9..=126, 0, ..] => UTF_16LE.new_decoder(),
            [0, 9..=126, ..] => UTF_16BE.new_decoder(),
            _ => UTF_8.new_decoder(),
        });
        text.reserve(3 * count + 16);
        while let (DecoderResult::Malformed(length, after), used) =
            decoder.decode_to_string_without_replacement(bytes, text, count == 0)
        {
            let end = used.saturating_sub(after.into());
            let invalid = end.checked_sub(length.into()).map_or(&b"?"[..], |first| &bytes[first..end]);
            text.extend(invalid.iter().copied().map(char::from));
            bytes = &bytes[used..];
        }
        let piece = &text[start..];
        if !piece.is_empty() && (self.after_return || piece.contains('\r')) {
            let piece = piece.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(piece);
            self.after_return = piece.ends_with('\r');
            text.replace_range(start.., &piece.replace("\r\n", "\n").replace('\r', "\n"));
        }
        Ok(count > 0)
    }

    fn read_at(&mut self, start: usize) -> io::Result<usize> {
        match self.source.read(&mut self.buffer[start..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => self.read_at(start),
            result => result,
        }
    }
}
