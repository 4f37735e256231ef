//! `GAME review`.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use fourfold::{Limits, Record, ReviewedMove, Solver, Verdict};
use fourfold_report::format::{Format, Move};
use fourfold_report::json::Json;
use fourfold_report::reasons::{self, Explain, Explained};
use fourfold_report::style::plain;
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
    /// Add the reason for each mistake, on a board
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    answers: Answers,
    /// The most time for the whole of one game, or 0 for no limit
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    time: Duration,
    #[command(flatten)]
    effort: Effort,
}

/// What is wanted for each game.
#[derive(Clone, Copy)]
struct Wanted {
    limits: Limits,
    explain: bool,
    json: bool,
    batch: bool,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let Answers { json, batch } = args.answers;
    anyhow::ensure!(json || !batch || !args.explain, "--explain in a batch needs --json");
    let (notation, source) = args.input.open(batch)?;
    let (notation, solver) = (notation.for_review(), Solver::new(&args.effort.settings()));
    let mut wanted = Wanted { limits: args.effort.limits(args.time), explain: args.explain, json, batch };
    solver.check(notation.start().position())?;

    if batch {
        let threads = std::mem::replace(&mut wanted.limits.threads, 1);
        return batch::in_parallel(
            notation,
            source,
            &args.answers,
            solver,
            threads,
            out,
            move |solver, record, notation, _| {
                Ok((wanted.answer(solver, record, &notation, |_| interrupt::flow())?, Status::Answered))
            },
        );
    }

    let (record, notation) = match input::read_record(source, notation) {
        Ok(read) => read,
        Err(error) => return batch::refuse(&error, &args.answers, 1, out),
    };
    interrupt::defer()?;
    let mut progress = Progress::new();
    let answer = wanted.answer(&solver, &record, &notation, move |so_far| {
        let proven = || so_far.iter().filter(|reviewed| reviewed.verdict != Verdict::Unproven).count();
        progress.tick(|| format!("{} of {} moves proven; Ctrl-C shows them", proven(), so_far.len()))
    })?;
    out.line(&answer).map(|()| Status::Answered)
}

impl Wanted {
    fn answer<N: Explain + Json>(
        self,
        solver: &Solver<N::Position>,
        record: &Record<N::Position>,
        notation: &N,
        mut progress: impl FnMut(&[ReviewedMove<Move<N>>]) -> ControlFlow<()>,
    ) -> Result<String> {
        if !self.json && !self.explain {
            let moves = solver.review(record, &self.limits, progress)?;
            return Ok(if self.batch { story::story } else { review::text }(notation, record, &moves));
        }
        let Explained { moves, reasons } =
            reasons::review(notation, solver, record, self.limits, &mut |so_far, _| progress(so_far))?;
        let explanation = || reasons::text::of_review(notation, record, &moves, &reasons);
        if !self.json {
            return Ok(format!("{}\n\n{}", review::text(notation, record, &moves), explanation()));
        }
        let explanation = self.explain.then(|| plain(&explanation()));
        Ok(serde_json::to_string(&json::Review { explanation, ..json::Review::new(notation, &moves, &reasons) })?)
    }
}
