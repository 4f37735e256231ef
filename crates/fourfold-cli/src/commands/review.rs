//! `GAME review`.

use std::time::Duration;

use anyhow::{Result, ensure};
use fourfold::{ReviewedMove, Solver, Verdict};
use fourfold_render::answers::{self, AnswerOptions};
use fourfold_render::format::Format;

use crate::console::batch::{Answer, Batch};
use crate::console::interrupt;
use crate::console::output::Out;
use crate::console::progress::Progress;
use crate::console::status::Status;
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
    ensure!(!(args.explain && args.answers.are_brief()), "to use --explain with --batch, also pass --json");
    let source = args.answers.open(&args.input)?;
    let notation = args.input.board.notation().for_review();
    let solver = Solver::new(&args.effort.settings());
    solver.check(notation.start().position())?;

    let form = args.answers.form();
    let mut options = AnswerOptions {
        limits: args.effort.limits(args.time),
        explain: args.explain,
        json: form.json,
        batch: form.batch,
        keep_going: interrupt::flow,
    };

    if form.batch {
        // Each thread works on a game of its own.
        let batch = Batch { notation, solver, threads: options.limits.threads, form };
        options.limits.threads = 1;
        return batch.run(source, out, move |solver, item| {
            let line = answers::review(&item.notation, solver, &item.record, options, &mut |_| interrupt::flow())?;
            Ok(Answer { line, status: Status::Answered })
        });
    }

    let (record, notation) = match input::read_record(source, notation) {
        Ok(read) => read,
        Err(error) => return form.refuse(&error, out),
    };
    interrupt::defer()?;
    let mut progress = Progress::new();
    let answer =
        answers::review(&notation, &solver, &record, options, &mut |so_far| progress.tick(|| describe(so_far)))?;
    drop(progress);

    out.line(&answer)?;
    Ok(Status::Answered)
}

fn describe<M>(so_far: &[ReviewedMove<M>]) -> String {
    let rated = so_far.iter().filter(|reviewed| reviewed.verdict != Verdict::Unproven).count();
    format!("{rated} of {} moves rated; press Ctrl-C to stop and see them", so_far.len())
}
