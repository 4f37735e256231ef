//! `GAME solve`.

mod batch_line;

use std::time::Duration;

use anyhow::{Result, ensure};
pub use batch_line::BatchLine;
use fourfold::{Analysis, Detail, Query, Solver};
use fourfold_coach::{Coach, Depth, Solution};
use fourfold_render::GameNotation;
use fourfold_render::json::to_json;
use indicatif::HumanCount;
use serde::Serialize;

use crate::console::batch::{Answer, Batch};
use crate::console::interrupt;
use crate::console::output::{Out, note};
use crate::console::progress::Progress;
use crate::console::status::Status;
use crate::input::{self, Source};
use crate::options::{Answers, Effort, GameOptions, InputArgs, seconds};

const DEFAULT_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    input: InputArgs<G>,
    /// Print the score of every legal move
    #[arg(short, long)]
    all: bool,
    /// Find only whether the position is a win, draw or loss, which is faster than the exact score
    #[arg(short, long)]
    weak: bool,
    /// Also print a sequence of best moves to the end of the game (the principal variation)
    #[arg(long)]
    line: bool,
    /// Also explain the result, and list the threats or chains on the board
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    answers: Answers,
    /// The time limit per position, or 0 for no limit [default: 10, or 0 with --batch]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    effort: Effort,
}

impl<G: GameOptions> Args<G> {
    fn query(&self) -> Query {
        let detail = if self.all {
            Detail::EveryMove
        } else if self.answers.are_brief() {
            Detail::Score
        } else {
            Detail::BestMove
        };
        let default_time = if self.answers.batch { Duration::ZERO } else { DEFAULT_TIME };
        let limits = self.effort.limits(self.time.unwrap_or(default_time));
        Query::default().with_detail(detail).with_weak(self.weak).with_line(self.line).with_limits(limits)
    }

    fn depth(&self) -> Depth {
        if self.explain { Depth::Explanation } else { Depth::Scores }
    }
}

/// One answer of a batch in JSON.
#[derive(Serialize)]
#[serde(bound = "")]
struct BatchJson<'a, G: GameOptions> {
    /// The position, as text that can be read back without any option.
    input: String,
    #[serde(flatten)]
    solution: &'a Solution<G>,
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    if args.answers.are_brief() {
        ensure!(!args.line, "to use --line with --batch, also pass --json");
        ensure!(!args.explain, "to use --explain with --batch, also pass --json");
    }
    let source = args.answers.open(&args.input)?;
    let notation = args.input.notation();
    let solver = Solver::new(&args.effort.settings());
    solver.check(notation.start().position())?;

    let form = args.answers.form();
    if form.batch {
        let batch = Batch { notation, solver, threads: args.effort.threads(), form };
        return solve_batch(args, batch, source, out);
    }

    let (record, notation) = match input::read_record::<G>(source, notation) {
        Ok(read) => read,
        Err(error) => return form.refuse(&error, out),
    };
    interrupt::defer()?;
    let coach = Coach::new(&solver).with_notation(notation).with_depth(args.depth());
    let mut progress = Progress::new();
    let solution =
        coach.solve_with_progress(record.position(), &args.query(), |so_far| progress.tick(|| describe(so_far)))?;
    drop(progress);

    if form.json {
        out.json(&solution)?;
    } else {
        out.line(solution.report().ansi())?;
        if let Some(explanation) = &solution.explanation {
            out.line(&format!("\n{}", explanation.report().ansi()))?;
        }
    }
    out.flush()?;
    if !solution.analysis.complete && !interrupt::requested() {
        note("the time ran out before the proof was complete; --time 0 sets no limit");
    }
    Ok(status_of(&solution))
}

fn solve_batch<G: GameOptions>(args: &Args<G>, batch: Batch<G>, source: Source, out: &Out) -> Result<Status> {
    // Each thread works on a position of its own.
    let mut query = args.query();
    query.limits.threads = 1;
    let depth = args.depth();
    let as_json = args.answers.json;

    batch.run(source, out, move |solver, item| {
        let coach = Coach::new(solver).with_notation(item.notation).with_depth(depth);
        let solution = coach.solve_with_progress(item.record.position(), &query, |_| interrupt::flow())?;
        let line = if as_json {
            to_json(&BatchJson { input: item.notation.write_input(&item.record), solution: &solution })
        } else {
            G::batch_line(&item.first_line, &item.notation, &solution)
        };
        Ok(Answer { line, status: status_of(&solution) })
    })
}

fn status_of<G: GameOptions>(solution: &Solution<G>) -> Status {
    if solution.analysis.complete { Status::Answered } else { Status::Unproven }
}

fn describe<M>(so_far: &Analysis<M>) -> String {
    format!("{} nodes, score from {} to {}", HumanCount(so_far.nodes), so_far.bounds.lower(), so_far.bounds.upper())
}
