//! Computes the data that fourfold ships, and measures its play.

mod book;
mod descendants;
mod fallible;
mod games;
mod greedy;
mod jobs;
mod openings;
mod order;
mod strength;
mod train;
mod twelve;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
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

fn child<G: Game>(position: &G, choice: G::Move) -> G {
    let mut next = position.clone();
    next.play(choice).expect("the move came from the rules");
    next
}

/// What an earlier run saved, or nothing if there was none.
fn read_checkpoint<T: Default>(path: &Path, decode: fn(&[u8]) -> Option<T>) -> Result<T> {
    match std::fs::read(path) {
        Ok(bytes) => decode(&bytes).with_context(|| format!("{} is damaged, or of another version", path.display())),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(T::default()),
        Err(error) => Err(error.into()),
    }
}

/// Leaves either the old file or the whole new one, whenever the program is cut off.
fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    let write = || {
        let mut file = std::fs::File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        std::fs::rename(&draft, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
