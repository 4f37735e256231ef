//! Computes the data that fourfold ships, and measures its play.

mod book;
mod fallible;
mod games;
mod greedy;
mod jobs;
mod order;
mod strength;
mod twelve;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Compute the opening book for Connect Four, or add to it
    Book(book::Args),
    /// Compute the book of every 7x6 position of twelve discs
    Twelve(twelve::Args),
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
        Command::Games(args) => games::run(&args),
        Command::Strength(args) => strength::run(&args),
        Command::Order(args) => order::run(&args),
    }
}

/// A thread that panics ends the program, so what it leaves in a lock does not matter.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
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
