//! `GAME solve`.

use std::time::Duration;

use anyhow::Result;
use fourfold::{Analysis, Detail, Query, Solver};
use fourfold_report::format::Format;
use fourfold_report::json;
use fourfold_report::reasons::text::of_position;
use fourfold_report::reasons::{self, Oracle};
use fourfold_report::solve::{self, BatchLine};
use fourfold_report::style::plain;

use crate::options::{Answers, Effort, GameOptions, InputArgs, seconds};
use crate::output::{Out, note};
use crate::progress::Progress;
use crate::status::Status;
use crate::{batch, input, interrupt};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    input: InputArgs<G>,
    /// Score every legal move
    #[arg(short, long)]
    all: bool,
    /// Stop once win, draw or loss is proven
    #[arg(short, long)]
    weak: bool,
    /// Go on to find best play to the end of the game
    #[arg(long)]
    line: bool,
    /// Add the threats or chains on the board, and how the result comes about
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    answers: Answers,
    /// The most time for each position, or 0 for no limit [default: 10, and 0 in a batch]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    effort: Effort,
}

fn status_of<M>(analysis: &Analysis<M>) -> Status {
    if analysis.complete { Status::Answered } else { Status::Unproven }
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let Answers { json, batch } = args.answers;
    anyhow::ensure!(json || !batch || !args.line, "--line in a batch needs --json");
    anyhow::ensure!(json || !batch || !args.explain, "--explain in a batch needs --json");
    let (notation, source) = args.input.open(batch)?;
    let solver = Solver::new(&args.effort.settings());
    let detail = match (args.all, batch && !json) {
        (true, _) => Detail::EveryMove,
        (false, true) => Detail::Score,
        (false, false) => Detail::BestMove,
    };
    let (explain, mut whole) =
        (args.explain, args.effort.limits(args.time.unwrap_or(if batch { Duration::ZERO } else { DEFAULT_TIME })));
    let threads = if batch { std::mem::replace(&mut whole.threads, 1) } else { whole.threads };
    let limits = if explain { reasons::leaving_time(whole) } else { whole };
    let query = Query::default().with_detail(detail).with_weak(args.weak).with_line(args.line).with_limits(limits);
    solver.check(notation.start().position())?;

    if batch {
        return batch::in_parallel(
            notation,
            source,
            &args.answers,
            solver,
            threads,
            out,
            move |solver, record, notation, typed| {
                let position = record.position();
                let oracle = explain.then(|| Oracle::new(solver, whole, interrupt::flow));
                let analysis = solver.solve(position, &query, |_| interrupt::flow())?;
                let text = if json {
                    let input = Some(notation.write_input(record));
                    serde_json::to_string(&json::Analysis {
                        input,
                        explanation: oracle.map(|mut oracle| plain(&of_position(&notation, position, &mut oracle))),
                        ..json::Analysis::new(&notation, position, &query, &analysis)
                    })?
                } else {
                    G::Notation::batch_line(typed, position, &query, &analysis)
                };
                Ok((text, status_of(&analysis)))
            },
        );
    }

    let (record, notation) = match input::read_record(source, notation) {
        Ok(read) => read,
        Err(error) => return batch::refuse(&error, &args.answers, 1, out),
    };
    let position = record.position();
    interrupt::defer()?;
    let oracle = explain.then(|| Oracle::new(&solver, whole, interrupt::flow));
    let mut progress = Progress::new();
    let analysis = solver.solve(position, &query, |so_far| {
        let bounds = so_far.bounds;
        progress.tick(|| {
            format!(
                "{} nodes, score from {} to {}",
                indicatif::HumanCount(so_far.nodes),
                bounds.lower(),
                bounds.upper()
            )
        })
    })?;
    drop(progress);
    let explanation = oracle.map(|mut oracle| of_position(&notation, position, &mut oracle));
    if json {
        let explanation = explanation.as_deref().map(plain);
        out.json(&json::Analysis { explanation, ..json::Analysis::new(&notation, position, &query, &analysis) })
    } else {
        let explanation = explanation.map(|text| format!("\n\n{text}")).unwrap_or_default();
        out.line(&(solve::text(&notation, position, &analysis, args.weak) + &explanation))
    }?;
    out.flush()?;
    if !analysis.complete && !interrupt::requested() {
        note("the time ran out before the proof was complete; --time 0 sets no limit");
    }
    Ok(status_of(&analysis))
}
