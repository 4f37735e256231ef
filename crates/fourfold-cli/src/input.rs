//! Opens and reads a command's input: a file, standard input, or moves on the command line.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use fourfold::{ReadError, Reader, Record};
use fourfold_render::{Describe, GameNotation};

use crate::console::fault;
use crate::console::output::note;
use crate::options::{GameOptions, InputArgs};
use crate::overwriting;

/// The file name that stands for standard input.
pub const STDIN: &str = "-";

pub type Source = Box<dyn Read + Send>;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new(STDIN)
}

pub fn open_path(path: &Path) -> Result<Source> {
    if is_stdin(path) {
        if io::stdin().is_terminal() {
            let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(&format!("reading from standard input: type or paste the input, then press {keys}"));
        }
        return Ok(Box::new(io::stdin()));
    }

    ensure!(!path.is_dir(), "cannot read {}: it is a folder", path.display());
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Box::new(file))
}

/// The first `most` bytes of a file.
pub fn read_up_to(path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open_path(path)?
        .take(most as u64)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

fn is_link(argument: &str) -> bool {
    argument.contains("://") || argument.starts_with("#game=") || argument.starts_with("?pos=")
}

impl<G: GameOptions> InputArgs<G> {
    /// The notation that the options ask for.
    pub fn notation(&self) -> G::Notation {
        G::notation(&self.board)
    }

    pub fn is_given(&self) -> bool {
        self.file.is_some() || self.moves.is_some()
    }

    /// The file that is read, where `-` is standard input.
    pub fn path(&self) -> Option<&Path> {
        if self.moves.is_some() {
            return None;
        }
        Some(self.file.as_deref().unwrap_or(Path::new(STDIN)))
    }

    /// Opens the text of one input.
    pub fn open(&self) -> Result<Source> {
        if let Some(text) = self.typed_text() {
            return Ok(Box::new(Cursor::new(text)));
        }

        let path = self.file.as_deref().unwrap_or(Path::new(STDIN));
        if !path.exists() && path.to_string_lossy().contains([',', ' ']) {
            bail!("there is no file named `{}`: if this is a list of moves, pass it with --moves", path.display());
        }
        open_path(path)
    }

    /// Opens the text of many inputs.
    pub fn open_batch(&self) -> Result<Source> {
        ensure!(
            self.typed_text().is_none(),
            "--batch cannot read moves from the command line: give it a file or standard input"
        );
        if let Some(path) = self.path() {
            overwriting::refuse_reading_own_output(path)?;
        }
        self.open()
    }

    /// The input, if it is on the command line itself.
    fn typed_text(&self) -> Option<String> {
        let typed = self.moves.as_deref().or_else(|| self.typed_in_place_of_file())?;
        if is_link(typed) {
            return Some(typed.to_owned());
        }
        Some(format!("moves: {}", typed.replace(['\r', '\n'], " ")))
    }

    fn typed_in_place_of_file(&self) -> Option<&str> {
        let path = self.file.as_deref()?;
        let argument = path.to_str()?;
        let looks_like_a_game = G::is_move_list(argument) || is_link(argument);
        if looks_like_a_game && !path.is_file() { Some(argument) } else { None }
    }
}

/// Reads a whole input with `read`, and prints any notes about it to standard error.
pub fn read_whole<T>(
    source: Source,
    read: impl FnOnce(&mut Reader<Source>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let mut reader = Reader::new(source);
    let result = read(&mut reader);
    fault::pass_on_notes(&mut reader);
    result
}

/// Reads a whole record. Also returns the notation that the record used, so that results can be printed to match.
pub fn read_record<G: Describe>(source: Source, notation: G::Notation) -> Result<(Record<G>, G::Notation), ReadError> {
    read_whole(source, |reader| {
        let record = notation.read(reader)?;
        Ok((record, notation.as_last_read(reader)))
    })
}
