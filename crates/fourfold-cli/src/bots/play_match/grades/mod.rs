//! A bot's results in a match, and the quality of its moves.

mod as_json;
mod as_text;

use fourfold::{Level, Outcome, ReviewedMove, Verdict};
use fourfold_render::Describe;
use fourfold_training::grading::Tally;
use fourfold_training::intervals;

use super::played::Played;

const WORST_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub enum Opponent<'a, G: Describe> {
    Level(Level),
    /// Another bot, with its own grades for the same games.
    Bot(&'a Grades<G>),
}

struct Mistake<G: Describe> {
    game_index: usize,
    move_index: usize,
    reviewed: ReviewedMove<G::Move>,
}

impl<G: Describe> Mistake<G> {
    /// Blunders come before inaccuracies, and then the greatest proven loss comes first.
    fn rank(&self) -> impl Ord + use<G> {
        let is_minor = self.reviewed.verdict != Verdict::Blunder;
        let change = self.reviewed.after.upper() - self.reviewed.before.lower();
        (is_minor, change)
    }
}

/// A bot's share of the points minus its opponent's.
#[derive(Clone, Copy)]
struct Difference {
    value: f64,
    /// A 95% confidence interval for the value.
    interval: [f64; 2],
}

pub struct Grades<G: Describe> {
    notation: G::Notation,
    pub name: Option<String>,
    games: Vec<Played<G>>,
    /// The bot's moves in positions whose best moves are all proven.
    best_moves: Tally,
    ungraded: usize,
    blunders: usize,
    worst: Vec<Mistake<G>>,
}

impl<G: Describe> Grades<G> {
    pub fn new(notation: G::Notation) -> Self {
        Self {
            notation,
            name: None,
            games: Vec::new(),
            best_moves: Tally::default(),
            ungraded: 0,
            blunders: 0,
            worst: Vec::new(),
        }
    }

    pub fn add(&mut self, played: Played<G>, review: &[ReviewedMove<G::Move>]) {
        for (move_index, reviewed) in review.iter().enumerate().skip(played.opening) {
            if reviewed.player != played.side {
                continue;
            }
            if reviewed.verdict == Verdict::Blunder {
                self.blunders += 1;
            }
            if matches!(reviewed.verdict, Verdict::Blunder | Verdict::Inaccuracy) {
                self.worst.push(Mistake { game_index: self.games.len(), move_index, reviewed: reviewed.clone() });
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

    fn difference(&self) -> Option<Difference> {
        // The opponent has the rest of the points.
        let lead = |share: f64| 2.0 * share - 1.0;
        let value = lead(self.score()?);
        let per_opening: Vec<f64> = self.games.chunks(2).map(|games| lead(share_of_points(games))).collect();
        Some(Difference { value, interval: intervals::paired(&per_opening) })
    }
}

fn share_of_points<G: Describe>(games: &[Played<G>]) -> f64 {
    games.iter().map(Played::points).sum::<f64>() / games.len() as f64
}
