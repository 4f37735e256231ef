//! The one line with which a batch answers a position, if it is not JSON.

use fourfold::{Bounds, Detail, Outcome, boxes, connect4};
use fourfold_coach::{Coached, Solution};
use fourfold_render::GameNotation;

/// What Pons's solver prints for a full column.
const NO_MOVE: &str = "-1000";

pub trait BatchLine: Coached {
    /// `typed` is the position as the user wrote it.
    fn batch_line(typed: &str, notation: &Self::Notation, solution: &Solution<Self>) -> String;
}

impl BatchLine for connect4::Position {
    fn batch_line(
        typed: &str,
        _: &connect4::Notation,
        Solution { position, query, analysis, .. }: &Solution<Self>,
    ) -> String {
        if query.detail != Detail::EveryMove {
            return format!("{typed} {}", score(analysis.bounds, query.weak));
        }
        let score_of = |number: usize| match analysis.moves.iter().find(|(column, _)| column.number() == number) {
            Some(&(_, bounds)) => score(bounds, query.weak),
            None => NO_MOVE.to_owned(),
        };
        let scores: Vec<String> = (1..=position.grid().size().width()).map(score_of).collect();
        format!("{typed} {}", scores.join(" "))
    }
}

impl BatchLine for boxes::Position {
    fn batch_line(_: &str, notation: &boxes::Notation, Solution { query, analysis, .. }: &Solution<Self>) -> String {
        if analysis.moves.is_empty() {
            return score(analysis.bounds, query.weak);
        }
        let scored = |&(line, bounds): &_| format!("{}={}", notation.word(line), score(bounds, query.weak));
        analysis.moves.iter().map(scored).collect::<Vec<_>>().join(" ")
    }
}

/// A score for a script: a bare number, or `?` if it is not proven. A weak score is 1, 0 or -1.
fn score(bounds: Bounds, weak: bool) -> String {
    let sign = |outcome| match outcome {
        Outcome::Loss => -1,
        Outcome::Draw => 0,
        Outcome::Win => 1,
    };
    let score = if weak { bounds.outcome().map(sign) } else { bounds.score() };
    score.map_or_else(|| "?".to_owned(), |score| score.to_string())
}
