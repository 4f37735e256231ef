//! Parses the command line. Each command's own options are defined in that command's module.

use std::ffi::OsString;

use crate::console::output::{Out, say};
use crate::console::status::Status;
use anyhow::Result;
use clap::builder::Styles;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};
use fourfold_report::style::sanitised;

use crate::options::{Boxes, Connect4, GameOptions, TaskArgs, examples};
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

impl Cli {
    /// Parses the arguments. The error holds the text to print instead of running a command, which may be the help.
    ///
    /// Contest judges (testlib and Kattis) have their own conventions for arguments and exit codes, so their calls are
    /// parsed separately.
    pub fn from_words(words: Vec<OsString>) -> Result<Self, Usage> {
        let is_called = |commands: &[&str], flag: &str| {
            words.get(2).is_some_and(|word| commands.iter().any(|command| word == command))
                && words.iter().any(|word| word == flag)
        };
        if is_called(&["check"], "--testlib") {
            Self::for_testlib(words)
        } else if is_called(&["check", "validate"], "--kattis") {
            Self::for_kattis(&words)
        } else {
            Self::parse_words(&words)
        }
    }

    fn parse_words(words: &[OsString]) -> Result<Self, Usage> {
        Self::try_parse_from(words).map_err(|error| Usage::new(error, words))
    }

    /// Gives testlib's FAIL code for a usage error. Clap's own code, 2, would tell testlib that the contestant's
    /// output is malformed.
    fn for_testlib(mut words: Vec<OsString>) -> Result<Self, Usage> {
        let appes =
            words.iter().rposition(|word| word == "-appes" || word == "-APPES").map(|at| words.remove(at)).is_some();
        let mut cli = Self::parse_words(&words).map_err(|usage| match usage {
            Usage::Error(text, _) => Usage::Error(format!("FAIL {text}"), Status::Judge(commands::check::TESTLIB_FAIL)),
            help => help,
        })?;
        match &mut cli {
            Self::Connect4(Connect4Command::Other(GameCommand::Check(args))) => args.appes = appes,
            Self::Boxes(BoxesCommand::Other(GameCommand::Check(args))) => args.appes = appes,
            _ => {}
        }
        Ok(cli)
    }

    /// Ignores unknown flags after `--kattis`, because a Kattis problem may append its own. A bad value for a known
    /// flag is still an error, since ignoring it would silently drop a limit.
    fn for_kattis(words: &[OsString]) -> Result<Self, Usage> {
        let (ours, mut rest) = words.split_at(words.iter().position(|word| word == "--kattis").map_or(0, |at| at + 1));
        let mut kept = ours.to_vec();
        if matches!(rest, [word] if word == "--help" || word == "-h") {
            return Self::parse_words(words);
        }
        while !rest.is_empty() {
            let is_ours = |&count: &usize| match Self::try_parse_from(kept.iter().chain(rest.iter().take(count))) {
                Ok(_) => true,
                Err(error) if error.kind() == ErrorKind::InvalidValue => count == 2,
                Err(error) => error.kind() == ErrorKind::ValueValidation,
            };
            let taken = [1, 2].into_iter().find(is_ours);
            kept.extend(rest.iter().take(taken.unwrap_or(0)).cloned());
            rest = &rest[taken.unwrap_or(1).min(rest.len())..];
        }
        Self::parse_words(&kept)
    }
}

/// What a command line gets in place of running a command.
pub enum Usage {
    /// The help or the version.
    Help(String),
    Error(String, Status),
}

impl Usage {
    fn new(error: clap::Error, words: &[OsString]) -> Self {
        let is_printable = |word: &OsString| sanitised(&word.to_string_lossy(), usize::MAX) == word.to_string_lossy();
        let is_error = error.use_stderr();
        let text = if words.iter().all(is_printable) {
            error.render().ansi().to_string()
        } else {
            // Clap quotes the words as they are. Without its colours, every control character in the text is theirs.
            let error = Cli::command().styles(Styles::plain()).try_get_matches_from(words).err().unwrap_or(error);
            sanitised(&error.render().ansi().to_string(), usize::MAX)
        };
        if is_error { Self::Error(text, Status::BadInput) } else { Self::Help(text) }
    }

    pub fn print(self, out: &Out) -> Result<Status> {
        match self {
            Self::Help(text) => out.line(text.trim_end()).map(|()| Status::Answered),
            Self::Error(text, status) => {
                say(&text);
                Ok(status)
            }
        }
    }
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Connect4Command {
    /// Find the fewest moves that win for Red if Blue never moves (the contest task)
    #[command(after_help = examples::CONNECT4.task)]
    Cheat(TaskArgs<Connect4>),
    #[command(flatten)]
    Other(GameCommand<Connect4>),
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum BoxesCommand {
    /// Print who made each move of a game, and the score (the contest task)
    #[command(after_help = examples::BOXES.task)]
    Replay(TaskArgs<Boxes>),
    #[command(flatten)]
    Other(GameCommand<Boxes>),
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
        assert_eq!(texts.len(), 25);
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
