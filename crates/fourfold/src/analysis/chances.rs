//! Estimates the positions of a reviewed game whose outcomes are not proven.

use std::time::Duration;

use super::budget::Share;
use super::session::{Report, Session};
use super::{Bounds, Chance, Estimate, MoveEstimate};
use crate::Game;
use crate::platform::Instant;
use crate::search::Searcher;

/// A move that lowers its player's chance by this much is a likely mistake.
const LIKELY_MISTAKE: f64 = 0.25;
/// Once the limits are used up, each position that has no estimate still gets one pass of the network. Those passes
/// may take this long in total.
const LONGEST_OVERRUN: Duration = Duration::from_millis(100);

/// An estimate for each position of a game that has needed one.
pub(super) struct Chances<G: Game>(Vec<Option<Estimate<G::Move>>>);

impl<G: Game> Chances<G> {
    pub fn new(positions: usize) -> Self {
        Self(vec![None; positions])
    }

    /// Shares what is left of the limits between the open positions, and gives none of them more than `longest`.
    pub fn search(
        &mut self,
        session: &mut Session<'_, G>,
        positions: &[G],
        scores: &[Bounds],
        longest: Duration,
        report: Report<'_>,
    ) {
        let open: Vec<usize> = (0..positions.len()).filter(|&index| scores[index].outcome().is_none()).collect();
        let mut overrun = None;
        for (earlier, &index) in open.iter().enumerate().rev() {
            let is_stopped = !session.budget.allows(session.nodes);
            if is_stopped && overrun.get_or_insert_with(Instant::now).elapsed() > LONGEST_OVERRUN {
                return;
            }
            let position = &positions[index];
            let share = Share::new(1.0 / (earlier + 1) as f64, longest);
            if !is_stopped || self.0[index].is_none() {
                let moves = session.searcher().candidates(position, 1);
                let found = session.with_share(share, |session| session.estimate(position, &moves, false, report));
                // A search that the caller cut short may know less than the last one did.
                if !session.budget.cancelled || self.0[index].is_none() {
                    self.0[index] = found;
                }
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
        let chance_in = |index: usize| {
            let estimated = self.0[index].as_ref().map(Estimate::chance);
            estimated.or(scores[index].outcome().map(|_| Chance::new(0.5))).map(|chance| chance.within(scores[index]))
        };
        let mut moves = vec![None; positions.len() - 1];
        let mut later = chance_in(moves.len());
        for index in (0..moves.len()).rev() {
            let is_same_player = positions[index].to_move() == positions[index + 1].to_move();
            let after = later.map(|chance| if is_same_player { chance } else { chance.for_opponent() });
            // A later position is judged more reliably, and a position is worth at least the move played in it.
            later = chance_in(index).map(|chance| chance.max(after.unwrap_or(chance)));
            moves[index] = later.zip(after).map(|(before, after)| {
                let best = self.0[index].as_ref().map(Estimate::best).filter(|&best| best != played(index));
                MoveEstimate { before, after, better: best.filter(|_| before.get() - after.get() >= LIKELY_MISTAKE) }
            });
        }
        moves
    }
}
