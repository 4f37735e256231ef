//! The `fourfold` command: arguments, then input, then a command, then output.
//!
//! It is a library only so that the Python package can install it too, and is no stable interface.

mod backlog;
mod batch;
mod bots;
mod child;
mod command_line;
mod commands;
mod fault;
mod input;
mod interrupt;
mod options;
mod output;
mod overwriting;
mod progress;
mod status;
mod ugi;

use std::ffi::OsString;

use anyhow::Result;
use clap::CommandFactory;

use command_line::{BoxesCommand, Cli, Connect4Command, GameCommand};
use options::GameOptions;
use output::Out;
use status::Status;

/// Runs the command line `words`, and returns the exit code. It takes over the signals and standard
/// streams of the process, and may end it.
pub fn main(words: Vec<OsString>) -> u8 {
    let (cli, out) = (Cli::from_words(words), Out::new());
    let status =
        match interrupt::install().and_then(|()| run(cli, &out)).and_then(|status| out.flush().map(|()| status)) {
            Ok(status) => status,
            Err(error) => {
                let _ = out.flush();
                fault::report(&error);
                Status::BadInput
            }
        };
    if interrupt::requested() { Status::Interrupted } else { status }.code()
}

fn run(cli: Cli, out: &Out) -> Result<Status> {
    match cli {
        Cli::Connect4(Connect4Command::Cheat(args)) => commands::cheat::run(&args, out),
        Cli::Connect4(Connect4Command::Other(command)) => run_game(command, out),
        Cli::Boxes(BoxesCommand::Replay(args)) => commands::replay::run(&args, out),
        Cli::Boxes(BoxesCommand::Other(command)) => run_game(command, out),
        Cli::Serve(args) => commands::serve::run(&args, out),
        Cli::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fourfold", &mut script);
            out.bytes(&script).map(|()| Status::Answered)
        }
    }
}

fn run_game<G: GameOptions>(command: GameCommand<G>, out: &Out) -> Result<Status> {
    match command {
        GameCommand::Show(args) => commands::show::run(&args, out),
        GameCommand::Solve(args) => commands::solve::run(&args, out),
        GameCommand::Review(args) => commands::review::run(&args, out),
        GameCommand::Play(args) => commands::play::run(&args, out),
        GameCommand::Check(args) => commands::check::run(&args, out),
        GameCommand::Validate(args) => commands::validate::run(&args, out),
        GameCommand::Judge(args) => commands::judge::run(&args, out),
        GameCommand::Engine(args) => bots::engine::run(&args, out),
        GameCommand::Match(args) => bots::play_match::run(&args, out),
    }
}
