//! Computes the opening book for 7x6.
//!
//! The file is its own checkpoint: a run keeps what it holds, adds what is missing, and rewrites
//! it atomically every half minute.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result};
use fourfold::connect4::workshop::{book_key, decode_book, encode_book};
use fourfold::connect4::{Column, Position, Size};
use fourfold::{Detail, Game, Query, Settings, Solver};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::descendants::descendants;
use crate::files::{read_checkpoint, write_atomically};
use crate::jobs::share;
use crate::{child, fallible, lock};

/// Every position with up to this many discs is in the book.
const FULL_DEPTH: usize = 8;
/// No position with more discs than this is.
const GREATEST_DEPTH: usize = 14;
/// A position beyond the full depth earns its place by taking this many nodes.
const COSTLY_NODES: u64 = 30_000;
/// This many entries fit in 3 MB.
const MOST_ENTRIES: usize = 374_000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "crates/fourfold/src/connect4/book/keyed.bin")]
    out: PathBuf,
    /// The table's size in MiB
    #[arg(long, default_value_t = 4096)]
    memory: usize,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// How many seeded games to look for costly positions in
    #[arg(long, default_value_t = 0)]
    games: usize,
    /// The seed of the first game
    #[arg(long, default_value_t = 1_000_000)]
    first_game: usize,
}

struct Builder<'a> {
    args: &'a Args,
    solver: Solver<Position>,
    scores: Mutex<BTreeMap<u64, i8>>,
}

pub fn run(args: &Args) -> Result<()> {
    let scores = read_checkpoint(&args.out, decode_book)?;
    let settings = Settings::default().with_memory_bytes(args.memory << 20).with_book(false);
    let builder = Builder { args, solver: Solver::new(&settings), scores: Mutex::new(scores) };
    let save = || builder.save();

    // The deepest positions need a search. The others then follow from them by minimax.
    let empty = Position::new(Size::STANDARD);
    let deepest = descendants(&empty, FULL_DEPTH, book_key);
    share(args.threads, deepest.len(), "positions", &save, |index| {
        builder.score(&deepest[index])?;
        Ok(())
    })?;
    builder.score(&empty)?;

    share(args.threads, args.games, "games", &save, |game| builder.play(args.first_game + game))?;
    save()?;
    Ok(())
}

fn discs(position: &Position) -> usize {
    Size::STANDARD.width() * Size::STANDARD.height() - position.empty_cells()
}

impl Builder<'_> {
    fn save(&self) -> Result<String> {
        let scores = lock(&self.scores);
        write_atomically(&self.args.out, &encode_book(&scores))?;
        Ok(format!("{} entries", scores.len()))
    }

    /// The exact score, which goes in the book if it belongs there.
    fn score(&self, position: &Position) -> Result<i32> {
        let key = book_key(position);
        if let Some(&score) = lock(&self.scores).get(&key) {
            return Ok(score.into());
        }

        let is_over = position.ending().is_some();
        if discs(position) < FULL_DEPTH && !is_over {
            let move_scores = self.move_scores(position)?;
            let best = move_scores.into_iter().map(|(_, score)| score).max().context("no move")?;
            lock(&self.scores).insert(key, best as i8);
            return Ok(best);
        }

        let analysis = self.solver.analyse(position, &Query::default().with_detail(Detail::Score))?;
        let score = analysis.bounds.score().context("a search without limits stopped")?;
        let mut scores = lock(&self.scores);
        let earns_a_place = analysis.nodes >= COSTLY_NODES && scores.len() < MOST_ENTRIES;
        if !is_over && (discs(position) <= FULL_DEPTH || earns_a_place) {
            scores.insert(key, score as i8);
        }
        Ok(score)
    }

    fn move_scores(&self, position: &Position) -> Result<Vec<(Column, i32)>> {
        let mut scores = Vec::new();
        for column in position.moves() {
            let reply = self.score(&child(position, column))?;
            scores.push((column, -reply));
        }
        Ok(scores)
    }

    /// Scores every move in the opening of one game, as a player's review of it would.
    fn play(&self, seed: usize) -> Result<()> {
        let mut rng = Pcg64::seed_from_u64(seed as u64);
        let mut position = Position::new(Size::STANDARD);
        while discs(&position) < GREATEST_DEPTH && position.ending().is_none() {
            let column = fallible::pick(&self.move_scores(&position)?, &mut rng);
            position = child(&position, column);
        }
        Ok(())
    }
}
