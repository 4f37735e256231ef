//! The command line. Each command's own options stand beside its code.

use clap::{Parser, Subcommand};

use crate::options::{Boxes, Connect4, GameOptions, TaskArgs, examples};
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
            (Some(notation), Some(command)) if notation == "connect4" && command == "cheat" => {
                TaskArgs::try_parse_from(words()).ok().map(Connect4Command::Cheat).map(Self::Connect4)
            }
            (Some(notation), Some(command)) if notation == "boxes" && command == "replay" => {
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
pub enum GameCommand<G: GameOptions> {
    /// Draw the position
    #[command(after_help = G::EXAMPLES.show)]
    Show(commands::show::Args<G>),
    /// Prove the result under perfect play, and find a best move
    #[command(after_help = G::EXAMPLES.solve)]
    Solve(commands::solve::Args<G>),
    /// Give a verdict on every move of a game
    #[command(after_help = G::EXAMPLES.review)]
    Review(commands::review::Args<G>),
    /// Play a game in the terminal
    #[command(after_help = G::EXAMPLES.play)]
    Play(commands::play::Args<G>),
    /// Say whether an answer to the contest task is right
    #[command(after_help = G::EXAMPLES.check)]
    Check(commands::check::Args<G>),
    /// Test a program that solves the contest task
    #[command(after_help = G::EXAMPLES.judge)]
    Judge(commands::judge::Args),
    /// Speak the Universal Game Interface (UGI) on standard input and output
    #[command(after_help = G::EXAMPLES.engine)]
    Engine(bots::engine::Args<G>),
    /// Play a UGI bot, and grade its moves
    #[command(after_help = G::EXAMPLES.play_match)]
    Match(bots::play_match::Args<G>),
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use super::Cli;

    fn help_texts(command: &Command) -> Vec<String> {
        command
            .get_after_help()
            .map(ToString::to_string)
            .into_iter()
            .chain(command.get_subcommands().flat_map(help_texts))
            .collect()
    }

    #[test]
    fn every_example_is_a_valid_command_line() {
        let texts = help_texts(&Cli::command());
        assert_eq!(texts.len(), 21);
        for line in texts.iter().flat_map(|text| text.lines()).filter(|line| line.starts_with("  fourfold")) {
            let command = line.trim().split("  ").next().unwrap().split(" > ").next().unwrap();
            let words = command
                .split('\'')
                .enumerate()
                .flat_map(|(index, part)| if index % 2 == 0 { part.split_whitespace().collect() } else { vec![part] });
            Cli::command().try_get_matches_from(words).unwrap_or_else(|error| panic!("{line}: {error}"));
        }
    }
}
