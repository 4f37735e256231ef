//! Finds puzzles in seeded games.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fourfold::{Detail, Level, Limits, Outcome, Query, Record, Solver};

use super::{Puzzle, PuzzleQuery, Theme};
use crate::Coached;
use crate::exercise::judge;
use crate::oracle::Oracle;

const FEWEST_WRONG_MOVES: usize = 3;
/// The search gives up after this many games in a row have had no suitable puzzle.
const MOST_BARREN_GAMES: usize = 1000;
/// How many games a mixed set waits for the theme that is due.
const PATIENCE: usize = 100;
/// The same at one difficulty, in which that theme may never come.
const SHORT_PATIENCE: usize = 10;
/// The deepest reason of each difficulty but the last.
const DEEPEST_REASONS: [usize; 4] = [3, 5, 7, 11];
/// The first moves of a game are a beginner's, so that the games differ.
const CARELESS_MOVES: usize = 4;
/// Spreads nearby seeds over all 64 bits. It is 2^64 divided by the golden ratio.
const SEED_MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// Finds up to `query.count` puzzles. The solver must support the board of `start`.
pub fn find<G: Coached>(
    solver: &Solver<G>,
    notation: G::Notation,
    start: &G,
    query: &PuzzleQuery,
    progress: &mut dyn FnMut(&[Puzzle<G>]) -> ControlFlow<()>,
) -> Vec<Puzzle<G>> {
    let mut set = Set { query, puzzles: Vec::new(), spares: Vec::new(), seen: HashSet::new(), barren_games: 0 };
    for game in 0u64.. {
        set.fill();
        if set.puzzles.len() == query.count || set.barren_games == MOST_BARREN_GAMES {
            break;
        }
        // Each move of the game adds its own number to the seed.
        let seed = query.seed.wrapping_mul(SEED_MIXER).wrapping_add(game << 16);
        let mut keep_going = || progress(&set.puzzles);
        let mut miner = Miner { solver, notation, theme: set.only_theme_needed(), keep_going: &mut keep_going };
        let Some(found) = miner.puzzles_in_game(start, seed) else { break };
        set.offer(found);
    }
    set.puzzles
}

/// The puzzles so far, and what keeps them varied.
struct Set<'a, G: Coached> {
    query: &'a PuzzleQuery,
    puzzles: Vec<Puzzle<G>>,
    /// The suitable puzzles of each game that has not given one yet.
    spares: Vec<Vec<Puzzle<G>>>,
    /// The fingerprints of the puzzles and the spares.
    seen: HashSet<Vec<u8>>,
    /// How many games have been played since the set last grew.
    barren_games: usize,
}

impl<G: Coached> Set<'_, G> {
    fn offer(&mut self, mut found: Vec<Puzzle<G>>) {
        let PuzzleQuery { theme, difficulty, .. } = *self.query;
        found.retain(|puzzle| {
            theme.is_none_or(|theme| theme == puzzle.theme)
                && difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty)
                && self.seen.insert(G::fingerprint(puzzle.record.position()))
        });
        if !found.is_empty() {
            self.spares.push(found);
        }
        self.barren_games += 1;
    }

    /// Takes spares for as long as one has the theme that is due. No two puzzles come from one game.
    fn fill(&mut self) {
        while self.puzzles.len() < self.query.count {
            let Some((game, index)) = self.due_themes().into_iter().find_map(|theme| self.spare_with(theme)) else {
                return;
            };
            let puzzle = self.spares.remove(game).swap_remove(index);
            self.puzzles.push(puzzle);
            self.barren_games = 0;
        }
    }

    /// The themes that the next puzzle may have, with the best first. They take turns, and the seed says which begins.
    /// One that is too long in coming gives way to the one that the set has least of.
    fn due_themes(&self) -> Vec<Theme> {
        if let Some(theme) = self.query.theme {
            return vec![theme];
        }
        let first = (self.query.seed % G::THEMES.len() as u64) as usize + self.puzzles.len();
        let patience = if self.query.difficulty.is_some() { SHORT_PATIENCE } else { PATIENCE };
        let count = if self.barren_games < patience { 1 } else { G::THEMES.len() };
        let mut due: Vec<Theme> = G::THEMES.iter().copied().cycle().skip(first).take(count).collect();
        due.sort_by_key(|&theme| self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count());
        due
    }

    fn only_theme_needed(&self) -> Option<Theme> {
        let is_last = self.puzzles.len() + 1 == self.query.count;
        match self.due_themes()[..] {
            [theme] if is_last || self.query.theme.is_some() => Some(theme),
            _ => None,
        }
    }

    /// The spare with this theme whose difficulty the set has least of.
    fn spare_with(&self, theme: Theme) -> Option<(usize, usize)> {
        let alike = |puzzle: &Puzzle<G>| {
            self.puzzles.iter().filter(|other| other.theme == theme && other.difficulty == puzzle.difficulty).count()
        };
        let places =
            self.spares.iter().enumerate().flat_map(|(game, found)| (0..found.len()).map(move |at| (game, at)));
        let suitable = places.filter(|&(game, at)| self.spares[game][at].theme == theme);
        suitable.min_by_key(|&(game, at)| alike(&self.spares[game][at]))
    }
}

