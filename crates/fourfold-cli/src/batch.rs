//! Answers one input or many, in order, each as soon as it is ready.

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex};

use anyhow::Result;
use fourfold::{ReadError, Reader, Record, Solver};
use fourfold_report::format::Format;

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

struct Job<N: Format> {
    record: Record<N::Position>,
    notation: N,
    origin: String,
    reply: SyncSender<Result<Answer>>,
}

impl<N: Format> Job<N> {
    fn bytes(&self) -> usize {
        self.origin.len() + size_of_val(self.record.moves())
    }
}

/// What the threads of a batch share.
struct Shared<N: Format, A> {
    jobs: Mutex<Receiver<Job<N>>>,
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
    let (job_sender, jobs) = mpsc::channel::<Job<N>>();
    let (place_sender, places) = mpsc::sync_channel(WINDOW);
    let shared = Arc::new(Shared {
        jobs: Mutex::new(jobs),
        solver,
        answer,
        unanswered: Backlog::default(),
        unwritten: Backlog::default(),
    });
    // None of these threads is joined: the reader may be waiting for input that never comes.
    for shared in std::iter::repeat_n(Arc::clone(&shared), threads) {
        // Jobs are taken in order, so the answers that a thread waits behind need nothing of it.
        let next_job = |shared: &Shared<N, _>| {
            shared.unwritten.wait_for_room();
            shared.jobs.lock().ok()?.recv().ok().filter(|_| !interrupt::requested())
        };
        std::thread::Builder::new().spawn(move || {
            while let Some(job) = next_job(&shared) {
                shared.unanswered.remove(job.bytes());
                let answer = (shared.answer)(&shared.solver, &job.record, job.notation, &job.origin);
                shared.unwritten.add(answer.as_ref().map_or(0, |(line, _)| line.capacity()));
                let _ = job.reply.send(answer);
            }
        })?;
    }
    let for_reader = Arc::clone(&shared);
    std::thread::spawn(move || {
        let mut reader = Reader::new(source);
        while let Some(record) = notation.next(&mut reader) {
            fault::pass_on_notes(&mut reader);
            let record = record.and_then(|record| {
                for_reader
                    .solver
                    .check(record.position())
                    .map(|()| record)
                    .map_err(|error| reader.refuse(&error.to_string()))
            });
            let (reply, answered) = mpsc::sync_channel(1);
            let place = record.map(|record| {
                let job = Job {
                    record,
                    notation: notation.as_last_read(&reader),
                    origin: reader.origin().1.to_owned(),
                    reply,
                };
                for_reader.unanswered.wait_for_room();
                for_reader.unanswered.add(job.bytes());
                let _ = job_sender.send(job);
                answered
            });
            if place_sender.send(place).is_err() {
                break;
            }
        }
        fault::pass_on_notes(&mut reader);
    });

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
