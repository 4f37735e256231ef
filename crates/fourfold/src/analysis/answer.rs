//! Answers one query, in stages: a best move, then the other moves, then the principal variation.

use rand::SeedableRng;
use rand_pcg::Pcg64;

use super::best_move::{best_move, prove_or_estimate};
use super::goal::{Goal, solve_score};
use super::root::{Root, RootReport};
use super::session::Session;
use super::variation::Variation;
use super::{Analysis, Bounds, Choice, Detail, Query, Solver};
use crate::Game;
use crate::search::Searcher;
use crate::search::worker::Stopped;

/// A progress callback, which is given what is proven so far. It returns false to stop the search.
type AnalysisReport<'a, M> = &'a mut dyn FnMut(Analysis<M>) -> bool;

/// Proves what `query` asks. The current thread must have enough stack for the search.
pub(super) fn answer<G: Game>(
    solver: &Solver<G>,
    position: &G,
    query: &Query,
    progress: AnalysisReport<'_, G::Move>,
) -> Analysis<G::Move> {
    let mut session = Session::new(solver, &query.limits);
    let wants_a_move = query.detail != Detail::Score || query.line;
    if wants_a_move && position.ending().is_none() {
        with_moves(&mut session, position, query, progress)
    } else {
        score_alone(&mut session, position, Goal::of(query), progress)
    }
}

fn score_alone<G: Game>(
    session: &mut Session<'_, G>,
    position: &G,
    goal: Goal,
    progress: AnalysisReport<'_, G::Move>,
) -> Analysis<G::Move> {
    let mut bounds = session.searcher().known(position);
    let mut report = |bounds, nodes| progress(Analysis::bounds_only(bounds, nodes));
    let complete = solve_score(session, position, &mut bounds, goal, &mut report).is_ok();
    Analysis { complete, ..Analysis::bounds_only(bounds, session.nodes) }
}

fn with_moves<G: Game>(
    session: &mut Session<'_, G>,
    position: &G,
    query: &Query,
    progress: AnalysisReport<'_, G::Move>,
) -> Analysis<G::Move> {
    let goal = Goal::of(query);
    let mut report = |root: &Root<'_, G>, nodes| progress(summary(root, nodes));
    let mut root = Root::new(session, position, Bounds::ANY, query.detail);
    // A fixed seed gives a query the same answer each time.
    let mut rng = Pcg64::seed_from_u64(0);

    let mut best = best_move(session, &mut root, &mut rng, &mut report, |root, session, report| {
        prove_best_move(root, session, goal, report)
    });
    let mut complete = matches!(best, Choice::Proven(_));

    if complete && root.wants_every_move() {
        // The best move is known. Now prove the others.
        let proof = prove_or_estimate(session, &mut root, &mut rng, &mut report, |root, session, report| {
            root.cheap_moves_first(session, goal, report, Root::solve_each)
        });
        complete = proof.is_ok();
        // In a weak solve, another move may now have a higher lower bound.
        best = Choice::Proven(root.best_so_far().choice);
    }

    let mut variation = Variation::new(position.clone(), root.bounds());
    if complete && query.line {
        variation.play(root.best_so_far());
        complete = variation.extend(session, goal, usize::MAX, &mut |nodes| report(&root, nodes)).is_ok();
    }

    let mut analysis = Analysis { best: Some(best), line: variation.moves, complete, ..summary(&root, session.nodes) };
    if let Choice::Estimate(choice) = best
        && let Some(index) = root.index_of(choice)
    {
        // `Analysis` promises that `best` scores at least the lower bound, so use this move's own bound.
        analysis.bounds = Bounds::new(root.moves[index].bounds.lower(), analysis.bounds.upper());
    }
    analysis
}

/// Proves `goal` for the position. `best_move` may stop this and call it again, and it then resumes.
fn prove_best_move<G: Game>(
    root: &mut Root<'_, G>,
    session: &mut Session<'_, G>,
    goal: Goal,
    report: RootReport<'_, G>,
) -> Result<(), Stopped> {
    if root.wants_every_move() {
        root.cheap_moves_first(session, goal, report, Root::solve)
    } else {
        root.solve(session, goal, report)
    }
}

/// What `root` has proven so far, without a best move.
fn summary<G: Game>(root: &Root<'_, G>, nodes: u64) -> Analysis<G::Move> {
    let mut analysis = Analysis { estimate: root.corrected_estimate(), ..Analysis::bounds_only(root.bounds(), nodes) };
    if root.wants_every_move() {
        analysis.moves = root.moves.iter().map(|root_move| (root_move.choice, root_move.bounds)).collect();
        analysis.moves.sort_by_key(|&(choice, _)| choice);
    }
    analysis
}
