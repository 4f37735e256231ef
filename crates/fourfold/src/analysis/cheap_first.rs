//! Gets the cheap results first, so that one hard search cannot hold up the easy ones.

use super::Bounds;
use super::root::{Root, RootReport, next_beta};
use super::session::Session;
use crate::Game;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// The nodes in the first slice of work. A search that needs fewer is never interrupted.
const FIRST_SLICE: u64 = 200_000;

/// Enough nodes to probe the transposition table for a move and for the replies to it.
const PROBE_NODES: u64 = 2;

/// Narrows `bounds` with null-window searches, first up from the lower bound and then down from the upper bound.
/// Each direction gets up to `nodes` nodes.
///
/// A search at an extreme score looks only for the quickest wins, so it is shallow. A search near the middle may
/// follow a slow win for minutes.
pub(super) fn narrow_from_extremes<G: Game>(
    session: &mut Session<'_, G>,
    bounds: &mut Bounds,
    weak: bool,
    nodes: u64,
    mut search: impl FnMut(&mut Session<'_, G>, Bounds, i32) -> Result<Bounds, Stopped>,
) -> Result<(), Stopped> {
    for from_below in [true, false] {
        session.with_node_limit(nodes, |session| {
            while next_beta(*bounds, 0, weak).is_some() {
                *bounds = search(session, *bounds, if from_below { bounds.lower() + 1 } else { bounds.upper() })?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

impl<G: Game> Root<'_, G> {
    /// Picks up the moves' bounds that an earlier search has already proven. `next_beta` is given the position's
    /// bounds so far, and returns the next `beta` to probe for, or `None` to stop.
    pub fn probe_moves(
        &mut self,
        session: &mut Session<'_, G>,
        next_beta: impl Fn(Bounds) -> Option<i32>,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        for index in 0..self.candidate_count {
            let Some(beta) = next_beta(self.bounds()) else { break };
            session.with_node_limit(PROBE_NODES, |session| self.search_move(session, index, beta, report).map(drop))?;
        }
        Ok(())
    }

    /// Runs `work` until it finishes, in slices of nodes that grow fourfold. Between slices, each move gets a small
    /// search of its own. Little is lost when a slice is cut off, since the transposition table keeps most of its
    /// results.
    pub fn cheap_moves_first(
        &mut self,
        session: &mut Session<'_, G>,
        weak: bool,
        report: RootReport<'_, G>,
        work: impl Fn(&mut Self, &mut Session<'_, G>, bool, RootReport<'_, G>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut slice = FIRST_SLICE;
        while !session.with_node_limit(slice, |session| work(self, session, weak, report))? {
            let share = slice / self.moves.len() as u64;
            for index in 0..self.moves.len() {
                let mut bounds = self.moves[index].bounds;
                narrow_from_extremes(session, &mut bounds, weak, share / 32, |session, _, beta| {
                    self.search_move(session, index, beta, report).map(|_| self.moves[index].bounds)
                })?;
            }
            for index in 0..self.moves.len() {
                session.with_node_limit(share / 4, |session| {
                    let guess = G::Searcher::first_guess(self.position);
                    while let Some(beta) = next_beta(self.moves[index].bounds, guess, weak) {
                        self.search_move(session, index, beta, report)?;
                    }
                    Ok(())
                })?;
            }
            slice = slice.saturating_mul(4);
        }
        Ok(())
    }
}
