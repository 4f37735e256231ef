//! `boxes replay`.

use anyhow::Result;
use fourfold::boxes::Position;
use fourfold::{Reader, Record};
use fourfold_tasks::replay;

use crate::batch;
use crate::input::Flushing;
use crate::options::{Boxes, TaskArgs};
use crate::output::{Out, note};
use crate::status::Status;

pub fn run(args: &TaskArgs<Boxes>, out: &Out) -> Result<Status> {
    let (notation, source) = args.input.open(args.answers.batch)?;
    let next = |reader: &mut Reader<Flushing<'_>>| {
        if args.answers.batch { notation.next_record(reader) } else { Some(notation.read_record(reader)) }
    };
    let answer = |record: Record<Position>, reader: &Reader<Flushing<'_>>| {
        if let Some(text) = replay::note(&record) {
            note(&format!("line {}: {text}", reader.origin().0));
        }
        let explanation = args.explain.then(|| replay::explain(&record, &notation.as_last_read(reader)));
        if args.answers.json {
            return out.line(&replay::json(&record, explanation.as_deref()));
        }
        out.with(|bytes| replay::write_answer(&record, bytes))?;
        explanation.map_or(Ok(()), |explanation| out.line(&format!("\n{explanation}")))
    };
    batch::in_turn(source, &args.answers, 2, out, next, answer)
}
