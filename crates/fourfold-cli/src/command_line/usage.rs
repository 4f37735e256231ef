//! The help and usage errors.

use std::ffi::OsString;

use anyhow::Result;
use clap::CommandFactory;
use clap::builder::Styles;
use fourfold_render::style::sanitised;

use super::Cli;
use crate::console::output::{Out, say};
use crate::console::status::Status;

/// What a command line gets in place of running a command.
pub enum Usage {
    /// The help or the version.
    Help(String),
    Error(String, Status),
}

impl Usage {
    pub fn new(error: clap::Error, words: &[OsString]) -> Self {
        let is_error = error.use_stderr();
        let text = if words.iter().all(|word| is_printable(&word.to_string_lossy())) {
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
            Self::Help(text) => {
                out.line(text.trim_end())?;
                Ok(Status::Answered)
            }
            Self::Error(text, status) => {
                say(&text);
                Ok(status)
            }
        }
    }
}

fn is_printable(text: &str) -> bool {
    sanitised(text, usize::MAX) == text
}
