//! Scores every 7x6 position of twelve discs.
//!
//! The checkpoint has a signed byte for each rank. A run keeps what it holds, adds what is missing,
//! rewrites it atomically as it goes, and at the end writes the book from it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI8, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use fourfold::connect4::workshop::twelve::{self, DISCS, RANKS};
use fourfold::connect4::workshop::{book_key, book_position};
use fourfold::connect4::{Position, Size};
use fourfold::{Detail, Game, Query, Settings, Solver};

use crate::descendants::descendants;
use crate::files::write_atomically;
use crate::jobs::share;

/// The position has not been scored yet.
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
    let scores = read_scores(&args.checkpoint)?;
    let settings = Settings::default().with_memory_bytes(args.memory << 20).with_book(false);
    let scorer = Scorer { solver: Solver::new(&settings), skylines: twelve::skylines(), scores };
    let save = || scorer.save(&args.checkpoint);

    let openings = descendants(&Position::new(Size::STANDARD), JOB_DISCS, book_key);
    share(args.threads, openings.len(), "openings", &save, |index| scorer.score_descendants(&openings[index]))?;
    // What is left cannot come up in a game, but can be typed as a grid.
    share(args.threads, RANKS, "positions", &save, |rank| scorer.score(rank))?;
    let saved = save()?;
    eprintln!("{saved}");

    let entry = |score: i8| if score == OVER { None } else { Some(i32::from(score)) };
    write_atomically(&args.out, &twelve::encode(scorer.scores().map(entry)))
}

/// The scores that an earlier run saved. They are all unknown if there was none.
fn read_scores(checkpoint: &Path) -> Result<Vec<AtomicI8>> {
    let bytes = match std::fs::read(checkpoint) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => vec![UNKNOWN as u8; RANKS],
        Err(error) => return Err(error.into()),
    };
    ensure!(bytes.len() == RANKS, "{} is not a file of these scores", checkpoint.display());
    Ok(bytes.into_iter().map(|score| AtomicI8::new(score as i8)).collect())
}

impl Scorer {
    fn scores(&self) -> impl Iterator<Item = i8> {
        self.scores.iter().map(|score| score.load(Relaxed))
    }

    fn save(&self, checkpoint: &Path) -> Result<String> {
        let bytes: Vec<u8> = self.scores().map(|score| score as u8).collect();
        write_atomically(checkpoint, &bytes)?;
        let known = bytes.iter().filter(|&&score| score != UNKNOWN as u8).count();
        Ok(format!("{known} of {} scores", bytes.len()))
    }

    /// Scores every position of twelve discs that follows `opening`.
    fn score_descendants(&self, opening: &Position) -> Result<()> {
        for position in descendants(opening, DISCS as usize - JOB_DISCS, book_key) {
            let rank = twelve::rank(&self.skylines, book_key(&position)).context("a game's position has no number")?;
            self.score(rank)?;
        }
        Ok(())
    }

    fn score(&self, rank: usize) -> Result<()> {
        if self.scores[rank].load(Relaxed) != UNKNOWN {
            return Ok(());
        }
        let score = match book_position(twelve::key(&self.skylines, rank)) {
            Some(position) if position.ending().is_none() => {
                let analysis = self.solver.analyse(&position, &Query::default().with_detail(Detail::Score))?;
                analysis.bounds.score().context("a search without limits stopped")? as i8
            }
            _ => OVER,
        };
        self.scores[rank].store(score, Relaxed);
        Ok(())
    }
}
