//! Scores and states in words.

use fourfold::{Bounds, Ending, Game, Outcome};

use crate::games::Frontend;

/// `1 move`, `2 moves`, `2 boxes`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun.strip_suffix('y')) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ies"),
        _ => format!("{number} {noun}{}", if noun.ends_with('x') { "es" } else { "s" }),
    }
}

/// `3`, `3 or 5`, `3, 4 or 5`. A long list ends in how many more there are.
pub fn either(items: impl Iterator<Item = String>) -> String {
    const MOST: usize = 4;
    let mut items: Vec<String> = items.collect();
    if items.len() > MOST {
        let others = items.split_off(MOST - 1).len();
        items.push(format!("{others} others"));
    }
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn signed(score: i32) -> String {
    if score > 0 { format!("+{score}") } else { score.to_string() }
}

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}

/// A score in at most four characters: the number, or else the outcome, or else `?`.
pub fn value(bounds: Bounds) -> String {
    bounds.score().map_or_else(|| bounds.outcome().map_or("?", outcome).to_owned(), signed)
}

/// A score for a script: a bare number, or `?`. A weak one is 1, 0 or -1.
pub fn batch_score(bounds: Bounds, weak: bool) -> String {
    let score =
        if weak { bounds.outcome().map(|outcome| outcome as i32 - Outcome::Draw as i32) } else { bounds.score() };
    score.map_or_else(|| "?".to_owned(), |score| score.to_string())
}

/// `Red to move`, `B to move (A 1, B 2)`, `Blue has won`.
pub fn status<F: Frontend>(position: &F::Position) -> String {
    let state = match position.ending() {
        None => format!("{} to move", F::name(position.to_move())),
        Some(Ending::Won(winner)) => format!("{} has won", F::name(winner)),
        Some(Ending::Draw) => "The game is drawn".to_owned(),
    };
    F::tally(position).map_or(state.clone(), |tally| format!("{state} ({tally})"))
}

/// `Red wins in 21 moves`, `B wins 6-3`, `a draw`.
fn result<F: Frontend>(position: &F::Position, score: i32) -> String {
    let who = match score {
        0 => "a draw".to_owned(),
        1.. => format!("{} wins", F::name(position.to_move())),
        _ => format!("{} wins", F::name(!position.to_move())),
    };
    format!("{who} {}", F::margin(position, score)).trim_end().to_owned()
}

/// What is proven about a game that is not over, as a sentence without its full stop.
pub fn proven<F: Frontend>(position: &F::Position, bounds: Bounds) -> String {
    let (lower, upper) = (bounds.lower(), bounds.upper());
    match (bounds.score(), bounds.outcome()) {
        (Some(0), _) => format!("The game is {}", result::<F>(position, 0)),
        (Some(score), _) => result::<F>(position, score),
        (None, Some(outcome)) => {
            format!("{} or better", result::<F>(position, if outcome == Outcome::Win { lower } else { upper }))
        }
        (None, None) if lower == 0 => {
            format!("{} has at least a draw; the rest is not proven", F::name(position.to_move()))
        }
        (None, None) if upper == 0 => {
            format!("{} has at least a draw; the rest is not proven", F::name(!position.to_move()))
        }
        (None, None) => "The result is not proven".to_owned(),
    }
}
