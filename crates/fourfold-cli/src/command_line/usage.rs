//! The help and usage errors.

use super::*;

/// What a command line gets in place of running a command.
pub enum Usage {
    /// The help or the version.
    Help(String),
    Error(String, Status),
}

impl Usage {
    pub fn new(error: clap::Error, words: &[OsString]) -> Self {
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
