//! Answers one input or many, in order, each as soon as it is ready.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use anyhow::{Context, Result};
use fourfold::{ReadError, Reader, Record, Solver};
use fourfold_report::format::Format;
use rayon_core::ThreadPoolBuilder;

use crate::backlog::Backlog;
use crate::input::{Flushing, Source};
use crate::options::Answers;
use crate::output::Out;
use crate::status::Status;
use crate::{fault, interrupt};

/// How far the threads may run ahead of the oldest input that is not yet answered.
const WINDOW: usize = 1024;

/// Reports a bad input, and keeps its place in the output.
pub fn refuse(error: &ReadError, answers: &Answers, lines: usize, out: &Out) -> Result<Status> {
    if answers.json {
        out.json(&fault::json(error))?;
    } else if answers.batch {
        out.bytes("error\n".repeat(lines).as_bytes())?;
    }
    out.flush()?;
    fault::report_input(error);
    Ok(Status::BadInput)
}

/// Answers each input that `next` reads, on this thread. An answer takes `lines` lines.
pub fn in_turn<'a, T>(
    source: Source,
    answers: &Answers,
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
            Some(Err(error)) => status = refuse(&error, answers, lines, out)?,
        }
        if !answers.batch {
            break;
        }
    }
    Ok(status)
}

/// One line of output, and what it means for the exit code.
pub type Answer = (String, Status);

/// What the threads of a batch share.
struct Shared<N: Format, A> {
    solver: Solver<N::Position>,
    answer: A,
    unanswered: Backlog,
    unwritten: Backlog,
}

/// Answers each record of a batch on one of `threads` threads. `answer` is given the record, the
/// notation that it used, and its first line. One that the `solver` does not take is refused in its place.
pub fn in_parallel<N: Format>(
    notation: N,
    source: Source,
    answers: &Answers,
    solver: Solver<N::Position>,
    threads: usize,
    out: &Out,
    answer: impl Fn(&Solver<N::Position>, &Record<N::Position>, N, &str) -> Result<Answer> + Send + Sync + 'static,
) -> Result<Status> {
    interrupt::defer()?;
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().context("cannot start the threads")?;
    let shared =
        Arc::new(Shared::<N, _> { solver, answer, unanswered: Backlog::default(), unwritten: Backlog::default() });
    // Each input gets a place in this queue, where its answer will arrive. That keeps the answers in order.
    let (place_sender, places) = mpsc::sync_channel(WINDOW);
    let for_reader = Arc::clone(&shared);
    // This thread is never joined, since it may be waiting for input that never comes.
    std::thread::Builder::new().spawn(move || {
        let mut reader = Reader::new(source);
        while let Some(record) = notation.next(&mut reader) {
            fault::pass_on_notes(&mut reader);
            let place = record.and_then(|record| {
                for_reader.solver.check(record.position()).map_err(|error| reader.refuse(&error.to_string()))?;
                let (notation, origin) = (notation.as_last_read(&reader), reader.origin().1.to_owned());
                let (shared, bytes) = (Arc::clone(&for_reader), origin.len() + size_of_val(record.moves()));
                let (reply, answered) = mpsc::sync_channel(1);
                shared.unanswered.wait_for_room();
                shared.unanswered.add(bytes);
                pool.spawn_fifo(move || {
                    shared.unanswered.remove(bytes);
                    if interrupt::requested() {
                        return;
                    }
                    let answer = (shared.answer)(&shared.solver, &record, notation, &origin);
                    shared.unwritten.add(answer.as_ref().map_or(0, |(line, _)| line.capacity()));
                    let _ = reply.send(answer);
                    // Waiting before the work instead could hold up the very answer that must be written next.
                    shared.unwritten.wait_for_room();
                });
                Ok(answered)
            });
            if place_sender.send(place).is_err() {
                break;
            }
        }
        fault::pass_on_notes(&mut reader);
    })?;

    let mut status = Status::Answered;
    while let Some(place) = wait(&places, out)? {
        status = status.max(match place {
            Err(error) => refuse(&error, answers, 1, out)?,
            Ok(answered) => {
                // A search that Ctrl-C has stopped still has its bounds to report.
                let Some(answer) = wait(&answered, out)?.or_else(|| answered.recv_timeout(4 * interrupt::GLANCE).ok())
                else {
                    break;
                };
                let (line, status) = answer?;
                shared.unwritten.remove(line.capacity());
                out.line(&line).map(|()| status)?
            }
        });
    }
    Ok(status)
}

/// The next message, unless there are no more, the reader has gone, or Ctrl-C comes first. Flushes before it waits.
fn wait<T>(messages: &Receiver<T>, out: &Out) -> Result<Option<T>> {
    match messages.try_recv() {
        _ if out.is_closed() => Ok(None),
        Ok(message) => Ok(Some(message)),
        Err(TryRecvError::Disconnected) => Ok(None),
        Err(TryRecvError::Empty) => {
            out.flush().map(|()| (!out.is_closed()).then(|| interrupt::receive(messages, None).ok())?)
        }
    }
}
