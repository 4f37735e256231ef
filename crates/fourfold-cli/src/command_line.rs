//! The command line. Each command's own options stand beside its code.

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use fourfold_console::output::say;

use crate::options::{Boxes, Connect4, GameOptions, TaskArgs, examples};
use crate::{bots, commands};

/// Referee, solve, review and play Connect Four and Dots and Boxes
#[derive(Parser)]
// Setting up every command takes longer than answering a contest task, so `defer` sets up only the one that is used.
#[command(name = "fourfold", version, defer = true, after_help = examples::TOP)]
pub enum Cli {
    /// Connect Four
    #[command(subcommand)]
    Connect4(Connect4Command),
    /// Dots and Boxes
    #[command(subcommand)]
    Boxes(BoxesCommand),
    /// Play and review both games on a local web page
    #[command(after_help = examples::SERVE)]
    Serve(commands::serve::Args),
    /// Print a script of shell completions
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

impl Cli {
    /// A contest judge calls a checker in its own way, and reads its own meaning into exit codes.
    pub fn from_words(words: Vec<OsString>) -> Self {
        let is_called = |commands: &[&str], flag: &str| {
            words.get(2).is_some_and(|word| commands.iter().any(|command| word == command))
                && words.iter().any(|word| word == flag)
        };
        if is_called(&["check"], "--testlib") {
            Self::for_testlib(words)
        } else if is_called(&["check", "validate"], "--kattis") {
            Self::for_kattis(&words)
        } else {
            Self::parse_from(words)
        }
    }

    /// To testlib, clap's exit code for bad usage would blame the contestant.
    fn for_testlib(mut words: Vec<OsString>) -> Self {
        let appes =
            words.iter().rposition(|word| word == "-appes" || word == "-APPES").map(|at| words.remove(at)).is_some();
        let mut cli = Self::try_parse_from(words).unwrap_or_else(|error| {
            if !error.use_stderr() {
                error.exit();
            }
            say(&format!("FAIL {}", error.render().ansi()));
            std::process::exit(commands::check::TESTLIB_FAIL.into())
        });
        match &mut cli {
            Self::Connect4(Connect4Command::Other(GameCommand::Check(args))) => args.appes = appes,
            Self::Boxes(BoxesCommand::Other(GameCommand::Check(args))) => args.appes = appes,
            _ => {}
        }
        cli
    }

    /// A Kattis problem may pass flags of its own at the end. Those that are not ours are left out,
    /// but a bad value for one of ours is an error, since to ignore it would drop a limit.
    fn for_kattis(words: &[OsString]) -> Self {
        let (ours, mut rest) = words.split_at(words.iter().position(|word| word == "--kattis").map_or(0, |at| at + 1));
        let mut kept = ours.to_vec();
        if matches!(rest, [word] if word == "--help" || word == "-h") {
            return Self::parse_from(words);
        }
        while !rest.is_empty() {
            let fits = |&count: &usize| match Self::try_parse_from(kept.iter().chain(rest.iter().take(count))) {
                Ok(_) => true,
                Err(error) if error.kind() == ErrorKind::ValueValidation => error.exit(),
                Err(error) if error.kind() == ErrorKind::InvalidValue && count == 2 => error.exit(),
                Err(_) => false,
            };
            let taken = [1, 2].into_iter().find(fits);
            kept.extend(rest.iter().take(taken.unwrap_or(0)).cloned());
            rest = &rest[taken.unwrap_or(1).min(rest.len())..];
        }
        Self::parse_from(kept)
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Connect4Command {
    /// Find the fewest drops with which Red alone wins
    #[command(after_help = examples::CONNECT4.task)]
    Cheat(TaskArgs<Connect4>),
    #[command(flatten)]
    Other(GameCommand<Connect4>),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum BoxesCommand {
    /// Say who made each move of a record, and the score
    #[command(after_help = examples::BOXES.task)]
    Replay(TaskArgs<Boxes>),
    #[command(flatten)]
    Other(GameCommand<Boxes>),
}

#[derive(Subcommand)]
#[command(defer = true)]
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
    /// Say whether a file is exactly an input of the contest task
    #[command(after_help = G::EXAMPLES.validate)]
    Validate(commands::validate::Args<G>),
    /// Test a program that solves the contest task
    #[command(after_help = G::EXAMPLES.judge)]
    Judge(commands::judge::Args<G>),
    /// Speak the Universal Game Interface (UGI) on standard input and output
    #[command(after_help = G::EXAMPLES.engine)]
    Engine(bots::engine::Args<G>),
    /// Play a UGI bot against a level or another bot, and grade its moves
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
        let mut command = Cli::command();
        command.build();
        let texts = help_texts(&command);
        assert_eq!(texts.len(), 23);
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
