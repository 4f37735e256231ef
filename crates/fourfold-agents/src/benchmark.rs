//! The benchmark: fixed positions in which at least half of the moves throw away a win or a draw.
//!
//! They depend only on the rules, exact scores and PCG's published stream, so every machine has the same ones.

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};

use fourfold::boxes::chains::{chain_of, chains, has_capturable_box};
use fourfold::{Analysis, Detail, Game, Query, RuleError, Solver, boxes, connect4};
use rand::RngCore;
use rand_pcg::Pcg64;

use crate::actions::Actions;

/// Positions that come from one kind of game.
pub struct Part<G: Game> {
    start: G,
    /// How many positions come from each phase.
    quotas: [usize; 3],
    /// This many of the first moves are sensible random ones, which saves solving the hardest positions.
    random_moves: usize,
}

/// What a beginner knows about a game.
pub trait Basics: Actions {
    /// Whether a move gives nothing away at once, and does not end the game.
    fn is_sensible(&self, choice: Self::Move) -> bool;
    /// Whether there is something to take, with nothing to think about.
    fn is_routine(&self) -> bool;
}

impl Basics for connect4::Position {
    fn is_sensible(&self, column: connect4::Column) -> bool {
        let mut next = self.clone();
        next.play(column).is_ok() && next.ending().is_none() && !next.is_routine()
    }

    fn is_routine(&self) -> bool {
        let ends_the_game = |column| {
            let mut next = self.clone();
            next.play(column).is_ok() && next.ending().is_some()
        };
        self.moves().into_iter().any(ends_the_game)
    }
}

impl Basics for boxes::Position {
    fn is_sensible(&self, line: boxes::Line) -> bool {
        chain_of(self, line).is_none()
    }

    fn is_routine(&self) -> bool {
        has_capturable_box(self) && chains(self).0.iter().all(|chain| chain.double_dealing_move(self).is_none())
    }
}

pub fn connect4_parts() -> Vec<Part<connect4::Position>> {
    let part = |(quotas, random_moves)| Part {
        start: connect4::Position::new(connect4::Size::STANDARD),
        quotas,
        random_moves,
    };
    [([200, 0, 0], 0), ([0, 200, 0], 16), ([0, 0, 200], 24)].map(part).into()
}

/// The numbers of boxes on a side for which there is a benchmark. A smaller board has too few suitable positions,
/// and a larger one takes too long to solve.
const BOXES_ON_A_SIDE: RangeInclusive<usize> = 3..=5;
/// The most lines on a board whose opening is solved quickly enough. This is 4x3 boxes.
const MOST_LINES_WITH_OPENING: usize = 31;
/// The percentage of a larger board's lines that are drawn at random. It is rounded down to 25 lines on 5x5 boxes.
const RANDOM_LINES_PERCENT: usize = 42;

/// The Dots and Boxes benchmark for one board. Fails if there is none for that size.
pub fn boxes_part(size: boxes::Size) -> Result<Part<boxes::Position>, String> {
    let (across, down) = size.in_boxes();
    if !BOXES_ON_A_SIDE.contains(&across) || !BOXES_ON_A_SIDE.contains(&down) {
        return Err(format!(
            "there is no benchmark for {across}x{down} boxes, since each side must have {} to {} boxes: \
             for another size, grade on positions from sample()",
            BOXES_ON_A_SIDE.start(),
            BOXES_ON_A_SIDE.end()
        ));
    }

    let start = boxes::Position::new(size);
    if size.lines() <= MOST_LINES_WITH_OPENING {
        return Ok(Part { start, quotas: [60, 120, 120], random_moves: 0 });
    }
    Ok(Part { start, quotas: [0, 180, 120], random_moves: size.lines() * RANDOM_LINES_PERCENT / 100 })
}

impl<G: Basics> Part<G> {
    /// Generates the positions, phase by phase. They come from games whose players make a best move three times in
    /// four, and otherwise a sensible random move. Returns `None` if `keep_going` stops the work.
    pub fn positions(
        &self,
        solver: &Solver<G>,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Vec<G>>, RuleError> {
        let (mut rng, query) = (Pcg64::new(2, 1), Query::default().with_detail(Detail::EveryMove));
        let mut below = |count: usize| (rng.next_u64() % count as u64) as usize;
        let (mut phases, mut seen, mut position) = ([const { Vec::new() }; 3], HashSet::new(), self.start.clone());
        while let Some(last_open_phase) = (0..3).rfind(|&phase| phases[phase].len() < self.quotas[phase]) {
            if keep_going().is_break() {
                return Ok(None);
            }
            if position.ending().is_some() || position.phase() > last_open_phase {
                position = self.start.clone();
            }
            let (phase, (left, most), mut choices) = (position.phase(), position.moves_left(), position.moves());
            choices.sort_unstable();
            choices.retain(|&choice| position.is_sensible(choice));
            if most - left >= self.random_moves || choices.is_empty() {
                let Analysis { bounds, moves, .. } = solver.analyse(&position, &query)?;
                let keeping = moves.iter().filter(|(_, after)| after.outcome() == bounds.outcome()).count();
                // Only some of a game's positions are taken, so that they come from many games.
                let is_wanted = below(2) == 0 && 2 * keeping <= moves.len() && !position.is_routine();
                if is_wanted && phases[phase].len() < self.quotas[phase] && seen.insert(position.key()) {
                    phases[phase].push(position.clone());
                }
                if below(4) > 0 || choices.is_empty() {
                    choices = moves.iter().filter(|&&(_, after)| after == bounds).map(|&(choice, _)| choice).collect();
                }
            }
            position.play(choices[below(choices.len())])?;
        }
        Ok(Some(phases.concat()))
    }
}
