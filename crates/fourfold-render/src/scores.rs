//! Scores and the states of a game in words.

use fourfold::{Bounds, Ending, Outcome};

use crate::english::count;
use crate::{Describe, GameNotation, Margin};

pub fn signed(score: i32) -> String {
    if score > 0 { format!("+{score}") } else { score.to_string() }
}

/// A score in at most four characters: the number, or else the outcome, or else `?`.
pub fn value(bounds: Bounds) -> String {
    bounds.score().map_or_else(|| outcome(bounds), signed)
}

/// `win`, `draw`, `loss` or `?`.
pub fn outcome(bounds: Bounds) -> String {
    bounds.outcome().map_or_else(|| "?".to_owned(), |outcome| outcome.to_string())
}

/// What a move with these bounds does for its player: `wins in 3`, `draws`, `loses 6-3`, or just `wins`.
pub fn achievement<G: Describe>(position: &G, bounds: Bounds) -> Option<String> {
    let verb = match bounds.outcome()? {
        Outcome::Win => "wins",
        Outcome::Draw => return Some("draws".to_owned()),
        Outcome::Loss => "loses",
    };
    Some(match bounds.score().map(|score| position.margin(score)) {
        Some(Margin::Moves(moves)) => format!("{verb} in {moves}"),
        Some(Margin::Boxes { more, fewer }) => format!("{verb} {more}-{fewer}"),
        Some(Margin::FullBoard) | None => verb.to_owned(),
    })
}

/// How many moves the winner needs to make four, if that is proven and the game is won in that way.
pub fn horizon<G: Describe>(position: &G, bounds: Bounds) -> Option<usize> {
    match position.margin(bounds.score()?) {
        Margin::Moves(moves) => Some(moves),
        Margin::FullBoard | Margin::Boxes { .. } => None,
    }
}

/// Adds the points so far to `text`, as in `B to move (A 1, B 2)`, if the game has points.
pub fn with_tally<G: Describe>(text: &str, position: &G) -> String {
    let [first, second] = G::PLAYERS;
    match position.points() {
        Some([firsts, seconds]) => format!("{text} ({first} {firsts}, {second} {seconds})"),
        None => text.to_owned(),
    }
}

/// The state of the game, such as `Red to move`, `B to move (A 1, B 2)` or `Blue has won`.
pub fn status<G: Describe>(position: &G, notation: &G::Notation) -> String {
    let state = match position.ending() {
        None => format!("{} to move", notation.player_name(position.to_move())),
        Some(Ending::Won(winner)) => format!("{} has won", notation.player_name(winner)),
        Some(Ending::Draw) => "The game is drawn".to_owned(),
    };
    with_tally(&state, position)
}

/// The result if the mover scores `score`, such as `Red wins in 21 moves`, `B wins 6-3` or `a draw`.
pub fn result<G: Describe>(position: &G, notation: &G::Notation, score: i32) -> String {
    let who = match score {
        0 => "a draw".to_owned(),
        1.. => format!("{} wins", notation.player_name(position.to_move())),
        ..0 => format!("{} wins", notation.player_name(!position.to_move())),
    };
    match position.margin(score) {
        Margin::FullBoard => who,
        Margin::Moves(moves) => format!("{who} in {}", count(moves, "move")),
        Margin::Boxes { more, fewer } => format!("{who} {more}-{fewer}"),
    }
}

/// What is proven about a game that is not over, as a sentence without its full stop.
pub fn proven<G: Describe>(position: &G, notation: &G::Notation, bounds: Bounds) -> String {
    let at_least_a_draw =
        |player| format!("{} has at least a draw; the rest is not proven", notation.player_name(player));
    match (bounds.score(), bounds.outcome()) {
        (Some(0), _) => format!("The game is {}", result(position, notation, 0)),
        (Some(score), _) => result(position, notation, score),
        (None, Some(Outcome::Win)) => format!("{} or better", result(position, notation, bounds.lower())),
        (None, Some(_)) => format!("{} or better", result(position, notation, bounds.upper())),
        (None, None) if bounds.lower() == 0 => at_least_a_draw(position.to_move()),
        (None, None) if bounds.upper() == 0 => at_least_a_draw(!position.to_move()),
        (None, None) => "The result is not proven".to_owned(),
    }
}
