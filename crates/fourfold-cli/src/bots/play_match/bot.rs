//! A user's bot.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Result, bail};
use fourfold::Record;
use fourfold_render::style::sanitised;

use super::client::{Client, Failure};
use crate::console::interrupt;
use crate::ugi::Ugi;

/// How many characters of a bot's name, and of its command, are shown.
const LONGEST_NAME: usize = 60;
const LONGEST_COMMAND: usize = 200;

/// A bot that is started afresh after each forfeit.
pub struct Bot {
    program: Vec<OsString>,
    client: Option<Client>,
    /// The name that the bot gave, as text that is safe for a terminal.
    pub name: Option<String>,
    /// Whether the bot has completed the UGI handshake at least once.
    has_answered: bool,
    /// Whether it has named a move by a bare number, which was counted from 1.
    pub has_used_numbers: bool,
}

impl Bot {
    pub fn new(program: &[OsString]) -> Self {
        Self { program: program.to_vec(), client: None, name: None, has_answered: false, has_used_numbers: false }
    }

    /// The bot's command line, for messages.
    pub fn command(&self) -> String {
        sanitised(&self.program.join(" ".as_ref()).to_string_lossy(), LONGEST_COMMAND)
    }

    /// Runs the program, unless it is running.
    pub fn start(&mut self) -> Result<()> {
        if self.client.is_none() {
            self.client = Some(Client::spawn(&self.program)?);
        }
        Ok(())
    }

    /// Gets the bot ready for a game, and returns its failure if it forfeits. The failure of a bot that has never
    /// been ready is an error instead, because every game would go the same way.
    pub fn new_game(&mut self) -> Result<Option<Failure>> {
        let ready = self.with_client(|client| {
            client.new_game()?;
            Ok(client.name.clone())
        });
        match ready {
            Ok(name) => {
                self.name = name.map(|name| sanitised(&name, LONGEST_NAME));
                self.has_answered = true;
                Ok(None)
            }
            Err(failure) if self.has_answered || interrupt::requested() => Ok(Some(failure)),
            Err(Failure::Timeout { command, keyword, stray, .. }) => bail!(
                "`{}` did not answer `{command}` with `{keyword}`{stray}. Check that it prints this answer, and that it \
                 flushes its output after every line, as in Python's print(\"{keyword}\", flush=True)",
                self.command()
            ),
            Err(failure) => bail!("`{}` failed before its first game, by a {failure}", self.command()),
        }
    }

    /// Adds the bot's move to `record`.
    pub fn make_move<G: Ugi>(
        &mut self,
        notation: G::Notation,
        record: &mut Record<G>,
        time: Duration,
    ) -> Result<(), Failure> {
        let word = self.with_client(|client| client.best_move::<G>(notation, record, time))?;
        self.has_used_numbers |= G::may_be_off_by_one(notation, &word);
        self.with_client(|_| {
            let illegal = |error| Failure::IllegalMove(word.clone(), error);
            let choice = record.position().parse_word(notation, &word).map_err(illegal)?;
            record.play(choice).map_err(|error| illegal(error.into()))
        })
    }

    pub fn quit(&mut self) {
        if let Some(client) = self.client.take() {
            client.quit();
        }
    }

    /// Ends the program if `ask` fails.
    fn with_client<T>(&mut self, ask: impl FnOnce(&mut Client) -> Result<T, Failure>) -> Result<T, Failure> {
        let Some(client) = &mut self.client else {
            return Err(Failure::Crash("it is not running".to_owned()));
        };
        let result = ask(client);
        if result.is_err() {
            self.client = None;
        }
        result
    }
}
