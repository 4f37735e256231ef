//! `GAME judge`.

use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use fourfold::Reader;
use fourfold_report::style::harmless;
use fourfold_report::tasks::{LONGEST_OUTPUT, Task};
use fourfold_report::words::count;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::Serialize;

use crate::child::{self, Child};
use crate::options::{GameOptions, seconds};
use crate::output::Out;
use crate::progress::Progress;
use crate::status::Status;
use crate::{interrupt, overwriting};

/// How long to look for a smaller input that fails.
const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// How long a program's output may take to arrive once the program is gone.
const DRAINING_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Args {
    /// The solution to run, which reads standard input and writes standard output
    #[arg(last = true, required_unless_present = "export")]
    program: Vec<OsString>,
    /// How many cases to make, besides the samples
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = RangedU64ValueParser::<usize>::new().range(0..=10_000))]
    cases: usize,
    /// Decides the cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The most time for each case, or 0 for no limit
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "2")]
    time: Duration,
    /// Write the cases to this folder, as .in and .ans files
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
}

struct Failure {
    /// `wrong answer`, `crash`, `timeout` or `too much output`.
    verdict: &'static str,
    reason: String,
    output: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Judged<'a> {
    Exported { exported: usize },
    Accepted { verdict: &'a str, passed: usize },
    Failed { verdict: &'a str, passed: usize, reason: &'a str, input: &'a str, output: &'a str, answer: &'a str },
}

pub fn run<G: GameOptions>(args: &Args, out: &Out) -> Result<Status> {
    let mut rng = Pcg64::seed_from_u64(args.seed);
    let sample = |text: &&str| G::Task::read(&G::Task::standard(), &mut Reader::new(text.as_bytes()));
    let mut cases = G::SAMPLES.iter().map(sample).collect::<Result<Vec<_>, _>>()?;
    cases.extend(G::Task::cases(args.cases, &mut rng));
    let name = |index: usize| {
        index
            .checked_sub(G::SAMPLES.len())
            .map_or(format!("sample-{}", index + 1), |index| format!("case-{:04}", index + 1))
    };
    let save = || {
        args.export.as_ref().map_or(Ok(()), |folder| {
            export(folder, cases.iter().enumerate().map(|(index, case)| (name(index), case)), &args.program)
        })
    };
    if let (Some(folder), true) = (&args.export, args.program.is_empty()) {
        save()?;
        let text = format!("Wrote {} to {}.", count(cases.len(), "case"), harmless(&folder.to_string_lossy(), 200));
        return if args.json { out.json(&Judged::Exported { exported: cases.len() }) } else { out.line(&text) }
            .map(|()| Status::Answered);
    }

    child::defer_termination()?;
    let (total, mut progress) = (cases.len(), Progress::new());
    for (index, case) in cases.iter().enumerate() {
        let _ = progress.tick(|| format!("{index} of {total} cases passed"));
        let failure = try_case(args, case)?;
        // A program that cannot be run has ended the command by now, with no file written over.
        if index == 0 {
            save()?;
        }
        if interrupt::requested() {
            return Ok(Status::Interrupted);
        }
        if let Some(failure) = failure {
            let (case, failure) = shrink(args, case.clone(), failure, &mut rng, &mut progress)?;
            drop(progress);
            return report(args, &name(index), index, &case, &failure, out).map(|()| Status::WrongAnswer);
        }
    }
    drop(progress);
    let text = format!(
        "Accepted: {} and {} passed.",
        count(G::SAMPLES.len(), "sample"),
        count(total - G::SAMPLES.len(), "seeded case")
    );
    if args.json { out.json(&Judged::Accepted { verdict: "accepted", passed: total }) } else { out.line(&text) }
        .map(|()| Status::Answered)
}

fn export<'a, T: Task + 'a>(
    folder: &Path,
    cases: impl Iterator<Item = (String, &'a T)>,
    program: &[OsString],
) -> Result<()> {
    let cannot_write = || format!("cannot write to {}", folder.display());
    std::fs::create_dir_all(folder).with_context(cannot_write)?;
    for (name, text) in
        cases.flat_map(|(name, case)| [(format!("{name}.in"), case.input()), (format!("{name}.ans"), case.answer())])
    {
        overwriting::refuse_inputs(&folder.join(&name), program)?;
        std::fs::write(folder.join(name), text).with_context(cannot_write)?;
    }
    Ok(())
}

fn try_case(args: &Args, case: &impl Task) -> Result<Option<Failure>> {
    let (mut child, mut stdin, stdout) = Child::spawn(&args.program)?;
    let deadline = Instant::now() + if args.time.is_zero() { Duration::from_secs(u32::MAX.into()) } else { args.time };
    // A case is far smaller than a pipe holds, and a program need not read it.
    let _ = stdin.write_all(case.input().as_bytes());
    drop(stdin);
    let ((sender, printed), flooded) = (std::sync::mpsc::channel(), Arc::new(AtomicBool::new(false)));
    let flood = Arc::clone(&flooded);
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let mut stdout = stdout.take(LONGEST_OUTPUT as u64 + 1);
        let _ = stdout.read_to_end(&mut bytes);
        flood.store(bytes.len() > LONGEST_OUTPUT, Relaxed);
        let _ = sender.send(bytes);
    });
    let status = child.wait(deadline, || flooded.load(Relaxed));
    let crash = match status {
        Some(status) if !status.success() => Some(child.obituary(status)),
        _ => {
            drop(child);
            None
        }
    };
    let output = printed.recv_timeout(DRAINING_TIME).unwrap_or_default();
    let (verdict, reason) = match (status, crash) {
        _ if flooded.load(Relaxed) => ("too much output", "it printed more than 1 MiB".to_owned()),
        (None, _) => ("timeout", format!("it was still running after {} s", args.time.as_secs_f64())),
        (_, Some(crash)) => ("crash", format!("it ended with {crash}")),
        _ => match case.flaw_in(&output) {
            Some(flaw) => ("wrong answer", flaw),
            None => return Ok(None),
        },
    };
    Ok(Some(Failure { verdict, reason, output: harmless(&String::from_utf8_lossy(&output).replace('\r', ""), 400) }))
}

/// Moves to a simpler case that fails the same way, for as long as there is one.
fn shrink<T: Task>(
    args: &Args,
    mut case: T,
    mut failure: Failure,
    rng: &mut Pcg64,
    progress: &mut Progress,
) -> Result<(T, Failure)> {
    let start = Instant::now();
    let mut untried = case.simpler(rng).into_iter();
    while let Some(simpler) = untried.next().filter(|_| start.elapsed() < SHRINKING_TIME) {
        if progress.tick(|| "looking for a smaller input that fails".to_owned()).is_break() {
            break;
        }
        if let Some(same) =
            try_case(args, &simpler)?.filter(|other| other.verdict == failure.verdict && !interrupt::requested())
        {
            untried = simpler.simpler(rng).into_iter();
            (case, failure) = (simpler, same);
        }
    }
    Ok((case, failure))
}

fn report(args: &Args, name: &str, passed: usize, case: &impl Task, failure: &Failure, out: &Out) -> Result<()> {
    let Failure { verdict, reason, output } = failure;
    let (input, answer) = (case.input(), case.answer());
    if args.json {
        return out.json(&Judged::Failed { verdict, passed, reason, input: &input, output, answer: &answer });
    }
    let output = if output.trim().is_empty() { "(nothing)" } else { output.trim_end() };
    out.line(&format!(
        "Failed on {name}: {verdict}.\n\nThe smallest input found that fails this way:\n{input}\nThe program printed:\n{output}\n\n\
         What is wrong: {reason}.\n\nA right answer:\n{answer}\n{}",
        case.explain()
    ))
}
