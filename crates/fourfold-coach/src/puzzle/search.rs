//! Finds puzzles in seeded games.

use std::collections::HashSet;
use std::ops::ControlFlow;

use fourfold::{Detail, Level, Limits, Outcome, Query, Record, Solver};

use super::{Puzzle, PuzzleQuery};
use crate::oracle::Oracle;
use crate::{Coached, Reason};

const FEWEST_WRONG_MOVES: usize = 3;
/// The search gives up after this many games in a row have had no suitable puzzle.
const MOST_BARREN_GAMES: usize = 300;
/// A mixed set has enough of one theme and difficulty when that sort makes up one part in this many.
const SHARE_OF_ONE_SORT: usize = 5;
/// How many games in a row may offer only sorts of puzzle that the set has enough of, before one is taken anyway.
const PATIENCE: usize = 3;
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
    let mut set = Set { query, puzzles: Vec::new(), seen: HashSet::new(), barren_games: 0, passed_over: 0 };
    for game in 0u64.. {
        if set.puzzles.len() == query.count || set.barren_games == MOST_BARREN_GAMES {
            break;
        }
        // Each move of the game adds its own number to the seed.
        let seed = query.seed.wrapping_mul(SEED_MIXER).wrapping_add(game << 16);
        let mut keep_going = || progress(&set.puzzles);
        let mut miner = Miner { solver, notation, keep_going: &mut keep_going };
        let Some(found) = miner.puzzles_in_game(start, seed) else { break };
        set.take_one_of(found);
    }
    set.puzzles
}

/// The puzzles so far, and what keeps them varied.
struct Set<'a, G: Coached> {
    query: &'a PuzzleQuery,
    puzzles: Vec<Puzzle<G>>,
    /// The fingerprints of the puzzles.
    seen: HashSet<Vec<u8>>,
    barren_games: usize,
    passed_over: usize,
}

impl<G: Coached> Set<'_, G> {
    /// Takes at most one of a game's puzzles, of the sort that the set has least of.
    fn take_one_of(&mut self, found: Vec<Puzzle<G>>) {
        let suitable = found.into_iter().filter(|puzzle| self.suits(puzzle));
        let Some(rarest) = suitable.min_by_key(|puzzle| self.count_alike(puzzle)) else {
            self.barren_games += 1;
            return;
        };
        self.barren_games = 0;

        let has_enough = SHARE_OF_ONE_SORT * self.count_alike(&rarest) > self.puzzles.len();
        if has_enough && self.query.theme.is_none() && self.passed_over < PATIENCE {
            self.passed_over += 1;
            return;
        }
        self.passed_over = 0;
        self.seen.insert(G::fingerprint(rarest.record.position()));
        self.puzzles.push(rarest);
    }

    fn suits(&self, puzzle: &Puzzle<G>) -> bool {
        self.query.theme.is_none_or(|theme| theme == puzzle.theme)
            && self.query.difficulty.is_none_or(|difficulty| difficulty == puzzle.difficulty)
            && !self.seen.contains(&G::fingerprint(puzzle.record.position()))
    }

    fn count_alike(&self, puzzle: &Puzzle<G>) -> usize {
        self.puzzles.iter().filter(|other| other.theme == puzzle.theme && other.difficulty == puzzle.difficulty).count()
    }
}

/// Plays games, and looks for puzzles in them.
struct Miner<'a, G: Coached> {
    solver: &'a Solver<G>,
    notation: G::Notation,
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
            if !G::is_promising(position) || position.moves().len() <= FEWEST_WRONG_MOVES {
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
    let analysis = oracle.ask(position, Query::default().with_detail(Detail::EveryMove))?;
    let outcome = analysis.bounds.outcome().filter(|&outcome| outcome != Outcome::Loss)?;
    let (right, wrong): (Vec<_>, Vec<_>) =
        analysis.moves.into_iter().partition(|(_, bounds)| bounds.outcome() == Some(outcome));
    let best: Vec<G::Move> = right.into_iter().map(|(choice, _)| choice).collect();
    if wrong.len() < FEWEST_WRONG_MOVES || !G::are_one_move(position, &best) {
        return None;
    }

    // The puzzle is fair only if even the best of the wrong moves fails for a reason that can be seen.
    let (attempt, _) = wrong.into_iter().max_by_key(|(_, bounds)| bounds.lower())?;
    let rating = oracle.rate(position, attempt)?;
    let reason = Reason::find(position, &rating, notation, oracle)?;
    let theme = G::theme_of(&reason.kind)?;
    let line = oracle.principal_variation(position)?;
    let difficulty = 1 + DEEPEST_REASONS.iter().filter(|&&deepest| reason.depth > deepest).count() as u8;
    Some(Puzzle { record, best, outcome, line, theme, difficulty, reason })
}
