//! The `fourfold` command. It parses the arguments and runs the chosen subcommand.
//!
//! This crate is a library only so that the Python package can include the command. It is not a stable interface.

mod bots;
mod child;
mod command_line;
mod commands;
mod console;
mod input;
mod options;
mod output_file;
mod overwriting;
mod ugi;

use std::ffi::OsString;

use anyhow::Result;
use clap::CommandFactory;

use command_line::{BoxesCommand, Cli, Connect4Command, GameCommand};
use console::output::Out;
use console::status::Status;
use console::{fault, interrupt};
use options::GameOptions;
pub use options::most_memory;

/// Runs the command line `words`, and returns the exit code. It takes over the signals and standard
/// streams of the process, and may end it.
pub fn main(words: Vec<OsString>) -> u8 {
    let out = Out::default();
    let result = run(words, &out);
    let flushed = out.flush();

    let status = match (result, flushed) {
        (Ok(status), Ok(())) => status,
        (Err(error), _) | (_, Err(error)) => {
            fault::report(&error);
            Status::BadInput
        }
    };
    if interrupt::requested() {
        return Status::Interrupted.code();
    }
    status.code()
}

fn run(words: Vec<OsString>, out: &Out) -> Result<Status> {
    let cli = match command_line::parse(words) {
        Ok(cli) => cli,
        Err(usage) => return usage.print(out),
    };
    interrupt::install()?;

    match cli {
        Cli::Connect4(Connect4Command::Cheat(args)) => commands::tasks::cheat(&args, out),
        Cli::Connect4(Connect4Command::Other(command)) => run_game(command, out),
        Cli::Boxes(BoxesCommand::Replay(args)) => commands::tasks::replay(&args, out),
        Cli::Boxes(BoxesCommand::Other(command)) => run_game(command, out),
        Cli::Serve(args) => commands::serve::run(&args, out),
        Cli::Completions { shell } => {
            out.with(|script| clap_complete::generate(shell, &mut Cli::command(), "fourfold", script))?;
            Ok(Status::Answered)
        }
    }
}

fn run_game<G: GameOptions>(command: GameCommand<G>, out: &Out) -> Result<Status> {
    match command {
        GameCommand::Show(args) => commands::show::run(&args, out),
        GameCommand::Solve(args) => commands::solve::run(&args, out),
        GameCommand::Review(args) => commands::review::run(&args, out),
        GameCommand::Play(args) => commands::play::run(&args, out),
        GameCommand::Puzzles(args) => commands::puzzles::run(&args, out),
        GameCommand::Check(args) => commands::check::run(&args, out),
        GameCommand::Validate(args) => commands::validate::run(&args, out),
        GameCommand::Judge(args) => commands::judge::run(&args, out),
        GameCommand::Engine(args) => bots::engine::run(&args),
        GameCommand::Match(args) => bots::play_match::run(&args, out),
    }
}
