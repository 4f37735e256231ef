//! What makes a Connect Four position a good puzzle.

use fourfold::connect4::{Column, Position};
use fourfold::{Game, Player};

use super::exercises::FEW_CELLS;
use super::wins;
use crate::Theme;
use crate::puzzle::MakePuzzles;

/// A position with more empty cells than this may take too long to solve.
const MOST_EMPTY_CELLS: usize = 28;

impl MakePuzzles<Self> for Position {
    fn is_promising(position: &Self) -> bool {
        let has_threat = |player| !position.grid().playable_threats(player).is_empty();
        position.empty_cells() <= MOST_EMPTY_CELLS && !has_threat(Player::First) && !has_threat(Player::Second)
    }

    fn may_have_theme(position: &Self, theme: Theme) -> bool {
        match theme {
            Theme::ForcingRun => wins::is_quick(position),
            Theme::Defence => wins::is_quick(&wins::after_a_pass(position)),
            Theme::Zugzwang => position.empty_cells() <= FEW_CELLS,
            _ => true,
        }
    }

    fn are_one_move(_: &Self, moves: &[Column]) -> bool {
        moves.len() == 1
    }

    fn fingerprint(position: &Self) -> Vec<u8> {
        position.key()
    }
}
