//! What `solve` found: in sentences for people, and on one line for a batch.

use fourfold::boxes::{self, Line};
use fourfold::connect4::{self, Column};
use fourfold::{Analysis, Bounds, Choice, Detail, Game, Outcome, Query};

use crate::format::{Format, Move};
use crate::pictures::Pictures;
use crate::style::{STRONG, painted};
use crate::words::{proven, status};

/// What Pons's solver prints for a full column.
const NO_MOVE: &str = "-1000";

pub trait BatchLine: Format {
    /// Formats the answer for `position`. `typed` is the position as the user wrote it.
    fn batch_line(typed: &str, position: &Self::Position, query: &Query, analysis: &Analysis<Move<Self>>) -> String;
}

impl BatchLine for connect4::Notation {
    fn batch_line(typed: &str, position: &Self::Position, query: &Query, analysis: &Analysis<Column>) -> String {
        let score_of = |number: usize| {
            let value = analysis.moves.iter().find(|(column, _)| column.number() == number);
            value.map_or(NO_MOVE.to_owned(), |&(_, bounds)| batch_score(bounds, query.weak))
        };
        let scores = if query.detail == Detail::EveryMove {
            (1..=position.grid().size().width()).map(score_of).collect()
        } else {
            vec![batch_score(analysis.bounds, query.weak)]
        };
        format!("{typed} {}", scores.join(" "))
    }
}

impl BatchLine for boxes::Notation {
    fn batch_line(_: &str, _: &Self::Position, query: &Query, analysis: &Analysis<Line>) -> String {
        let scored = |&(line, bounds): &_| format!("{}={}", Self::word(line), batch_score(bounds, query.weak));
        match analysis.moves[..] {
            [] => batch_score(analysis.bounds, query.weak),
            _ => analysis.moves.iter().map(scored).collect::<Vec<_>>().join(" "),
        }
    }
}

/// A score for a script: a bare number, or `?` if it is not proven. A weak score is 1, 0 or -1.
fn batch_score(bounds: Bounds, weak: bool) -> String {
    let score =
        if weak { bounds.outcome().map(|outcome| outcome as i32 - Outcome::Draw as i32) } else { bounds.score() };
    score.map_or_else(|| "?".to_owned(), |score| score.to_string())
}

pub fn text<N: Pictures>(notation: &N, position: &N::Position, analysis: &Analysis<Move<N>>, weak: bool) -> String {
    let picture = notation.picture(position, Some(analysis));
    let Some(best) = analysis.best else { return format!("{picture}\n\n{}.", status::<N>(position)) };
    let (bounds, mover) = (analysis.bounds, N::player(position.to_move()));
    let score = format!("score {}{bounds} for {mover}", if bounds.score().is_some() { "" } else { "from " });
    let mut lines = vec![format!("{}.\n\n{picture}\n", status::<N>(position))];
    lines.push(format!("{} ({score}).", painted(STRONG, &proven::<N>(position, bounds))));
    if let Some(estimate) = analysis.estimate.as_ref().filter(|_| bounds.outcome().is_none()) {
        lines.push(format!("{mover} has an estimated {} chance of winning.", estimate.chance()));
    }
    if analysis.estimate.is_some() && !analysis.moves.is_empty() {
        lines.push(format!("Each percentage is {mover}'s estimated chance of winning after drawing that line."));
    }
    lines.push(match best {
        Choice::Estimate(choice) => format!("Estimated best move, not proven: {}.", notation.phrase(&[choice])),
        Choice::Proven(choice) if weak => format!("A move that keeps this outcome: {}.", notation.phrase(&[choice])),
        Choice::Proven(choice) => {
            let equals: Vec<_> = analysis
                .moves
                .iter()
                .filter(|(_, value)| value.lower() == bounds.lower())
                .map(|&(equal, _)| equal)
                .collect();
            format!(
                "Best move: {}.",
                notation.phrase(if equals.is_empty() { std::slice::from_ref(&choice) } else { &equals })
            )
        }
    });
    if !analysis.line.is_empty() {
        let labels: Vec<String> = analysis.line.iter().map(|&choice| notation.label(choice)).collect();
        let separator = if labels[0].contains(' ') { ", " } else { " " };
        lines.push(format!("Best play: {}{}", labels.join(separator), if analysis.complete { "" } else { " …" }));
    }
    lines.join("\n")
}
