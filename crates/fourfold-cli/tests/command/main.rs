//! The command from outside. The tests share one binary, which is far quicker to build than many.

mod analysis;
mod bots;
mod cases;
mod common;
#[cfg(unix)]
mod files;
mod judging;
mod manual;
mod mutants;
mod puzzles;
mod reading;
mod reasons;
mod released;
mod server;
mod setters;
mod solutions;
mod stress;
mod tasks;
#[cfg(unix)]
mod trust;
