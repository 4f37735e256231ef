//! `GAME judge`.

mod export;
mod report;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::console::interrupt;
use crate::console::output::Out;
use crate::console::status::Status;
use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use fourfold::Reader;
use fourfold_report::style::sanitised;
use fourfold_report::words::count;
use fourfold_tasks::Task;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::Serialize;

use crate::console::progress::Progress;
use crate::options::{GameOptions, seconds};
use crate::{child, overwriting};
use trial::Failure;

/// How long to look for a smaller input that fails.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// The command that runs your solution, which must read standard input and write standard output
    #[arg(last = true, required_unless_present = "export")]
    program: Vec<OsString>,
    /// The number of test cases to generate, in addition to the samples
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = RangedU64ValueParser::<usize>::new().range(0..=10_000))]
    cases: usize,
    /// The random seed for generating the test cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    subtask: G::SubtaskArgs,
    /// The time limit per test case, or 0 for none
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "2")]
    time: Duration,
    /// If the solution fails, write the failing input to this file
    #[arg(long, value_name = "FILE", requires = "program")]
    save: Option<PathBuf>,
    /// Write the test cases to this folder, as .in (input) and .ans (answer) files
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

struct Case<T> {
    /// For example, `sample-1` or `case-0001`.
    name: String,
    task: T,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Judged<'a> {
    Exported { exported: usize },
    Accepted { verdict: &'a str, passed: usize },
    Failed { verdict: &'a str, passed: usize, reason: &'a str, input: &'a str, output: &'a str, answer: &'a str },
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    args.save.as_ref().map_or(Ok(()), |path| overwriting::refuse_inputs(path, &args.program))?;
    let mut rng = Pcg64::seed_from_u64(args.seed);
    let cases = make_cases(args, &mut rng)?;
    let total = cases.len();
    anyhow::ensure!(total > 0, "there are no test cases, because no sample fits the subtask: pass --cases 1 or more");
    let export = || args.export.as_ref().map_or(Ok(()), |folder| export::export(folder, &cases, &args.program));
    if let (Some(folder), true) = (&args.export, args.program.is_empty()) {
        export()?;
        let text = format!("Wrote {} to {}.", count(total, "case"), sanitised(&folder.to_string_lossy(), 200));
        return if args.json { out.json(&Judged::Exported { exported: total }) } else { out.line(&text) }
            .map(|()| Status::Answered);
    }

    child::defer_termination()?;
    let mut progress = Progress::new();
    for (passed, case) in cases.iter().enumerate() {
        let _ = progress.tick(|| format!("{passed} of {total} cases passed"));
        let failure = trial::run(&args.program, args.time, &case.task)?;
        // Export only after the first run, so that no file is overwritten if the program cannot be started.
        if passed == 0 {
            export()?;
        }
        if interrupt::requested() {
            return Ok(Status::Interrupted);
        }
        if let Some(failure) = failure {
            let (task, failure) = shrink(args, case.task.clone(), failure, &mut rng, &mut progress)?;
            drop(progress);
            return report_failure(args, &Case { name: case.name.clone(), task }, &failure, passed, out);
        }
    }
    drop(progress);
    let text =
        format!("Accepted: {} and {} passed.", count(total - args.cases, "sample"), count(args.cases, "seeded case"));
    if args.json { out.json(&Judged::Accepted { verdict: "accepted", passed: total }) } else { out.line(&text) }
        .map(|()| Status::Answered)
}

/// The samples that belong to the subtask, and then the seeded cases.
fn make_cases<G: GameOptions>(args: &Args<G>, rng: &mut Pcg64) -> Result<Vec<Case<G::Task>>> {
    let (subtask, mut cases) = (G::subtask(&args.subtask), Vec::new());
    for (text, number) in G::SAMPLES.iter().zip(1..) {
        let task = G::Task::read(&G::Task::standard(), &mut Reader::new(text.as_bytes()))?;
        if task.check_subtask(subtask).is_ok() {
            cases.push(Case { name: format!("sample-{number}"), task });
        }
    }
    let seeded = G::Task::cases(args.cases, subtask, rng).into_iter().zip(1..);
    cases.extend(seeded.map(|(task, number)| Case { name: format!("case-{number:04}"), task }));
    Ok(cases)
}

/// Shrinks a failing case: repeatedly replaces it with a simpler case of the subtask that gets the same verdict.
fn shrink<G: GameOptions>(
    args: &Args<G>,
    mut case: G::Task,
    mut failure: Failure,
    rng: &mut Pcg64,
    progress: &mut Progress,
) -> Result<(G::Task, Failure)> {
    let start = Instant::now();
    let mut untried = case.simpler(rng).into_iter();
    while let Some(simpler) = untried.find(|case| case.check_subtask(G::subtask(&args.subtask)).is_ok()) {
        if start.elapsed() > SHRINKING_TIME
            || progress.tick(|| "looking for a smaller input that fails".to_owned()).is_break()
        {
            break;
        }
        let other = trial::run(&args.program, args.time, &simpler)?;
        if let Some(same) = other.filter(|other| other.verdict == failure.verdict && !interrupt::requested()) {
            untried = simpler.simpler(rng).into_iter();
            (case, failure) = (simpler, same);
        }
    }
    Ok((case, failure))
}

fn report_failure<G: GameOptions>(
    args: &Args<G>,
    case: &Case<G::Task>,
    failure: &Failure,
    passed: usize,
    out: &Out,
) -> Result<Status> {
    let (input, answer) = (&case.task.input(), &case.task.answer());
    // The report is printed even if the input cannot be saved.
    let saving = args.save.as_ref().map_or(Ok(()), |path| {
        std::fs::write(path, input).with_context(|| format!("cannot save the input in {}", path.display()))
    });
    if args.json {
        let Failure { verdict, reason, output, .. } = failure;
        out.json(&Judged::Failed { verdict, passed, reason, input, output: &sanitised(output, 400), answer })?;
    } else {
        out.line(&report::describe(case, failure, args.save.as_deref().filter(|_| saving.is_ok())))?;
    }
    saving.map(|()| Status::WrongAnswer)
}
