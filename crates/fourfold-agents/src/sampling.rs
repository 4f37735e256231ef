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

pub const MOST_POSITIONS: usize = 1_000_000;
/// The most games that are played, and then solved together, at a time.
const CHUNK: usize = 1024;
/// The search gives up after this many games in a row add nothing.
const PATIENCE: usize = 20_000;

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
        let (mut found, mut seen, mut wanted) = (Vec::new(), self.excluded.clone(), self.quotas());
        let (mut games, mut games_at_last_find) = (0, 0);
        while found.len() < self.count {
            if games - games_at_last_find >= PATIENCE {
                return Err(self.shortage(found.len()));
            }
            let mut fresh = Vec::new();
            for _ in 0..(self.count - found.len()).clamp(16, CHUNK) {
                let Some(position) = self.play(solver, games, &moves, &mut || progress(found.len())) else {
                    return Ok(Vec::new());
                };
                games += 1;
                if position.ending().is_none() && seen.insert(position.key()) {
                    fresh.push(position);
                }
            }
            let Some(outcomes) = self.outcomes(solver, &fresh, threads, &mut || progress(found.len())) else {
                return Ok(Vec::new());
            };
            for (position, outcome) in fresh.into_iter().zip(outcomes) {
                if let Some(quota @ 1..) = wanted.get_mut(&outcome) {
                    (*quota, games_at_last_find) = (*quota - 1, games);
                    found.push(position);
                }
            }
        }
        // The rarest outcome is the last to fill up.
        found.shuffle(&mut Pcg64::seed_from_u64(self.seed));
        Ok(found)
    }

    /// Refuses a request that cannot be met. Returns the numbers of moves that an unfinished position can have.
    fn check(&self, solver: &Solver<G>) -> Result<RangeInclusive<usize>, String> {
        solver.check(&self.start).map_err(|error| error.to_string())?;
        let (first, last, longest) = (*self.moves.start(), *self.moves.end(), self.start.moves_left().1 - 1);
        if self.count > MOST_POSITIONS {
            return Err(format!("a sample can have at most {MOST_POSITIONS} positions, not {}", self.count));
        }
        if first > last.min(longest) {
            return Err(format!("the range of moves must include a number from 0 to {longest}"));
        }
        let moves = first..=last.min(longest);
        match self.count_all(&moves) {
            Some(all) if all < self.count => Err(format!(
                "only {all} such positions exist with {first} to {} moves played, and {} were asked for",
                moves.end(),
                self.count
            )),
            _ => Ok(moves),
        }
    }

    /// The number of positions that exist, or `None` as soon as the game is seen to have plenty.
    fn count_all(&self, moves: &RangeInclusive<usize>) -> Option<usize> {
        let (mut layer, mut all) = (HashMap::from([(self.start.key(), self.start.clone())]), 0);
        for played in 0..=*moves.end() {
            if moves.contains(&played) {
                all += layer.keys().filter(|key| !self.excluded.contains(*key)).count();
            }
            if all >= self.count || played == *moves.end() {
                break;
            }
            let mut next_layer = HashMap::new();
            for (position, choice) in
                layer.values().flat_map(|it| it.moves().into_iter().map(move |choice| (it, choice)))
            {
                let mut next = position.clone();
                if next.play(choice).is_ok() && next.ending().is_none() {
                    next_layer.insert(next.key(), next);
                }
                if next_layer.len() > self.count.clamp(2_000, 50_000) {
                    return None;
                }
            }
            layer = next_layer;
        }
        Some(all)
    }

    /// How many positions of each outcome are wanted. Unless the sample is balanced, the outcome is `None`.
    fn quotas(&self) -> HashMap<Option<Outcome>, usize> {
        let outcomes = match (self.balanced, self.start.can_be_drawn()) {
            (false, _) => vec![None],
            (true, false) => vec![Some(Outcome::Win), Some(Outcome::Loss)],
            (true, true) => vec![Some(Outcome::Win), Some(Outcome::Loss), Some(Outcome::Draw)],
        };
        let quota = |index| (self.count + outcomes.len() - 1 - index) / outcomes.len();
        outcomes.iter().enumerate().map(|(index, &outcome)| (outcome, quota(index))).collect()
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
        let mut rng = Pcg64::seed_from_u64(Pcg64::seed_from_u64(self.seed).next_u64().wrapping_add(game as u64));
        let mut position = self.start.clone();
        for _ in 0..rng.random_range(moves.clone()) {
            let choice = match self.level {
                None => position.moves().choose(&mut rng).copied(),
                Some(level) => solver
                    .choose(&position, level, rng.next_u64(), &Limits::default(), |_| keep_going())
                    .ok()
                    .map(|it| it.get()),
            };
            if choice.is_none_or(|choice| position.play(choice).is_err()) || keep_going().is_break() {
                break;
            }
        }
        keep_going().is_continue().then_some(position)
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
        analyses.iter().map(|analysis| analysis.bounds.outcome().map(Some)).collect()
    }
}
