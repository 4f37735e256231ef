//! Matches that measure how well the computer plays. Sides alternate, and each move has one thread.

use std::fmt;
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
            let rival = |position: &boxes::Position, rng: &mut Pcg64| {
                if position.lines_left() <= perfect_from {
                    return perfect(position, rng);
                }
                greedy::choose(position, rng).context("no line is left")
            };
            let tally = contest(&board(side)?, args.games, &computer(Level::Full, limits), &rival)?;
            println!("Full against greedy: {tally}");
            Ok(())
        }
    }
}

/// Chooses a move in any position.
type Mover<'a, G> = &'a dyn Fn(&G, &mut Pcg64) -> Result<<G as Game>::Move>;

/// The results of one player.
#[derive(Default)]
struct Tally {
    won: usize,
    drawn: usize,
    lost: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost", self.won, self.drawn, self.lost)
    }
}

fn computer<G: Game>(level: Level, limits: Limits) -> impl Fn(&G, &mut Pcg64) -> Result<G::Move> {
    let solver = Solver::default();
    move |position, rng| {
        let choice = solver.choose(position, level, rng.random(), &limits, |_| ControlFlow::Continue(()))?;
        Ok(choice.get())
    }
}

/// Plays each level against the one below.
fn ladder<G: Game>(start: &G, games: usize, limits: Limits) -> Result<()> {
    for (&weaker, &stronger) in Level::ALL.iter().zip(&Level::ALL[1..]) {
        let tally = contest(start, games, &computer(stronger, limits), &computer(weaker, limits))?;
        println!("{stronger:?} against {weaker:?}: {tally}");
    }
    Ok(())
}

/// Plays so many `games`, and returns the results of `hero`.
fn contest<G: Game>(start: &G, games: usize, hero: Mover<'_, G>, rival: Mover<'_, G>) -> Result<Tally> {
    let mut tally = Tally::default();
    for game in 0..games {
        let mut rng = Pcg64::seed_from_u64(game as u64);
        let heros_side = if game % 2 == 0 { Player::First } else { Player::Second };
        let mut position = start.clone();
        while position.ending().is_none() {
            let mover = if position.to_move() == heros_side { hero } else { rival };
            position.play(mover(&position, &mut rng)?)?;
        }

        match position.ending() {
            Some(Ending::Won(winner)) if winner == heros_side => tally.won += 1,
            Some(Ending::Draw) => tally.drawn += 1,
            _ => tally.lost += 1,
        }
    }
    Ok(tally)
}
