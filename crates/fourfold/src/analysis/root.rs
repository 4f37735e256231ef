//! The top of a search: a position's moves, and what is proven about each so far.

use super::session::{Report, Session};
use super::{Bounds, Outcome};
use crate::Game;
use crate::game::after;
use crate::search::worker::Stopped;

/// The next score to test for within `bounds`, or `None` once they say what was asked.
///
/// Tests go outward from `first`. Those far from the score are cheap only when they are past it,
/// and the ones on the way fill the table for the next.
pub(super) fn next_need(bounds: Bounds, first: i32, weak: bool) -> Option<i32> {
    let settled = if weak { bounds.outcome().is_some() } else { bounds.score().is_some() };
    let first = if weak { first.clamp(0, 1) } else { first };
    (!settled).then(|| first.clamp(bounds.lower() + 1, bounds.upper()))
}

/// A legal move and its score for the player who makes it.
#[derive(Clone, Copy)]
pub(super) struct Branch<M> {
    pub choice: M,
    pub bounds: Bounds,
}

impl<M: Copy> Branch<M> {
    pub fn new<G: Game<Move = M>>(session: &Session<'_, G>, position: &G, choice: M) -> Self {
        let next = after(position, choice);
        Self { choice, bounds: seen_from(position, &next, next.known(session.engine())) }
    }

    /// The bounds once they say whether the move scores at least `need`.
    pub fn tested<G: Game<Move = M>>(
        self,
        session: &mut Session<'_, G>,
        position: &G,
        need: i32,
        report: Report<'_>,
    ) -> Result<Bounds, Stopped> {
        if self.bounds.answer(need).is_some() {
            return Ok(self.bounds);
        }
        let next = after(position, self.choice);
        let need = if next.to_move() == position.to_move() { need } else { 1 - need };
        let bounds = session.test(&next, seen_from(position, &next, self.bounds), need, report)?;
        Ok(seen_from(position, &next, bounds))
    }
}

/// Turns scores for the mover of one position into scores for the mover of the other.
pub(super) fn seen_from<G: Game>(one: &G, other: &G, bounds: Bounds) -> Bounds {
    if one.to_move() == other.to_move() { bounds } else { -bounds }
}

/// A position that is not over, and some or all of its moves.
pub(super) struct Root<'p, G: Game> {
    pub position: &'p G,
    /// The candidates come first, in the order to try them.
    pub branches: Vec<Branch<G::Move>>,
    pub candidates: usize,
    /// Known of the position itself, perhaps without a move to show for it.
    known: Bounds,
}

/// Tells the caller of progress, given the root and the nodes so far. Returns false to stop.
pub(super) type RootReport<'a, G> = &'a mut dyn FnMut(&Root<'_, G>, u64) -> bool;

impl<'p, G: Game> Root<'p, G> {
    pub fn new(session: &Session<'_, G>, position: &'p G, known: Bounds, every_move: bool) -> Self {
        let known = known.meet(position.known(session.engine()));
        let mut moves =
            position.candidates(session.engine(), position.first_need().clamp(known.lower(), known.upper()));
        let candidates = moves.len();
        if every_move {
            let others: Vec<G::Move> = position.moves().into_iter().filter(|choice| !moves.contains(choice)).collect();
            moves.extend(others);
        }
        let branches = moves.into_iter().map(|choice| Branch::new(session, position, choice)).collect();
        let mut root = Self { position, branches, candidates, known };
        root.cap_branches();
        root
    }

    /// The lower bound is one that a known move reaches.
    pub fn bounds(&self) -> Bounds {
        let lower = self.branches.iter().map(|branch| branch.bounds.lower()).max();
        let upper = self.branches[..self.candidates].iter().map(|branch| branch.bounds.upper()).max();
        Bounds::new(lower.unwrap_or(self.known.lower()), upper.unwrap_or(self.known.upper()).min(self.known.upper()))
    }

    /// No move scores more than the position does.
    fn cap_branches(&mut self) {
        let cap = Bounds::new(Bounds::ANY.lower(), self.bounds().upper());
        for branch in &mut self.branches {
            branch.bounds = branch.bounds.meet(cap);
        }
    }

    /// The first move that reaches the lower bound.
    pub fn leader(&self) -> Branch<G::Move> {
        let lower = self.bounds().lower();
        *self.branches.iter().find(|branch| branch.bounds.lower() == lower).unwrap_or(&self.branches[0])
    }

    /// The moves that a judgement may pick: none that is proven no better than the leader, and
    /// none that would give up a proven outcome.
    pub fn contenders(&self) -> Vec<G::Move> {
        let leader = self.leader();
        let floor = leader.bounds.lower();
        let contends = |branch: &&Branch<G::Move>| {
            branch.choice == leader.choice
                || branch.bounds.upper() > floor && Outcome::of(branch.bounds.lower()) == Outcome::of(floor)
        };
        self.branches.iter().filter(contends).map(|branch| branch.choice).collect()
    }

    /// Settles whether one move scores at least `need`, and returns whether it does.
    pub fn test_branch(
        &mut self,
        session: &mut Session<'_, G>,
        index: usize,
        need: i32,
        report: RootReport<'_, G>,
    ) -> Result<bool, Stopped> {
        let bounds = self.branches[index].tested(session, self.position, need, &mut |nodes| report(self, nodes))?;
        self.branches[index].bounds = bounds;
        Ok(bounds.lower() >= need)
    }

    /// Proves the score, or the outcome if `weak`, and a move that reaches it.
    pub fn solve(
        &mut self,
        session: &mut Session<'_, G>,
        weak: bool,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        let first = self.position.first_need().max(self.known.lower());
        while let Some(need) = next_need(self.bounds(), first, weak) {
            for index in 0..self.candidates {
                if self.test_branch(session, index, need, report)? {
                    // The move that passed one test is the likeliest to pass the next.
                    self.branches[..=index].rotate_right(1);
                    break;
                }
            }
            self.cap_branches();
        }
        Ok(())
    }

    /// Proves the score of every move, or its outcome if `weak`.
    pub fn solve_each(
        &mut self,
        session: &mut Session<'_, G>,
        weak: bool,
        report: RootReport<'_, G>,
    ) -> Result<(), Stopped> {
        let first = self.position.first_need();
        // A test of each move in turn, so that a stopped search knows something of them all.
        let mut open = true;
        while std::mem::take(&mut open) {
            for index in 0..self.branches.len() {
                if let Some(need) = next_need(self.branches[index].bounds, first, weak) {
                    self.test_branch(session, index, need, report)?;
                    open = true;
                }
            }
        }
        Ok(())
    }
}
