//! Opens and reads a command's input: a file, standard input, or moves on the command line.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use crate::console::batch::{Answer, Job, NextJob, Source};
use crate::console::fault;
use crate::console::output::note;
use anyhow::{Context, Result, ensure};
use fourfold::{ReadError, Reader, Record, Solver};
use fourfold_report::format::Format;

use crate::options::{GameOptions, InputArgs};

pub fn open_path(path: &Path) -> Result<Source> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            note(if cfg!(windows) {
                "reading from standard input: type or paste the input, then press Ctrl-Z and Enter"
            } else {
                "reading from standard input: type or paste the input, then press Ctrl-D"
            });
        }
        return Ok(Box::new(io::stdin()));
    }
    ensure!(!path.is_dir(), "cannot read {}: it is a folder", path.display());
    Ok(Box::new(File::open(path).with_context(|| format!("cannot read {}", path.display()))?))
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
    pub fn is_given(&self) -> bool {
        self.file.is_some() || self.moves.is_some()
    }

    /// The file that is read, where `-` is standard input.
    pub fn path(&self) -> Option<&Path> {
        self.moves.is_none().then(|| self.file.as_deref().unwrap_or(Path::new("-")))
    }

    /// The notation that the options ask for, and the text to read.
    pub fn open(&self, batch: bool) -> Result<(G::Notation, Source)> {
        let path = self.file.as_deref().unwrap_or(Path::new("-"));
        let argument =
            path.to_str().filter(|argument| (G::is_move_list(argument) || is_link(argument)) && !path.is_file());
        let source = match self.moves.as_deref().or(argument) {
            Some(moves) => {
                ensure!(!batch, "--batch cannot read moves from the command line: give it a file or standard input");
                Box::new(Cursor::new(if is_link(moves) {
                    moves.to_owned()
                } else {
                    format!("moves: {}", moves.replace(['\r', '\n'], " "))
                }))
            }
            None if self.file.is_some() && !path.exists() && path.to_string_lossy().contains([',', ' ']) => {
                anyhow::bail!(
                    "there is no file named `{}`: if this is a list of moves, pass it with --moves",
                    path.display()
                )
            }
            None => open_path(path)?,
        };
        Ok((self.board.notation(), source))
    }
}

/// Reads a whole input with `read`, and prints any notes about it to standard error.
pub fn read_whole<R: Read, T>(
    source: R,
    read: impl FnOnce(&mut Reader<R>) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let mut reader = Reader::new(source);
    let result = read(&mut reader);
    fault::pass_on_notes(&mut reader);
    result
}

/// Reads a whole record. Also returns the notation that the record used, so that results can be printed to match.
pub fn read_record<N: Format>(source: Source, notation: N) -> Result<(Record<N::Position>, N), ReadError> {
    read_whole(source, |reader| Ok((notation.read(reader)?, notation.as_last_read(reader))))
}

/// Turns each record of a batch into a job. `answer` receives the record, the notation that it used, and its first line
/// of text. A record that `solver` cannot handle gives an error, and the batch continues.
pub fn jobs<N: Format>(
    notation: N,
    solver: Solver<N::Position>,
    answer: impl Fn(&Solver<N::Position>, &Record<N::Position>, N, &str) -> Result<Answer> + Copy + Send + 'static,
) -> NextJob {
    let solver = Arc::new(solver);
    Box::new(move |reader| {
        Some(notation.next(reader)?.and_then(|record| {
            solver.check(record.position()).map_err(|error| reader.refuse(&error.to_string()))?;
            let (solver, notation, origin) =
                (Arc::clone(&solver), notation.as_last_read(reader), reader.origin().1.to_owned());
            let bytes = origin.len() + size_of_val(record.moves());
            Ok(Job { bytes, work: Box::new(move || answer(&solver, &record, notation, &origin)) })
        }))
    })
}
