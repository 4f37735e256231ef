//! Finds a move within the limits: a proven best move if possible, and otherwise an estimate.

use std::time::Duration;

use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::budget::Share;
use super::root::{Root, RootReport};
use super::session::Session;
use super::{Choice, Level};
use crate::Game;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// In a game without estimates, what is set aside for the heuristic, in case the proof does not finish.
const RESERVE: Share = Share::new(0.25, Duration::from_millis(500));
/// What a proof gets before any estimate is made. Most proofs need no more.
const FIRST_TRY: Share = Share::new(0.125, Duration::from_secs(1));
/// A proof is out of reach if it is predicted to take this many times the nodes of the first try.
const OUT_OF_REACH: u64 = 6;
/// What the estimate gets if the proof is within reach, and if it is not.
const SHORT_ESTIMATE: Share = Share::new(0.5, Duration::from_millis(500));
const LONG_ESTIMATE: Share = Share::new(1.0, Duration::from_millis(1500));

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
    let proof = match G::Searcher::has_estimates() {
        true => prove_or_estimate(session, root, rng, report, prove),
        false => session.with_all_but(RESERVE, |session| prove(root, session, report)),
    };
    if proof.is_ok() {
        return Choice::Proven(root.best_so_far().choice);
    }
    let contenders = root.contenders();
    // Ties go to the first move, which the estimate prefers or the search has tried for longest.
    let unrefuted = contenders.iter().rev().max_by_key(|contender| contender.bounds.upper().min(1));
    Choice::Estimate(match unrefuted {
        Some(unrefuted) if G::Searcher::has_estimates() || contenders.len() == 1 => unrefuted.choice,
        _ => {
            let moves: Vec<G::Move> = contenders.iter().map(|contender| contender.choice).collect();
            session.heuristic_move(root.position, &moves, Level::Full, rng, &mut |nodes| report(root, nodes))
        }
    })
}

/// Runs `prove`, and makes sure that the root has an estimate if an outcome is left open.
///
/// The estimate comes early, so that the rest of the proof can start with the most promising move. It gets more time
/// if the proof is out of reach.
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
    if session.with_share(FIRST_TRY, |session| prove(root, session, report)).is_ok() {
        return Ok(());
    }
    if G::Searcher::likely_nodes(root.position) / OUT_OF_REACH > session.nodes - earlier_nodes {
        session.with_share(LONG_ESTIMATE, |session| estimate(session, root, rng, report));
    } else if session.budget.is_limited() {
        session.with_share(SHORT_ESTIMATE, |session| estimate(session, root, rng, report));
    }
    // A search without limits can still be stopped by its caller.
    prove(root, session, report).inspect_err(|_| estimate(session, root, rng, report))
}

/// Gives the root an estimate if it needs one, and puts its moves in that order.
fn estimate<G: Game>(session: &mut Session<'_, G>, root: &mut Root<'_, G>, rng: &mut Pcg64, report: RootReport<'_, G>) {
    if root.estimate.is_some() || !root.has_open_outcome() {
        return;
    }
    let mut moves: Vec<G::Move> = root.moves.iter().map(|root_move| root_move.choice).collect();
    moves.shuffle(rng);
    let Some(estimate) = session.estimate(root.position, &moves, root.every_move, &mut |nodes| report(root, nodes))
    else {
        return;
    };
    root.moves[..root.candidate_count].sort_by_cached_key(|root_move| estimate.rank(root_move.choice));
    root.estimate = Some(estimate);
}
