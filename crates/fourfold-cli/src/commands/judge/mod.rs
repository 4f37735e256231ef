//! `GAME judge`.

mod export;
mod own_tests;
mod report;
mod trial;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fourfold::Reader;
use fourfold_render::english::count;
use fourfold_render::style::sanitised;
use fourfold_tasks::Task;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::Serialize;

use crate::console::interrupt;
use crate::console::output::Out;
use crate::console::progress::Progress;
use crate::console::status::Status;
use crate::options::{GameOptions, number_between, seconds};
use crate::{child, output_file, overwriting};
use trial::Failure;

/// How many characters of a solution's output the JSON report holds.
const LONGEST_OUTPUT_IN_JSON: usize = 400;
/// How long to look for a smaller input that fails.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// The command that runs your solution, which must read standard input and write standard output
    #[arg(last = true, required_unless_present = "export")]
    program: Vec<OsString>,
    /// The number of test cases to generate, in addition to the samples
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = number_between(0, 10_000))]
    cases: usize,
    /// The random seed for generating the test cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Run your own inputs, the .in files in this folder, instead of the samples and the generated cases
    #[arg(long, value_name = "FOLDER", requires = "program", conflicts_with_all = ["cases", "seed", "export"])]
    tests: Option<PathBuf>,
    #[command(flatten)]
    subtask: G::SubtaskArgs,
    /// The time limit per test case, or 0 for no limit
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

#[derive(Clone)]
struct Case<T> {
    /// For example, `sample-1` or `case-0001`.
    name: String,
    task: T,
}

/// Where the cases come from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Generated,
    Own,
}

