//! What the rules' own types need to read their names, and to refuse one.

use super::{RuleError, RuleErrorKind};

/// The user's text for a message: in quotes, shortened, and with nothing that steers a terminal.
pub(crate) fn quoted(text: &str) -> String {
    const MOST_CHARS: usize = 40;
    let shown = |c: char| if matches!(c, '"' | '\'' | '\\') { c.to_string() } else { c.escape_debug().to_string() };
    let cut = if text.chars().nth(MOST_CHARS).is_some() { "…" } else { "" };
    format!("`{}{cut}`", text.chars().take(MOST_CHARS).map(shown).collect::<String>())
}

/// Reads `7x6`, or `6` for `6x6`.
pub(crate) fn dimensions(text: &str) -> Result<(usize, usize), RuleError> {
    let (across, down) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let sides = across.trim().parse().ok().zip(down.trim().parse().ok());
    sides.ok_or_else(|| RuleError::new(RuleErrorKind::Unknown, "expected a width and a height, such as 7x6"))
}
