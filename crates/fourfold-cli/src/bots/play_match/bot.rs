//! A user's bot.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, bail};
use fourfold::Record;
use fourfold_report::style::sanitised;

use super::client::{Client, Failure};
use super::played::Forfeit;
use crate::console::interrupt;
use crate::ugi::Ugi;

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

    /// The bot's command line, for messages.
    pub fn command(&self) -> String {
        sanitised(&self.program.join(" ".as_ref()).to_string_lossy(), 60)
    }

    /// Runs the program, unless it is running.
    pub fn start(&mut self) -> Result<()> {
        if self.client.is_none() {
            self.client = Some(Client::spawn(&self.program)?);
        }
        Ok(())
    }

    /// Gets the bot ready for a game, and returns its forfeit if it fails. Silence from a bot that has never been ready
    /// is an error instead, because every game would wait for it in the same way.
    pub fn new_game(&mut self) -> Result<Option<Forfeit>> {
        match self.with_client(|client| client.new_game().map(|()| client.name.clone())) {
            Ok(name) => (self.name, self.has_answered) = (name, true),
            Err(Failure::Timeout { command, keyword, .. }) if !self.has_answered && !interrupt::requested() => bail!(
                "`{}` did not answer `{command}` with `{keyword}`. Check that it prints this answer, and that it flushes \
                 its output after every line, as in Python's print(\"{keyword}\", flush=True)",
                self.command()
            ),
            Err(failure) => return Ok(Some(failure.to_string())),
        }
        Ok(None)
    }

    /// Adds the bot's move to `record`.
    pub fn make_move<N: Ugi>(
        &mut self,
        notation: N,
        record: &mut Record<N::Position>,
        time: Duration,
    ) -> Result<(), Forfeit> {
        let played = self.with_client(|client| {
            let word = client.best_move::<N>(record, time)?;
            let played = notation.parse_word(record.position(), &word).and_then(|choice| Ok(record.play(choice)?));
            played.map_err(|error| Failure::IllegalMove(word, error))
        });
        played.map_err(|failure| failure.to_string())
    }

    pub fn quit(self) {
        self.client.into_iter().for_each(Client::quit);
    }

    /// Ends the program if `ask` fails.
    fn with_client<T>(&mut self, ask: impl FnOnce(&mut Client) -> Result<T, Failure>) -> Result<T, Failure> {
        let mut client = self.client.take().ok_or(Failure::Crash("it is not running".to_owned()))?;
        ask(&mut client).inspect(|_| self.client = Some(client))
    }
}