/// Plays games, and looks for puzzles in them.
struct Miner<'a, G: Coached> {
    solver: &'a Solver<G>,
    notation: G::Notation,
    /// The only theme that is worth looking for, if there is one.
    theme: Option<Theme>,
    keep_going: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl<G: Coached> Miner<'_, G> {
    /// Returns `None` if it is stopped.
    fn puzzles_in_game(&mut self, start: &G, seed: u64) -> Option<Vec<Puzzle<G>>> {
        let record = self.plausible_game(start, seed)?;
        let positions: Vec<G> = record.positions().collect();
        let mut found = Vec::new();
        // Going backward lets the late positions fill the transposition table for the early ones.
        for (made, position) in positions.iter().enumerate().rev() {
            let is_promising = G::is_promising(position) && position.moves().len() > FEWEST_WRONG_MOVES;
            if !is_promising || self.theme.is_some_and(|theme| !G::may_have_theme(position, theme)) {
                continue;
            }
            let mut oracle = Oracle::new(self.solver, Limits::default(), None, self.keep_going);
            found.extend(puzzle_at(record.up_to(made), self.notation, &mut oracle));
            if oracle.gave_up() {
                return None;
            }
        }
        Some(found)
    }

    /// A game between two players who are mostly at club level.
    fn plausible_game(&mut self, start: &G, seed: u64) -> Option<Record<G>> {
        let mut record = Record::new(start.clone());
        while record.position().ending().is_none() {
            let made = record.moves().len();
            let level = if made < CARELESS_MOVES {
                Level::Beginner
            } else if made.is_multiple_of(3) {
                Level::Casual
            } else {
                Level::Club
            };
            (self.keep_going)().continue_value()?;
            let seed = seed.wrapping_add(made as u64);
            let go_on = |_| ControlFlow::Continue(());
            let choice = self.solver.choose(record.position(), level, seed, &Limits::default(), go_on).ok()?;
            record.play(choice.get()).ok()?;
        }
        Some(record)
    }
}

/// The puzzle at the end of `record`, if there is one.
fn puzzle_at<G: Coached>(record: Record<G>, notation: G::Notation, oracle: &mut Oracle<'_, G>) -> Option<Puzzle<G>> {
    let position = record.position();
    let every_move = Query::default().with_detail(Detail::EveryMove);
    let analysis = oracle.ask(position, every_move.with_weak(true))?;
    let outcome = analysis.bounds.outcome().filter(|&outcome| outcome != Outcome::Loss)?;
    let right = analysis.moves.iter().filter(|(_, bounds)| bounds.outcome() == Some(outcome));
    let best: Vec<G::Move> = right.map(|&(choice, _)| choice).collect();
    if analysis.moves.len() < best.len() + FEWEST_WRONG_MOVES || !G::are_one_move(position, &best) {
        return None;
    }

    let exercise = judge::set(position, notation, oracle)?;
    let line = oracle.principal_variation(position)?;
    let answer = G::explain_solution(&exercise, exercise.solution_in(&line), oracle);
    // An answer has a theme only if its reason can be seen on the board.
    let theme = answer.theme?;
    let difficulty = 1 + DEEPEST_REASONS.iter().filter(|&&deepest| answer.depth > deepest).count() as u8;

    let others = oracle.ask(position, every_move)?.moves.into_iter().filter(|(choice, _)| !best.contains(choice));
    let (wrong, _) = others.max_by_key(|(_, bounds)| bounds.lower())?;
    Some(Puzzle { record, best, wrong, exercise, line, theme, difficulty, answer })
}
