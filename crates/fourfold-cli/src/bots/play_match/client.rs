//! The client side of UGI. It runs a user's bot, which may crash, hang or send nonsense.

use std::ffi::OsString;
use std::fmt;
use std::io::Write;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::Result;
use fourfold::Record;
use fourfold_render::GameNotation;
use fourfold_render::style::sanitised;

use crate::child::{Child, describe_exit};
use crate::console::progress::Progress;
use crate::console::{interrupt, lines, threads};
use crate::ugi::{LONGEST_QUOTED_COMMAND, LONGEST_QUOTED_WORD, Ugi};

/// The time limit for each answer before a game. It is long because a bot may have to load a model.
const STARTING_TIME: Duration = Duration::from_secs(30);
/// We give up sooner on a bot that uses no processor time for this long, since it cannot be loading anything.
const IDLE_TIME: Duration = Duration::from_secs(7);
/// How often to look at a silent bot's processor time.
const IDLE_CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// Each move is allowed this much extra time, to cover pipe and scheduling delays.
const GRACE: Duration = Duration::from_millis(250);

/// Why a bot forfeits a game.
pub enum Failure {
    Timeout { command: String, keyword: &'static str, waited: Duration, stray: Stray },
    Crash(String),
    IllegalMove(String, anyhow::Error),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Timeout { command, keyword, waited, stray } => {
                write!(f, "timeout: no `{keyword}` within {} s of `{command}`{stray}", waited.as_secs_f64())?;
                if stray.0.is_none() {
                    f.write_str("; was it too slow, or did it not flush its output?")
                } else {
                    Ok(())
                }
            }
            Self::Crash(how) => write!(f, "crash: {how}"),
            Self::IllegalMove(word, error) => {
                write!(f, "illegal move `{}`: {error}", sanitised(word, LONGEST_QUOTED_WORD))
            }
        }
    }
}

/// A line that a bot printed in place of an answer, if there was one. It prints as the end of a sentence.
#[derive(Default)]
pub struct Stray(Option<String>);

impl Stray {
    /// Keeps the latest line that is no part of the protocol. One that resembles `keyword` outranks a debug line.
    fn consider(&mut self, line: &str, keyword: &str) {
        let resembles = |line: &str| line.to_lowercase().contains(&keyword[..3]);
        let is_protocol = matches!(line.split_whitespace().next(), None | Some("info" | "id" | "option"));
        if !is_protocol && (resembles(line) || !self.0.as_deref().is_some_and(resembles)) {
            self.0 = Some(sanitised(line, LONGEST_QUOTED_COMMAND));
        }
    }
}

impl fmt::Display for Stray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(line) => write!(f, "; it printed `{line}`, which was not understood"),
            None => Ok(()),
        }
    }
}

/// One run of a bot's program.
pub struct Client {
    child: Child,
    /// Another thread writes these commands to the bot, since a bot that does not read would block the writer.
    commands: Sender<String>,
    replies: Receiver<String>,
    pub name: Option<String>,
    is_greeted: bool,
    /// The bot has not been sent a position of this game yet.
    is_new_game: bool,
    /// What it has printed since the last question.
    stray: Stray,
}

impl Client {
    pub fn spawn(program: &[OsString]) -> Result<Self> {
        let (child, mut stdin, stdout) = Child::spawn(program)?;
        let (commands, queued) = channel::<String>();
        threads::spawn(move || {
            for command in queued {
                if stdin.write_all(format!("{command}\n").as_bytes()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self {
            child,
            commands,
            replies: lines::spawn_reader(stdout)?,
            name: None,
            is_greeted: false,
            is_new_game: true,
            stray: Stray::default(),
        })
    }

    pub fn new_game(&mut self) -> Result<(), Failure> {
        if !self.is_greeted {
            self.is_greeted = true;
            self.ask_before_game("ugi", "ugiok")?;
            self.ask_before_game("isready", "readyok")?;
        }
        self.is_new_game = true;
        self.tell("uginewgame");
        self.ask_before_game("isready", "readyok")
    }

    /// Asks the bot for a move, and returns the word after `bestmove`.
    pub fn best_move<G: Ugi>(
        &mut self,
        notation: G::Notation,
        record: &Record<G>,
        time: Duration,
    ) -> Result<String, Failure> {
        let mut command = format!("position {}", record.position().ugi_start());
        if !record.moves().is_empty() {
            command += " moves";
        }
        for &(_, choice) in record.moves() {
            command += &format!(" {}", notation.word(choice));
        }
        self.tell(&command);

        // Only now does the bot know its board and its side, so it may have more to prepare.
        if std::mem::take(&mut self.is_new_game) {
            self.ask_before_game("isready", "readyok")?;
        } else {
            self.ask("isready", "readyok", time + GRACE)?;
        }
        self.ask(&format!("go movetime {}", time.as_millis().max(1)), "bestmove", time + GRACE)
    }

    /// Gives the bot a moment to end by itself.
    pub fn quit(mut self) {
        self.tell("quit");
        self.child.wait(Instant::now() + GRACE, || false);
    }

    fn tell(&self, command: &str) {
        let _ = self.commands.send(command.to_owned());
    }

    /// Sends `command`, and returns the word that follows `keyword` in the reply.
    fn ask(&mut self, command: &str, keyword: &'static str, patience: Duration) -> Result<String, Failure> {
        self.tell(command);
        let reply = self.reply(keyword, Instant::now() + patience)?;
        reply.ok_or_else(|| self.timeout(command, keyword, patience))
    }

    fn timeout(&mut self, command: &str, keyword: &'static str, waited: Duration) -> Failure {
        Failure::Timeout { command: command.to_owned(), keyword, waited, stray: std::mem::take(&mut self.stray) }
    }

    /// Like `ask`, but it waits for as long as the bot seems to be starting up.
    fn ask_before_game(&mut self, command: &str, keyword: &'static str) -> Result<(), Failure> {
        self.tell(command);
        let mut waited = Duration::ZERO;
        let mut patience = IDLE_TIME;
        let mut used_before = None;
        let mut progress = Progress::new();
        while waited < patience {
            if self.reply(keyword, Instant::now() + IDLE_CHECK_INTERVAL)?.is_some() {
                return Ok(());
            }
            waited += IDLE_CHECK_INTERVAL;

            let used = self.child.processor_time();
            if used_before.is_some_and(|before| before != used) {
                patience = STARTING_TIME.min(waited + IDLE_TIME);
            }
            used_before = Some(used);

            if progress.tick(|| format!("waiting for the bot to print `{keyword}` and flush its output")).is_break() {
                break;
            }
        }
        Err(self.timeout(command, keyword, waited))
    }

    /// Waits for a line that begins with `keyword`, and returns its next word. Returns `None` at the deadline.
    fn reply(&mut self, keyword: &str, deadline: Instant) -> Result<Option<String>, Failure> {
        while Instant::now() <= deadline && !interrupt::requested() {
            let line = match interrupt::receive(&self.replies, Some(deadline)) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            };
            if let Some(name) = line.strip_prefix("id name ") {
                self.name = Some(name.to_owned());
            }
            let mut words = line.split_whitespace();
            if words.next() == Some(keyword) {
                self.stray = Stray::default();
                return Ok(Some(words.next().unwrap_or_default().to_owned()));
            }
            self.stray.consider(&line, keyword);
        }
        Ok(None)
    }

    fn crash(&mut self) -> Failure {
        Failure::Crash(match self.child.wait(Instant::now() + GRACE, || false) {
            Some(status) => format!("it ended with {}", describe_exit(status, &self.child.stderr_tail())),
            None => "it closed its output".to_owned(),
        })
    }
}
