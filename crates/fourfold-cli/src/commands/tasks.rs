//! `connect4 cheat` and `boxes replay`. Their answers take so little time that one thread reads and answers.

use std::io::{self, Read};

use anyhow::Result;
use fourfold::boxes::{self, Position};
use fourfold::connect4::{self, Grid};
use fourfold::{ReadError, Reader, Record};
use fourfold_tasks::{cheat, replay};

use crate::console::batch::{Form, Source, refuse};
use crate::console::fault;
use crate::console::output::{Out, note};
use crate::console::status::Status;

pub fn cheat(notation: &connect4::Notation, source: Source, form: Form, explain: bool, out: &Out) -> Result<Status> {
    let next = |reader: &mut Reader<Flushing<'_>>| {
        let grid = if form.batch { notation.next_grid(reader)? } else { notation.read_grid(reader) };
        Some(grid.and_then(|grid| cheat::admit(grid, reader)))
    };
    let answer = |grid: Grid, reader: &Reader<Flushing<'_>>| {
        let drops = grid.cheat();
        if let Some(text) = cheat::note(drops.as_deref()) {
            note(&format!("line {}: {text}", reader.origin().0));
        }
        let explanation = explain.then(|| cheat::explain(&grid, notation));
        if form.json {
            return out.line(&cheat::json(drops.as_deref(), notation, explanation.as_deref()));
        }
        out.with(|bytes| cheat::write_answer(drops.as_deref(), notation, bytes))?;
        explanation.map_or(Ok(()), |explanation| out.line(&format!("\n{explanation}")))
    };
    answer_sequentially(source, form, 1, out, next, answer)
}

pub fn replay(notation: &boxes::Notation, source: Source, form: Form, explain: bool, out: &Out) -> Result<Status> {
    let next = |reader: &mut Reader<Flushing<'_>>| {
        if form.batch { notation.next_record(reader) } else { Some(notation.read_record(reader)) }
    };
    let answer = |record: Record<Position>, reader: &Reader<Flushing<'_>>| {
        if let Some(text) = replay::note(&record) {
            note(&format!("line {}: {text}", reader.origin().0));
        }
        let explanation = explain.then(|| replay::explain(&record, &notation.as_last_read(reader)));
        if form.json {
            return out.line(&replay::json(&record, explanation.as_deref()));
        }
        out.with(|bytes| replay::write_answer(&record, bytes))?;
        explanation.map_or(Ok(()), |explanation| out.line(&format!("\n{explanation}")))
    };
    answer_sequentially(source, form, 2, out, next, answer)
}

/// Answers each input that `next` reads, on this thread. Each answer takes `lines` lines of output.
fn answer_sequentially<'a, T>(
    source: Source,
    form: Form,
    lines: usize,
    out: &'a Out,
    mut next: impl FnMut(&mut Reader<Flushing<'a>>) -> Option<Result<T, ReadError>>,
    mut answer: impl FnMut(T, &Reader<Flushing<'a>>) -> Result<()>,
) -> Result<Status> {
    let (mut reader, mut status) = (Reader::new(Flushing { source, out }), Status::Answered);
    loop {
        let input = next(&mut reader);
        if out.is_closed() {
            break;
        }
        fault::pass_on_notes(&mut reader);
        match input {
            None => break,
            Some(Ok(input)) => answer(input, &reader)?,
            Some(Err(error)) => status = refuse(&error, form, lines, out)?,
        }
        if !form.batch {
            break;
        }
    }
    Ok(status)
}

/// An input source that flushes the output before each read, since the read may block.
struct Flushing<'a> {
    source: Source,
    out: &'a Out,
}

impl Read for Flushing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.out.flush() {
            Ok(()) if self.out.is_closed() => Err(io::ErrorKind::BrokenPipe.into()),
            Err(error) => Err(io::Error::other(format!("{error:#}"))),
            Ok(()) => self.source.read(buffer),
        }
    }
}
