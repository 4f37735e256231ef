//! Seeded games and positions for the benchmarks, printed as batches.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use fourfold::connect4::workshop::{BUILT_IN_BOOK, book_position, decode_book};
use fourfold::{Detail, Game, Level, Limits, Query, Record, Solver, boxes, connect4};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::fallible;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    kind: Kind,
    #[arg(long, default_value_t = 20, global = true)]
    count: usize,
    #[arg(long, default_value_t = 1, global = true)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Kind {
    /// Whole Connect Four games between good but fallible players
    Connect4,
    /// Connect Four positions after so many random moves
    Connect4Random { discs: usize },
    /// Connect Four positions on any board, after random moves that neither win nor allow a win at once
    Connect4Quiet { size: connect4::Size, discs: usize },
    /// Entries of the opening book, as rows from the top and a score
    Book,
    /// Dots and Boxes games between players who take every box and avoid third sides
    Boxes {
        /// Boxes along each side
        side: usize,
        /// Stop with this many lines undrawn
        #[arg(long, default_value_t = 0)]
        undrawn: usize,
        /// Stop once no safe line is left
        #[arg(long)]
        until_unsafe: bool,
    },
}

pub fn run(args: &Args) -> Result<()> {
    let mut rng = Pcg64::seed_from_u64(args.seed);
    let (solver, boxes_solver) = (Solver::default(), Solver::default());
    let notation = connect4::Notation::new(connect4::Size::STANDARD);
    let book = LazyCell::new(|| decode_book(BUILT_IN_BOOK));
    for _ in 0..args.count {
        let text = match args.kind {
            Kind::Connect4 => notation.write(&fallible_game(&solver, &mut rng)?),
            Kind::Connect4Random { discs } => notation.write(&random_position(discs, &mut rng)?),
            Kind::Connect4Quiet { size, discs } => {
                connect4::Notation::new(size).write(&quiet_game(size, discs, &mut rng)?)
            }
            Kind::Book => {
                let book = book.as_ref().context("the book is damaged")?;
                let (&key, score) = book.iter().nth(rng.random_range(0..book.len())).context("the book is empty")?;
                let rows = book_position(key).context("a key is no position")?.grid().to_string();
                format!("{} {score}", rows.replace('\n', "/"))
            }
            Kind::Boxes { side, undrawn, until_unsafe } => {
                boxes::Notation::default().write(&sensible_game(&boxes_solver, side, undrawn, until_unsafe, &mut rng)?)
            }
        };
        println!("{text}");
    }
    Ok(())
}

fn fallible_game(solver: &Solver<connect4::Position>, rng: &mut Pcg64) -> Result<Record<connect4::Position>> {
    let mut record = Record::new(connect4::Position::new(connect4::Size::STANDARD));
    let query = Query::default().with_detail(Detail::EveryMove);
    while record.position().ending().is_none() {
        let analysis = solver.analyse(record.position(), &query)?;
        let scores: Vec<_> = analysis.moves.iter().map(|&(column, bounds)| (column, bounds.lower())).collect();
        record.play(fallible::pick(&scores, rng))?;
    }
    Ok(record)
}

fn random_position(discs: usize, rng: &mut Pcg64) -> Result<Record<connect4::Position>> {
    anyhow::ensure!(discs <= 36, "random games seldom last {discs} moves");
    loop {
        let mut record = Record::new(connect4::Position::new(connect4::Size::STANDARD));
        while let Some(column) = record.position().moves().into_iter().choose(rng) {
            if record.moves().len() == discs {
                return Ok(record);
            }
            record.play(column)?;
        }
    }
}

/// A game of random moves, none of which wins or lets the other player win at once.
pub fn quiet_game(size: connect4::Size, discs: usize, rng: &mut Pcg64) -> Result<Record<connect4::Position>> {
    let unfinished = |position: &connect4::Position, column| {
        let mut next = position.clone();
        next.play(column).is_ok_and(|_| next.ending().is_none()).then_some(next)
    };
    anyhow::ensure!(3 * discs <= 2 * size.width() * size.height(), "quiet games seldom last {discs} moves");
    let mut record = Record::new(connect4::Position::new(size));
    while record.moves().len() < discs {
        let is_quiet = |&column: &connect4::Column| {
            unfinished(record.position(), column)
                .is_some_and(|next| next.moves().into_iter().all(|reply| unfinished(&next, reply).is_some()))
        };
        match record.position().moves().into_iter().filter(is_quiet).choose(rng) {
            Some(column) => drop(record.play(column)?),
            None => record = Record::new(connect4::Position::new(size)),
        }
    }
    Ok(record)
}

fn sensible_game(
    solver: &Solver<boxes::Position>,
    side: usize,
    undrawn: usize,
    until_unsafe: bool,
    rng: &mut Pcg64,
) -> Result<Record<boxes::Position>> {
    let size = boxes::Size::boxes(side, side)?;
    let mut record = Record::new(boxes::Position::new(size));
    while record.moves().len() + undrawn < size.lines() {
        let line = solver
            .choose(record.position(), Level::Casual, rng.random(), &Limits::default(), |_| ControlFlow::Continue(()))?
            .get();
        if until_unsafe && crate::greedy::boxes_given(record.position(), line) > 0 {
            break;
        }
        record.play(line)?;
    }
    Ok(record)
}
