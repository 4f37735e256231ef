//! Computes the data that fourfold ships, and measures its play.

mod book;
mod descendants;
mod fallible;
mod files;
mod games;
mod greedy;
mod jobs;
mod openings;
mod order;
mod strength;
mod train;
mod twelve;

use anyhow::Result;
use clap::Parser;
use fourfold::Game;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Compute the opening book for Connect Four, or add to it
    Book(book::Args),
    /// Compute the book of every 7x6 position of twelve discs
    Twelve(twelve::Args),
    /// Compute the opening book for Dots and Boxes
    Openings(openings::Args),
    /// Train the network that estimates Dots and Boxes positions
    Train(train::Args),
    /// Tune the weights that order Connect Four moves
    Order(order::Args),
    /// Print seeded games or positions for the benchmarks
    Games(games::Args),
    /// Measure how well the computer plays
    Strength(strength::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Book(args) => book::run(&args),
        Command::Twelve(args) => twelve::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Games(args) => games::run(&args),
        Command::Strength(args) => strength::run(&args),
        Command::Order(args) => order::run(&args),
    }
}

/// A thread that panics ends the program, so what it leaves in a lock does not matter.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// The position after a legal move.
fn child<G: Game>(position: &G, choice: G::Move) -> G {
    let mut next = position.clone();
    next.play(choice).expect("the move came from the rules");
    next
}
