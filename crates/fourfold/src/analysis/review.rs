//! A verdict on every move of a game.
//!
//! Late positions are cheap and fill the table for earlier ones, so the review works backward. It
//! goes in rounds that give each position four times as long as the last, so that one hard
//! position cannot starve easy work elsewhere. The table keeps most of a search that is cut off.

use std::ops::ControlFlow;
use std::time::Duration;

use super::cheap_first::narrow_from_extremes;
use super::root::{Root, change_perspective};
use super::session::Session;
use super::solver::{extend_variation, solve_score};
use super::verdict::punished;
use super::{Bounds, Limits, ReviewedMove, Solver, Verdict};
use crate::platform::threads::with_stack;
use crate::search::Searcher;
use crate::search::worker::Stopped;
use crate::{Game, Record, RuleError};

const FIRST_SLICE: Duration = Duration::from_millis(100);
/// In a round that leaves positions open, each gets so many nodes for each millisecond of the slice.
const QUICK_WIN_NODES_PER_MS: u64 = 10;
const REFUTATION_MOVES: usize = 5;

impl<G: Game> Solver<G> {
    /// Proves as much about each move of `record` as `limits` allow for the whole of it.
    ///
    /// `progress` is called about every 10 ms with the review so far, and can stop it.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn review(
        &self,
        record: &Record<G>,
        limits: &Limits,
        mut progress: impl FnMut(&[ReviewedMove<G::Move>]) -> ControlFlow<()>,
    ) -> Result<Vec<ReviewedMove<G::Move>>, RuleError> {
        self.check(record.position())?;
        if record.moves().is_empty() {
            return Ok(Vec::new());
        }
        let listen = |so_far: Vec<ReviewedMove<G::Move>>| progress(&so_far).is_continue();
        Ok(with_stack(G::Searcher::stack_bytes(record.start()), listen, |progress| {
            self.review_on_this_thread(record, limits, &mut |so_far| progress(so_far.to_vec()))
        }))
    }

    fn review_on_this_thread(
        &self,
        record: &Record<G>,
        limits: &Limits,
        report: ReviewReport<'_, G::Move>,
    ) -> Vec<ReviewedMove<G::Move>> {
        let mut session = Session::new(self, limits);
        let mut review = Review::new(&session, record);
        let mut slice = FIRST_SLICE;
        while !review.round(&mut session, limits.time, slice, report) {
            session.budget.time = limits.time;
            if !session.budget.keep_going(session.nodes, || true) {
                break;
            }
            slice = slice.saturating_mul(4);
        }
        review.moves
    }
}

type ReviewReport<'a, M> = &'a mut dyn FnMut(&[ReviewedMove<M>]) -> bool;

struct Review<G: Game> {
    /// One more than there are moves.
    positions: Vec<G>,
    /// For the mover of each position.
    scores: Vec<Bounds>,
    moves: Vec<ReviewedMove<G::Move>>,
    refuted: Vec<bool>,
}

impl<G: Game> Review<G> {
    fn new(session: &Session<'_, G>, record: &Record<G>) -> Self {
        let positions: Vec<G> = record.positions().collect();
        let scores = positions.iter().map(|position| session.searcher().known(position)).collect();
        let unproven = |&(player, played): &_| ReviewedMove {
            player,
            played,
            before: Bounds::ANY,
            after: Bounds::ANY,
            verdict: Verdict::Unproven,
            best: None,
            refutation: Vec::new(),
            punished: None,
        };
        let moves: Vec<_> = record.moves().iter().map(unproven).collect();
        let mut review = Self { positions, scores, refuted: vec![false; moves.len()], moves };
        review.propagate_bounds();
        review
    }

