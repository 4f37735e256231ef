//! The `fourfold` command: arguments, then input, then a command, then output.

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
mod serve;
mod status;
mod ugi;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use command_line::{BoxesCommand, Cli, Connect4Command, GameCommand};
use options::GameOptions;
use output::Out;
use status::Status;

fn main() -> ExitCode {
    let (cli, out) = (Cli::from_environment(), Out::new());
    let status =
        match interrupt::install().and_then(|()| run(cli, &out)).and_then(|status| out.flush().map(|()| status)) {
            Ok(status) => status,
            Err(error) => {
                let _ = out.flush();
                fault::report(&error);
                Status::BadInput
            }
        };
    ExitCode::from(if interrupt::requested() { Status::Interrupted } else { status }.code())
}

fn run(cli: Cli, out: &Out) -> Result<Status> {
    match cli {
        Cli::Connect4(Connect4Command::Cheat(args)) => commands::cheat::run(&args, out),
        Cli::Connect4(Connect4Command::Other(command)) => run_game(command, out),
        Cli::Boxes(BoxesCommand::Replay(args)) => commands::replay::run(&args, out),
        Cli::Boxes(BoxesCommand::Other(command)) => run_game(command, out),
        Cli::Serve(args) => serve::run(&args, out),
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
        GameCommand::Validate(args) => commands::validate::run::<G>(&args, out),
        GameCommand::Judge(args) => commands::judge::run::<G>(&args, out),
        GameCommand::Engine(args) => bots::engine::run(&args, out),
        GameCommand::Match(args) => bots::play_match::run(&args, out),
    }
}
