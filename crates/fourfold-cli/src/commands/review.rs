//! `GAME review`.

use std::time::Duration;

use crate::console::output::Out;
use crate::console::status::Status;
use crate::console::{batch, interrupt};
use anyhow::Result;
use fourfold::{Solver, Verdict};
use fourfold_report::answers::{self, AnswerOptions};
use fourfold_report::format::Format;

use crate::console::progress::Progress;
use crate::input;
use crate::options::{Answers, Effort, GameOptions, InputArgs, seconds};

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    input: InputArgs<G>,
    /// Also explain each mistake, and show it on a board
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    answers: Answers,
    /// The time limit for reviewing a whole game, or 0 for none
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    time: Duration,
    #[command(flatten)]
    effort: Effort,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let Answers { json, batch } = args.answers;
    anyhow::ensure!(json || !batch || !args.explain, "to use --explain with --batch, also pass --json");
    let (notation, source) = args.input.open(batch)?;
    let (notation, solver) = (notation.for_review(), Solver::new(&args.effort.settings()));
    let mut wanted = AnswerOptions {
        limits: args.effort.limits(args.time),
        explain: args.explain,
        json,
        batch,
        keep_going: interrupt::flow,
    };
    solver.check(notation.start().position())?;

    if batch {
        let threads = std::mem::replace(&mut wanted.limits.threads, 1);
        let jobs = input::jobs(notation, solver, move |solver, record, notation, _| {
            Ok((answers::review(&notation, solver, record, wanted, &mut |_| interrupt::flow())?, Status::Answered))
        });
        return batch::in_parallel(source, args.answers.form(), threads, out, jobs);
    }

    let (record, notation) = match input::read_record(source, notation) {
        Ok(read) => read,
        Err(error) => return batch::refuse(&error, args.answers.form(), 1, out),
    };
    interrupt::defer()?;
    let mut progress = Progress::new();
    let answer = answers::review(&notation, &solver, &record, wanted, &mut move |so_far| {
        let proven = || so_far.iter().filter(|reviewed| reviewed.verdict != Verdict::Unproven).count();
        progress.tick(|| format!("{} of {} moves rated; press Ctrl-C to stop and see them", proven(), so_far.len()))
    })?;
    out.line(&answer).map(|()| Status::Answered)
}
