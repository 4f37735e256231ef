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
use super::goal::{Goal, solve_score};
use super::root::{Root, change_perspective};
use super::session::Session;
use super::variation::Variation;
use super::verdict::punished;
use super::{Bounds, Detail, Limits, ReviewedMove, Solver, Verdict};
use crate::platform::threads::with_stack;
use crate::search::Searcher;
use crate::search::worker::Stopped;
use crate::{Game, Record, RuleError};

/// The time that each search gets in the first round.
const FIRST_SLICE: Duration = Duration::from_millis(100);
/// Each round gives a search this many times as long as the round before.
const SLICE_GROWTH: u32 = 4;
/// Sets the node limit of `find_quick_wins` for each position, per millisecond of the round's time slice.
const QUICK_WIN_NODES_PER_MS: u64 = 10;
/// The most moves in the refutation of a blunder.
const REFUTATION_MOVES: usize = 5;
/// The longest time for one position in the first estimates, and in the last.
const FIRST_ESTIMATE: Duration = Duration::from_millis(15);
const LAST_ESTIMATE: Duration = Duration::from_millis(300);
/// A search is not begun if it is likely to take this many times as long as is left.
const HOPELESS: f64 = 1.5;
/// Finding all the best moves takes roughly as long as this many proofs of the position.
const PROOFS_FOR_BEST_MOVES: u64 = 8;
/// What is set aside for the last estimates.
const ESTIMATES: Share = Share { fraction: 0.125, longest: Duration::from_secs(5) };

/// The moves of a game for which a review lists all the best moves. Listing them takes most of its time.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BestMovesFor {
    EveryMove,
    Mistakes,
}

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
        progress: impl FnMut(&[ReviewedMove<G::Move>]) -> ControlFlow<()>,
    ) -> Result<Vec<ReviewedMove<G::Move>>, RuleError> {
        self.review_with(record, limits, BestMovesFor::EveryMove, progress)
    }

    /// For the page, which only shows the best moves of a mistake. Not a stable interface.
    #[doc(hidden)]
    pub fn review_with(
        &self,
        record: &Record<G>,
        limits: &Limits,
        best_moves: BestMovesFor,
        mut progress: impl FnMut(&[ReviewedMove<G::Move>]) -> ControlFlow<()>,
    ) -> Result<Vec<ReviewedMove<G::Move>>, RuleError> {
        self.check(record.position())?;
        if record.moves().is_empty() {
            return Ok(Vec::new());
        }

        let listen = |so_far: Vec<ReviewedMove<G::Move>>| progress(&so_far).is_continue();
        Ok(with_stack(G::Searcher::stack_bytes(record.start()), listen, |progress| {
            self.review_on_this_thread(record, limits, best_moves, &mut |so_far| progress(so_far.to_vec()))
        }))
    }

    fn review_on_this_thread(
        &self,
        record: &Record<G>,
        limits: &Limits,
        best_moves: BestMovesFor,
        report: ReviewReport<'_, G::Move>,
    ) -> Vec<ReviewedMove<G::Move>> {
        let mut session = Session::new(self, limits);
        let mut review = Review::new(&session, record, best_moves);
        if G::Searcher::has_estimates() {
            session.with_all_but(ESTIMATES, |session| review.prove(session, report));
            review.estimate(&mut session, LAST_ESTIMATE, report);
        } else {
            review.prove(&mut session, report);
        }
        review.moves
    }
}

/// A progress callback, which is given the review so far. It returns false to stop the review.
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
    best_moves: BestMovesFor,
}

