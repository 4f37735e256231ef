//! Runs a review. It explains each mistake as soon as the mistake is proven, since the review of an opening may never
//! finish.

use std::ops::ControlFlow;
use std::time::Duration;

use fourfold::{BestMovesFor, Limits, Outcome, ReviewedMove, RuleError, Solver, Verdict};
use web_time::Instant;

use super::{AnnotatedMove, Review};
use crate::game::{after, starting_with};
use crate::oracle::{Oracle, deadline, leaving_time_to_explain};
use crate::{Coached, Depth, Reason};

/// The longest that one pass of finding reasons may hold up the proofs.
const LONGEST_PAUSE: Duration = Duration::from_secs(1);

type Progress<'a, G> = &'a mut dyn FnMut(&Review<G>) -> ControlFlow<()>;

/// Fills in the moves of `review`. The time limit covers both the proofs and the reasons.
pub fn fill_in<G: Coached>(
    mut review: Review<G>,
    solver: &Solver<G>,
    limits: Limits,
    best_moves: BestMovesFor,
    progress: Progress<'_, G>,
) -> Result<Review<G>, RuleError> {
    let record = review.record.clone();
    if review.depth == Depth::Scores {
        let ratings = solver.review_with(&record, &limits, best_moves, |so_far| {
            review.take_ratings(so_far);
            progress(&review)
        })?;
        review.take_ratings(&ratings);
        return Ok(review);
    }

    let mut explainer = Explainer {
        solver,
        limits,
        deadline: deadline(&limits),
        positions: record.positions().collect(),
        attempts: vec![Attempt::None; record.moves().len()],
    };
    let ratings =
        solver.review_with(&record, &leaving_time_to_explain(limits, review.depth), best_moves, |so_far| {
            review.take_ratings(so_far);
            explainer.explain_new_mistakes(&mut review, progress);
            progress(&review)
        })?;
    review.take_ratings(&ratings);
    explainer.explain_the_rest(&mut review, progress);
    Ok(review)
}

impl<G: Coached> Review<G> {
    /// Replaces each move's rating. A move keeps its reason, unless that was given while its verdict was not proven.
    fn take_ratings(&mut self, ratings: &[ReviewedMove<G::Move>]) {
        for (index, rating) in ratings.iter().cloned().enumerate() {
            match self.moves.get(index) {
                None => self.moves.push(self.annotated(index, rating)),
                Some(old) if old.rating.verdict == Verdict::Unproven && old.rating != rating => {
                    self.moves[index] = self.annotated(index, rating);
                }
                Some(_) => self.moves[index].rating = rating,
            }
        }
    }

    /// A tactic that needs no search is reported even while the position before it is not proven.
    fn annotated(&self, index: usize, rating: ReviewedMove<G::Move>) -> AnnotatedMove<G> {
        let mut reason = None;
        if rating.verdict == Verdict::Unproven && rating.after.outcome() == Some(Outcome::Loss) {
            reason = Reason::find_oversight(self.record.up_to(index).position(), &rating, self.notation);
        }
        AnnotatedMove { number: index + 1, rating, reason, control_before: None, control_after: None, line: Vec::new() }
    }
}

/// How the search for one move's reason went.
#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    None,
    CutShort,
    Finished,
}

/// Finds the reasons. It goes backward, so that the cheap late variations fill the transposition table for the early
/// ones.
struct Explainer<'a, G: Coached> {
    solver: &'a Solver<G>,
    limits: Limits,
    deadline: Option<Instant>,
    /// The position before each move.
    positions: Vec<G>,
    attempts: Vec<Attempt>,
}

impl<G: Coached> Explainer<'_, G> {
    /// Tries the mistakes about which the review has just learnt all that it will.
    fn explain_new_mistakes(&mut self, review: &mut Review<G>, progress: Progress<'_, G>) {
        let end_of_pause = Instant::now() + LONGEST_PAUSE;
        let deadline = self.deadline.map_or(end_of_pause, |deadline| deadline.min(end_of_pause));
        for index in (0..review.moves.len()).rev() {
            let annotated = &review.moves[index];
            let is_settled = annotated.rating.best.is_some() && annotated.rating.after.score().is_some();
            if annotated.is_mistake() && is_settled && self.attempts[index] == Attempt::None {
                self.explain(review, index, Some(deadline), progress);
            }
        }
    }

    /// The decisive move comes first, and then the other blunders.
    fn explain_the_rest(&mut self, review: &mut Review<G>, progress: Progress<'_, G>) {
        let decisive = review.decisive().map(|decisive| decisive.number);
        let mut order: Vec<usize> = (0..review.moves.len()).rev().collect();
        order.sort_by_key(|&index| (Some(index + 1) != decisive, !review.moves[index].is_blunder()));
        for index in order {
            if review.moves[index].is_mistake() && self.attempts[index] != Attempt::Finished {
                self.explain(review, index, self.deadline, progress);
            }
        }
    }

    fn explain(&mut self, review: &mut Review<G>, index: usize, deadline: Option<Instant>, progress: Progress<'_, G>) {
        let mut keep_going = || progress(review);
        let mut oracle = Oracle::new(self.solver, self.limits, deadline, &mut keep_going)
            .thorough(review.depth == Depth::Explanation);
        let played = review.moves[index].rating.played;
        let next = after(&self.positions[index], &[played]);
        // Control is proven first, since the reason may use up the time.
        let mut controls = [None; 2];
        if oracle.is_thorough {
            controls = [&self.positions[index], &next].map(|position| G::find_control(position, &mut oracle));
        }
        let reason = Reason::find(&self.positions[index], &review.moves[index].rating, review.notation, &mut oracle);
        // Best play to the end takes too long in Dots and Boxes.
        let mut line = Vec::new();
        if reason.is_none() && oracle.is_thorough && G::HAS_PLANS {
            let replies = oracle.principal_variation(&next);
            line = replies.map(|replies| starting_with(played, &replies)).unwrap_or_default();
        }
        self.attempts[index] = if oracle.gave_up() { Attempt::CutShort } else { Attempt::Finished };

        // A second attempt that is cut short may have found less than the first.
        let annotated = &mut review.moves[index];
        annotated.control_before = annotated.control_before.or(controls[0]);
        annotated.control_after = annotated.control_after.or(controls[1]);
        if self.attempts[index] == Attempt::Finished || annotated.reason.is_none() {
            annotated.reason = reason;
            annotated.line = line;
        }
    }
}
