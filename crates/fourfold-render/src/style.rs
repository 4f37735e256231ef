//! Text for a terminal: colours, and the escaping of untrusted text.

use anstyle::{AnsiColor, Style};
use fourfold::{Bounds, Outcome, Player};

// Colour only repeats what a letter or a sign already says, so the output also works without it.
pub(crate) const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn painted(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

pub(crate) fn player_style(player: Player) -> Style {
    [AnsiColor::Red, AnsiColor::Blue][player as usize].on_default().bold()
}

pub(crate) fn value_style(bounds: Bounds) -> Style {
    match bounds.outcome() {
        Some(Outcome::Win) => AnsiColor::Green.on_default(),
        Some(Outcome::Draw) => AnsiColor::Yellow.on_default(),
        Some(Outcome::Loss) => AnsiColor::Magenta.on_default(),
        None => FAINT,
    }
}

/// `text` without the colours that `painted` gave it.
pub fn plain(text: &str) -> String {
    let mut pieces = text.split('\x1B');
    pieces.next().into_iter().chain(pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, rest)| rest))).collect()
}

/// Shortens untrusted text and escapes its control characters, so that it cannot affect a terminal.
pub fn sanitised(text: &str, most_chars: usize) -> String {
    let shown =
        |c: char| if matches!(c, '"' | '\'' | '\\' | '\n') { c.to_string() } else { c.escape_debug().to_string() };
    let cut = if text.chars().nth(most_chars).is_some() { "…" } else { "" };
    text.chars().take(most_chars).map(shown).collect::<String>() + cut
}
