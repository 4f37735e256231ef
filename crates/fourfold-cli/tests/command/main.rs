//! The command from outside. The tests share one binary, which is far quicker to build than many.

mod analysis;
mod bots;
mod common;
mod judging;
mod manual;
mod reading;
mod released;
mod server;
mod tasks;
