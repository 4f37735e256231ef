//! Finds a move within the limits: a proven best move if possible, and otherwise an estimate.

use std::time::Duration;

use rand_pcg::Pcg64;

use super::root::{Root, RootReport};
use super::session::Session;
use super::{Choice, Level};
use crate::Game;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// The most time that is reserved for estimating a move, in case the proof does not finish.
const LONGEST_ESTIMATE: Duration = Duration::from_millis(500);
/// A search refutes most bad moves long before it proves a good one. Once it has searched the predicted nodes of a
/// proof divided by this number, its partial result is a better guide than the heuristic.
const NEAR_PROOF_DIVISOR: u64 = 8;

/// Runs `prove` with a quarter of the limits held in reserve (at most `LONGEST_ESTIMATE` of the time).
///
/// If the proof does not finish but is near, the reserve goes to a second call of `prove`, which must resume from
/// the bounds in `root`. Otherwise the reserve goes to the heuristic.
pub(super) fn best_move<G: Game>(
    session: &mut Session<'_, G>,
    root: &mut Root<'_, G>,
    rng: &mut Pcg64,
    report: RootReport<'_, G>,
    prove: impl Fn(&mut Root<'_, G>, &mut Session<'_, G>, RootReport<'_, G>) -> Result<(), Stopped>,
) -> Choice<G::Move> {
    let (time, nodes) = (session.budget.time, session.budget.nodes);
    session.budget.time = time.map(|time| time - (time / 4).min(LONGEST_ESTIMATE));
    session.budget.nodes = nodes.map(|nodes| nodes - nodes / 4);
    let proof = prove(root, session, report);
    (session.budget.time, session.budget.nodes) = (time, nodes);
    let is_near_proof = |nodes: u64| {
        G::Searcher::likely_nodes(root.position).is_some_and(|likely| likely / NEAR_PROOF_DIVISOR <= nodes)
    };
    let resumes_proof = proof.is_err() && is_near_proof(session.nodes);
    if proof.is_ok() || resumes_proof && prove(root, session, report).is_ok() {
        return Choice::Proven(root.best_so_far().choice);
    }
    let contenders = root.contenders();
    // Ties go to the first move, which the search has tried for longest without refuting it.
    let unrefuted = contenders.iter().rev().max_by_key(|contender| contender.bounds.upper().min(1));
    Choice::Estimate(match unrefuted {
        Some(unrefuted) if resumes_proof || contenders.len() == 1 => unrefuted.choice,
        _ => {
            let moves: Vec<G::Move> = contenders.iter().map(|contender| contender.choice).collect();
            session.heuristic_move(root.position, &moves, Level::Full, rng, &mut |nodes| report(root, nodes))
        }
    })
}
