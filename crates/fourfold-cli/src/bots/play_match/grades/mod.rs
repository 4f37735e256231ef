//! The report of a match: a bot's results, and the quality of its moves.

mod as_json;
mod as_text;

use super::played::{Forfeit, Played};

use fourfold::{Game, Level, Outcome, ReviewedMove, Verdict};
use fourfold_agents::grading::{Share, Tally};
use fourfold_agents::intervals;
use fourfold_report::format::{Format, Move};
use fourfold_report::json::{self, Json};
use fourfold_report::pictures::Pictures;
use fourfold_report::words::{count, value};
use serde::Serialize;

const WORST_SHOWN: usize = 3;

#[derive(Clone, Copy)]
pub enum Opponent<'a, N: Format> {
    Level(Level),
    /// Another bot, with its own grades for the same games.
    Bot(&'a Grades<N>),
}

struct Mistake<N: Format> {
    game: usize,
    index: usize,
    reviewed: ReviewedMove<Move<N>>,
}

pub struct Grades<N: Format> {
    notation: N,
    pub name: Option<String>,
    games: Vec<Played<N>>,
    /// The bot's moves in positions whose best moves are all proven.
    best_moves: Tally,
    ungraded: usize,
    blunders: usize,
    worst: Vec<Mistake<N>>,
}

impl<N: Pictures + Json> Grades<N> {
    pub fn new(notation: N) -> Self {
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

    pub fn add(&mut self, played: Played<N>, review: &[ReviewedMove<Move<N>>]) {
        for (index, reviewed) in
            review.iter().enumerate().skip(played.opening).filter(|(_, reviewed)| reviewed.player == played.side)
        {
            self.blunders += usize::from(reviewed.verdict == Verdict::Blunder);
            if matches!(reviewed.verdict, Verdict::Blunder | Verdict::Inaccuracy) {
                self.worst.push(Mistake { game: self.games.len(), index, reviewed: reviewed.clone() });
            }
            let Some(best) = &reviewed.best else {
                self.ungraded += 1;
                continue;
            };
            let legal_moves = played.record.up_to(index).position().moves().len();
            self.best_moves.add(best.contains(&reviewed.played), best.len(), legal_moves);
        }
        self.worst.sort_by_key(|Mistake { reviewed, .. }| {
            (reviewed.verdict != Verdict::Blunder, reviewed.after.upper() - reviewed.before.lower())
        });
        self.worst.truncate(WORST_SHOWN);
        self.games.push(played);
    }

    fn results(&self) -> [usize; 3] {
        [Outcome::Win, Outcome::Draw, Outcome::Loss]
            .map(|outcome| self.games.iter().filter(|played| played.outcome == outcome).count())
    }

    /// The share of the points, with a draw as half.
    fn score(&self) -> Option<f64> {
        let [wins, draws, _] = self.results();
        (!self.games.is_empty()).then(|| (wins as f64 + draws as f64 / 2.0) / self.games.len() as f64)
    }

    /// The bot's share of the points minus its opponent's, and a 95% confidence interval for that difference.
    fn difference(&self) -> Option<(f64, [f64; 2])> {
        let of_opening =
            |games: &[Played<N>]| 2.0 * games.iter().map(Played::points).sum::<f64>() / games.len() as f64 - 1.0;
        let differences: Vec<f64> = self.games.chunks(2).map(of_opening).collect();
        Some((2.0 * self.score()? - 1.0, intervals::paired(&differences)))
    }
}
