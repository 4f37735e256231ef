//! Seeded sets of distinct positions, for training.
//!
//! Each position comes from a game of its own, and each game has its own seed. So the set does not depend on the
//! number of threads.

use std::collections::{HashMap, HashSet};
use std::ops::{ControlFlow, RangeInclusive};

use fourfold::{Detail, Level, Limits, Outcome, Query, Solver};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::actions::Actions;

const MOST_POSITIONS: usize = 1_000_000;
/// The fewest games that are played, and then solved together, at a time.
const SMALLEST_BATCH: usize = 16;
/// The most games that are played, and then solved together, at a time.
const LARGEST_BATCH: usize = 1024;
/// The search gives up after this many games in a row add nothing.
const PATIENCE: usize = 20_000;
/// Counting the positions that exist goes on while no move number has more than this many.
const ALWAYS_COUNTED: usize = 2_000;
/// Counting goes further for a large sample, but stops once a move number has more than this many positions.
const MOST_COUNTED: usize = 50_000;

/// Which positions are wanted.
pub struct Request<G> {
    pub start: G,
    pub count: usize,
    pub seed: u64,
    /// How many moves have been played in a position.
    pub moves: RangeInclusive<usize>,
    /// The strength of both players, or `None` for random moves.
    pub level: Option<Level>,
    /// Whether each outcome gets an equal share.
    pub balanced: bool,
    /// The keys of positions to leave out.
    pub excluded: HashSet<Vec<u8>>,
}

