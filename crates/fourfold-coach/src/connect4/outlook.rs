//! Finds how the result of a Connect Four position comes about. The ideas go from the shortest to the deepest.

use fourfold::connect4::{Column, Plan, Position};
use fourfold::{Ending, Game, Outcome, Player};

use super::plans::{self, SMALL_PLAN};
use super::{Idea, Tactic, Win, column_of, wins};
use crate::explanation::Prospect;
use crate::game::{after, starting_with};
use crate::oracle::Oracle;

type Found = Option<(Idea, Vec<Column>)>;

pub fn find(position: &Position, oracle: &mut Oracle<'_, Position>) -> Option<Prospect<Position>> {
    let variation = oracle.principal_variation(position);
    let (mut kind, line) = simplest(position, variation.as_deref())?;
    if let Some(variation) = &variation {
        note_quicker_win(&mut kind, position, variation, oracle);
    }

    let plan = plan(position, &kind, &line, oracle);
    if let (Idea::Deep { block, .. }, Some(plan)) = (&kind, &plan)
        && (plan.fours.len() <= SMALL_PLAN || !plans::is_opening(position))
    {
        kind = Idea::Plan { plan: plan.clone(), block: *block };
    }
    Some(Prospect { kind, line, plan })
}

fn simplest(position: &Position, variation: Option<&[Column]>) -> Found {
    let mover = position.to_move();
    if let Some(&threat) = position.grid().playable_threats(mover).first() {
        return Some((Idea::Four(threat), vec![column_of(threat)]));
    }
    // Forcing runs and claimeven need no search, so they can explain a position that is not solved in time.
    let by_force = wins::by_force(position);
    let Some(variation) = variation else { return by_force.map_or_else(|| claimeven(position, None), movers) };
    if let Some(win) = quickest_to_see(by_force, position, variation) {
        return movers(win);
    }

    let winner = match after(position, variation).ending() {
        Some(Ending::Won(winner)) => Some(winner),
        Some(Ending::Draw) | None => None,
    };
    if winner == Some(!mover)
        && let Some(found) = short_loss(position, variation)
    {
        return Some(found);
    }
    let block = position.grid().playable_threats(!mover).first().copied();
    let deep = Idea::Deep { winner, moves_away: variation.len().div_ceil(2), block };
    claimeven(position, winner).or(Some((deep, variation.to_vec())))
}

/// The forcing run, unless the principal `variation` shows a quicker win that is short too.
fn quickest_to_see(by_force: Option<Win>, position: &Position, variation: &[Column]) -> Option<Win> {
    by_force.into_iter().chain(wins::in_variation(position, variation)).min_by_key(Win::moves)
}

/// A win that is easy to see may be slower than the principal `variation`.
fn note_quicker_win(kind: &mut Idea, position: &Position, variation: &[Column], oracle: &mut Oracle<'_, Position>) {
    let (win, lead) = match kind {
        Idea::Wins(win) => (win, 0),
        Idea::LosesTo(win) => (win, 1),
        _ => return,
    };
    let (start, quickest) = (after(position, &variation[..lead]), &variation[lead..]);
    let moves = quickest.len().div_ceil(2);
    let is_slower = match win.tactic {
        Tactic::Claimeven(_) => oracle.score(&start, win.variation[0]) != oracle.score(&start, quickest[0]),
        _ => win.moves() > moves,
    };
    win.quicker = (is_slower && !oracle.gave_up()).then_some((quickest[0], moves));
}

/// The plan of whoever wins. If that is the player to move, it begins with the `line`.
fn plan(position: &Position, kind: &Idea, line: &[Column], oracle: &mut Oracle<'_, Position>) -> Option<Plan> {
    let mover = position.to_move();
    let winner = match kind {
        Idea::Four(_) | Idea::Wins(_) => mover,
        Idea::FacesClaimeven(strategy) if strategy.winning_cells.is_empty() => return None,
        Idea::LosesToFour(_) | Idea::LosesTo(_) | Idea::FacesClaimeven(_) => !mover,
        Idea::Plan { plan, .. } => plan.player,
        Idea::Deep { winner, .. } => (*winner)?,
    };
    if winner == mover {
        plans::beginning_with(position, line[0], oracle)
    } else {
        plans::find(position, winner, oracle)
    }
}

fn movers(win: Win) -> Found {
    let line = win.variation.clone();
    Some((Idea::Wins(win), line))
}

/// The tactic with which the opponent wins after the first move of a principal `variation`.
fn short_loss(position: &Position, variation: &[Column]) -> Found {
    let (&defence, rest) = variation.split_first()?;
    let next = after(position, &[defence]);
    if let [four] = *rest {
        return Some((Idea::LosesToFour(next.grid().landing(four)), variation.to_vec()));
    }
    let win = quickest_to_see(wins::by_force(&next), &next, rest)?;
    let line = starting_with(defence, &win.variation);
    Some((Idea::LosesTo(win), line))
}

/// Either player's claimeven. One that only draws does not explain a game that has a `winner`.
fn claimeven(position: &Position, winner: Option<Player>) -> Found {
    if let Some(win) = wins::by_claimeven(position, Outcome::Win) {
        return movers(win);
    }
    let strategy = position.claimeven()?;
    if strategy.winning_cells.is_empty() && winner.is_some() {
        return None;
    }
    Some((Idea::FacesClaimeven(strategy), Vec::new()))
}
