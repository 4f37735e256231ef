//! `GAME solve`.

use std::time::Duration;

use crate::console::output::{Out, note};
use crate::console::status::Status;
use crate::console::{batch, interrupt};
use anyhow::Result;
use fourfold::{Detail, Query, Solver};
use fourfold_report::answers::{self, AnswerOptions, Solved};
use fourfold_report::format::Format;

use crate::console::progress::Progress;
use crate::input;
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
    /// The time limit per position, or 0 for none [default: 10, or 0 with --batch]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[command(flatten)]
    effort: Effort,
}

fn status_of(solved: &Solved) -> Status {
    if solved.complete { Status::Answered } else { Status::Unproven }
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let Answers { json, batch } = args.answers;
    anyhow::ensure!(json || !batch || !args.line, "to use --line with --batch, also pass --json");
    anyhow::ensure!(json || !batch || !args.explain, "to use --explain with --batch, also pass --json");
    let (notation, source) = args.input.open(batch)?;
    let solver = Solver::new(&args.effort.settings());
    let detail = match (args.all, batch && !json) {
        (true, _) => Detail::EveryMove,
        (false, true) => Detail::Score,
        (false, false) => Detail::BestMove,
    };
    let query = Query::default().with_detail(detail).with_weak(args.weak).with_line(args.line);
    let limits = args.effort.limits(args.time.unwrap_or(if batch { Duration::ZERO } else { DEFAULT_TIME }));
    let mut wanted = AnswerOptions { limits, explain: args.explain, json, batch, keep_going: interrupt::flow };
    solver.check(notation.start().position())?;

    if batch {
        let threads = std::mem::replace(&mut wanted.limits.threads, 1);
        let jobs = input::jobs(notation, solver, move |solver, record, notation, typed| {
            let solved = answers::solve(&notation, solver, record, typed, query, wanted, &mut |_| interrupt::flow())?;
            let status = status_of(&solved);
            Ok((solved.text, status))
        });
        return batch::in_parallel(source, args.answers.form(), threads, out, jobs);
    }

    let (record, notation) = match input::read_record(source, notation) {
        Ok(read) => read,
        Err(error) => return batch::refuse(&error, args.answers.form(), 1, out),
    };
    interrupt::defer()?;
    let mut progress = Progress::new();
    let solved = answers::solve(&notation, &solver, &record, "", query, wanted, &mut move |so_far| {
        let (nodes, bounds) = (indicatif::HumanCount(so_far.nodes), so_far.bounds);
        progress.tick(|| format!("{nodes} nodes, score from {} to {}", bounds.lower(), bounds.upper()))
    })?;
    out.line(&solved.text)?;
    out.flush()?;
    if !solved.complete && !interrupt::requested() {
        note("the time ran out before the proof was complete; --time 0 sets no limit");
    }
    Ok(status_of(&solved))
}
