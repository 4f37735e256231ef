//! What makes a Dots and Boxes position a good puzzle.

use fourfold::boxes::{Line, Position};
use fourfold::{Game, Player};
use fourfold::{RuleError, RuleErrorKind};

use crate::Theme;
use crate::puzzle::MakePuzzles;

/// On a larger board, a game is nearly always decided before its end can be solved.
const MOST_BOXES: usize = 225;

impl MakePuzzles<Self> for Position {
    fn check_puzzle_board(start: &Self) -> Result<(), RuleError> {
        let (across, down) = start.size().in_boxes();
        if across * down > MOST_BOXES {
            let message = format!("puzzles need a board of at most {MOST_BOXES} boxes, such as 15x15 boxes");
            return Err(RuleError::new(RuleErrorKind::Size, message));
        }
        Ok(())
    }

    fn is_promising(position: &Self) -> bool {
        // A small board is still wide open with as many lines left as a large one has in its ending.
        let most_lines_left = (position.size().lines() / 2).clamp(24, 32);
        position.lines_left() <= most_lines_left
    }

    fn may_have_theme(position: &Self, theme: Theme) -> bool {
        match theme {
            Theme::DoubleDealing | Theme::TakeEverything => {
                position.chains().iter().any(|chain| chain.double_dealing_move(position).is_some())
            }
            _ => !position.has_capturable_box(),
        }
    }

    /// Two outer sides of a corner box are one move, and so are the lines of a chain that is not 2 boxes long.
    fn are_one_move(position: &Self, moves: &[Line]) -> bool {
        let first = moves[0];
        if moves.iter().all(|&line| position.boxes_beside(line).eq(position.boxes_beside(first))) {
            return true;
        }
        position.chain_of(first).is_some_and(|chain| {
            chain.capturable_ends == 0 && chain.boxes.len() != 2 && moves.iter().all(|line| chain.lines.contains(line))
        })
    }

    /// Two endings with the same score and the same lengths of chains feel the same, whatever their shapes.
    fn fingerprint(position: &Self) -> Vec<u8> {
        let mut numbers: Vec<usize> = position.chains().iter().map(|chain| chain.boxes.len()).collect();
        numbers.sort_unstable();
        numbers.extend([position.boxes(Player::First), position.boxes(Player::Second)]);
        numbers.extend([position.to_move() as usize, position.lines_left()]);
        numbers.into_iter().flat_map(usize::to_le_bytes).collect()
    }
}
