//! Follows best play from a position.

use super::goal::Goal;
use super::root::{Root, RootMove, change_perspective};
use super::session::{Report, Session};
use super::{Bounds, Detail};
use crate::Game;
use crate::game::after;
use crate::search::worker::Stopped;

/// A sequence of best moves. If a search is stopped, it keeps the moves that were proven before.
pub(super) struct Variation<G: Game> {
    pub moves: Vec<G::Move>,
    /// The position after `moves`.
    position: G,
    /// The bounds that are already proven for `position`.
    known: Bounds,
}

impl<G: Game> Variation<G> {
    pub fn new(position: G, known: Bounds) -> Self {
        Self { moves: Vec::new(), position, known }
    }

    /// Adds a move that is proven to be best.
    pub fn play(&mut self, best: RootMove<G::Move>) {
        let next = after(&self.position, best.choice);
        self.moves.push(best.choice);
        self.known = change_perspective(&self.position, &next, best.bounds);
        self.position = next;
    }

    /// Adds best moves until the game ends, or there are `most_moves` in all.
    pub fn extend(
        &mut self,
        session: &mut Session<'_, G>,
        goal: Goal,
        most_moves: usize,
        report: Report<'_>,
    ) -> Result<(), Stopped> {
        while self.position.ending().is_none() && self.moves.len() < most_moves {
            let mut root = Root::new(session, &self.position, self.known, Detail::BestMove);
            let best = if let [only] = root.moves[..] {
                // The only candidate is best without a search.
                RootMove { bounds: self.known, ..only }
            } else {
                root.solve(session, goal, &mut |_, nodes| report(nodes))?;
                root.best_so_far()
            };
            self.play(best);
        }
        Ok(())
    }
}
