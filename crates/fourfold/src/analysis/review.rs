//! A verdict on every move of a game.
//!
//! The review works backward, because late positions are cheap and fill the transposition table for earlier ones.
//! It runs in rounds, and each round gives a position four times as long as the round before, so that one hard
//! position cannot starve the easy ones. The table keeps most of the work of a search that is cut off.
//!
//! In Dots and Boxes, the open positions are estimated twice: briefly after the first round, so that a report of
//! progress covers the whole game, and at greater length when the limits are nearly used up.

use std::ops::ControlFlow;
use std::time::Duration;

use super::budget::Share;
use super::chances::Chances;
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

/// The time that each search gets in the first round.
const FIRST_SLICE: Duration = Duration::from_millis(100);
/// Sets the node limit of `find_quick_wins` for each position, per millisecond of the round's time slice.
const QUICK_WIN_NODES_PER_MS: u64 = 10;
const REFUTATION_MOVES: usize = 5;
/// The longest time for one position in the first estimates, and in the last.
const FIRST_ESTIMATE: Duration = Duration::from_millis(15);
const LAST_ESTIMATE: Duration = Duration::from_millis(300);
/// What is set aside for the last estimates.
const ESTIMATES: Share = Share::new(0.125, Duration::from_secs(5));

impl<G: Game> Solver<G> {
    /// Proves as much as it can about each move of `record`. The `limits` apply to the review as a whole.
    ///
    /// `progress` is called about every 10 ms with the review so far, and can stop it.
    ///
    /// # Errors
    /// If [`check`](Self::check) refuses the board.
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
        if G::Searcher::has_estimates() {
            session.with_all_but(ESTIMATES, |session| review.prove(session, report));
            review.estimate(&mut session, LAST_ESTIMATE, report);
        } else {
            review.prove(&mut session, report);
        }
        review.moves
    }
}

type ReviewReport<'a, M> = &'a mut dyn FnMut(&[ReviewedMove<M>]) -> bool;

struct Review<G: Game> {
    /// The starting position, then the position after each move.
    positions: Vec<G>,
    /// The bounds on each position's score, for its player to move.
    scores: Vec<Bounds>,
    moves: Vec<ReviewedMove<G::Move>>,
    /// Whether each move's refutation has been found.
    refuted: Vec<bool>,
    chances: Chances<G>,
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
            estimate: None,
        };
        let moves: Vec<_> = record.moves().iter().map(unproven).collect();
        let mut review = Self {
            chances: Chances::new(positions.len()),
            positions,
            scores,
            refuted: vec![false; moves.len()],
            moves,
        };
        review.propagate_bounds();
        review
    }

    /// Runs rounds until the review is complete or a limit is reached.
    fn prove(&mut self, session: &mut Session<'_, G>, report: ReviewReport<'_, G::Move>) {
        let time = session.budget.time;
        let mut slice = FIRST_SLICE;
        while !self.round(session, time, slice, report) {
            session.budget.time = time;
            if !session.budget.keep_going(session.nodes, || true) {
                break;
            }
            if slice == FIRST_SLICE && G::Searcher::has_estimates() {
                session.with_share(ESTIMATES, |session| self.estimate(session, FIRST_ESTIMATE, report));
            }
            slice = slice.saturating_mul(4);
        }
    }

    fn estimate(&mut self, session: &mut Session<'_, G>, longest: Duration, report: ReviewReport<'_, G::Move>) {
        self.chances.search(session, &self.positions, &self.scores, longest, &mut |_| report(&self.moves));
        self.update_estimates();
    }

    fn update_estimates(&mut self) {
        let estimates = self.chances.of_moves(&self.positions, &self.scores, |index| self.moves[index].played);
        for (reviewed, estimate) in self.moves.iter_mut().zip(estimates) {
            reviewed.estimate = estimate.filter(|_| reviewed.verdict == Verdict::Unproven);
        }
    }

    /// Propagates bounds between consecutive positions, and updates the verdicts. A position scores at least as
    /// much as the move played in it, and that move scores at most as much as the position.
    fn propagate_bounds(&mut self) {
        let positions = &self.positions;
        let scores = &mut self.scores;
        let flipped =
            |index: usize, bounds: Bounds| change_perspective(&positions[index], &positions[index + 1], bounds);
        for index in (0..self.moves.len()).rev() {
            let reached = flipped(index, scores[index + 1]).lower();
            scores[index] = scores[index].intersect(Bounds::new(reached, Bounds::ANY.upper()));
        }
        for (index, reviewed) in self.moves.iter_mut().enumerate() {
            let cap = Bounds::new(Bounds::ANY.lower(), scores[index].upper());
            scores[index + 1] = scores[index + 1].intersect(flipped(index, cap));
            reviewed.before = scores[index];
            reviewed.after = flipped(index, scores[index + 1]);
            reviewed.verdict = Verdict::of(reviewed.before, reviewed.after);
        }
        for index in 0..self.moves.len() {
            if self.moves[index].verdict == Verdict::Blunder {
                self.moves[index].punished = punished(&self.moves, index);
            }
        }
        if G::Searcher::has_estimates() {
            self.update_estimates();
        }
    }

    /// Gives each unfinished search up to `slice` of time: first the scores, then the best moves and refutations.
    /// Returns whether the review is complete.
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

    /// Looks for a quick win in every unsolved position, since an easy position may come before a hard one.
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

    /// Finds all the best moves in the position before move `index`, and the move's refutation if it is a blunder.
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
            self.moves[index].refutation = variation;
            self.refuted[index] = true;
        }
        Ok(())
    }
}
