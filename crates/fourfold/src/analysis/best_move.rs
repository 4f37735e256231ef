//! Finds a move within the limits: a proven best move if possible, and otherwise an estimate.

use std::time::Duration;

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::budget::Share;
use super::root::{Root, RootMove, RootReport};
use super::session::Session;
use super::{Choice, Level};
use crate::Game;
use crate::platform::Instant;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// In a game without estimates, what is set aside for the heuristic, in case the proof does not finish.
const RESERVE: Share = Share { fraction: 0.25, longest: Duration::from_millis(500) };
/// What a proof gets before any estimate is made. Most proofs need no more.
const FIRST_TRY: Share = Share { fraction: 0.125, longest: Duration::from_millis(100) };
/// A proof is out of reach if it is predicted to take longer than this.
const REACH: Share = Share { fraction: 0.875, longest: Duration::from_secs(20) };
/// What is set aside for the estimate if the proof is within reach, in case it does not finish after all.
const LATE_ESTIMATE: Share = Share { fraction: 0.5, longest: Duration::from_millis(500) };
/// The most that an estimate gets.
const ESTIMATE: Share = Share { fraction: 1.0, longest: Duration::from_millis(1500) };

/// The best move if `prove` finishes. Otherwise it is the move that looks best among those that are not refuted.
///
/// `prove` may be called again after it was stopped, and must then resume from the bounds in `root`.
pub(super) fn best_move<G: Game>(
    session: &mut Session<'_, G>,
    root: &mut Root<'_, G>,
    rng: &mut Pcg64,
    report: RootReport<'_, G>,
    prove: impl Fn(&mut Root<'_, G>, &mut Session<'_, G>, RootReport<'_, G>) -> Result<(), Stopped>,
) -> Choice<G::Move> {
    let proof = if G::Searcher::has_estimates() {
        prove_or_estimate(session, root, rng, report, prove)
    } else {
        session.with_all_but(RESERVE, |session| prove(root, session, report))
    };
    match proof {
        Ok(()) => Choice::Proven(root.best_so_far().choice),
        Err(Stopped) => Choice::Estimate(unproven_move(session, root, rng, report)),
    }
}

/// The move that looks best among the contenders of an unfinished proof.
fn unproven_move<G: Game>(
    session: &mut Session<'_, G>,
    root: &Root<'_, G>,
    rng: &mut Pcg64,
    report: RootReport<'_, G>,
) -> G::Move {
    let contenders = root.contenders();
    if contenders.len() > 1 && !G::Searcher::has_estimates() {
        let moves: Vec<G::Move> = contenders.iter().map(|contender| contender.choice).collect();
        return session.heuristic_move(root.position, &moves, Level::Full, rng, &mut |nodes| report(root, nodes));
    }

    // All moves that may still win count as equal. Ties go to the first move, which the estimate prefers.
    let hope = |contender: &RootMove<G::Move>| contender.bounds.upper().min(1);
    let mut best = &contenders[0];
    for contender in &contenders {
        if hope(contender) > hope(best) {
            best = contender;
        }
    }
    best.choice
}

/// Runs `prove`, and makes sure that the root has an estimate if an outcome is left open.
///
/// If the proof is out of reach, the estimate comes early, so that the rest of the time goes to the most promising
/// move. Otherwise it comes last, because it would delay the proof by more than it helps.
pub(super) fn prove_or_estimate<G: Game>(
    session: &mut Session<'_, G>,
    root: &mut Root<'_, G>,
    rng: &mut Pcg64,
    report: RootReport<'_, G>,
    prove: impl Fn(&mut Root<'_, G>, &mut Session<'_, G>, RootReport<'_, G>) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    if !G::Searcher::has_estimates() {
        return prove(root, session, report);
    }

    let earlier_nodes = session.nodes;
    let start = Instant::now();
    if session.with_share(FIRST_TRY, |session| prove(root, session, report)).is_ok() {
        return Ok(());
    }

    let speed = (session.nodes - earlier_nodes) as f64 / start.elapsed().as_secs_f64();
    let is_in_reach = G::Searcher::likely_nodes(root.position) <= session.budget.reach(REACH, session.nodes, speed);
    if is_in_reach && session.with_all_but(LATE_ESTIMATE, |session| prove(root, session, report)).is_ok() {
        return Ok(());
    }

    session.with_share(ESTIMATE, |session| estimate(session, root, rng, report));
    let proof = prove(root, session, report);
    if proof.is_err() {
        // A search without limits can still be stopped by its caller.
        estimate(session, root, rng, report);
    }
    proof
}

/// Gives the root an estimate if it needs one, and puts its moves in that order.
fn estimate<G: Game>(session: &mut Session<'_, G>, root: &mut Root<'_, G>, rng: &mut Pcg64, report: RootReport<'_, G>) {
    if root.estimate.is_some() || !root.has_open_outcome() {
        return;
    }

    let mut moves: Vec<G::Move> = root.moves.iter().map(|root_move| root_move.choice).collect();
    moves.shuffle(rng);
    let found = session.estimate(root.position, &moves, root.detail, &mut |nodes| report(root, nodes));
    let Some(estimate) = found else { return };

    root.moves[..root.candidate_count].sort_by_cached_key(|root_move| estimate.rank(root_move.choice));
    root.estimate = Some(estimate);
}
