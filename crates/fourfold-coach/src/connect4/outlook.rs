//! Finds how the result of a Connect Four position comes about. The ideas go from the shortest to the deepest.

use fourfold::connect4::{Column, Position};
use fourfold::{Ending, Game, Outcome, Player};

use super::{Idea, Win, column_of, wins};
use crate::game::{after, starting_with};
use crate::oracle::Oracle;

type Found = Option<(Idea, Vec<Column>)>;

pub fn find(position: &Position, oracle: &mut Oracle<'_, Position>) -> Found {
    if let Some(&threat) = position.grid().playable_threats(position.to_move()).first() {
        return Some((Idea::Four(threat), vec![column_of(threat)]));
    }
    if let Some(win) = wins::by_force(position) {
        return movers(win);
    }

    // Claimeven needs no search, so it can explain a position that is not solved in time.
    let Some(variation) = oracle.principal_variation(position) else { return claimeven(position, None) };
    let winner = match after(position, &variation).ending() {
        Some(Ending::Won(winner)) => Some(winner),
        Some(Ending::Draw) | None => None,
    };
    if let Some(win) = wins::in_variation(position, &variation) {
        return movers(win);
    }
    if winner == Some(!position.to_move())
        && let Some(found) = short_loss(position, &variation)
    {
        return Some(found);
    }
    claimeven(position, winner).or(Some((Idea::Deep { winner, moves_away: variation.len().div_ceil(2) }, variation)))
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
    let win = wins::by_force(&next).or_else(|| wins::in_variation(&next, rest))?;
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
