//! The client side of UGI. It runs a user's bot, which may crash, hang or send nonsense.

use std::ffi::OsString;
use std::io::Write;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use anyhow::Result;
use fourfold::Record;
use fourfold_console::interrupt;
use fourfold_report::style::sanitised;

use super::grades::Forfeit;
use crate::child::Child;
use crate::input;
use crate::ugi::Ugi;

/// The time limit for starting up. It is long because a bot may have to start an interpreter or load a model.
const STARTING_TIME: Duration = Duration::from_secs(30);
/// Extra time allowed for each move, to cover pipe and scheduling delays.
const GRACE: Duration = Duration::from_millis(250);

/// A bot that is started afresh after each forfeit.
pub struct Bot {
    program: Vec<OsString>,
    client: Option<Client>,
    pub name: Option<String>,
    /// Whether the bot has completed the UGI handshake at least once.
    pub has_answered: bool,
}

impl Bot {
    pub fn new(program: &[OsString]) -> Self {
        Self { program: program.to_vec(), client: None, name: None, has_answered: false }
    }

    /// Runs the program, unless it is running.
    pub fn start(&mut self) -> Result<()> {
        if self.client.is_none() {
            self.client = Some(Client::spawn(&self.program)?);
        }
        Ok(())
    }

    pub fn new_game(&mut self) -> Result<(), Forfeit> {
        self.name = self.with_client(|client| client.new_game().map(|()| client.name.clone()))?;
        self.has_answered = true;
        Ok(())
    }

    /// Adds the bot's move to `record`.
    pub fn make_move<N: Ugi>(
        &mut self,
        notation: N,
        record: &mut Record<N::Position>,
        time: Duration,
    ) -> Result<(), Forfeit> {
        self.with_client(|client| {
            let word = client.best_move::<N>(record, time)?;
            let played = notation.parse_word(record.position(), &word).and_then(|choice| Ok(record.play(choice)?));
            played.map_err(|error| format!("illegal move `{}`: {error}", sanitised(&word, 20)))
        })
    }

    pub fn quit(self) {
        self.client.into_iter().for_each(Client::quit);
    }

    fn with_client<T>(&mut self, ask: impl FnOnce(&mut Client) -> Result<T, Forfeit>) -> Result<T, Forfeit> {
        let mut client = self.client.take().ok_or("crash: it is not running")?;
        ask(&mut client).inspect(|_| self.client = Some(client))
    }
}

/// One run of a bot's program.
struct Client {
    child: Option<Child>,
    /// Another thread writes these commands to the bot, since a bot that does not read would block the writer.
    commands: Sender<String>,
    replies: Receiver<String>,
    name: Option<String>,
    is_greeted: bool,
}

impl Client {
    fn spawn(program: &[OsString]) -> Result<Self> {
        let (child, mut stdin, stdout) = Child::spawn(program)?;
        let (commands, queued) = channel::<String>();
        std::thread::spawn(move || {
            queued.into_iter().try_for_each(|command| stdin.write_all((command + "\n").as_bytes()))
        });
        Ok(Self { child: Some(child), commands, replies: input::lines(stdout), name: None, is_greeted: false })
    }

    fn new_game(&mut self) -> Result<(), Forfeit> {
        if !std::mem::replace(&mut self.is_greeted, true) {
            self.ask("ugi", "ugiok", STARTING_TIME)?;
            self.ask("isready", "readyok", STARTING_TIME)?;
        }
        self.tell("uginewgame");
        self.ask("isready", "readyok", STARTING_TIME).map(drop)
    }

    /// Asks the bot for a move, and returns the word after `bestmove`.
    fn best_move<N: Ugi>(&mut self, record: &Record<N::Position>, time: Duration) -> Result<String, Forfeit> {
        let moves: String = record.moves().iter().map(|&(_, choice)| format!(" {}", N::word(choice))).collect();
        self.tell(&format!(
            "position {}{}{moves}",
            N::ugi_start(record.position()),
            if moves.is_empty() { "" } else { " moves" }
        ));
        self.ask(&format!("go movetime {}", time.as_millis().max(1)), "bestmove", time + GRACE)
    }

    /// Gives the bot a moment to end by itself.
    fn quit(mut self) {
        self.tell("quit");
        if let Some(child) = &mut self.child {
            child.wait(Instant::now() + GRACE, || false);
        }
    }

    fn tell(&self, command: &str) {
        let _ = self.commands.send(command.to_owned());
    }

    /// Sends `command`, and returns the word that follows `keyword` in the reply.
    fn ask(&mut self, command: &str, keyword: &str, patience: Duration) -> Result<String, Forfeit> {
        self.tell(command);
        let deadline = Instant::now() + patience;
        let timeout = || format!("timeout: no `{keyword}` within {} s of `{command}`", patience.as_secs_f64());
        loop {
            let line = match interrupt::receive(&self.replies, Some(deadline)) {
                Ok(line) if Instant::now() <= deadline && !interrupt::requested() => line,
                Ok(_) | Err(RecvTimeoutError::Timeout) => return Err(timeout()),
                Err(RecvTimeoutError::Disconnected) => {
                    let ended = self
                        .child
                        .take()
                        .and_then(|mut child| Some((child.wait(Instant::now() + GRACE, || false)?, child)));
                    return Err(ended.map_or_else(
                        || "crash: it closed its output".to_owned(),
                        |(status, mut child)| {
                            format!(
                                "crash: it ended with {}",
                                crate::child::describe_exit(status, &child.stderr_tail())
                            )
                        },
                    ));
                }
            };
            if let Some(name) = line.strip_prefix("id name ") {
                self.name = Some(name.to_owned());
            }
            let mut words = line.split_whitespace();
            if words.next() == Some(keyword) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
    }
}
