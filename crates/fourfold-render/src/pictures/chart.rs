//! A bar chart of the score over the course of a game. Where the score is not proven, it shows the estimated chance.

use fourfold::{Player, ReviewedMove, Verdict};

use crate::estimates::{first_players_chance, is_likely_mistake};
use crate::style::{FAINT, painted, player_style};

/// The number of rows on each side of the axis.
const HEIGHT: i32 = 3;
const MOST_COLUMNS: usize = 70;

/// The first player's score after a move, or `None` if the outcome is not proven. If the exact score is not proven,
/// this is the bound nearest to zero.
pub fn proven_score<M>(reviewed: &ReviewedMove<M>) -> Option<i32> {
    let bounds = if reviewed.player == Player::First { reviewed.after } else { -reviewed.after };
    bounds.outcome().map(|_| 0.clamp(bounds.lower(), bounds.upper()))
}

pub fn draw<M>(moves: &[ReviewedMove<M>], names: [&str; 2]) -> String {
    let stride = moves.len().div_ceil(MOST_COLUMNS);
    let groups: Vec<&[ReviewedMove<M>]> = moves.chunks(stride).collect();
    let scores: Vec<Option<i32>> = groups.iter().map(|group| group.last().and_then(proven_score)).collect();
    let chances: Vec<Option<f64>> = groups.iter().map(|group| group.last().and_then(first_players_chance)).collect();
    let largest = scores.iter().flatten().map(|score| score.abs()).fold(1, i32::max);
    let side = |player: Player, row: i32| {
        let (sign, half_block) = if player == Player::First { (1, '▄') } else { (-1, '▀') };
        let block = |(score, chance): (&Option<i32>, &Option<f64>)| {
            let half_rows = (sign * score.unwrap_or(0) * 2 * HEIGHT + largest - 1).div_euclid(largest);
            let shaded_rows = chance.map_or(0.0, |chance| (f64::from(sign * 2 * HEIGHT) * (chance - 0.5)).round());
            match half_rows - 2 * row {
                ..=0 if shaded_rows > f64::from(row) => '░',
                ..=0 => ' ',
                1 => half_block,
                _ => '█',
            }
        };
        let label = if row == HEIGHT - 1 { format!("{} +{largest}", names[player as usize]) } else { String::new() };
        format!(
            "{label:>8} │{}",
            painted(player_style(player), scores.iter().zip(&chances).map(block).collect::<String>().trim_end())
        )
    };
    let axis = |(group, score): (&&[ReviewedMove<M>], &Option<i32>)| match score {
        _ if group.iter().any(|reviewed| reviewed.verdict == Verdict::Blunder) => '!',
        _ if group.iter().any(is_likely_mistake) => '*',
        None => '?',
        Some(_) => '─',
    };
    let numbers: String = (0..groups.len()).step_by(10).map(|column| format!("{:<10}", column * stride + 1)).collect();
    let mut lines: Vec<String> = (0..HEIGHT).rev().map(|row| side(Player::First, row)).collect();
    lines.push(format!("{:>8} ┼{}", "level", groups.iter().zip(&scores).map(axis).collect::<String>()));
    lines.extend((0..HEIGHT).map(|row| side(Player::Second, row)));
    lines.push(painted(FAINT, format!("{:>8}  {numbers}", "move").trim_end()));
    if chances.iter().any(Option::is_some) {
        lines.push(painted(FAINT, "Shaded bars and percentages are estimated chances of winning, not proofs."));
    }
    if moves.iter().any(is_likely_mistake) {
        lines.push(painted(FAINT, "A * marks a likely mistake."));
    }
    lines.join("\n")
}
