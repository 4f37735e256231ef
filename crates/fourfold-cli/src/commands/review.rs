//! `GAME review`.

use std::time::Duration;

use anyhow::Result;
use fourfold::{Solver, Verdict};
use fourfold_report::format::Format;
use fourfold_report::{json, review, story};

use crate::options::{Answers, Effort, GameOptions, InputArgs, seconds};
use crate::output::Out;
use crate::progress::Progress;
use crate::status::Status;
use crate::{batch, input, interrupt};

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    input: InputArgs<G>,
    #[command(flatten)]
    answers: Answers,
    /// The most time for the whole of one game, or 0 for no limit
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    time: Duration,
    #[command(flatten)]
    effort: Effort,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let (notation, source) = args.input.open(args.answers.batch)?;
    let (notation, json) = (notation.for_review(), args.answers.json);
    let (solver, mut limits) = (Solver::new(&args.effort.settings()), args.effort.limits(args.time));
    solver.check(notation.start().position())?;

    if args.answers.batch {
        let threads = std::mem::replace(&mut limits.threads, 1);
        return batch::in_parallel(
            notation,
            source,
            &args.answers,
            solver,
            threads,
            out,
            move |solver, record, notation, _| {
                let moves = solver.review(record, &limits, |_| interrupt::flow())?;
                Ok((
                    if json {
                        serde_json::to_string(&json::Review::new(&notation, &moves))?
                    } else {
                        story::story(&notation, record, &moves)
                    },
                    Status::Answered,
                ))
            },
        );
    }

    let (record, notation) = match input::read_record(source, notation) {
        Ok(read) => read,
        Err(error) => return batch::refuse(&error, &args.answers, 1, out),
    };
    interrupt::defer()?;
    let mut progress = Progress::new();
    let moves = solver.review(&record, &limits, |so_far| {
        let proven = || so_far.iter().filter(|reviewed| reviewed.verdict != Verdict::Unproven).count();
        progress.tick(|| format!("{} of {} moves proven; Ctrl-C shows them", proven(), so_far.len()))
    })?;
    drop(progress);
    if json {
        out.json(&json::Review::new(&notation, &moves))
    } else {
        out.line(&review::text(&notation, &record, &moves))
    }
    .map(|()| Status::Answered)
}
