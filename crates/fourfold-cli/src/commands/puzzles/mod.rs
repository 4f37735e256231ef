//! `GAME puzzles`.

mod sheet;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use fourfold::Solver;
use fourfold_coach::{Coach, PuzzleQuery};
use fourfold_render::GameNotation;
use fourfold_render::english::count;

use crate::console::interrupt;
use crate::console::output::{Out, note};
use crate::console::status::Status;
use crate::options::{GameOptions, Seed, number_between};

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
    /// Write a sheet to print, with the answers on their own page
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

    let solver = Solver::default();
    let coach = Coach::new(&solver).with_notation(notation);
    let found = coach.puzzles_with_progress(notation.start().position(), &query, |_| interrupt::flow())?;
    ensure!(!found.is_empty(), "no such puzzle was found: try another theme, difficulty or size");
    if found.len() < args.count {
        note(&format!("only {} of this kind could be found", count(found.len(), "puzzle")));
    }

    if let Some(path) = &args.html {
        let sheet = sheet::html(&found, seed);
        std::fs::write(path, sheet).with_context(|| format!("cannot write {}", path.display()))?;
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
