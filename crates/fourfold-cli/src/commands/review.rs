//! `GAME review`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fourfold::{Solver, Verdict};
use fourfold_coach::{Coach, Depth, Review};
use fourfold_render::GameNotation;
use fourfold_render::english::count;

use crate::console::batch::{Answer, Batch};
use crate::console::interrupt;
use crate::console::output::{Out, note};
use crate::console::progress::Progress;
use crate::console::status::Status;
use crate::options::{Answers, Effort, GameOptions, InputArgs, seconds};
use crate::{input, output_file};

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    #[command(flatten)]
    input: InputArgs<G>,
    /// Also explain each mistake, and show it on a board
    #[arg(long)]
    explain: bool,
    /// Write the picture of each mistake's reason to FOLDER, as move-04.svg and so on
    #[arg(long, value_name = "FOLDER", conflicts_with = "batch")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    answers: Answers,
    /// The time limit for reviewing a whole game, or 0 for no limit
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    time: Duration,
    #[command(flatten)]
    effort: Effort,
}

impl<G: GameOptions> Args<G> {
    fn depth(&self) -> Depth {
        if self.explain || self.svg.is_some() {
            Depth::Explanation
        } else if self.answers.json {
            Depth::Reasons
        } else {
            Depth::Scores
        }
    }
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    ensure!(!(args.explain && args.answers.are_brief()), "to use --explain with --batch, also pass --json");
    let source = args.answers.open(&args.input)?;
    let notation = args.input.notation().for_review();
    let solver = Solver::new(&args.effort.settings());
    solver.check(notation.start().position())?;

    let form = args.answers.form();
    let depth = args.depth();
    let limits = args.effort.limits(args.time);
    if form.batch {
        // Each thread works on a game of its own.
        let batch = Batch { notation, solver, threads: limits.threads, form };
        return batch.run(source, out, move |solver, item| {
            let coach = Coach::new(solver).with_notation(item.notation).with_depth(depth);
            let review = coach.review_with_progress(&item.record, &limits.with_threads(1), |_| interrupt::flow())?;
            let line = if form.json { review.to_json() } else { review.story() };
            Ok(Answer { line, status: Status::Answered })
        });
    }

    let (record, notation) = match input::read_record::<G>(source, notation) {
        Ok(read) => read,
        Err(error) => return form.refuse(&error, out),
    };
    if let Some(folder) = &args.svg {
        prepare_folder(folder)?;
    }
    interrupt::defer()?;
    let coach = Coach::new(&solver).with_notation(notation).with_depth(depth);
    let mut progress = Progress::new();
    let review = coach.review_with_progress(&record, &limits, |so_far| progress.tick(|| describe(so_far)))?;
    drop(progress);

    if form.json {
        out.json(&review)?;
    } else {
        out.line(review.report().ansi())?;
        if args.explain {
            out.line(&format!("\n{}", review.explanation().ansi()))?;
        }
    }
    if let Some(folder) = &args.svg {
        out.flush()?;
        write_pictures(&review, folder, out)?;
    }
    Ok(Status::Answered)
}

fn describe<G: GameOptions>(so_far: &Review<G>) -> String {
    let rated = so_far.moves.iter().filter(|annotated| annotated.rating.verdict != Verdict::Unproven).count();
    format!("{rated} of {} moves rated; press Ctrl-C to stop and see them", so_far.moves.len())
}

/// Makes the folder for the pictures. Another game's pictures would be mistaken for this one's, so it refuses those.
fn prepare_folder(folder: &Path) -> Result<()> {
    let cannot_write = || format!("cannot write to the folder {}", folder.display());
    let is_one_picture =
        output_file::is_stdout(folder) || folder.extension().is_some_and(|extension| extension == "svg");
    ensure!(!is_one_picture, "a review has several pictures, so --svg needs the name of a folder");
    output_file::make_folder(folder)?;
    for entry in folder.read_dir().with_context(cannot_write)? {
        let name = entry.with_context(cannot_write)?.file_name();
        let name = name.to_string_lossy();
        ensure!(
            !(name.starts_with("move-") && name.ends_with(".svg")),
            "{} already has a review's pictures, such as {name}: remove them, or choose another folder",
            folder.display()
        );
    }
    Ok(())
}

fn write_pictures<G: GameOptions>(review: &Review<G>, folder: &Path, out: &Out) -> Result<()> {
    // The names sort in the order of the moves.
    let digits = review.moves.len().to_string().len().max(2);
    let mut written = 0;
    for annotated in &review.moves {
        let Some(reason) = &annotated.reason else { continue };
        let path = folder.join(format!("move-{:0digits$}.svg", annotated.number));
        output_file::write(&path, &reason.svg(), out)?;
        written += 1;
    }
    note(&format!("wrote {} to {}", count(written, "picture"), folder.display()));
    Ok(())
}
