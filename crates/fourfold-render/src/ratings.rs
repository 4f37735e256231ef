//! What a review says about one move, in words and numbers. Every sentence that rests on an estimate says so.

use fourfold::{Bounds, Chance, Outcome, Player, ReviewedMove, Verdict};

use crate::scores::value;
use crate::{Describe, GameNotation};

/// A chance as a number. It is exactly 0, 0.5 or 1 if the outcome is proven.
pub fn chance_number(bounds: Bounds, chance: Chance) -> f64 {
    match bounds.outcome() {
        Some(Outcome::Loss) => 0.0,
        Some(Outcome::Draw) => 0.5,
        Some(Outcome::Win) => 1.0,
        None => chance.get(),
    }
}

/// What is proven about a score, or else its chance, in at most four characters.
pub fn value_or_chance(bounds: Bounds, chance: Option<Chance>) -> String {
    match chance {
        Some(chance) if bounds.outcome().is_none() => chance.to_string(),
        _ => value(bounds),
    }
}

/// The first player's score after a move, or `None` if the outcome is not proven. If the exact score is not proven,
/// this is the bound nearest to zero.
pub fn first_players_score<M>(rating: &ReviewedMove<M>) -> Option<i32> {
    let bounds = if rating.player == Player::First { rating.after } else { -rating.after };
    bounds.outcome().map(|_| 0.clamp(bounds.lower(), bounds.upper()))
}

/// The first player's chance after a move whose outcome is not proven.
pub fn first_players_chance<M>(rating: &ReviewedMove<M>) -> Option<f64> {
    if rating.after.outcome().is_some() {
        return None;
    }
    let chance = rating.estimate.as_ref()?.after.get();
    Some(if rating.player == Player::First { chance } else { 1.0 - chance })
}

/// For example, `B's estimated chance fell from 70% to 30%, and line a1-b1 looks better`. There is no such sentence
/// if the proof already says who was winning before and after the move.
pub fn change_of_chance<G: Describe>(notation: &G::Notation, rating: &ReviewedMove<G::Move>) -> Option<String> {
    let estimate = rating.estimate?;
    let player = notation.player_name(rating.player);
    let after = match rating.after.outcome() {
        Some(Outcome::Loss) => "a proven loss".to_owned(),
        _ => estimate.after.to_string(),
    };
    match estimate.better {
        Some(better) => Some(format!(
            "{player}'s estimated chance fell from {} to {after}, and {} looks better",
            estimate.before,
            notation.phrase(&[better])
        )),
        None if rating.after.outcome().is_none() => Some(format!("{player}'s estimated chance after it is {after}")),
        None => None,
    }
}

/// The remark after a move's verdict: the best moves, the refutation, and whether a blunder was punished.
/// An unproven move has a remark if it is a likely mistake.
pub fn remark<G: Describe>(notation: &G::Notation, rating: &ReviewedMove<G::Move>) -> String {
    let mut parts = Vec::new();
    if let Some(better) = rating.estimate.and_then(|estimate| estimate.better) {
        parts.push(format!("a likely mistake; {} looks better", notation.listed(better)));
    }
    if let Some(best) = &rating.best
        && rating.verdict != Verdict::Best
    {
        parts.push(format!("best was {}", notation.alternatives(best)));
    }
    if !rating.refutation.is_empty() {
        let labels: Vec<String> = rating.refutation.iter().map(|&choice| notation.listed(choice)).collect();
        parts.push(format!("refuted by {}", labels.join(" ")));
    }
    match rating.punished {
        Some(true) => parts.push("punished".to_owned()),
        Some(false) => parts.push("not punished".to_owned()),
        None => {}
    }
    parts.join("; ")
}
