//! What makes a Connect Four position a good puzzle.

use fourfold::connect4::{Column, Position};
use fourfold::{Game, Player};

use super::{Mistake, Tactic};
use crate::Theme;
use crate::puzzle::MakePuzzles;

/// A position with more empty cells than this may take too long to solve.
const MOST_EMPTY_CELLS: usize = 28;

impl MakePuzzles<Self> for Position {
    fn is_promising(position: &Self) -> bool {
        let has_threat = |player| !position.grid().playable_threats(player).is_empty();
        position.empty_cells() <= MOST_EMPTY_CELLS && !has_threat(Player::First) && !has_threat(Player::Second)
    }

    fn are_one_move(_: &Self, moves: &[Column]) -> bool {
        moves.len() == 1
    }

    fn theme_of(mistake: &Mistake) -> Option<Theme> {
        match mistake {
            Mistake::Missed { win } => Some(match win.tactic {
                Tactic::ForcingRun(_) => Theme::ForcingRun,
                Tactic::DoubleThreat(_) => Theme::DoubleThreat,
                Tactic::Zugzwang(_) => Theme::Zugzwang,
                Tactic::Claimeven(_) => Theme::Claimeven,
            }),
            Mistake::Allowed { win, .. } if matches!(win.tactic, Tactic::ForcingRun(_)) => Some(Theme::Defence),
            _ => None,
        }
    }

    fn fingerprint(position: &Self) -> Vec<u8> {
        position.key()
    }
}
