//! The commands. Each command's own options are defined in that command's module.

mod parsing;
mod usage;

pub use parsing::parse;

use clap::{Parser, Subcommand};
use fourfold::{boxes, connect4};

use crate::options::{GameOptions, TaskArgs, examples};
use crate::{bots, commands};

/// Solve, review and play Connect Four and Dots and Boxes, and test programs that play them
#[derive(Parser)]
// Setting up every command takes longer than answering a contest task, so `defer` sets up only the one that is used.
#[command(name = "fourfold", version, defer = true, after_help = examples::TOP)]
pub enum Cli {
    /// Commands for Connect Four
    #[command(subcommand)]
    Connect4(Connect4Command),
    /// Commands for Dots and Boxes
    #[command(subcommand)]
    Boxes(BoxesCommand),
    /// Play and review both games on a local web page
    #[command(after_help = examples::SERVE)]
    Serve(commands::serve::Args),
    /// Print a tab-completion script for your shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell that will load the script
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Connect4Command {
    /// Find the fewest moves that win for Red if Blue never moves (the contest task)
    #[command(after_help = examples::CONNECT4.task)]
    Cheat(TaskArgs<connect4::Position>),
    #[command(flatten)]
    Other(GameCommand<connect4::Position>),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum BoxesCommand {
    /// Print who made each move of a game, and the score (the contest task)
    #[command(after_help = examples::BOXES.task)]
    Replay(TaskArgs<boxes::Position>),
    #[command(flatten)]
    Other(GameCommand<boxes::Position>),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum GameCommand<G: GameOptions> {
    /// Draw a position as text or as an SVG image
    #[command(after_help = G::EXAMPLES.show)]
    Show(commands::show::Args<G>),
    /// Find out who wins a position with perfect play, and find a best move
    #[command(after_help = G::EXAMPLES.solve)]
    Solve(commands::solve::Args<G>),
    /// Rate each move of a game as best, an inaccuracy or a blunder
    #[command(after_help = G::EXAMPLES.review)]
    Review(commands::review::Args<G>),
    /// Play in the terminal against the computer or another person
    #[command(after_help = G::EXAMPLES.play)]
    Play(commands::play::Args<G>),
    /// Make puzzles, each with one right move
    #[command(after_help = G::EXAMPLES.puzzles)]
    Puzzles(commands::puzzles::Args<G>),
    /// Check whether an answer to the contest task is correct
    #[command(after_help = G::EXAMPLES.check)]
    Check(commands::check::Args<G>),
    /// Check that a test input follows the contest task's format and limits exactly
    #[command(after_help = G::EXAMPLES.validate)]
    Validate(commands::validate::Args<G>),
    /// Run your solution to the contest task on sample and generated test cases
    #[command(after_help = G::EXAMPLES.judge)]
    Judge(commands::judge::Args<G>),
    /// Run as an engine that other programs control through the Universal Game Interface (UGI)
    #[command(after_help = G::EXAMPLES.engine)]
    Engine(bots::engine::Args<G>),
    /// Play your UGI bot against the computer or another bot, and grade its moves
    #[command(after_help = G::EXAMPLES.play_match)]
    Match(bots::play_match::Args<G>),
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use super::Cli;

    fn help_texts(command: &Command) -> Vec<String> {
        let mut texts = Vec::new();
        if let Some(text) = command.get_after_help() {
            texts.push(text.to_string());
        }
        texts.extend(command.get_subcommands().flat_map(help_texts));
        texts
    }

    /// The words of an example's command, without the description or the redirection that may follow it.
    fn words_of(example: &str) -> Vec<String> {
        let mut command = example.trim();
        for separator in ["  ", " > "] {
            command = command.split(separator).next().unwrap();
        }
        shlex::split(command).unwrap()
    }

    #[test]
    fn every_example_is_a_valid_command_line() {
        let mut command = Cli::command();
        command.build();
        let texts = help_texts(&command);
        assert_eq!(texts.len(), 25);
        for line in texts.iter().flat_map(|text| text.lines()).filter(|line| line.starts_with("  fourfold")) {
            if let Err(error) = Cli::command().try_get_matches_from(words_of(line)) {
                panic!("{line}: {error}");
            }
        }
    }
}