    /// Spreads each proof to the neighbouring positions, and from them to the verdicts.
    fn propagate_bounds(&mut self) {
        let (positions, scores) = (&self.positions, &mut self.scores);
        let flipped =
            |index: usize, bounds: Bounds| change_perspective(&positions[index], &positions[index + 1], bounds);
        for index in (0..self.moves.len()).rev() {
            let reached = flipped(index, scores[index + 1]).lower();
            scores[index] = scores[index].intersect(Bounds::new(reached, Bounds::ANY.upper()));
        }
        for (index, reviewed) in self.moves.iter_mut().enumerate() {
            let cap = Bounds::new(Bounds::ANY.lower(), scores[index].upper());
            scores[index + 1] = scores[index + 1].intersect(flipped(index, cap));
            (reviewed.before, reviewed.after) = (scores[index], flipped(index, scores[index + 1]));
            reviewed.verdict = Verdict::of(reviewed.before, reviewed.after);
        }
        for index in 0..self.moves.len() {
            if self.moves[index].verdict == Verdict::Blunder {
                self.moves[index].punished = punished(&self.moves, index);
            }
        }
    }

    /// Gives each open question up to `slice`, scores first. Returns whether none is left.
    fn round(
        &mut self,
        session: &mut Session<'_, G>,
        time: Option<Duration>,
        slice: Duration,
        report: ReviewReport<'_, G::Move>,
    ) -> bool {
        let start_slice = |session: &mut Session<'_, G>| {
            let end = session.budget.start.elapsed().saturating_add(slice);
            session.budget.time = Some(time.map_or(end, |time| time.min(end)));
        };
        let mut finished = true;
        for index in (0..self.positions.len()).rev() {
            if self.scores[index].score().is_some() {
                continue;
            }
            start_slice(session);
            finished = solve_score(session, &self.positions[index], &mut self.scores[index], false, &mut |_, _| {
                report(&self.moves)
            })
            .is_ok();
            self.propagate_bounds();
            if !finished {
                break; // Earlier positions are most likely harder still.
            }
        }
        if !finished {
            start_slice(session);
            let _ =
                self.find_quick_wins(session, QUICK_WIN_NODES_PER_MS.saturating_mul(slice.as_millis() as u64), report);
            self.propagate_bounds();
        }
        for index in (0..self.moves.len()).rev() {
            start_slice(session);
            finished &= self.find_best_moves_and_refutation(session, index, report).is_ok();
        }
        finished
    }

    /// Looks for a quick win in every open position, since one may come before a hard position.
    fn find_quick_wins(
        &mut self,
        session: &mut Session<'_, G>,
        nodes: u64,
        report: ReviewReport<'_, G::Move>,
    ) -> Result<(), Stopped> {
        for (position, score) in self.positions.iter().zip(&mut self.scores).rev() {
            narrow_from_extremes(session, score, false, nodes, |session, bounds, beta| {
                session.null_window_search(position, bounds, beta, &mut |_| report(&self.moves))
            })?;
        }
        Ok(())
    }

    /// Finds the best moves in place of one move, and the refutation if it is a blunder.
    fn find_best_moves_and_refutation(
        &mut self,
        session: &mut Session<'_, G>,
        index: usize,
        report: ReviewReport<'_, G::Move>,
    ) -> Result<(), Stopped> {
        if let (Some(score), None) = (self.scores[index].score(), &self.moves[index].best) {
            let mut root = Root::new(session, &self.positions[index], self.scores[index], true);
            let mut best = Vec::new();
            for root_move in 0..root.moves.len() {
                let choice = root.moves[root_move].choice;
                if choice == self.moves[index].played {
                    root.moves[root_move].bounds = root.moves[root_move].bounds.intersect(self.moves[index].after);
                }
                if root.search_move(session, root_move, score, &mut |_, _| report(&self.moves))? {
                    best.push(choice);
                }
            }
            best.sort_unstable();
            self.moves[index].best = Some(best);
        }
        let next = self.scores[index + 1];
        if self.moves[index].verdict == Verdict::Blunder && !self.refuted[index] && next.score().is_some() {
            let mut variation = Vec::new();
            let position = self.positions[index + 1].clone();
            extend_variation(session, position, next, false, REFUTATION_MOVES, &mut variation, &mut |_| {
                report(&self.moves)
            })?;
            (self.moves[index].refutation, self.refuted[index]) = (variation, true);
        }
        Ok(())
    }
}
