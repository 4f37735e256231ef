//! `GAME solve`.

use std::time::Duration;

use anyhow::{Result, ensure};
use fourfold::{Analysis, Detail, Query, Solver};
use fourfold_render::answers::{self, AnswerOptions, Solved};
use fourfold_render::format::Format;
use indicatif::HumanCount;

use crate::console::batch::{Answer, Batch, Item};
use crate::console::interrupt;
use crate::console::output::{Out, note};
use crate::console::progress::Progress;
use crate::console::status::Status;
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

impl<G: GameOptions> Args<G> {
    fn query(&self) -> Query {
        let detail = if self.all {
            Detail::EveryMove
        } else if self.answers.are_brief() {
            Detail::Score
        } else {
            Detail::BestMove
        };
        Query::default().with_detail(detail).with_weak(self.weak).with_line(self.line)
    }

    fn answer_options(&self) -> AnswerOptions {
        let default_time = if self.answers.batch { Duration::ZERO } else { DEFAULT_TIME };
        AnswerOptions {
            limits: self.effort.limits(self.time.unwrap_or(default_time)),
            explain: self.explain,
            json: self.answers.json,
            batch: self.answers.batch,
            keep_going: interrupt::flow,
        }
    }
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    if args.answers.are_brief() {
        ensure!(!args.line, "to use --line with --batch, also pass --json");
        ensure!(!args.explain, "to use --explain with --batch, also pass --json");
    }
    let source = args.answers.open(&args.input)?;
    let notation = args.input.board.notation();
    let solver = Solver::new(&args.effort.settings());
    solver.check(notation.start().position())?;

    let form = args.answers.form();
    let query = args.query();
    let mut options = args.answer_options();

    if form.batch {
        // Each thread works on a position of its own.
        let batch = Batch { notation, solver, threads: options.limits.threads, form };
        options.limits.threads = 1;
        return batch.run(source, out, move |solver, Item { record, notation, first_line }| {
            let solved =
                answers::solve(notation, solver, record, first_line, query, options, &mut |_| interrupt::flow())?;
            Ok(Answer { status: status_of(&solved), line: solved.text })
        });
    }

    let (record, notation) = match input::read_record(source, notation) {
        Ok(read) => read,
        Err(error) => return form.refuse(&error, out),
    };
    interrupt::defer()?;
    let mut progress = Progress::new();
    let solved = answers::solve(&notation, &solver, &record, "", query, options, &mut |so_far| {
        progress.tick(|| describe(so_far))
    })?;
    drop(progress);

    out.line(&solved.text)?;
    out.flush()?;
    if !solved.complete && !interrupt::requested() {
        note("the time ran out before the proof was complete; --time 0 sets no limit");
    }
    Ok(status_of(&solved))
}

fn status_of(solved: &Solved) -> Status {
    if solved.complete { Status::Answered } else { Status::Unproven }
}

fn describe<M>(so_far: &Analysis<M>) -> String {
    format!("{} nodes, score from {} to {}", HumanCount(so_far.nodes), so_far.bounds.lower(), so_far.bounds.upper())
}
