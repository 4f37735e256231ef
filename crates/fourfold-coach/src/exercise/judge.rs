//! Sets an exercise, and judges the moves of an attempt at it.

use fourfold::{Analysis, Bounds, Outcome, Query};

use super::{Exercise, Goal, Standing, WrongTry};
use crate::Coached;
use crate::game::after;
use crate::oracle::Oracle;

/// Explaining a try gets one part in this many of the time that is left, so that the verdict is not held up.
const EXPLAINING_SHARE: u32 = 6;

/// The exercise in a game that is not over.
pub fn set<G: Coached>(start: &G, notation: G::Notation, oracle: &mut Oracle<'_, G>) -> Option<Exercise<G>> {
    let outcome = oracle.ask(start, Query::default().with_weak(true))?.bounds.outcome()?;
    let (goal, least_score) = G::find_goal(start, outcome, oracle)?;
    Some(Exercise { start: start.clone(), goal, outcome, least_score, notation })
}

/// How an attempt stands after the legal `moves` of both sides.
pub fn standing<G: Coached>(
    exercise: &Exercise<G>,
    moves: &[G::Move],
    oracle: &mut Oracle<'_, G>,
) -> Option<Standing<G>> {
    let player = exercise.start.to_move();
    let mut position = exercise.start.clone();
    for (kept, &choice) in moves.iter().enumerate() {
        let next = after(&position, &[choice]);
        if position.to_move() == player {
            let analysis = exercise.analyse(&next, oracle)?;
            let bounds = if next.to_move() == player { analysis.bounds } else { -analysis.bounds };
            if !exercise.is_kept_by(bounds) {
                let reply = analysis.best.map(|best| best.get());
                let wrong = WrongTry { exercise, position, tried: choice, outcome: bounds.outcome()?, reply };
                oracle.shorten(EXPLAINING_SHARE);
                return Some(Standing::Wrong { kept, refutation: G::refute(&wrong, oracle) });
            }
        }
        position = next;
        if exercise.is_solved_at(&position) {
            oracle.shorten(EXPLAINING_SHARE);
            return Some(Standing::Solved(G::explain_solution(exercise, &moves[..=kept], oracle)));
        }
    }

    let mut replies = Vec::new();
    while position.to_move() != player && position.ending().is_none() {
        let reply = exercise.best_move(&position, oracle)?;
        replies.push(reply);
        position = after(&position, &[reply]);
    }
    if position.ending().is_some() {
        return Some(Standing::Open { replies, answer: None });
    }
    Some(Standing::Open { replies, answer: Some(exercise.best_move(&position, oracle)?) })
}

impl<G: Coached> Exercise<G> {
    /// Solves `position` only as exactly as the goal needs.
    fn analyse(&self, position: &G, oracle: &mut Oracle<'_, G>) -> Option<Analysis<G::Move>> {
        let needs_scores = matches!(self.goal, Goal::FourIn(_) | Goal::PlayOut) || self.outcome == Outcome::Loss;
        oracle.ask(position, Query::default().with_weak(!needs_scores))
    }

    fn is_kept_by(&self, bounds: Bounds) -> bool {
        bounds.lower() >= self.least_score
    }

    fn best_move(&self, position: &G, oracle: &mut Oracle<'_, G>) -> Option<G::Move> {
        Some(self.analyse(position, oracle)?.best?.get())
    }

    /// The start of a `variation` of best play, as far as it takes to reach the goal.
    pub(crate) fn solution_in<'a>(&self, variation: &'a [G::Move]) -> &'a [G::Move] {
        let mut starts = (1..variation.len()).map(|length| &variation[..length]);
        starts.find(|moves| self.is_solved_at(&after(&self.start, moves))).unwrap_or(variation)
    }
}
