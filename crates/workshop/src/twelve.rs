//! Scores every 7x6 position of twelve discs.
//!
//! The checkpoint has a signed byte for each rank. A run keeps what it holds, adds what is missing,
//! rewrites it atomically as it goes, and at the end writes the book from it.

use std::path::PathBuf;
use std::sync::atomic::{AtomicI8, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use fourfold::connect4::workshop::twelve::{self, DISCS, RANKS};
use fourfold::connect4::workshop::{book_key, book_position};
use fourfold::connect4::{Position, Size};
use fourfold::{Detail, Game, Query, Settings, Solver};

use crate::descendants::descendants;
use crate::files::write_atomically;
use crate::jobs::share;

const UNKNOWN: i8 = i8::MIN;
/// Somebody has a four already.
const OVER: i8 = i8::MAX;
/// A job is all that follows one position of this many discs.
const JOB_DISCS: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "target/twelve-discs.scores")]
    checkpoint: PathBuf,
    #[arg(long, default_value = "crates/fourfold/src/connect4/book/twelve.bin")]
    out: PathBuf,
    /// The table's size in MiB
    #[arg(long, default_value_t = 8192)]
    memory: usize,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

struct Scorer {
    solver: Solver<Position>,
    skylines: Vec<[u8; 4]>,
    scores: Vec<AtomicI8>,
}

pub fn run(args: &Args) -> Result<()> {
    let bytes = match std::fs::read(&args.checkpoint) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => vec![UNKNOWN as u8; RANKS],
        bytes => bytes?,
    };
    ensure!(bytes.len() == RANKS, "{} is not a file of these scores", args.checkpoint.display());
    let settings = Settings::default().with_memory_bytes(args.memory << 20).with_book(false);
    let scores = bytes.into_iter().map(|score| AtomicI8::new(score as i8)).collect();
    let scorer = Scorer { solver: Solver::new(&settings), skylines: twelve::skylines(), scores };
    let save = || {
        let bytes: Vec<u8> = scorer.scores.iter().map(|score| score.load(Relaxed) as u8).collect();
        let known = bytes.iter().filter(|&&score| score != UNKNOWN as u8).count();
        write_atomically(&args.checkpoint, &bytes).map(|()| format!("{known} of {} scores", bytes.len()))
    };

    let openings = descendants(&Position::new(Size::STANDARD), JOB_DISCS, book_key);
    share(args.threads, openings.len(), "openings", &save, |index| {
        descendants(&openings[index], DISCS as usize - JOB_DISCS, book_key).iter().try_for_each(|position| {
            scorer.score(twelve::rank(&scorer.skylines, book_key(position)).context("a game's position has no number")?)
        })
    })?;
    // What is left cannot come up in a game, but can be typed as a grid.
    share(args.threads, RANKS, "positions", &save, |rank| scorer.score(rank))?;
    eprintln!("{}", save()?);
    let scores =
        scorer.scores.iter().map(|score| Some(score.load(Relaxed)).filter(|&score| score != OVER).map(i32::from));
    write_atomically(&args.out, &twelve::encode(scores))
}

impl Scorer {
    fn score(&self, rank: usize) -> Result<()> {
        if self.scores[rank].load(Relaxed) != UNKNOWN {
            return Ok(());
        }
        let score =
            match book_position(twelve::key(&self.skylines, rank)).filter(|position| position.ending().is_none()) {
                None => OVER,
                Some(position) => {
                    let query = Query::default().with_detail(Detail::Score);
                    let analysis = self.solver.analyse(&position, &query)?;
                    analysis.bounds.score().context("a search without limits stopped")? as i8
                }
            };
        self.scores[rank].store(score, Relaxed);
        Ok(())
    }
}
