//! The goals of Connect Four's exercises, and why a try fails.

use fourfold::connect4::{Cell, Column, Position};
use fourfold::{Detail, Game, Outcome, Query};
use fourfold_render::cells::at;
use fourfold_render::english::count;
use fourfold_render::scores::horizon;
use fourfold_render::{Describe, GameNotation, Margin};

use super::wins::{self, SHORT_WIN};
use super::words::parity;
use super::{Idea, above, answers};
use crate::exercise::{SetExercises, WrongTry, least_score_to_keep};
use crate::game::{after, starting_with};
use crate::oracle::Oracle;
use crate::{Answer, Exercise, Explanation, Goal, Refutation};

/// With at most this many empty cells, any win is short enough to play out.
pub const FEW_CELLS: usize = 12;

impl SetExercises<Self> for Position {
    fn find_goal(start: &Self, outcome: Outcome, oracle: &mut Oracle<'_, Self>) -> Option<(Goal, i32)> {
        if outcome == Outcome::Win {
            let score = oracle.value(start)?;
            if let Margin::Moves(moves) = start.margin(score)
                && is_short(start, moves)
            {
                return Some((Goal::FourIn(moves), score));
            }
        }
        let least_score = least_score_to_keep(start, outcome, oracle)?;
        Some(defence(start, outcome, oracle).unwrap_or((Goal::OneTurn, least_score)))
    }

    fn refute(wrong: &WrongTry<'_, Self>, oracle: &mut Oracle<'_, Self>) -> Refutation<Self> {
        let WrongTry { exercise, position, tried, outcome, reply } = wrong;
        let notation = exercise.notation;
        let next = after(position, &[*tried]);
        let effect = effect_on_threats(wrong, &next).unwrap_or_default();
        if *outcome == Outcome::Loss
            && let Some(outlook) = Explanation::find(&next, notation, oracle).outlook
        {
            let shown = if matches!(outlook.kind, Idea::Wins(_)) { outlook.line.len() } else { 1 };
            let replies = outlook.line.get(..shown).unwrap_or(reply.as_slice());
            let text = format!("This loses.{effect} {}", outlook.text());
            return Refutation { line: starting_with(*tried, replies), text, terms: outlook.terms() };
        }

        let opponent = notation.player_name(next.to_move());
        let answers = reply.map(|reply| format!("{opponent} answers with {}", notation.phrase(&[reply])));
        let text = match (outcome, answers) {
            (_, None) => "This fills the board, and the game is a draw.".to_owned(),
            (Outcome::Loss, Some(answers)) => format!("This loses. {answers}, and wins in the long run."),
            (Outcome::Draw, Some(answers)) => {
                format!("This only draws.{effect} {answers}, and can then stop every four.")
            }
            (Outcome::Win, Some(answers)) => {
                let bounds = oracle.ask(&next, Query::default()).map(|analysis| analysis.bounds);
                let moves = bounds.and_then(|bounds| horizon(&next, bounds));
                let delay = moves.map(|moves| format!(", and you then need {}", count(moves, "more move")));
                format!("This still wins, but too slowly. {answers}{}.", delay.unwrap_or_default())
            }
        };
        Refutation { line: starting_with(*tried, reply.as_slice()), text, terms: Vec::new() }
    }

    fn explain_solution(exercise: &Exercise<Self>, moves: &[Column], oracle: &mut Oracle<'_, Self>) -> Answer<Self> {
        answers::find(exercise, moves, oracle)
    }
}

/// A sentence to add, if a try spoils one of the player's threats, or makes one that has to wait.
fn effect_on_threats(
    WrongTry { exercise, position, tried, .. }: &WrongTry<'_, Position>,
    next: &Position,
) -> Option<String> {
    let player = position.to_move();
    let grid = position.grid();
    if grid.is_threat(player, above(grid.landing(*tried))) {
        return Some(" It is beneath your own threat, which can now be blocked.".to_owned());
    }
    let playable = next.grid().playable_threats(player);
    let is_new = |threat: &Cell| !grid.is_threat(player, *threat) && !playable.contains(threat);
    let threat = next.grid().threats(player).into_iter().find(is_new)?;
    Some(format!(" It makes an {} threat {}, but that is not enough.", parity(threat), at(&exercise.notation, threat)))
}

/// Whether a person can be asked to find a win that takes this many `moves`.
fn is_short(start: &Position, moves: usize) -> bool {
    moves <= SHORT_WIN
        || start.empty_cells() <= FEW_CELLS
        || wins::by_force(start).is_some_and(|run| run.moves() == moves)
}

/// The goal of a position in which it is enough to avoid a quick defeat.
fn defence(start: &Position, outcome: Outcome, oracle: &mut Oracle<'_, Position>) -> Option<(Goal, i32)> {
    let is_careless = |column: Column| wins::is_quick(&after(start, &[column]));
    if !start.moves().into_iter().any(is_careless) {
        return None;
    }
    let query = Query::default().with_detail(Detail::EveryMove).with_weak(outcome != Outcome::Loss);
    let analysis = oracle.ask(start, query)?;
    let (careless, careful): (Vec<_>, Vec<_>) =
        analysis.moves.into_iter().partition(|&(column, _)| is_careless(column));

    let least_score = if outcome == Outcome::Loss {
        let best_careless = careless.iter().map(|(_, bounds)| bounds.lower()).max()?;
        Some(best_careless + 1).filter(|&least| least <= analysis.bounds.lower())?
    } else if careful.iter().all(|(_, bounds)| bounds.outcome() == Some(outcome)) {
        least_score_to_keep(start, outcome, oracle)?
    } else {
        return None;
    };
    let goal = if wins::is_quick(&wins::after_a_pass(start)) { Goal::StopThreat } else { Goal::StaySafe };
    Some((goal, least_score))
}
