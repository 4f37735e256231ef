//! Estimates the positions of a reviewed game whose outcomes are not proven.

use std::time::Duration;

use super::budget::Share;
use super::session::{Report, Session};
use super::{Bounds, Chance, Detail, Estimate, MoveEstimate};
use crate::Game;
use crate::platform::Instant;
use crate::search::Searcher;

/// A move is a likely mistake if it lowers its player's chance by this much, and another move looks this much better.
const LIKELY_MISTAKE: f64 = 0.25;
/// Once the limits are used up, each position that has no estimate still gets one pass of the network. Those passes
/// may take this long in total.
const LONGEST_OVERRUN: Duration = Duration::from_millis(100);

/// An estimate for each position of a game that has needed one.
pub(super) struct Chances<G: Game> {
    estimates: Vec<Option<Estimate<G::Move>>>,
}

impl<G: Game> Chances<G> {
    pub fn new(positions: usize) -> Self {
        Self { estimates: vec![None; positions] }
    }

    /// Shares what is left of the limits between the open positions, and gives none of them more than `longest`.
    pub fn search(
        &mut self,
        session: &mut Session<'_, G>,
        positions: &[G],
        scores: &[Bounds],
        played: &[G::Move],
        longest: Duration,
        report: Report<'_>,
    ) {
        let open: Vec<usize> = (0..positions.len()).filter(|&index| scores[index].outcome().is_none()).collect();
        let mut stopped_at = None;
        for (earlier, &index) in open.iter().enumerate().rev() {
            let has_estimate = self.estimates[index].is_some();
            if !session.budget.allows(session.nodes) {
                if stopped_at.get_or_insert_with(Instant::now).elapsed() > LONGEST_OVERRUN {
                    return;
                }
                if has_estimate {
                    continue;
                }
            }

            let position = &positions[index];
            let mut moves = session.searcher().candidates(position, 1);
            moves.extend(played.get(index).filter(|played| !moves.contains(played)));
            let share = Share { fraction: 1.0 / (earlier + 1) as f64, longest };
            let found =
                session.with_share(share, |session| session.estimate(position, &moves, Detail::BestMove, report));
            // A search that the caller cut short may know less than the last one did.
            if !has_estimate || !session.budget.cancelled {
                self.estimates[index] = found;
            }
        }
    }

    /// What the estimates say about each move. `played` gives the move that was played in a position.
    pub fn of_moves(
        &self,
        positions: &[G],
        scores: &[Bounds],
        played: impl Fn(usize) -> G::Move,
    ) -> Vec<Option<MoveEstimate<G::Move>>> {
        let last = positions.len() - 1;
        let mut moves = vec![None; last];
        let mut next_chance = self.chance_in(last, scores[last]);
        for index in (0..last).rev() {
            let mut chance = self.chance_in(index, scores[index]);
            if let Some(own) = chance
                && let Some(next) = next_chance
            {
                let is_same_player = positions[index].to_move() == positions[index + 1].to_move();
                let after = if is_same_player { next } else { next.for_opponent() };
                // A later position is judged more reliably, and a position is worth at least the move played in it.
                let before = own.max(after);
                let is_mistake = before.get() - after.get() >= LIKELY_MISTAKE;
                let better = if is_mistake { self.better_move(index, played(index)) } else { None };
                moves[index] = Some(MoveEstimate { before, after, better });
                chance = Some(before);
            }
            next_chance = chance;
        }
        moves
    }

    /// The mover's chance in the position at `index`, if it has an estimate or its `score` shows the outcome.
    fn chance_in(&self, index: usize, score: Bounds) -> Option<Chance> {
        match &self.estimates[index] {
            Some(estimate) => Some(estimate.chance().within(score)),
            // A proven outcome allows only one chance, so it does not matter which we start from.
            None if score.outcome().is_some() => Some(Chance::new(0.5).within(score)),
            None => None,
        }
    }

    /// The move that looks best in the position at `index`, if the same search found it clearly better than `played`.
    /// A search of the next position may know more, so a fall from one chance to the next is not enough.
    fn better_move(&self, index: usize, played: G::Move) -> Option<G::Move> {
        let estimate = self.estimates[index].as_ref()?;
        (estimate.chance().get() - estimate.after(played)?.get() >= LIKELY_MISTAKE).then(|| estimate.best())
    }
}
