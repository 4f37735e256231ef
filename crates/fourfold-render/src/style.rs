//! Text for a terminal: colours, and the escaping of untrusted text.

use std::fmt;

use anstyle::{AnsiColor, Style};
use fourfold::{Bounds, Outcome, Player, Verdict};

// Colour only repeats what a letter or a sign already says, so the output also works without it.
pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

/// Text that has colours in a terminal. It prints without them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Styled(String);

impl Styled {
    /// Wraps text whose colours are ANSI escape codes.
    pub fn from_ansi(text: String) -> Self {
        Self(text)
    }

    /// The text with its colours, as ANSI escape codes.
    pub fn ansi(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Styled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&plain(&self.0))
    }
}

pub fn painted(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub fn player_style(player: Player) -> Style {
    match player {
        Player::First => AnsiColor::Red.on_default().bold(),
        Player::Second => AnsiColor::Blue.on_default().bold(),
    }
}

pub(crate) fn value_style(bounds: Bounds) -> Style {
    match bounds.outcome() {
        Some(Outcome::Win) => AnsiColor::Green.on_default(),
        Some(Outcome::Draw) => AnsiColor::Yellow.on_default(),
        Some(Outcome::Loss) => AnsiColor::Magenta.on_default(),
        None => FAINT,
    }
}

pub fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Best => Style::new(),
        Verdict::Inaccuracy => AnsiColor::Yellow.on_default(),
        Verdict::Blunder => AnsiColor::Red.on_default().bold(),
        Verdict::Unproven => FAINT,
    }
}

/// `text` without the colours that `painted` gave it.
pub fn plain(text: &str) -> String {
    let mut pieces = text.split('\x1B');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // Each code runs from the escape character to the letter `m`.
        plain += piece.split_once('m').map_or(piece, |(_code, rest)| rest);
    }
    plain
}

/// Shortens untrusted text and escapes its control characters, so that it cannot affect a terminal.
pub fn sanitised(text: &str, most_chars: usize) -> String {
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate() {
        if index == most_chars {
            shown.push('…');
            break;
        }
        match c {
            '"' | '\'' | '\\' | '\n' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
