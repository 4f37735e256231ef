//! A good but fallible player.

use rand::Rng;
use rand::seq::IndexedRandom;

/// The player is careless once in this many moves.
const MOVES_PER_LAPSE: u32 = 5;
/// A careless player picks a move that loses this much score half as often as a best move.
const HALVING_LOSS: i32 = 2;

/// Usually picks a best move. Otherwise it picks any move, and a worse one less often.
pub fn pick<M: Copy>(scores: &[(M, i32)], rng: &mut impl Rng) -> M {
    let best = scores.iter().map(|&(_, score)| score).max().unwrap_or(0);
    let is_careless = rng.random_ratio(1, MOVES_PER_LAPSE);
    let weight = |&(_, score): &(M, i32)| {
        let loss = best - score;
        if is_careless || loss == 0 { 1.0 / f64::from(HALVING_LOSS + loss) } else { 0.0 }
    };
    let &(choice, _) = scores.choose_weighted(rng, weight).expect("the game is not over");
    choice
}
