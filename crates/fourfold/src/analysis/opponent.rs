//! The computer as a player.

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use super::best_move::best_move;
use super::root::{Root, next_beta};
use super::session::{Report, Session};
use super::{Analysis, Bounds, Choice, Estimate, Level, Limits, Solver};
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
        self.choose_with_analysis(position, level, seed, limits, progress).map(|(choice, _)| choice)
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
            let (choice, bounds, estimate) = choose(&mut session, position, level, seed, report);
            let complete = matches!(choice, Choice::Proven(_));
            (choice, Analysis { complete, estimate, ..Analysis::bounds_only(bounds, session.nodes) })
        }))
    }
}

#[expect(clippy::type_complexity, reason = "the one caller takes the tuple apart at once")]
fn choose<G: Game>(
    session: &mut Session<'_, G>,
    position: &G,
    level: Level,
    seed: u64,
    report: Report<'_>,
) -> (Choice<G::Move>, Bounds, Option<Estimate<G::Move>>) {
    let mut moves = position.moves();
    let mut rng = Pcg64::seed_from_u64(seed);
    moves.shuffle(&mut rng);
    if level < Level::Full {
        let choice = session.heuristic_move(position, &moves, level, &mut rng, report);
        return (Choice::Estimate(choice), session.searcher().known(position), None);
    }

    let mut report = |_: &Root<'_, G>, nodes| report(nodes);
    let mut root = Root::new(session, position, Bounds::ANY, false);
    // Prove the outcome before the exact score, in case there is no time for both.
    let best = best_move(session, &mut root, &mut rng, &mut report, |root, session, report| {
        root.probe_moves(session, |bounds| next_beta(bounds, 1, true), report)?;
        root.solve(session, true, report)?;
        root.solve(session, false, report)
    });
    let bounds = root.bounds();
    if let Choice::Proven(_) = best {
        for choice in moves {
            let Some(index) = root.moves.iter().position(|root_move| root_move.choice == choice) else { continue };
            match root.search_move(session, index, bounds.lower(), &mut report) {
                Ok(true) => return (Choice::Proven(choice), bounds, None),
                Ok(false) => {}
                Err(_) => break,
            }
        }
    }
    (best, bounds, root.corrected_estimate())
}
