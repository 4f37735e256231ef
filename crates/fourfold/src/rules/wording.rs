//! Helpers for parsing sizes, moves and levels, and for quoting bad input in an error.

use super::{RuleError, RuleErrorKind};

/// Quotes the user's text for an error message. Long text is shortened, and control characters are escaped so that
/// they cannot affect a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_CHARS: usize = 40;
    let shown = |c: char| if matches!(c, '"' | '\'' | '\\') { c.to_string() } else { c.escape_debug().to_string() };
    let cut = if text.chars().nth(MOST_CHARS).is_some() { "…" } else { "" };
    format!("`{}{cut}`", text.chars().take(MOST_CHARS).map(shown).collect::<String>())
}

/// Reads `7x6`, or `6` for `6x6`. The error offers `example`, which should suit the game.
pub(crate) fn dimensions(text: &str, example: &str) -> Result<(usize, usize), RuleError> {
    let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = across.trim().parse().ok().zip(down.trim().parse().ok());
    sides.ok_or_else(|| {
        RuleError::new(RuleErrorKind::Unknown, format!("expected a width and a height, such as {example}"))
    })
}
