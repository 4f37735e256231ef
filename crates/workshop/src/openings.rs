//! Computes the opening book for Dots and Boxes.
//!
//! The file is its own checkpoint: a run keeps what it holds, adds what is missing, and rewrites
//! it atomically every half minute.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result};
use fourfold::boxes::workshop::{LONGEST_SIDE, book_key, decode_book, encode_book};
use fourfold::boxes::{Position, Size};
use fourfold::{Detail, Game, Query, Settings, Solver};

use crate::descendants::descendants;
use crate::files::{read_checkpoint, write_atomically};
use crate::jobs::share;
use crate::{child, lock};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "crates/fourfold/src/boxes/book/openings.bin")]
    out: PathBuf,
    /// The table's size in MiB
    #[arg(long, default_value_t = 8192)]
    memory: usize,
    #[arg(long, default_value_t = 2)]
    threads: usize,
    /// Every position with up to this many lines is in the book
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(..=6))]
    lines: u16,
}

struct Builder {
    solver: Solver<Position>,
    most_lines: usize,
    nets: Mutex<BTreeMap<u32, i32>>,
}

pub fn run(args: &Args) -> Result<()> {
    let settings = Settings::default().with_memory_bytes(args.memory << 20).with_book(false);
    let nets = Mutex::new(read_checkpoint(&args.out, decode_book)?);
    let builder = Builder { solver: Solver::new(&settings), most_lines: args.lines.into(), nets };
    let save = || {
        let nets = lock(&builder.nets);
        write_atomically(&args.out, &encode_book(&nets, args.lines))?;
        Ok(format!("{} entries", nets.len()))
    };

    for across in 1..=LONGEST_SIDE {
        for down in 1..=across {
            // The deepest positions need a search. The others then follow from them by minimax.
            let empty = Position::new(Size::boxes(across, down)?);
            let deepest = descendants(&empty, builder.most_lines, book_key);
            share(args.threads, deepest.len(), "positions", &save, |index| {
                builder.net(&deepest[index])?;
                Ok(())
            })?;

            let net = builder.net(&empty)?;
            let saved = save()?;
            println!("{across}x{down} boxes: {net:+}, {saved}");
        }
    }
    Ok(())
}

fn lead(position: &Position) -> i32 {
    position.boxes(position.to_move()) as i32 - position.boxes(!position.to_move()) as i32
}

impl Builder {
    /// What the mover nets from here on, which goes in the book.
    fn net(&self, position: &Position) -> Result<i32> {
        let key = book_key(position).context("the book has no key for a position")?;
        if let Some(&net) = lock(&self.nets).get(&key) {
            return Ok(net);
        }

        let has_children_in_book = position.lines().len() < self.most_lines && position.ending().is_none();
        let score =
            if has_children_in_book { self.score_by_minimax(position)? } else { self.score_by_search(position)? };
        let net = score - lead(position);
        lock(&self.nets).insert(key, net);
        Ok(net)
    }

    fn score_by_minimax(&self, position: &Position) -> Result<i32> {
        let mut best = i32::MIN;
        for line in position.moves() {
            let next = child(position, line);
            let score = lead(&next) + self.net(&next)?;
            best = best.max(if next.to_move() == position.to_move() { score } else { -score });
        }
        Ok(best)
    }

    fn score_by_search(&self, position: &Position) -> Result<i32> {
        let analysis = self.solver.analyse(position, &Query::default().with_detail(Detail::Score))?;
        analysis.bounds.score().context("a search without limits stopped")
    }
}
