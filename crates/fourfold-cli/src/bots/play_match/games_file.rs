//! The file of `match --out`. An existing file is not overwritten until every bot has started successfully.

use std::fs::{File, OpenOptions};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub struct GamesFile {
    path: PathBuf,
    file: File,
    is_new: bool,
    /// Games that are buffered until every bot has answered. It is `None` once they are written.
    held: Option<String>,
}

impl GamesFile {
    /// Opens the file without truncating it, so that a bad path is reported before the match is played.
    pub fn open(path: &Path) -> Result<Self> {
        let is_new = path.symlink_metadata().is_err();
        let file = OpenOptions::new().write(true).create(true).truncate(false).open(path);
        let file = file.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: path.to_owned(), file, is_new, held: Some(String::new()) })
    }

    /// Adds a game. `has_begun` says whether every bot has answered by now.
    pub fn add(&mut self, game: &str, has_begun: bool) -> Result<()> {
        self.write_or_hold(game, has_begun).with_context(|| format!("cannot write {}", self.path.display()))
    }

    fn write_or_hold(&mut self, game: &str, has_begun: bool) -> std::io::Result<()> {
        let Some(held) = self.held.take() else {
            return self.file.write_all(game.as_bytes());
        };
        let games = held + game;
        if !has_begun && !self.is_new {
            self.held = Some(games);
            return Ok(());
        }

        // A pipe or a terminal cannot be truncated.
        if self.path.is_file() {
            self.file.set_len(0)?;
        }
        self.file.write_all(games.as_bytes())
    }

    pub fn is_untouched(&self) -> bool {
        self.held.is_some()
    }
}

impl Drop for GamesFile {
    fn drop(&mut self) {
        if self.is_new && self.is_untouched() {
            let _ = std::fs::remove_file(&self.path);
        }
    }
}