impl<G: Actions> Request<G> {
    /// Returns unfinished positions with distinct keys, in random order. `progress` is given the number found so
    /// far. If it stops the work, the result is empty.
    pub fn sample(
        &self,
        solver: &Solver<G>,
        threads: usize,
        mut progress: impl FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Vec<G>, String> {
        let moves = self.check(solver)?;
        let mut quotas = self.quotas();
        let mut seen = self.excluded.clone();
        let mut found = Vec::new();
        let mut games = 0;
        let mut games_at_last_find = 0;

        while found.len() < self.count {
            if games - games_at_last_find >= PATIENCE {
                return Err(self.shortage(found.len()));
            }
            let mut keep_going = || progress(found.len());

            let mut fresh = Vec::new();
            for _ in 0..(self.count - found.len()).clamp(SMALLEST_BATCH, LARGEST_BATCH) {
                let Some(position) = self.play(solver, games, &moves, &mut keep_going) else {
                    return Ok(Vec::new());
                };
                games += 1;
                if position.ending().is_none() && seen.insert(position.key()) {
                    fresh.push(position);
                }
            }

            let Some(outcomes) = self.outcomes(solver, &fresh, threads, &mut keep_going) else {
                return Ok(Vec::new());
            };
            for (position, outcome) in fresh.into_iter().zip(outcomes) {
                if let Some(quota) = quotas.get_mut(&outcome)
                    && *quota > 0
                {
                    *quota -= 1;
                    games_at_last_find = games;
                    found.push(position);
                }
            }
        }

        // Without a shuffle, the rarest outcome would fill the end of the list.
        found.shuffle(&mut Pcg64::seed_from_u64(self.seed));
        Ok(found)
    }

    /// Refuses a request that cannot be met. Returns the numbers of moves that an unfinished position can have.
    fn check(&self, solver: &Solver<G>) -> Result<RangeInclusive<usize>, String> {
        solver.check(&self.start).map_err(|error| error.to_string())?;
        if self.count > MOST_POSITIONS {
            return Err(format!("a sample can have at most {MOST_POSITIONS} positions, not {}", self.count));
        }

        let longest_unfinished = self.start.longest_game() - 1;
        let fewest = *self.moves.start();
        let most = longest_unfinished.min(*self.moves.end());
        if fewest > most {
            return Err(format!("the range of moves must include a number from 0 to {longest_unfinished}"));
        }

        let moves = fewest..=most;
        if let Some(all) = self.count_if_scarce(&moves) {
            return Err(format!(
                "only {all} such positions exist with {fewest} to {most} moves played, and {} were asked for",
                self.count
            ));
        }
        Ok(moves)
    }

    /// The number of positions that exist, if that is too few. Returns `None` as soon as there seem to be plenty.
    fn count_if_scarce(&self, moves: &RangeInclusive<usize>) -> Option<usize> {
        let mut layer = HashMap::from([(self.start.key(), self.start.clone())]);
        let mut all = 0;
        for played in 0..=*moves.end() {
            if played > 0 {
                layer = self.next_layer(&layer)?;
            }
            if moves.contains(&played) {
                all += layer.keys().filter(|key| !self.excluded.contains(*key)).count();
            }
            if all >= self.count {
                return None;
            }
        }
        Some(all)
    }

    /// The unfinished positions that are one move after `layer`, by key, or `None` if there are too many to list.
    fn next_layer(&self, layer: &HashMap<Vec<u8>, G>) -> Option<HashMap<Vec<u8>, G>> {
        let limit = self.count.clamp(ALWAYS_COUNTED, MOST_COUNTED);
        let mut next_layer = HashMap::new();
        for position in layer.values() {
            for choice in position.moves() {
                let mut next = position.clone();
                if next.play(choice).is_ok() && next.ending().is_none() {
                    next_layer.insert(next.key(), next);
                }
                if next_layer.len() > limit {
                    return None;
                }
            }
        }
        Some(next_layer)
    }

    /// How many positions of each outcome are wanted. Unless the sample is balanced, the outcome is `None`.
    fn quotas(&self) -> HashMap<Option<Outcome>, usize> {
        if !self.balanced {
            return HashMap::from([(None, self.count)]);
        }
        let mut outcomes = vec![Outcome::Win, Outcome::Loss];
        if self.start.can_be_drawn() {
            outcomes.push(Outcome::Draw);
        }

        // If the count does not divide evenly, the first outcomes get one more.
        let share = self.count / outcomes.len();
        let remainder = self.count % outcomes.len();
        let mut quotas = HashMap::new();
        for (index, outcome) in outcomes.into_iter().enumerate() {
            quotas.insert(Some(outcome), if index < remainder { share + 1 } else { share });
        }
        quotas
    }

    fn shortage(&self, found: usize) -> String {
        let kind = if self.balanced { " with balanced outcomes" } else { "" };
        format!(
            "only {found} of {} distinct positions{kind} were found: ask for fewer, or allow more moves or weaker players",
            self.count
        )
    }

    /// Plays game number `game` up to a random number of `moves`, or to its end. Returns `None` if it is stopped.
    fn play(
        &self,
        solver: &Solver<G>,
        game: usize,
        moves: &RangeInclusive<usize>,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Option<G> {
        // The seed is scrambled, so that samples with neighbouring seeds do not share their games.
        let first_seed = Pcg64::seed_from_u64(self.seed).next_u64();
        let mut rng = Pcg64::seed_from_u64(first_seed.wrapping_add(game as u64));

        let mut position = self.start.clone();
        for _ in 0..rng.random_range(moves.clone()) {
            let Some(choice) = self.choose(solver, &position, &mut rng, keep_going) else { break };
            if position.play(choice).is_err() || keep_going().is_break() {
                break;
            }
        }

        if keep_going().is_break() {
            return None;
        }
        Some(position)
    }

    /// The players' move, or `None` if the game is over.
    fn choose(
        &self,
        solver: &Solver<G>,
        position: &G,
        rng: &mut Pcg64,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Option<G::Move> {
        let Some(level) = self.level else {
            return position.moves().choose(rng).copied();
        };
        let choice = solver.choose(position, level, rng.next_u64(), &Limits::default(), |_| keep_going()).ok()?;
        Some(choice.get())
    }

    /// The keys into `quotas` for `positions`, or `None` if the work is stopped.
    fn outcomes(
        &self,
        solver: &Solver<G>,
        positions: &[G],
        threads: usize,
        keep_going: &mut dyn FnMut() -> ControlFlow<()>,
    ) -> Option<Vec<Option<Outcome>>> {
        if !self.balanced {
            return Some(vec![None; positions.len()]);
        }
        let limits = Limits::default().with_threads(threads);
        let query = Query::default().with_detail(Detail::Score).with_weak(true).with_limits(limits);
        let analyses = solver.solve_batch(positions, &query, |_| keep_going()).ok()?;

        let mut outcomes = Vec::new();
        for analysis in analyses {
            // Only a search that was stopped leaves the outcome unknown.
            let outcome = analysis.bounds.outcome()?;
            outcomes.push(Some(outcome));
        }
        Some(outcomes)
    }
}