impl<G: Game> Review<G> {
    fn new(session: &Session<'_, G>, record: &Record<G>, best_moves: BestMovesFor) -> Self {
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
            best_moves,
        };
        review.propagate_bounds();
        review
    }

    /// Runs rounds until the review is complete or a limit is reached.
    fn prove(&mut self, session: &mut Session<'_, G>, report: ReviewReport<'_, G::Move>) {
        let mut slice = FIRST_SLICE;
        loop {
            let is_complete = self.round(session, slice, report);
            if is_complete || !session.budget.keep_going(session.nodes, || true) {
                return;
            }
            if slice == FIRST_SLICE && G::Searcher::has_estimates() {
                session.with_share(ESTIMATES, |session| self.estimate(session, FIRST_ESTIMATE, report));
            }
            slice = slice.saturating_mul(SLICE_GROWTH);
        }
    }

    /// Estimates the open positions, and gives none of them more than `longest`.
    fn estimate(&mut self, session: &mut Session<'_, G>, longest: Duration, report: ReviewReport<'_, G::Move>) {
        let played: Vec<G::Move> = self.moves.iter().map(|reviewed| reviewed.played).collect();
        self.chances.search(session, &self.positions, &self.scores, &played, longest, &mut |_| report(&self.moves));
        self.update_estimates();
    }

    fn update_estimates(&mut self) {
        let estimates = self.chances.of_moves(&self.positions, &self.scores, |index| self.moves[index].played);
        for (reviewed, estimate) in self.moves.iter_mut().zip(estimates) {
            reviewed.estimate = estimate.filter(|_| reviewed.verdict == Verdict::Unproven);
        }
    }

    /// Propagates bounds between consecutive positions, and updates the verdicts.
    fn propagate_bounds(&mut self) {
        let across_move = |index: usize, bounds: Bounds| {
            change_perspective(&self.positions[index], &self.positions[index + 1], bounds)
        };

        // A position scores at least as much as the move played in it.
        for index in (0..self.moves.len()).rev() {
            let reached = across_move(index, self.scores[index + 1]).lower();
            self.scores[index] = self.scores[index].intersect(Bounds::at_least(reached));
        }

        // A move scores at most as much as the position that it is played in.
        for (index, reviewed) in self.moves.iter_mut().enumerate() {
            let cap = across_move(index, Bounds::at_most(self.scores[index].upper()));
            self.scores[index + 1] = self.scores[index + 1].intersect(cap);
            reviewed.before = self.scores[index];
            reviewed.after = across_move(index, self.scores[index + 1]);
        }
        self.update_verdicts();
    }

    fn update_verdicts(&mut self) {
        for index in 0..self.moves.len() {
            let verdict = Verdict::of(self.moves[index].before, self.moves[index].after);
            self.moves[index].verdict = verdict;
            if verdict == Verdict::Blunder {
                self.moves[index].punished = punished(&self.moves, index);
            }
        }
        if G::Searcher::has_estimates() {
            self.update_estimates();
        }
    }

    /// Gives each unfinished search up to `slice` of time: first the scores, then the best moves and refutations.
    /// Returns whether the review is as complete as it is going to be.
    fn round(&mut self, session: &mut Session<'_, G>, slice: Duration, report: ReviewReport<'_, G::Move>) -> bool {
        let mut is_complete = self.find_scores(session, slice, report).is_ok();
        if !is_complete {
            let nodes = QUICK_WIN_NODES_PER_MS.saturating_mul(slice.as_millis() as u64);
            // The round is incomplete already, so it does not matter whether this finishes.
            let _ = session.with_time_limit(slice, |session| self.find_quick_wins(session, nodes, report));
            self.propagate_bounds();
        }

        for index in (0..self.moves.len()).rev() {
            // A mistake needs its better moves, so those are always tried.
            let is_best = self.moves[index].verdict == Verdict::Best;
            let is_unwanted = self.best_moves == BestMovesFor::Mistakes;
            if is_best
                && (is_unwanted || Self::is_hopeless(session, &self.positions[index], PROOFS_FOR_BEST_MOVES, slice))
            {
                continue;
            }
            let found = session.with_time_limit(slice, |session| {
                self.find_best_moves(session, index, report)?;
                self.find_refutation(session, index, report)
            });
            is_complete &= found.is_ok();
        }
        is_complete
    }

    /// Whether this many `proofs` of `position` are very unlikely to finish in time. The first round tries anything,
    /// since it measures the speed.
    fn is_hopeless(session: &Session<'_, G>, position: &G, proofs: u64, slice: Duration) -> bool {
        let likely_nodes = proofs as f64 * G::Searcher::likely_nodes(position) as f64;
        slice > FIRST_SLICE && session.budget.cannot_reach((likely_nodes / HOPELESS) as u64, session.nodes)
    }

    /// Solves the positions from the last to the first. It stops at one that takes longer than `slice`, since the
    /// earlier ones are most likely harder still. It gives up for good at one that is hopeless.
    fn find_scores(
        &mut self,
        session: &mut Session<'_, G>,
        slice: Duration,
        report: ReviewReport<'_, G::Move>,
    ) -> Result<(), Stopped> {
        for index in (0..self.positions.len()).rev() {
            if self.scores[index].score().is_some() {
                continue;
            }
            let position = &self.positions[index];
            if Self::is_hopeless(session, position, 1, slice) {
                return Ok(());
            }
            let score = &mut self.scores[index];
            let proof = session.with_time_limit(slice, |session| {
                solve_score(session, position, score, Goal::Score, &mut |_, _| report(&self.moves))
            });
            self.propagate_bounds();
            proof?;
        }
        Ok(())
    }

    /// Looks for a quick win in every unsolved position, since an easy position may come before a hard one.
    fn find_quick_wins(
        &mut self,
        session: &mut Session<'_, G>,
        nodes: u64,
        report: ReviewReport<'_, G::Move>,
    ) -> Result<(), Stopped> {
        for (position, score) in self.positions.iter().zip(&mut self.scores).rev() {
            narrow_from_extremes(session, score, Goal::Score, nodes, |session, bounds, beta| {
                session.null_window_search(position, bounds, beta, &mut |_| report(&self.moves))
            })?;
        }
        Ok(())
    }

    /// Finds all the best moves in the position before move `index`, once its score is proven.
    fn find_best_moves(
        &mut self,
        session: &mut Session<'_, G>,
        index: usize,
        report: ReviewReport<'_, G::Move>,
    ) -> Result<(), Stopped> {
        let reviewed = &self.moves[index];
        let Some(score) = self.scores[index].score() else { return Ok(()) };
        if reviewed.best.is_some() {
            return Ok(());
        }

        let mut root = Root::new(session, &self.positions[index], self.scores[index], Detail::EveryMove);
        if let Some(played) = root.index_of(reviewed.played) {
            root.moves[played].bounds = root.moves[played].bounds.intersect(reviewed.after);
        }

        let mut best = Vec::new();
        for root_index in 0..root.moves.len() {
            if root.search_move(session, root_index, score, &mut |_, _| report(&self.moves))? {
                best.push(root.moves[root_index].choice);
            }
        }
        debug_assert!(!best.is_empty(), "no move reaches the proven score");
        best.sort_unstable();
        self.moves[index].best = Some(best);
        Ok(())
    }

    /// Finds best play after move `index` if it is a blunder, once the score after it is proven.
    fn find_refutation(
        &mut self,
        session: &mut Session<'_, G>,
        index: usize,
        report: ReviewReport<'_, G::Move>,
    ) -> Result<(), Stopped> {
        let next_score = self.scores[index + 1];
        if self.moves[index].verdict != Verdict::Blunder || self.refuted[index] || next_score.score().is_none() {
            return Ok(());
        }

        let mut variation = Variation::new(self.positions[index + 1].clone(), next_score);
        variation.extend(session, Goal::Score, REFUTATION_MOVES, &mut |_| report(&self.moves))?;
        self.moves[index].refutation = variation.moves;
        self.refuted[index] = true;
        Ok(())
    }
}
