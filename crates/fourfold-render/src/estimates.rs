//! Estimates in words. Every sentence here says that it rests on an estimate.

use fourfold::{Bounds, Chance, MoveEstimate, Outcome, Player, ReviewedMove};

use crate::format::Move;
use crate::words::{Words, value};

/// A chance as a number. It is exactly 0, 0.5 or 1 if the outcome is proven.
pub fn number(bounds: Bounds, chance: Chance) -> f64 {
    bounds.outcome().map_or(chance.get(), |outcome| f64::from(outcome as i32 - Outcome::Loss as i32) / 2.0)
}

/// What is proven about a score, or else its chance, in at most four characters.
pub fn value_or_chance(bounds: Bounds, chance: Option<Chance>) -> String {
    chance.filter(|_| bounds.outcome().is_none()).map_or_else(|| value(bounds), |chance| chance.to_string())
}

/// The first player's chance after a move whose outcome is not proven.
pub fn first_players_chance<M>(reviewed: &ReviewedMove<M>) -> Option<f64> {
    let chance = reviewed.estimate.as_ref().filter(|_| reviewed.after.outcome().is_none())?.after.get();
    Some(if reviewed.player == Player::First { chance } else { 1.0 - chance })
}

pub fn is_likely_mistake<M>(reviewed: &ReviewedMove<M>) -> bool {
    reviewed.estimate.as_ref().is_some_and(|estimate| estimate.better.is_some())
}

/// For example, `B's estimated chance fell from 70% to 30%, and line a1-b1 looks better`. There is no such sentence
/// if the proof already says who was winning before and after the move.
pub fn change<N: Words>(notation: &N, reviewed: &ReviewedMove<Move<N>>) -> Option<String> {
    let MoveEstimate { before, after, better, .. } = reviewed.estimate?;
    let player = N::player(reviewed.player);
    let after =
        if reviewed.after.outcome() == Some(Outcome::Loss) { "a proven loss".to_owned() } else { after.to_string() };
    match better {
        Some(better) => Some(format!(
            "{player}'s estimated chance fell from {before} to {after}, and {} looks better",
            notation.phrase(&[better])
        )),
        None => reviewed.after.outcome().is_none().then(|| format!("{player}'s estimated chance after it is {after}")),
    }
}

/// A sentence about the last likely mistake, with a space before it. It is empty if there is none.
pub fn last_likely_mistake<N: Words>(notation: &N, moves: &[ReviewedMove<Move<N>>]) -> String {
    let sentence = |index: usize| {
        Some(format!(" The last likely mistake is move {}: {}.", index + 1, change(notation, &moves[index])?))
    };
    moves.iter().rposition(is_likely_mistake).and_then(sentence).unwrap_or_default()
}
