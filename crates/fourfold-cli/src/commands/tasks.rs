//! `connect4 cheat` and `boxes replay`. Their answers take so little time that one thread reads and answers.

use std::io::{self, Read};

use anyhow::Result;
use fourfold::boxes::Position;
use fourfold::connect4::Grid;
use fourfold::{ReadError, Reader, Record};
use fourfold::{boxes, connect4};
use fourfold_tasks::{cheat, replay};

use crate::console::fault;
use crate::console::form::Form;
use crate::console::output::{Out, note};
use crate::console::status::Status;
use crate::input::Source;
use crate::options::TaskArgs;

pub fn cheat(args: &TaskArgs<connect4::Position>, out: &Out) -> Result<Status> {
    let notation = args.input.notation();
    let form = args.answers.form();

    let next = |reader: &mut Reader<Flushing<'_>>| {
        let grid = if form.batch { notation.next_grid(reader)? } else { notation.read_grid(reader) };
        Some(grid.and_then(|grid| cheat::admit(grid, reader)))
    };
    let answer = |grid: Grid, reader: &Reader<Flushing<'_>>| {
        let drops = grid.cheat();
        if let Some(text) = cheat::note(drops.as_deref()) {
            note_about_input(reader, text);
        }
        let explanation = args.explain.then(|| cheat::explain(&grid, &notation));
        if form.json {
            return out.line(&cheat::json(drops.as_deref(), &notation, explanation.as_deref()));
        }
        out.with(|bytes| cheat::write_answer(drops.as_deref(), &notation, bytes))?;
        print_explanation(explanation, out)
    };
    answer_sequentially(args.answers.open(&args.input)?, form, out, next, answer)
}

pub fn replay(args: &TaskArgs<boxes::Position>, out: &Out) -> Result<Status> {
    let notation = args.input.notation();
    // An answer has one line for the movers, and one for the score.
    let form = Form { answer_lines: 2, ..args.answers.form() };

    let next = |reader: &mut Reader<Flushing<'_>>| {
        if form.batch { notation.next_record(reader) } else { Some(notation.read_record(reader)) }
    };
    let answer = |record: Record<Position>, reader: &Reader<Flushing<'_>>| {
        if let Some(text) = replay::note(&record) {
            note_about_input(reader, &text);
        }
        let explanation = args.explain.then(|| replay::explain(&record, &notation.as_last_read(reader)));
        if form.json {
            return out.line(&replay::json(&record, explanation.as_deref()));
        }
        out.with(|bytes| replay::write_answer(&record, bytes))?;
        print_explanation(explanation, out)
    };
    answer_sequentially(args.answers.open(&args.input)?, form, out, next, answer)
}

/// Prints a note about the input that `reader` read last.
fn note_about_input(reader: &Reader<impl Read>, text: &str) {
    let (line_number, _) = reader.origin();
    note(&format!("line {line_number}: {text}"));
}

fn print_explanation(explanation: Option<String>, out: &Out) -> Result<()> {
    match explanation {
        Some(explanation) => out.line(&format!("\n{explanation}")),
        None => Ok(()),
    }
}

/// Answers each input that `next` reads, on this thread.
fn answer_sequentially<'a, T>(
    source: Source,
    form: Form,
    out: &'a Out,
    mut next: impl FnMut(&mut Reader<Flushing<'a>>) -> Option<Result<T, ReadError>>,
    mut answer: impl FnMut(T, &Reader<Flushing<'a>>) -> Result<()>,
) -> Result<Status> {
    let mut reader = Reader::new(Flushing { source, out });
    let mut status = Status::Answered;
    loop {
        let input = next(&mut reader);
        if out.is_closed() {
            break;
        }
        fault::pass_on_notes(&mut reader);
        match input {
            None => break,
            Some(Ok(input)) => answer(input, &reader)?,
            Some(Err(error)) => status = form.refuse(&error, out)?,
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
