//! A bot's results in a match, and the quality of its moves.

mod as_json;
mod as_text;

use std::collections::BTreeMap;

use fourfold::{Level, Outcome, ReviewedMove, Verdict};
use fourfold_coach::{Coached, Reason, Review};
use fourfold_training::grading::Tally;
use fourfold_training::intervals;

use super::played::Played;

const WORST_SHOWN: usize = 3;

pub enum Opponent<'a, G: Coached> {
    Level(Level),
    /// Another bot, with its own grades for the same games.
    Bot(&'a Grades<G>),
}

struct Mistake<G: Coached> {
    game_index: usize,
    move_index: usize,
    reviewed: ReviewedMove<G::Move>,
    reason: Option<Reason<G>>,
}

impl<G: Coached> Mistake<G> {
    /// Blunders come before inaccuracies, and then the greatest proven loss comes first.
    fn rank(&self) -> impl Ord + use<G> {
        let is_minor = self.reviewed.verdict != Verdict::Blunder;
        let change = self.reviewed.after.upper() - self.reviewed.before.lower();
        (is_minor, change)
    }
}

pub struct Grades<G: Coached> {
    notation: G::Notation,
    pub name: Option<String>,
    command: String,
    games: Vec<Played<G>>,
    /// The bot's moves in positions whose best moves are all proven.
    best_moves: Tally,
    ungraded: usize,
    blunders: usize,
    /// How many of its mistakes have each kind of reason.
    kinds: BTreeMap<String, usize>,
    worst: Vec<Mistake<G>>,
}

impl<G: Coached> Grades<G> {
    pub fn new(notation: G::Notation, command: String) -> Self {
        Self {
            notation,
            name: None,
            command,
            games: Vec::new(),
            best_moves: Tally::default(),
            ungraded: 0,
            blunders: 0,
            kinds: BTreeMap::new(),
            worst: Vec::new(),
        }
    }

    pub fn add(&mut self, played: Played<G>, review: &Review<G>) {
        for (move_index, annotated) in review.moves.iter().enumerate().skip(played.opening) {
            let reviewed = &annotated.rating;
            if reviewed.player != played.side {
                continue;
            }
            if reviewed.verdict == Verdict::Blunder {
                self.blunders += 1;
            }
            if annotated.is_mistake() {
                let reason = annotated.reason.clone();
                self.worst.push(Mistake {
                    game_index: self.games.len(),
                    move_index,
                    reviewed: reviewed.clone(),
                    reason,
                });
            }
            if let Some(reason) = &annotated.reason {
                *self.kinds.entry(reason.kind.to_string()).or_default() += 1;
            }
            match &reviewed.best {
                Some(best) => {
                    let legal_moves = played.record.up_to(move_index).position().moves().len();
                    self.best_moves.add(best.contains(&reviewed.played), best.len(), legal_moves);
                }
                None => self.ungraded += 1,
            }
        }

        self.worst.sort_by_key(Mistake::rank);
        self.worst.truncate(WORST_SHOWN);
        self.games.push(played);
    }

    fn games_with(&self, outcome: Outcome) -> usize {
        self.games.iter().filter(|played| played.outcome() == outcome).count()
    }

    /// The share of the points, with a draw as half.
    fn score(&self) -> Option<f64> {
        if self.games.is_empty() {
            return None;
        }
        Some(share_of_points(&self.games))
    }

    /// The 95% interval for the score. Between two bots it is computed over openings, which removes their luck.
    fn interval(&self, opponent: &Opponent<'_, G>) -> Option<[f64; 2]> {
        let score = self.score()?;
        if let Opponent::Level(_) = opponent {
            return Some(intervals::wilson(score, self.games.len()));
        }
        let leads: Vec<f64> = self.games.chunks(2).map(|games| lead(share_of_points(games))).collect();
        Some(intervals::paired(&leads).map(|lead| (lead + 1.0) / 2.0))
    }
}

/// A share of the points minus the opponent's, who has the rest.
fn lead(share: f64) -> f64 {
    2.0 * share - 1.0
}

fn share_of_points<G: Coached>(games: &[Played<G>]) -> f64 {
    games.iter().map(Played::points).sum::<f64>() / games.len() as f64
}
