//! A bar chart of the score over the course of a game. Where the score is not proven, it shows the estimated chance.

use fourfold::Player;
use fourfold_render::ratings::{first_players_chance, first_players_score};
use fourfold_render::style::{FAINT, painted, player_style};

use super::AnnotatedMove;
use crate::Coached;
use fourfold_render::GameNotation;

/// The number of rows on each side of the axis.
const HEIGHT: i32 = 3;
const MOST_BARS: usize = 70;

/// One column of the chart. In a long game it stands for several moves, and shows the value after the last of them.
struct Bar {
    /// The score and the chance are the first player's.
    score: Option<i32>,
    chance: Option<f64>,
    /// What the axis shows here.
    sign: char,
}

impl Bar {
    fn new<G: Coached>(moves: &[AnnotatedMove<G>]) -> Self {
        let last = &moves[moves.len() - 1].rating;
        let score = first_players_score(last);
        let sign = if moves.iter().any(AnnotatedMove::is_blunder) {
            '!'
        } else if moves.iter().any(AnnotatedMove::is_likely_mistake) {
            '*'
        } else if score.is_none() {
            '?'
        } else {
            '─'
        };
        Self { score, chance: first_players_chance(last), sign }
    }

    /// The character in `player`'s half of the chart, `row` rows from the axis. A score of `largest` fills the half.
    fn block(&self, player: Player, row: i32, largest: i32) -> char {
        let (direction, half_block) = match player {
            Player::First => (1, '▄'),
            Player::Second => (-1, '▀'),
        };
        let lead = direction * self.score.unwrap_or(0);
        // Rounding up lets the smallest lead show.
        let half_rows = (lead * 2 * HEIGHT + largest - 1).div_euclid(largest);
        let shaded_rows =
            self.chance.map_or(0.0, |chance| (f64::from(direction * 2 * HEIGHT) * (chance - 0.5)).round());
        match half_rows - 2 * row {
            2.. => '█',
            1 => half_block,
            _ if shaded_rows > f64::from(row) => '░',
            _ => ' ',
        }
    }
}

/// Draws a game of at least one move.
pub fn draw<G: Coached>(moves: &[AnnotatedMove<G>], notation: &G::Notation) -> String {
    let moves_per_bar = moves.len().div_ceil(MOST_BARS);
    let bars: Vec<Bar> = moves.chunks(moves_per_bar).map(Bar::new).collect();
    let largest = bars.iter().filter_map(|bar| bar.score).map(i32::abs).fold(1, i32::max);
    let line = |player: Player, row: i32| {
        let label =
            if row == HEIGHT - 1 { format!("{} +{largest}", notation.player_name(player)) } else { String::new() };
        let blocks: String = bars.iter().map(|bar| bar.block(player, row, largest)).collect();
        format!("{label:>8} │{}", painted(player_style(player), blocks.trim_end()))
    };
    let axis: String = bars.iter().map(|bar| bar.sign).collect();
    let numbers: String = (0..bars.len()).step_by(10).map(|bar| format!("{:<10}", bar * moves_per_bar + 1)).collect();

    let mut lines: Vec<String> = (0..HEIGHT).rev().map(|row| line(Player::First, row)).collect();
    lines.push(format!("{:>8} ┼{axis}", "level"));
    lines.extend((0..HEIGHT).map(|row| line(Player::Second, row)));
    lines.push(painted(FAINT, format!("{:>8}  {numbers}", "move").trim_end()));
    if bars.iter().any(|bar| bar.chance.is_some()) {
        lines.push(painted(FAINT, "Shaded bars and percentages are estimated chances of winning, not proofs."));
    }
    if moves.iter().any(AnnotatedMove::is_likely_mistake) {
        lines.push(painted(FAINT, "A * marks a likely mistake."));
    }
    lines.join("\n")
}
