//! The command line. Each command's own options stand beside its code.

pub mod examples;
mod options;

pub use options::{
    Answers, Effort, InputArgs, LevelName, MOST_MEMORY, MOST_THREADS, Seed, TaskArgs, dimensions, seconds,
};

use clap::{Parser, Subcommand};

use crate::games::{Boxes, Connect4, Frontend};
use crate::{bots, commands, serve};

/// Referee, solve, review and play Connect Four and Dots and Boxes
#[derive(Parser)]
#[command(name = "fourfold", version, after_help = examples::TOP)]
pub enum Cli {
    /// Connect Four
    #[command(subcommand)]
    Connect4(Connect4Command),
    /// Dots and Boxes
    #[command(subcommand)]
    Boxes(BoxesCommand),
    /// Play and review both games on a local web page
    #[command(after_help = examples::SERVE)]
    Serve(serve::Args),
    /// Print a script of shell completions
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    /// Setting up every command takes longer than answering a contest task, so those two are first
    /// parsed alone. Help and errors are left to the whole parser.
    pub fn from_environment() -> Self {
        let words = || std::env::args_os().skip(2);
        let task = match (std::env::args_os().nth(1), words().next()) {
            (Some(game), Some(command)) if game == "connect4" && command == "cheat" => {
                TaskArgs::try_parse_from(words()).ok().map(Connect4Command::Cheat).map(Self::Connect4)
            }
            (Some(game), Some(command)) if game == "boxes" && command == "replay" => {
                TaskArgs::try_parse_from(words()).ok().map(BoxesCommand::Replay).map(Self::Boxes)
            }
            _ => None,
        };
        task.unwrap_or_else(Self::parse)
    }
}

#[derive(Subcommand)]
pub enum Connect4Command {
    /// Find the fewest drops with which Red alone wins
    #[command(after_help = examples::CONNECT4.task)]
    Cheat(TaskArgs<Connect4>),
    #[command(flatten)]
    Other(GameCommand<Connect4>),
}

#[derive(Subcommand)]
pub enum BoxesCommand {
    /// Say who made each move of a record, and the score
    #[command(after_help = examples::BOXES.task)]
    Replay(TaskArgs<Boxes>),
    #[command(flatten)]
    Other(GameCommand<Boxes>),
}

#[derive(Subcommand)]
pub enum GameCommand<F: Frontend> {
    /// Draw the position
    #[command(after_help = F::EXAMPLES.show)]
    Show(commands::show::Args<F>),
    /// Prove the result under perfect play, and find a best move
    #[command(after_help = F::EXAMPLES.solve)]
    Solve(commands::solve::Args<F>),
    /// Give a verdict on every move of a game
    #[command(after_help = F::EXAMPLES.review)]
    Review(commands::review::Args<F>),
    /// Play a game in the terminal
    #[command(after_help = F::EXAMPLES.play)]
    Play(commands::play::Args<F>),
    /// Say whether an answer to the contest task is right
    #[command(after_help = F::EXAMPLES.check)]
    Check(commands::check::Args<F>),
    /// Test a program that solves the contest task
    #[command(after_help = F::EXAMPLES.judge)]
    Judge(commands::judge::Args),
    /// Speak the Universal Game Interface (UGI) on standard input and output
    #[command(after_help = F::EXAMPLES.engine)]
    Engine(bots::engine::Args<F>),
    /// Play a UGI bot, and grade its moves
    #[command(after_help = F::EXAMPLES.contest)]
    Match(bots::contest::Args<F>),
}
