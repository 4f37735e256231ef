//! Matches that measure how well the computer plays. Sides alternate, and each move has one thread.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Context, Result};
use fourfold::{Ending, Game, Level, Limits, Player, Solver, boxes, connect4};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::greedy;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    kind: Kind,
    #[arg(long, default_value_t = 100, global = true)]
    games: usize,
    /// Milliseconds for each move of the top level
    #[arg(long, default_value_t = 200, global = true)]
    move_time: u64,
}

#[derive(clap::Subcommand)]
enum Kind {
    /// Each level against the one below, at Connect Four
    Connect4Levels,
    /// Each level against the one below, on so many boxes a side
    BoxesLevels { side: usize },
    /// The top level against the usual greedy player, on so many boxes a side
    Greedy {
        side: usize,
        /// The greedy player is perfect once this few lines are undrawn
        #[arg(long, default_value_t = 0)]
        perfect_from: usize,
    },
}

pub fn run(args: &Args) -> Result<()> {
    let limits = Limits::default().with_time(Duration::from_millis(args.move_time));
    let board = |side| boxes::Size::boxes(side, side).map(boxes::Position::new);
    match args.kind {
        Kind::Connect4Levels => ladder(&connect4::Position::new(connect4::Size::STANDARD), args.games, limits),
        Kind::BoxesLevels { side } => ladder(&board(side)?, args.games, limits),
        Kind::Greedy { side, perfect_from } => {
            let perfect = computer(Level::Full, Limits::default());
            let rival = |position: &boxes::Position, rng: &mut Pcg64| match position.moves().len() {
                undrawn if undrawn <= perfect_from => perfect(position, rng),
                _ => greedy::choose(position, rng).context("no line is left"),
            };
            contest("Full against greedy", &board(side)?, args.games, &computer(Level::Full, limits), &rival)
        }
    }
}

type Mover<'a, G> = &'a dyn Fn(&G, &mut Pcg64) -> Result<<G as Game>::Move>;

fn computer<G: Game>(level: Level, limits: Limits) -> impl Fn(&G, &mut Pcg64) -> Result<G::Move> {
    let solver = Solver::default();
    move |position, rng| Ok(solver.choose(position, level, rng.random(), &limits, |_| ControlFlow::Continue(()))?.get())
}

fn ladder<G: Game>(start: &G, games: usize, limits: Limits) -> Result<()> {
    Level::ALL.windows(2).try_for_each(|pair| {
        contest(
            &format!("{:?} against {:?}", pair[1], pair[0]),
            start,
            games,
            &computer(pair[1], limits),
            &computer(pair[0], limits),
        )
    })
}

fn contest<G: Game>(title: &str, start: &G, games: usize, hero: Mover<'_, G>, rival: Mover<'_, G>) -> Result<()> {
    let (mut won, mut drawn) = (0, 0);
    for game in 0..games {
        let (mut position, mut rng) = (start.clone(), Pcg64::seed_from_u64(game as u64));
        let side = [Player::First, Player::Second][game % 2];
        while position.ending().is_none() {
            let mover = if position.to_move() == side { hero } else { rival };
            position.play(mover(&position, &mut rng)?)?;
        }
        won += usize::from(position.ending() == Some(Ending::Won(side)));
        drawn += usize::from(position.ending() == Some(Ending::Draw));
    }
    println!("{title}: {won} won, {drawn} drawn, {} lost", games - won - drawn);
    Ok(())
}
