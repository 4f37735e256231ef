//! Gets the cheap results first, so that one hard search cannot hold up the easy ones.

use super::Bounds;
use super::goal::Goal;
use super::root::{Root, RootReport};
use super::session::Session;
use crate::Game;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// The nodes in the first slice of work. A search that needs fewer is never interrupted.
const FIRST_SLICE: u64 = 200_000;
/// Each slice has this many times the nodes of the one before.
const SLICE_GROWTH: u64 = 4;
/// Between slices, a move gets these fractions of its share of a slice: the first to look for quick wins, and the
/// second to look for its score.
const QUICK_WIN_DIVISOR: u64 = 32;
const OWN_SEARCH_DIVISOR: u64 = 4;

/// Narrows `bounds` with null-window searches, first up from the lower bound and then down from the upper bound.
/// Each direction gets up to `nodes` nodes.
///
/// A search at an extreme score looks only for the quickest wins, so it is shallow. A search near the middle may
/// follow a slow win for minutes.
pub(super) fn narrow_from_extremes<G: Game>(
    session: &mut Session<'_, G>,
    bounds: &mut Bounds,
    goal: Goal,
    nodes: u64,
    mut search: impl FnMut(&mut Session<'_, G>, Bounds, i32) -> Result<Bounds, Stopped>,
) -> Result<(), Stopped> {
    let from_below = |bounds: Bounds| bounds.lower() + 1;
    let from_above = |bounds: Bounds| bounds.upper();
    for next_beta in [from_below, from_above] {
        session.with_node_limit(nodes, |session| {
            while !goal.is_met_by(*bounds) {
                *bounds = search(session, *bounds, next_beta(*bounds))?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

impl<G: Game> Root<'_, G> {
    /// Runs `work` until it finishes, in ever larger slices of nodes. Between slices, each move gets a small
    /// search of its own. Little is lost when a slice is cut off, since the transposition table keeps most of its
    /// results.
    pub fn cheap_moves_first(
        &mut self,
        session: &mut Session<'_, G>,
        goal: Goal,
        report: RootReport<'_, G>,
        work: impl Fn(&mut Self, &mut Session<'_, G>, Goal, RootReport<'_, G>) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let mut slice = FIRST_SLICE;
        loop {
            let finished = session.with_node_limit(slice, |session| work(self, session, goal, report))?;
            if finished {
                return Ok(());
            }

            let share = slice / self.moves.len() as u64;
            self.find_quick_wins(session, goal, share / QUICK_WIN_DIVISOR, report)?;
            self.try_each_move(session, goal, share / OWN_SEARCH_DIVISOR, report)?;
            slice = slice.saturating_mul(SLICE_GROWTH);
        }
    }

    /// Narrows each move's bounds from both ends, with up to `nodes` nodes for each end.
    fn find_quick_wins(
        &mut self,
        session: &mut Session<'_, G>,
        goal: Goal,
        nodes: u64,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        for index in 0..self.moves.len() {
            let mut bounds = self.moves[index].bounds;
            narrow_from_extremes(session, &mut bounds, goal, nodes, |session, _, beta| {
                self.search_move(session, index, beta, report)?;
                Ok(self.moves[index].bounds)
            })?;
        }
        Ok(())
    }

    /// Gives each move up to `nodes` nodes to meet `goal`.
    fn try_each_move(
        &mut self,
        session: &mut Session<'_, G>,
        goal: Goal,
        nodes: u64,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        let guess = G::Searcher::first_guess(self.position);
        for index in 0..self.moves.len() {
            session.with_node_limit(nodes, |session| {
                while let Some(beta) = goal.next_beta(self.moves[index].bounds, guess) {
                    self.search_move(session, index, beta, report)?;
                }
                Ok(())
            })?;
        }
        Ok(())
    }
}
