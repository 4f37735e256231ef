//! Answers one input or many, in order, each as soon as it is ready.

use std::io::Read;
use std::sync::Arc;
use std::sync::mpsc;
use std::task::Poll;
use std::time::Duration;

use anyhow::{Result, anyhow};
use fourfold::{ReadError, Reader};
use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::backlog::Backlog;
use super::output::Out;
use super::status::Status;
use super::{fault, interrupt, threads};

/// How many inputs the threads may run ahead of the oldest unanswered input.
const MOST_PENDING_INPUTS: usize = 1024;
/// How long to wait for one more answer after Ctrl-C.
const GRACE_PERIOD: Duration = Duration::from_millis(80);

pub type Source = Box<dyn Read + Send>;

/// The form of a command's answers.
#[derive(Clone, Copy)]
pub struct Form {
    pub json: bool,
    pub batch: bool,
}

/// Reports a bad input. In JSON or in a batch, it also writes a placeholder for the answer's `lines` lines, so that
/// later answers still match their inputs.
pub fn refuse(error: &ReadError, form: Form, lines: usize, out: &Out) -> Result<Status> {
    if form.json {
        out.json(&fault::json(error))?;
    } else if form.batch {
        out.bytes("error\n".repeat(lines).as_bytes())?;
    }
    out.flush()?;
    fault::report_input(error);
    Ok(Status::BadInput)
}

/// One line of output, and what it means for the exit code.
pub type Answer = (String, Status);

/// An input that has been read, and the work that answers it.
pub struct Job {
    /// How much memory the input takes while it waits.
    pub bytes: usize,
    pub work: Box<dyn FnOnce() -> Result<Answer> + Send>,
}

/// Reads the next input, or returns `None` at the end.
pub type NextJob = Box<dyn FnMut(&mut Reader<Source>) -> Option<Result<Job, ReadError>> + Send>;

/// Answers each input of a batch on one of `threads` threads, and prints the answers in the order of the inputs.
pub fn in_parallel(source: Source, form: Form, threads: usize, out: &Out, mut next: NextJob) -> Result<Status> {
    interrupt::defer()?;
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .map_err(|error| anyhow!("{}: {error}", threads::CANNOT_START))?;
    let backlogs = Arc::new(Backlogs::default());
    // Each input gets a slot in this queue, where its answer will arrive. That keeps the answers in order.
    let (slot_sender, slots) = mpsc::sync_channel(MOST_PENDING_INPUTS);
    let for_reader = Arc::clone(&backlogs);
    // This thread is never joined, since it may be waiting for input that never comes.
    threads::spawn(move || {
        let mut reader = Reader::new(source);
        while let Some(job) = next(&mut reader) {
            fault::pass_on_notes(&mut reader);
            if slot_sender.send(job.map(|job| submit(job, &pool, Arc::clone(&for_reader)))).is_err() {
                break;
            }
        }
        fault::pass_on_notes(&mut reader);
    })?;

    let mut status = Status::Answered;
    let next_slot = |timeout| match slots.recv_timeout(timeout) {
        Err(mpsc::RecvTimeoutError::Timeout) => Poll::Pending,
        slot => Poll::Ready(slot.ok()),
    };
    while let Some(slot) = wait(out, next_slot)? {
        status = status.max(match slot {
            Err(error) => refuse(&error, form, 1, out)?,
            Ok(answered) => {
                let answer = |timeout| match answered.recv_timeout(timeout) {
                    Err(oneshot::RecvTimeoutError::Timeout) => Poll::Pending,
                    answer => Poll::Ready(answer.ok()),
                };
                let Some(answer) = wait(out, answer)? else { break };
                let (line, status) = answer?;
                backlogs.unwritten.remove(line.capacity());
                out.line(&line).map(|()| status)?
            }
        });
    }
    Ok(status)
}

/// These bound the memory that a batch takes, however long its inputs and answers are.
#[derive(Default)]
struct Backlogs {
    unanswered: Backlog,
    unwritten: Backlog,
}

/// Queues `job`, and returns the channel on which its answer will arrive.
fn submit(Job { bytes, work }: Job, pool: &ThreadPool, backlogs: Arc<Backlogs>) -> oneshot::Receiver<Result<Answer>> {
    let (reply, answered) = oneshot::channel();
    backlogs.unanswered.wait_for_room();
    backlogs.unanswered.add(bytes);
    pool.spawn_fifo(move || {
        backlogs.unanswered.remove(bytes);
        if interrupt::requested() {
            return;
        }
        let answer = work();
        backlogs.unwritten.add(answer.as_ref().map_or(0, |(line, _)| line.capacity()));
        let _ = reply.send(answer);
        // Waiting before the work instead could hold up the very answer that must be written next.
        backlogs.unwritten.wait_for_room();
    });
    answered
}

/// Polls `receive` until it has a message, and flushes the output before each wait. Returns `None` if there are no
/// more messages, after Ctrl-C, or if the output is closed.
fn wait<T>(out: &Out, receive: impl Fn(Duration) -> Poll<Option<T>>) -> Result<Option<T>> {
    let mut timeout = Duration::ZERO;
    while !out.is_closed() {
        match receive(timeout) {
            Poll::Ready(message) => return Ok(message),
            // A search that Ctrl-C has stopped needs a moment to report its bounds.
            Poll::Pending if interrupt::requested() && timeout == GRACE_PERIOD => break,
            Poll::Pending => timeout = if interrupt::requested() { GRACE_PERIOD } else { interrupt::POLL_INTERVAL },
        }
        out.flush()?;
    }
    Ok(None)
}
