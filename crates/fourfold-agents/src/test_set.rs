//! The fixed positions on which a policy is graded by default.
//!
//! They depend only on the rules, exact scores and PCG's published stream, so every release on
//! every machine has the same ones.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fourfold::{Detail, Query, RuleError, Solver};
use rand::RngCore;
use rand_pcg::Pcg64;

use crate::actions::Actions;

/// The phases of a game. Each covers a third of the longest possible game.
pub const PHASES: [&str; 3] = ["opening", "middle", "ending"];
pub const IN_EACH_PHASE: usize = 200;

/// Generates the test set, phase by phase: distinct positions in which at least one move is worse than the best.
/// They come from games whose players make a best move three times in four, and otherwise a random move. Returns
/// `None` if `keep_going` stops the work.
pub fn positions<G: Actions>(
    start: &G,
    solver: &Solver<G>,
    mut keep_going: impl FnMut() -> ControlFlow<()>,
) -> Result<Option<Vec<G>>, RuleError> {
    let (mut rng, query) = (Pcg64::new(1, 1), Query::default().with_detail(Detail::EveryMove));
    let mut below = |count: usize| (rng.next_u64() % count as u64) as usize;
    let (mut phases, mut seen) = ([const { Vec::new() }; PHASES.len()], HashSet::new());
    let mut position = start.clone();
    while phases.iter().any(|positions| positions.len() < IN_EACH_PHASE) {
        if keep_going().is_break() {
            return Ok(None);
        }
        let analysis = solver.analyse(&position, &query)?;
        let best: Vec<_> = analysis.moves.iter().filter(|(_, bounds)| *bounds == analysis.bounds).collect();
        let phase = &mut phases[position.phase()];
        // Only some of a game's positions are taken, so that they come from many games.
        if below(3) == 0
            && best.len() < analysis.moves.len()
            && phase.len() < IN_EACH_PHASE
            && seen.insert(position.clone())
        {
            phase.push(position.clone());
        }
        position.play(if below(4) == 0 {
            analysis.moves[below(analysis.moves.len())].0
        } else {
            best[below(best.len())].0
        })?;
        if position.ending().is_some() {
            position = start.clone();
        }
    }
    Ok(Some(phases.concat()))
}
