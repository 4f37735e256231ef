//! Helpers for parsing sizes, moves and levels, and for quoting bad input in an error.

use super::{RuleError, RuleErrorKind};

/// Quotes the user's text for an error message. Long text is shortened, and control characters are escaped so that
/// they cannot affect a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_CHARS: usize = 40;

    let mut shown = String::new();
    for c in text.chars().take(MOST_CHARS) {
        if matches!(c, '"' | '\'' | '\\') {
            shown.push(c);
        } else {
            shown.extend(c.escape_debug());
        }
    }
    if text.chars().nth(MOST_CHARS).is_some() {
        shown.push('…');
    }
    format!("`{shown}`")
}

/// Reads `7x6`, or `6` for `6x6`. The error offers `example`, which should suit the game.
pub(crate) fn dimensions(text: &str, example: &str) -> Result<(usize, usize), RuleError> {
    let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (across.trim().parse(), down.trim().parse()) {
        (Ok(across), Ok(down)) => Ok((across, down)),
        _ => Err(RuleError::new(RuleErrorKind::Unknown, format!("expected a width and a height, such as {example}"))),
    }
}
