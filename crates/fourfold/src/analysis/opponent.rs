//! The computer as a player.

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::best_move::best_move;
use super::goal::Goal;
use super::root::{Root, RootReport};
use super::session::{Report, Session};
use super::{Analysis, Bounds, Choice, Detail, Estimate, Level, Limits, Solver};
use crate::platform::threads::with_stack;
use crate::search::Searcher;
use crate::{Game, RuleError};

impl<G: Game> Solver<G> {
    /// The move that the computer plays at `level`.
    ///
    /// `seed` picks among equally good moves, and decides the mistakes of the lower levels. The same seed gives the
    /// same move, unless a limit cut the thinking short. `progress` is called about every 10 ms with the nodes
    /// searched so far, and can stop the thinking to get a move at once.
    ///
    /// # Errors
    /// If the game is over, or [`check`](Self::check) refuses the board.
    pub fn choose(
        &self,
        position: &G,
        level: Level,
        seed: u64,
        limits: &Limits,
        progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Choice<G::Move>, RuleError> {
        let (choice, _) = self.choose_with_analysis(position, level, seed, limits, progress)?;
        Ok(choice)
    }

    /// Returns the move that [`choose`](Self::choose) plays, together with the node count, the proven bounds on
    /// the score, and any estimate. Only [`Level::Full`] estimates, or proves more than is known without a search.
    ///
    /// # Errors
    /// If the game is over, or [`check`](Self::check) refuses the board.
    #[expect(clippy::type_complexity, reason = "a name for the pair would be one more public item")]
    pub fn choose_with_analysis(
        &self,
        position: &G,
        level: Level,
        seed: u64,
        limits: &Limits,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(Choice<G::Move>, Analysis<G::Move>), RuleError> {
        self.check(position)?;
        if position.ending().is_some() {
            return Err(RuleError::game_over());
        }

        let listen = |nodes| progress(nodes).is_continue();
        Ok(with_stack(G::Searcher::stack_bytes(position), listen, |report| {
            let mut session = Session::new(self, limits);
            let Decision { choice, bounds, estimate } = decide(&mut session, position, level, seed, report);
            let complete = matches!(choice, Choice::Proven(_));
            (choice, Analysis { complete, estimate, ..Analysis::bounds_only(bounds, session.nodes) })
        }))
    }
}

/// A move, and what was learned about the position while choosing it.
struct Decision<M> {
    choice: Choice<M>,
    bounds: Bounds,
    estimate: Option<Estimate<M>>,
}

fn decide<G: Game>(
    session: &mut Session<'_, G>,
    position: &G,
    level: Level,
    seed: u64,
    report: Report<'_>,
) -> Decision<G::Move> {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut moves = position.moves();
    moves.shuffle(&mut rng);
    if level < Level::Full {
        let choice = Choice::Estimate(session.heuristic_move(position, &moves, level, &mut rng, report));
        return Decision { choice, bounds: session.searcher().known(position), estimate: None };
    }

    let mut report = |_: &Root<'_, G>, nodes| report(nodes);
    let mut root = Root::new(session, position, Bounds::ANY, Detail::BestMove);
    let best = best_move(session, &mut root, &mut rng, &mut report, |root, session, report| {
        // An earlier search may have left a win in the table.
        root.probe_moves(session, |bounds| Goal::Outcome.next_beta(bounds, 1), report)?;
        // Prove the outcome before the exact score, in case there is no time for both.
        root.solve(session, Goal::Outcome, report)?;
        root.solve(session, Goal::Score, report)
    });

    let bounds = root.bounds();
    if let Choice::Proven(_) = best
        && let Some(choice) = first_best_move(session, &mut root, &moves, &mut report)
    {
        return Decision { choice: Choice::Proven(choice), bounds, estimate: None };
    }
    Decision { choice: best, bounds, estimate: root.corrected_estimate() }
}

/// The first of `moves` that reaches the proven score of `root`, or `None` if the search is stopped. The moves are
/// shuffled, so this is how the seed picks among equally good ones.
fn first_best_move<G: Game>(
    session: &mut Session<'_, G>,
    root: &mut Root<'_, G>,
    moves: &[G::Move],
    report: RootReport<'_, G>,
) -> Option<G::Move> {
    let score = root.bounds().lower();
    for &choice in moves {
        let Some(index) = root.index_of(choice) else { continue };
        if root.search_move(session, index, score, report).ok()? {
            return Some(choice);
        }
    }
    None
}
