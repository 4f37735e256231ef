//! The benchmark: fixed positions in which at least half of the moves throw away a win or a draw.
//!
//! They depend only on the rules, exact scores and PCG's published stream, so every machine has the same ones.

use std::collections::HashSet;
use std::ops::{ControlFlow, RangeInclusive};

use fourfold::{Analysis, Detail, Game, Query, RuleError, Solver, boxes, connect4};
use rand::RngCore;
use rand_pcg::Pcg64;

use crate::actions::{Actions, PHASES};

/// One in this many suitable positions is taken, so that the positions come from many games.
const TAKE_ONE_IN: usize = 2;
/// One in this many moves is a sensible random one. The others are best moves.
const RANDOM_MOVE_ONE_IN: usize = 4;

/// The numbers of boxes on a side for which there is a benchmark. A larger board takes too long to solve.
const BOXES_ON_A_SIDE: RangeInclusive<usize> = 2..=6;
/// The fewest boxes on a board that has enough suitable positions.
const FEWEST_BOXES: usize = 6;
/// The most lines on a board whose opening is solved quickly enough. This is 4x3 boxes.
const MOST_LINES_WITH_OPENING: usize = 31;
/// The percentage of a larger board's lines that are drawn at random. It is rounded down to 25 lines on 5x5 boxes.
const RANDOM_LINES_PERCENT: usize = 42;

/// Positions that come from one kind of game.
pub struct Part<G: Game> {
    start: G,
    /// How many positions come from each phase.
    quotas: [usize; PHASES.len()],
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
        self.chain_of(line).is_none()
    }

    fn is_routine(&self) -> bool {
        if !self.has_capturable_box() {
            return false;
        }
        self.chains().iter().all(|chain| chain.double_dealing_move(self).is_none())
    }
}

/// The Connect Four benchmark, which is on the standard board.
pub fn connect4_parts() -> Vec<Part<connect4::Position>> {
    let start = connect4::Position::new(connect4::Size::STANDARD);
    vec![
        Part { start: start.clone(), quotas: [200, 0, 0], random_moves: 0 },
        Part { start: start.clone(), quotas: [0, 200, 0], random_moves: 16 },
        Part { start, quotas: [0, 0, 200], random_moves: 24 },
    ]
}

/// The Dots and Boxes benchmark for one board. Fails if there is none for that size.
pub fn boxes_part(size: boxes::Size) -> Result<Part<boxes::Position>, String> {
    let (across, down) = size.in_boxes();
    let has_usable_sides = BOXES_ON_A_SIDE.contains(&across) && BOXES_ON_A_SIDE.contains(&down);
    if !has_usable_sides || across * down < FEWEST_BOXES {
        return Err(format!(
            "there is no benchmark for {across}x{down} boxes: a board needs {} to {} boxes on each side, and at least \
             {FEWEST_BOXES} in all (for another size, grade on positions from sample())",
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
    /// Generates the positions, phase by phase. They come from games whose players mostly make a best move, and
    /// otherwise a sensible random one. Returns `None` if `keep_going` stops the work.
    pub fn positions(
        &self,
        solver: &Solver<G>,
        mut keep_going: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<Vec<G>>, RuleError> {
        let query = Query::default().with_detail(Detail::EveryMove);
        let mut dice = Dice::new();
        let mut found = [const { Vec::new() }; PHASES.len()];
        let mut seen = HashSet::new();
        let mut position = self.start.clone();

        while let Some(last_open_phase) = (0..PHASES.len()).rfind(|&phase| found[phase].len() < self.quotas[phase]) {
            if keep_going().is_break() {
                return Ok(None);
            }
            if position.ending().is_some() || position.phase() > last_open_phase {
                position = self.start.clone();
            }

            let mut sensible = position.moves();
            sensible.retain(|&choice| position.is_sensible(choice));
            if position.moves_played() < self.random_moves && !sensible.is_empty() {
                position.play(dice.pick(&sensible))?;
                continue;
            }

            let analysis = solver.analyse(&position, &query)?;
            let phase = position.phase();
            let is_wanted = dice.one_in(TAKE_ONE_IN) && is_critical(&analysis) && !position.is_routine();
            if is_wanted && found[phase].len() < self.quotas[phase] && seen.insert(position.key()) {
                found[phase].push(position.clone());
            }

            let plays_at_random = dice.one_in(RANDOM_MOVE_ONE_IN) && !sensible.is_empty();
            let choices = if plays_at_random { sensible } else { best_moves(&analysis) };
            position.play(dice.pick(&choices))?;
        }
        Ok(Some(found.concat()))
    }
}

/// Whether at least half of the moves make the outcome worse.
fn is_critical<M>(analysis: &Analysis<M>) -> bool {
    let keeping = analysis.moves.iter().filter(|(_, after)| after.outcome() == analysis.bounds.outcome()).count();
    2 * keeping <= analysis.moves.len()
}

fn best_moves<M: Copy>(analysis: &Analysis<M>) -> Vec<M> {
    analysis.moves.iter().filter(|&&(_, after)| after == analysis.bounds).map(|&(choice, _)| choice).collect()
}

/// Random choices made straight from PCG's stream, since `rand` may change how it samples a range.
struct Dice(Pcg64);

impl Dice {
    fn new() -> Self {
        const STATE: u128 = 2;
        const STREAM: u128 = 1;
        Self(Pcg64::new(STATE, STREAM))
    }

    fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
