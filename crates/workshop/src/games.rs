//! Seeded games and positions for the benchmarks, printed as batches.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use fourfold::connect4::workshop::{BUILT_IN_BOOK, book_position, decode_book};
use fourfold::{Detail, Game, Level, Limits, Query, Record, Solver, boxes, connect4};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{child, fallible, greedy};

/// Random games seldom last longer than this, so it would take too long to find one that does.
const MOST_RANDOM_DISCS: usize = 36;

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
    Boxes(BoxesGame),
}

#[derive(Clone, Copy, clap::Args)]
struct BoxesGame {
    /// Boxes along each side
    side: usize,
    /// Stop with this many lines undrawn
    #[arg(long, default_value_t = 0)]
    undrawn: usize,
    /// Stop once no safe line is left
    #[arg(long)]
    until_unsafe: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut rng = Pcg64::seed_from_u64(args.seed);
    let connect4_solver = Solver::default();
    let boxes_solver = Solver::default();
    let notation = connect4::Notation::new(connect4::Size::STANDARD);
    let book = LazyCell::new(|| decode_book(BUILT_IN_BOOK));
    for _ in 0..args.count {
        let text = match args.kind {
            Kind::Connect4 => notation.write(&fallible_game(&connect4_solver, &mut rng)?),
            Kind::Connect4Random { discs } => notation.write(&random_position(discs, &mut rng)?),
            Kind::Connect4Quiet { size, discs } => {
                connect4::Notation::new(size).write(&quiet_game(size, discs, &mut rng)?)
            }
            Kind::Book => book_entry(book.as_ref().context("the book is damaged")?, &mut rng)?,
            Kind::Boxes(game) => boxes::Notation::default().write(&sensible_game(&boxes_solver, game, &mut rng)?),
        };
        println!("{text}");
    }
    Ok(())
}

fn book_entry(book: &BTreeMap<u64, i8>, rng: &mut Pcg64) -> Result<String> {
    let index = rng.random_range(0..book.len());
    let (&key, score) = book.iter().nth(index).context("the book is empty")?;
    let rows = book_position(key).context("a key is no position")?.grid().to_string();
    Ok(format!("{} {score}", rows.replace('\n', "/")))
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
    anyhow::ensure!(discs <= MOST_RANDOM_DISCS, "random games seldom last {discs} moves");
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
    anyhow::ensure!(3 * discs <= 2 * size.width() * size.height(), "quiet games seldom last {discs} moves");
    let mut record = Record::new(connect4::Position::new(size));
    while record.moves().len() < discs {
        let position = record.position();
        let quiet_moves = position.moves().into_iter().filter(|&column| is_quiet(position, column));
        if let Some(column) = quiet_moves.choose(rng) {
            record.play(column)?;
        } else {
            record = Record::new(connect4::Position::new(size));
        }
    }
    Ok(record)
}

/// Whether the game goes on after this move, and after every reply to it.
fn is_quiet(position: &connect4::Position, column: connect4::Column) -> bool {
    let next = child(position, column);
    next.ending().is_none() && next.moves().into_iter().all(|reply| child(&next, reply).ending().is_none())
}

fn sensible_game(
    solver: &Solver<boxes::Position>,
    game: BoxesGame,
    rng: &mut Pcg64,
) -> Result<Record<boxes::Position>> {
    let size = boxes::Size::boxes(game.side, game.side)?;
    let mut record = Record::new(boxes::Position::new(size));
    while record.position().lines_left() > game.undrawn {
        let position = record.position();
        let keep_going = |_| ControlFlow::Continue(());
        let line = solver.choose(position, Level::Casual, rng.random(), &Limits::default(), keep_going)?.get();
        if game.until_unsafe && greedy::boxes_given(position, line) > 0 {
            break;
        }
        record.play(line)?;
    }
    Ok(record)
}
