//! `GAME puzzles`.

mod sheet;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use fourfold::Solver;
use fourfold_coach::{Coach, PuzzleQuery};
use fourfold_render::GameNotation;
use fourfold_render::english::count;

use crate::console::interrupt;
use crate::console::output::{Out, note};
use crate::console::progress::Progress;
use crate::console::status::Status;
use crate::options::{GameOptions, Seed, number_between};
use crate::output_file::{self, OutputFile};

#[derive(clap::Args)]
pub struct Args<G: GameOptions> {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = number_between(1, 1000))]
    count: usize,
    #[command(flatten)]
    seed: Seed,
    /// Make only puzzles with this theme
    #[arg(long, value_name = "NAME", value_parser = themes::<G>())]
    theme: Option<String>,
    /// Make only puzzles of this difficulty, from 1 to 5
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    difficulty: Option<u8>,
    /// Print each puzzle as one line of JSON
    #[arg(long)]
    json: bool,
    /// Write a sheet to print, with the answers on their own page; if FILE is -, print it
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    board: G::EmptyBoardArgs,
}

fn themes<G: GameOptions>() -> PossibleValuesParser {
    PossibleValuesParser::new(G::THEMES.iter().map(|theme| theme.name()))
}

pub fn run<G: GameOptions>(args: &Args<G>, out: &Out) -> Result<Status> {
    let notation = G::empty_board_notation(&args.board);
    let seed = args.seed.get();
    let mut query = PuzzleQuery::new(args.count, seed);
    query.theme = G::THEMES.iter().copied().find(|theme| Some(theme.name()) == args.theme.as_deref());
    query.difficulty = args.difficulty;

    let prints_sheet = args.html.as_deref().is_some_and(output_file::is_stdout);
    ensure!(!(prints_sheet && args.json), "--html - and --json cannot both print: give --html the name of a file");
    let mut sheet_file = args.html.as_deref().map(OutputFile::open).transpose()?;

    interrupt::defer()?;
    let solver = Solver::default();
    let coach = Coach::new(&solver).with_notation(notation);
    let mut progress = Progress::new();
    let found = coach.puzzles_with_progress(notation.start().position(), &query, |so_far| {
        progress.tick(|| format!("{} of {} puzzles found; press Ctrl-C to stop and see them", so_far.len(), args.count))
    })?;
    drop(progress);
    if interrupt::requested() {
        note(&format!("stopped after {}", count(found.len(), "puzzle")));
        if found.is_empty() {
            return Ok(Status::Interrupted);
        }
    } else if found.len() < args.count {
        ensure!(!found.is_empty(), "no such puzzle was found: try another theme, difficulty or size");
        note(&format!("only {} of this kind could be found", count(found.len(), "puzzle")));
    }

    if let Some(file) = &mut sheet_file {
        file.add(&sheet::html(&found, seed), out)?;
    }
    if let Some(path) = args.html.as_ref().filter(|_| !prints_sheet) {
        note(&format!("wrote {} to {}", count(found.len(), "puzzle"), path.display()));
    }
    if args.json {
        for puzzle in &found {
            out.json(puzzle)?;
        }
    } else if args.html.is_none() {
        out.line(&format!("{}\n\nTo make these again, pass --seed {seed}.", sheet::text(&found)))?;
    }
    Ok(Status::Answered)
}
