//! Answers the records of a batch in parallel, and prints each answer as soon as those before it are out.
//!
//! One thread reads the records, a pool of threads answers them, and the calling thread prints.

use std::io::Read;
use std::sync::{Arc, mpsc};
use std::task::Poll;
use std::time::Duration;

use anyhow::{Result, anyhow};
use fourfold::{ReadError, Reader, Record, Solver};
use fourfold_render::{Describe, GameNotation};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::backlog::Backlog;
use super::form::Form;
use super::output::Out;
use super::status::Status;
use super::{fault, interrupt, threads};

/// How many inputs the threads may run ahead of the oldest unanswered input.
const MOST_PENDING_INPUTS: usize = 1024;
/// How long to wait for one more answer after Ctrl-C. A stopped search needs a moment to report its bounds.
const GRACE_PERIOD: Duration = Duration::from_millis(80);

pub struct Batch<G: Describe> {
    pub notation: G::Notation,
    pub solver: Solver<G>,
    pub threads: usize,
    pub form: Form,
}

/// One input of a batch.
pub struct Item<G: Describe> {
    pub record: Record<G>,
    /// The notation that this record used.
    pub notation: G::Notation,
    pub first_line: String,
}

/// One line of output, and what it means for the exit code.
pub struct Answer {
    pub line: String,
    pub status: Status,
}

/// The channel on which one input's answer will arrive, or the reason why the input was refused.
type Slot = Result<oneshot::Receiver<Result<Answer>>, ReadError>;

impl<G: Describe> Batch<G> {
    /// Calls `answer` for each record in `source`, and prints the answers in the order of the records.
    pub fn run<F>(self, source: impl Read + Send + 'static, out: &Out, answer: F) -> Result<Status>
    where
        F: Fn(&Solver<G>, &Item<G>) -> Result<Answer> + Send + Sync + 'static,
    {
        interrupt::defer()?;
        let pool = ThreadPoolBuilder::new()
            .num_threads(self.threads)
            .build()
            .map_err(|error| anyhow!("{}: {error}", threads::CANNOT_START))?;
        let work = Arc::new(Work {
            notation: self.notation,
            solver: self.solver,
            answer,
            unanswered: Backlog::default(),
            unwritten: Backlog::default(),
        });

        // Each input gets a slot in this queue, which keeps the answers in order.
        let (slot_sender, slots) = mpsc::sync_channel(MOST_PENDING_INPUTS);
        let readers_work = Arc::clone(&work);
        // This thread is never joined, since it may be waiting for input that never comes.
        threads::spawn(move || readers_work.read_all(source, &pool, &slot_sender))?;

        print_in_order(&slots, &work.unwritten, self.form, out)
    }
}

/// What the threads of a batch share. The backlogs bound its memory, however long its inputs and answers are.
struct Work<G: Describe, F> {
    notation: G::Notation,
    solver: Solver<G>,
    answer: F,
    unanswered: Backlog,
    unwritten: Backlog,
}

impl<G, F> Work<G, F>
where
    G: Describe,
    F: Fn(&Solver<G>, &Item<G>) -> Result<Answer> + Send + Sync + 'static,
{
    fn read_all(self: Arc<Self>, source: impl Read, pool: &ThreadPool, slots: &mpsc::SyncSender<Slot>) {
        let mut reader = Reader::new(source);
        while let Some(read) = self.notation.next(&mut reader) {
            let item = read.and_then(|record| self.admit(record, &reader));
            fault::pass_on_notes(&mut reader);
            let slot = match item {
                Ok(item) => Ok(Arc::clone(&self).submit(item, pool)),
                Err(error) => Err(error),
            };
            if slots.send(slot).is_err() {
                break;
            }
        }
        fault::pass_on_notes(&mut reader);
    }

    /// Refuses a record that the solver cannot handle.
    fn admit(&self, record: Record<G>, reader: &Reader<impl Read>) -> Result<Item<G>, ReadError> {
        self.solver.check(record.position()).map_err(|error| reader.refuse(&error.to_string()))?;
        let (_, first_line) = reader.origin();
        Ok(Item { record, notation: self.notation.as_last_read(reader), first_line: first_line.to_owned() })
    }

    /// Queues `item`, and returns the channel on which its answer will arrive.
    fn submit(self: Arc<Self>, item: Item<G>, pool: &ThreadPool) -> oneshot::Receiver<Result<Answer>> {
        let bytes = item.first_line.len() + size_of_val(item.record.moves());
        self.unanswered.wait_for_room();
        self.unanswered.add(bytes);

        let (reply, answered) = oneshot::channel();
        pool.spawn_fifo(move || {
            self.unanswered.remove(bytes);
            if interrupt::requested() {
                return;
            }
            let answer = (self.answer)(&self.solver, &item);
            if let Ok(answer) = &answer {
                self.unwritten.add(answer.line.capacity());
            }
            let _ = reply.send(answer);
            // Waiting before the work instead could hold up the very answer that must be written next.
            self.unwritten.wait_for_room();
        });
        answered
    }
}

/// Prints the answer of each slot, and returns the most serious status.
fn print_in_order(slots: &mpsc::Receiver<Slot>, unwritten: &Backlog, form: Form, out: &Out) -> Result<Status> {
    let mut status = Status::Answered;
    while let Some(slot) = wait_for_slot(slots, out)? {
        match slot {
            Err(error) => status = status.max(form.refuse(&error, out)?),
            Ok(answered) => {
                let Some(answer) = wait_for_answer(&answered, out)? else { break };
                unwritten.remove(answer.line.capacity());
                out.line(&answer.line)?;
                status = status.max(answer.status);
            }
        }
    }
    Ok(status)
}

fn wait_for_slot(slots: &mpsc::Receiver<Slot>, out: &Out) -> Result<Option<Slot>> {
    wait(out, |timeout| match slots.recv_timeout(timeout) {
        Err(mpsc::RecvTimeoutError::Timeout) => Poll::Pending,
        slot => Poll::Ready(slot.ok()),
    })
}

fn wait_for_answer(answered: &oneshot::Receiver<Result<Answer>>, out: &Out) -> Result<Option<Answer>> {
    let answer = wait(out, |timeout| match answered.recv_timeout(timeout) {
        Err(oneshot::RecvTimeoutError::Timeout) => Poll::Pending,
        answer => Poll::Ready(answer.ok()),
    })?;
    answer.transpose()
}

/// Polls `receive` until it has a message, and flushes the output before each wait. Returns `None` if there are no
/// more messages, after Ctrl-C, or if the output is closed.
fn wait<T>(out: &Out, receive: impl Fn(Duration) -> Poll<Option<T>>) -> Result<Option<T>> {
    let mut timeout = Duration::ZERO;
    while !out.is_closed() {
        if let Poll::Ready(message) = receive(timeout) {
            return Ok(message);
        }
        if !interrupt::requested() {
            timeout = interrupt::POLL_INTERVAL;
        } else if timeout != GRACE_PERIOD {
            timeout = GRACE_PERIOD;
        } else {
            break;
        }
        out.flush()?;
    }
    Ok(None)
}