impl<G: GameOptions> Args<G> {
    fn origin(&self) -> Origin {
        if self.tests.is_some() { Origin::Own } else { Origin::Generated }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Judged<'a> {
    Exported {
        exported: usize,
    },
    Accepted {
        verdict: &'a str,
        passed: usize,
    },
    Failed {
        verdict: &'a str,
        passed: usize,
        name: &'a str,
        reason: &'a str,
        input: &'a str,
        output: &'a str,
        answer: &'a str,
        stderr: &'a str,
    },
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let own_paths = args.tests.as_deref().map(own_tests::paths).transpose()?;
    if let Some(path) = &args.save {
        ensure!(
            !(args.json && output_file::is_stdout(path)),
            "--save - and --json cannot both print: the JSON has the input"
        );
        overwriting::refuse_inputs(path, &args.program)?;
        ensure!(
            !(path.is_file() && child::advice::is_source_file(path)),
            "--save would replace {} with the failing input: choose another file, such as fail.in",
            path.display()
        );
        overwriting::refuse_inputs(path, own_paths.iter().flatten())?;
    }
    let mut rng = Pcg64::seed_from_u64(args.seed);
    let cases = match &own_paths {
        Some(paths) => own_tests::read(paths, G::subtask(&args.subtask))?,
        None => make_cases(args, &mut rng)?,
    };
    let total = cases.len();
    ensure!(total > 0, "there are no test cases, because no sample fits the subtask: pass --cases 1 or more");

    child::defer_termination()?;
    if args.program.is_empty()
        && let Some(folder) = &args.export
    {
        if !export::export(folder, &cases, &args.program)? {
            return Ok(Status::Interrupted);
        }
        return report_export(args, folder, total, out);
    }

    let mut progress = Progress::new();
    for (passed, mut case) in cases.iter().cloned().enumerate() {
        let _ = progress.tick(|| format!("{passed} of {total} cases passed"));
        let failure = trial::run(&args.program, args.time, &case.task)?;
        // The export waits for the first run, so that no file is overwritten if the program cannot be started.
        if passed == 0
            && let Some(folder) = &args.export
        {
            export::export(folder, &cases, &args.program)?;
        }
        if interrupt::requested() {
            return Ok(Status::Interrupted);
        }
        if let Some(mut failure) = failure {
            if args.origin() == Origin::Generated {
                shrink(args, &mut case.task, &mut failure, &mut rng, &mut progress)?;
            }
            drop(progress);
            return report_failure(args, &case, &failure, passed, out);
        }
    }
    drop(progress);
    report_acceptance(args, total, out)
}

/// The samples that belong to the subtask, and then the seeded cases.
fn make_cases<G: GameOptions>(args: &Args<G>, rng: &mut Pcg64) -> Result<Vec<Case<G::Task>>> {
    let subtask = G::subtask(&args.subtask);
    let mut cases = Vec::new();
    for (number, text) in (1..).zip(G::SAMPLES) {
        let task = G::Task::read(&G::Task::standard(), &mut Reader::new(text.as_bytes()))?;
        if task.check_subtask(subtask).is_ok() {
            cases.push(Case { name: format!("sample-{number}"), task });
        }
    }
    for (number, task) in (1..).zip(G::Task::cases(args.cases, subtask, rng)) {
        cases.push(Case { name: format!("case-{number:04}"), task });
    }
    Ok(cases)
}

/// Repeatedly replaces a failing case with a simpler case of the subtask that gets the same verdict.
fn shrink<G: GameOptions>(
    args: &Args<G>,
    case: &mut G::Task,
    failure: &mut Failure,
    rng: &mut Pcg64,
    progress: &mut Progress,
) -> Result<()> {
    let start = Instant::now();
    let subtask = G::subtask(&args.subtask);
    let mut untried = case.simpler(rng).into_iter();
    while let Some(simpler) = untried.find(|case| case.check_subtask(subtask).is_ok()) {
        if start.elapsed() > SHRINKING_TIME
            || progress.tick(|| "looking for a smaller input that fails".to_owned()).is_break()
        {
            break;
        }
        let Some(other) = trial::run(&args.program, args.time, &simpler)? else { continue };
        if other.verdict == failure.verdict && !interrupt::requested() {
            untried = simpler.simpler(rng).into_iter();
            *case = simpler;
            *failure = other;
        }
    }
    Ok(())
}

fn report_export<G: GameOptions>(args: &Args<G>, folder: &Path, total: usize, out: &Out) -> Result<Status> {
    if args.json {
        out.json(&Judged::Exported { exported: total })?;
    } else {
        out.line(&format!("Wrote {} to {}.", count(total, "case"), report::printable(folder)))?;
    }
    Ok(Status::Answered)
}

fn report_acceptance<G: GameOptions>(args: &Args<G>, total: usize, out: &Out) -> Result<Status> {
    if args.json {
        out.json(&Judged::Accepted { verdict: "accepted", passed: total })?;
    } else if let Some(folder) = &args.tests {
        out.line(&format!("Accepted: {} in {} passed.", count(total, "test"), report::printable(folder)))?;
    } else {
        let samples = count(total - args.cases, "sample");
        out.line(&format!("Accepted: {samples} and {} passed.", count(args.cases, "seeded case")))?;
    }
    Ok(Status::Answered)
}

fn report_failure<G: GameOptions>(
    args: &Args<G>,
    case: &Case<G::Task>,
    failure: &Failure,
    passed: usize,
    out: &Out,
) -> Result<Status> {
    let input = case.task.input();
    let saving = match &args.save {
        Some(path) => output_file::write(path, &input, out).context("cannot save the input"),
        None => Ok(()),
    };

    if args.json {
        out.json(&Judged::Failed {
            verdict: failure.verdict.name(),
            passed,
            name: &case.name,
            reason: &failure.reason,
            input: &input,
            output: &sanitised(&failure.output, LONGEST_OUTPUT_IN_JSON),
            answer: &case.task.answer(),
            stderr: &failure.stderr,
        })?;
    } else {
        let advice = match &args.save {
            Some(path) if saving.is_ok() && !output_file::is_stdout(path) => {
                format!("The input is saved in {}.", report::printable(path))
            }
            None if args.origin() == Origin::Generated => {
                "To save the input in a file, run again with `--save FILE` before the `--`.".to_owned()
            }
            _ => String::new(),
        };
        out.line(&report::describe(case, args.origin(), failure, &advice))?;
    }

    // The report is printed even if the input cannot be saved.
    saving?;
    Ok(Status::WrongAnswer)
}
