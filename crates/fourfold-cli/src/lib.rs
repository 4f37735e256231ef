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
mod overwriting;
mod ugi;

use std::ffi::OsString;

use anyhow::Result;
use clap::CommandFactory;
use console::output::Out;
use console::status::Status;
use console::{fault, interrupt};

use command_line::{BoxesCommand, Cli, Connect4Command, GameCommand};
use options::GameOptions;

/// Runs the command line `words`, and returns the exit code. It takes over the signals and standard
/// streams of the process, and may end it.
pub fn main(words: Vec<OsString>) -> u8 {
    let out = Out::default();
    let result = match Cli::from_words(words) {
        Ok(cli) => interrupt::install().and_then(|()| run(cli, &out)),
        Err(usage) => usage.print(&out),
    };
    let flushed = out.flush();
    let status = result.and_then(|status| flushed.map(|()| status)).unwrap_or_else(|error| {
        fault::report(&error);
        Status::BadInput
    });
    if interrupt::requested() { Status::Interrupted } else { status }.code()
}

fn run(cli: Cli, out: &Out) -> Result<Status> {
    match cli {
        Cli::Connect4(Connect4Command::Cheat(args)) => {
            let (notation, source) = args.input.open(args.answers.batch)?;
            commands::tasks::cheat(&notation, source, args.answers.form(), args.explain, out)
        }
        Cli::Connect4(Connect4Command::Other(command)) => run_game(command, out),
        Cli::Boxes(BoxesCommand::Replay(args)) => {
            let (notation, source) = args.input.open(args.answers.batch)?;
            commands::tasks::replay(&notation, source, args.answers.form(), args.explain, out)
        }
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
        GameCommand::Puzzles(args) => commands::puzzles::run(&args, out),
        GameCommand::Check(args) => commands::check::run(&args, out),
        GameCommand::Validate(args) => commands::validate::run(&args, out),
        GameCommand::Judge(args) => commands::judge::run(&args, out),
        GameCommand::Engine(args) => bots::engine::run(&args, out),
        GameCommand::Match(args) => bots::play_match::run(&args, out),
    }
}
