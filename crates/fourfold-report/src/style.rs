//! Results as words, pictures and JSON. Nothing here reads input or searches.

pub mod boxes;
pub mod chart;
pub mod connect4;
pub mod json;
pub mod review;
pub mod svg;
pub mod words;

use anstyle::{AnsiColor, Style};
use fourfold::{Bounds, Outcome, Player};

/// Colour only ever repeats what a letter or a sign already says.
const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn painted(style: Style, text: &str) -> String {
    format!("{style}{text}{style:#}")
}

fn player_style(player: Player) -> Style {
    [AnsiColor::Red, AnsiColor::Blue][player as usize].on_default().bold()
}

fn value_style(bounds: Bounds) -> Style {
    match bounds.outcome() {
        Some(Outcome::Win) => AnsiColor::Green.on_default(),
        Some(Outcome::Draw) => AnsiColor::Yellow.on_default(),
        Some(Outcome::Loss) => AnsiColor::Magenta.on_default(),
        None => FAINT,
    }
}
